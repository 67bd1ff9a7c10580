"""What a table makes of a request. Expected values are worked out from the rules."""

import pytest

from tests.web.tables.support import CHEESE, TableClient, cited

RATS = {"mice": ["collin", "nez"], "minions": ["rat", "rat"], "end_page": 3}
ATTACK = {"type": "attack", "attacker": "collin", "target": "rat-1"}
WARD_CARD = {"type": "tap-card", "card": {"colour": "blue", "wards": 2}}


@pytest.fixture
def mice(sqlite_api):
    return TableClient(sqlite_api, game="mice", state=RATS)


@pytest.fixture
def fight(sqlite_api):
    """Alzur opens against a monster of 10, with 3 of his 10 cards in hand and 2 potions."""
    table = TableClient(sqlite_api, game="mages")
    holdings = [{"player": "alzur", "hand": 3, "potions": 2}]
    table.act({"type": "start-fight", "fight": {"monster": 10, "trail": True}, "holdings": holdings})
    return table


def wound(mouse, count=1):
    return {"type": "wound", "figure": mouse, "count": count}


def test_faces_are_asked_for_roll_by_roll(mice):
    wanted = mice.send("actions", action=ATTACK, roll=False).json["dice"]
    assert (wanted["purpose"], wanted["count"], len(wanted["faces"])) == ("attack", 2, 6)
    faces = {"attack": ["sword", "cheese"]}
    wanted = mice.send("actions", action=ATTACK, roll=False, faces=faces).json["dice"]
    assert wanted["purpose"] == "defense" and "1 hit" in wanted["steps"][0]["text"]
    assert mice.refresh()["version"] == 0
    move = mice.act(ATTACK, roll=False, faces={**faces, "defense": ["bow", "cheese"]})
    assert [throw["given"] for throw in move["dice"]] == [2, 2]
    state = mice.state
    assert (len(state["minions"]), state["mice"][0]["cheese"], state["wheel"]) == (1, 1, 1)


@pytest.mark.parametrize(
    ("first", "second", "related"),
    [
        (CHEESE, CHEESE, True),
        (wound("collin"), wound("collin"), True),
        (wound("rat-1"), ATTACK, True),
        ({"type": "end-turn"}, {"type": "end-turn"}, True),
        (wound("collin", 4), {"type": "gain-cheese", "mouse": "collin"}, True),
        (wound("collin"), wound("nez"), False),
        (CHEESE, {"type": "gain-cheese", "mouse": "nez"}, False),
        (wound("nez"), {**ATTACK, "dice": 0}, False),
    ],
)
def test_a_stale_action_is_told_whether_it_is_related(mice, first, second, related):
    mice.act(first)
    reply = mice.send("actions", action=second, version=0)
    assert (reply.status_code, reply.json["conflict"]["related"]) == (409, related)


def test_a_stale_undo_asks_unless_it_missed_only_claims(mice):
    mice.act(CHEESE)
    mice.change("claims", by="Ann", characters=["nez"])
    assert not mice.send("undo", version=1).json["conflict"]["related"]
    for version in (0, -5, 77):
        assert mice.send("undo", version=version).json["conflict"]["related"]


def test_a_refusal_cites_its_ruling_and_can_be_overruled_on_the_record(mice):
    leave = {"type": "enter-tile", "tile": "tile-2"}
    reply = mice.send("actions", action=leave)
    assert (reply.status_code, reply.json["refusal"]["can_overrule"]) == (422, True)
    assert [ruling["id"] for ruling in reply.json["rulings"]] == ["mice.base.explore"]
    move = mice.act(leave, overrule=True)
    assert [step["rulings"] for step in move["overruled"]] == [["mice.base.explore"]]
    assert mice.state["mice"][0]["tile"] == "tile-2"
    assert mice.send("actions", action={**leave, "tile": "tile-1"}).status_code == 200
    assert mice.send("actions", action=leave).status_code == 422  # it held for that move alone


def test_what_cannot_be_done_cannot_be_overruled(mice):
    for overrule in (False, True):
        reply = mice.send("actions", action=wound("spider"), overrule=overrule)
        assert (reply.status_code, reply.json["refusal"]["can_overrule"]) == (422, False)


def test_an_overruled_cost_takes_what_there_is(mice, fight):
    mice.act({"type": "spend-cheese", "mouse": "nez", "count": 2}, overrule=True)
    boosted = {"colour": "red", "boost": {"cost": 3, "damage": 2}}
    fight.act({"type": "tap-card", "card": boosted, "boosts": 1}, overrule=True)
    assert (mice.state["mice"][1]["cheese"], fight.state["players"][0]["energy"]) == (0, 0)
    assert len(fight.state["fight"]["monster"]["deck"]) == 8


def test_a_house_rule_changes_play_and_shows_where_it_applies(mice):
    mice.change("house-rules", id="mice.hourglass.surge", note="the children's game")
    assert mice.act(CHEESE)["house_rules"] == []
    surge = mice.act({"type": "add-cheese", "count": 5})
    assert ([rule["note"] for rule in surge["house_rules"]], mice.state["page"]) == (
        ["the children's game"],
        1,
    )
    mice.change("house-rules", id="mice.hourglass.surge", remove=True)
    mice.act({"type": "add-cheese", "count": 6})
    assert mice.state["page"] == 2


def test_the_other_side_of_a_reading_lets_each_mouse_use_an_ability(mice):
    def use(mouse):
        return {"type": "use-ability", "mouse": mouse, "ability": "fortify", "cost": 0}

    mice.act(use("collin"))
    assert mice.send("actions", action=use("nez")).status_code == 422
    mice.change("house-rules", id="mice.doubt.ability-limit", option="rulebook")
    assert [rule["option"] for rule in mice.act(use("nez"))["house_rules"]] == ["rulebook"]


def test_a_correction_leaves_later_moves_and_is_logged(mice):
    mice.act({"type": "gain-cheese", "mouse": "nez", "count": 3})
    mice.act(CHEESE)
    move = mice.change("corrections", path=["mice", "nez", "cheese"], value=1)
    assert move["steps"][0]["text"] == "Corrected: Nez, Cheese, 3 → 1."
    assert (mice.state["mice"][1]["cheese"], mice.state["wheel"], len(mice.seen["log"])) == (1, 1, 3)


def test_a_correction_ends_or_reopens_a_chapter_and_a_fight(mice, fight):
    for page, outcome in ((3, "lost"), (2, None)):
        mice.change("corrections", path=["page"], value=page)
        assert mice.state["outcome"] == outcome
    for life, winner in ((0, "alzur"), (4, None)):
        fight.change("corrections", path=["fight", "monster", "deck"], value=life)
        assert fight.state["fight"]["winner"] == winner


def test_claims_are_no_moves_and_outlast_an_undo(mice):
    mice.act(CHEESE)
    mice.change("claims", by="Ann", characters=["collin", "nez"])
    mice.change("claims", by="Bob", characters=["nez"])
    mice.change("undo")
    assert (mice.seen["claims"], mice.state["wheel"]) == ({"collin": "Ann", "nez": "Bob"}, 0)


def test_the_track_can_follow_the_real_cards(mice):
    mice.act({"type": "arrange-track", "cards": ["rat", "nez"]})
    mice.act({"type": "give-turn", "card": "nez"})
    mice.act({"type": "end-turn"})
    assert (mice.state["initiative"], mice.state["turn"]["card"]) == (["rat", "nez", "collin"], "collin")


def test_a_party_keeps_its_numbers_for_the_next_chapter(sqlite_api):
    table = TableClient(sqlite_api, game="mice", state={"mice": [{"id": "lily", "life": 3, "cheese": 4}]})
    table.act({"type": "win"})
    table.act({"type": "next-chapter", "end_page": 7})
    lily = table.state["mice"][0]
    assert (lily["life"], lily["cheese"], table.state["outcome"]) == (3, 0, None)
    form = sqlite_api.get(f"/tables/new/mice?like={table.id}").text
    assert 'name="state.mice.3.life" value="3"' in form


def test_potions_keep_to_the_alchemy_limit(fight):
    drink = {"type": "drink-potion", "effect": {"damage": 1}}
    fight.act(drink)
    assert fight.send("actions", action=drink).json["refusal"]["steps"][0]["kind"] == "potion-limit"


def test_a_mixed_game_gets_its_checklist_and_the_mirrored_discard(sqlite_api):
    seats = [{"id": "alzur", "character": "alzur"}, {"id": "player-2"}, {"id": "othar", "character": "othar"}]
    table = TableClient(sqlite_api, game="mages", setup=[{"type": "set-up", "seats": seats}])
    order = next(step for step in table.seen["latest"]["steps"] if step["kind"] == "school-order")
    assert order["facts"]["players"] == ["othar", "alzur"]
    assert "mages.setup.mixed.decks" in cited(table.seen["latest"])
    for _ in range(2):
        move = table.act({"type": "phase-three", "purchase": {"player": "alzur", "slot": 2, "cost": 1}})
        assert "mages.market.mirror-discard" in cited(move)
    assert len(table.state["players"][0]["hand"]) == 3  # refilled to 3, paid 1, and took the card


def test_a_question_uses_the_askers_wards_and_the_house_rules(fight):
    def ask(by):
        question = {"q": "how much do I take from 4?", "by": by}
        return fight.api.get(f"{fight.address}/ask", query_string=question).json

    fight.change("claims", by="Ann", characters=["alzur"])
    fight.change("claims", by="Bob", characters=["othar"])
    fight.act(WARD_CARD)
    answer = ask("Ann")
    assert (answer["value"], answer["from_table"], ask("Bob")["value"]) == (2, ["wards"], 4)
    fight.change("house-rules", id="mages.ward.reduces-damage", note="no wards today")
    answer = ask("Ann")
    assert (answer["value"], [rule["note"] for rule in answer["house_rules"]]) == (4, ["no wards today"])


@pytest.mark.parametrize(
    "question",
    [
        "The monster hits for 5. How much do I take?",
        "Монстр бьёт на 5, сколько урона я получу?",
        "Ile otrzymam z 5 obrażeń?",
        "сколько я получу от 5?",
        "Сколько мне прилетит от 5?",
        "ile dostanę z 5?",
        "ile dostanę od 5?",
    ],
)
@pytest.mark.parametrize(
    ("player", "taken"),
    [
        ({"wards": 2, "energy": 3}, 3),
        ({"kind": "witcher", "shield": 1}, 4),
        ({"kind": "witcher", "shield": 1, "wards": 2}, 2),
    ],
)
def test_the_cost_of_a_hit_leaves_out_neither_wards_nor_shield(sqlite_api, question, player, taken):
    table = TableClient(sqlite_api, game="mages", state={"players": [{"id": "me", **player}]})
    assert sqlite_api.get(f"{table.address}/ask", query_string={"q": question}).json["value"] == taken


def test_a_number_that_names_something_else_is_no_hit(fight):
    answer = fight.api.get(f"{fight.address}/ask", query_string={"q": "ile dostanę za 2 trofea?"}).json
    assert (answer["ruling"] or {}).get("id") != "mages.ward.reduces-damage"


def test_a_chosen_candidate_is_played_with_the_tables_numbers(sqlite_api):
    table = TableClient(sqlite_api, game="mages", state={"players": [{"id": "me", "wards": 3}]})
    question = {"q": "ile dostanę z 5 obrażeń?", "ruling": "mages.ward.duration"}
    answer = sqlite_api.get(f"{table.address}/ask", query_string=question).json
    assert (answer["ruling"]["id"], answer["example"]["inputs"]["wards"]) == ("mages.ward.duration", 3)


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("What are the odds that 2 melee dice wound a rat with 0 defense?", "<dd>75.0%</dd>"),
        ("How does cheese affect the hourglass?", 'class="chain"'),
        ("Does a surge move the hourglass?", "Read as"),
    ],
)
def test_the_tables_sheet_shows_every_kind_of_answer(mice, question, shown):
    address = mice.address.removeprefix("/api")
    assert shown in mice.api.get(f"{address}/sheets/ask", query_string={"q": question}).text


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("actions", {}),
        ("actions", {"action": {"type": "fly"}}),
        ("actions", {"action": {**CHEESE, "count": -1}}),
        ("actions", {"action": ATTACK, "faces": {"attack": ["moon"]}}),
        ("actions", {"action": CHEESE, "by": "x" * 61}),
        ("actions", {"action": CHEESE, "version": "0"}),
        ("corrections", {"path": [], "value": 1}),
        ("corrections", {"path": ["initiative"], "value": 1}),
        ("corrections", {"path": ["wheel", "deeper"], "value": 1}),
        ("corrections", {"path": ["wheel"], "value": None}),
        ("corrections", {"path": ["mice", "lily", "cheese"], "value": 1}),
        ("house-rules", {"id": "mages.ward.duration"}),
        ("house-rules", {"id": "mice.doubt.ability-limit", "option": "mine"}),
        ("house-rules", {"id": "mice.surge.repeat", "remove": True}),
        ("claims", {"characters": ["nez"]}),
        ("claims", {"by": "Ann", "characters": ["rat-1"]}),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(mice, route, body):
    reply = mice.send(route, **body)
    assert (reply.status_code, reply.mimetype) == (400, "application/problem+json")
    assert mice.refresh()["version"] == 0


@pytest.mark.parametrize(("question", "damage"), [("", 1), (" at level 3", 3)])
def test_a_question_about_an_ability_uses_its_mages_level(fight, question, damage):
    """A 6 comes to 3 at level I, which deals 1, and to 6 at level III, which deals 3."""
    asked = {"q": f"How much damage does Alzur's lightning deal if I roll a 6{question}?"}
    answer = fight.api.get(f"{fight.address}/ask", query_string=asked).json
    assert (answer["value"], "level" in answer["from_table"]) == (damage, not question)


def test_a_bare_face_is_not_taken_for_an_abilitys_total(fight):
    asked = {"q": "how much damage does my lightning do on a 6?"}
    assert fight.api.get(f"{fight.address}/ask", query_string=asked).json["value"] in (None, 1)
