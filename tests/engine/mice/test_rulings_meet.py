"""Situations that no single ruling's example covers."""

import pytest

from ruleproof.engine.dice import Dice
from ruleproof.engine.mice import GAME
from ruleproof.engine.play import Rules, play_action
from tests.engine.mice.support import Table, kinds

MISS = {"attack": ["bow"] * 3}


def test_the_staff_keeps_its_bonus_in_a_melee_attack_with_no_board():
    table = Table(mice=[{"id": "maginos", "battle": 1, "equipped": ["maginos-staff"]}], minions=["rat"])
    roll = table.do("attack", attacker="maginos", target="rat", weapon="melee", rolls=MISS).events[0]
    assert (roll.kind, roll.facts["dice"]) == ("melee-attack", 2)
    assert "mice.equipment.staff" in roll.rulings


def test_a_charmed_mouse_plays_no_trick():
    table = Table(mice=[{"id": "collin", "statuses": ["charmed"], "pack": ["trick"]}])
    assert table.refusal("play-card", mouse="collin", card="trick") == "is-charmed"


def test_a_wheel_that_is_fed_twice_before_its_surge_surges_once():
    state = GAME.read_state(
        {"wheel": 5, "mice": [{"id": "collin", "cheese": 1}], "minions": ["greedy-roach"]}
    )
    attack = GAME.read_action({"type": "attack", "attacker": "greedy-roach", "target": "collin"})
    rules = Rules(readings={"mice.doubt.surge-timing": "after-attack"})
    outcome = play_action(attack, state, rules, Dice({"attack": ["cheese", "sword"], "defense": ["bow"] * 2}))
    assert kinds(outcome).count("wheel") == 2
    assert (outcome.state.page, outcome.state.wheel) == (2, 0)


def test_a_split_party_meets_its_encounters_apart():
    table = Table(
        mice=["collin", {"id": "tilda", "tile": "tile-2"}],
        minions=[{"id": "rat", "tile": "tile-2"}],
        encounters=[{"pages": [["roach"]]}],
    )
    table.do("explore", tile="tile-3")
    assert [(minion.kind, minion.tile) for minion in table.state.minions] == [
        ("rat", "tile-2"),
        ("roach", "tile-3"),
    ]
    assert table["tilda"].tile == "tile-2"
    assert table.state.initiative == ("collin", "tilda", "rat", "roach")


@pytest.mark.parametrize("card", ["rune", "scroll"])
def test_equipping_a_card_that_works_from_the_pack_is_refused_under_its_ruling(card):
    refusal = Table(mice=[{"id": "collin", "pack": [card]}]).attempt("equip", cards=[card])
    assert refusal.refused
    assert refusal.events[0].rulings == (f"mice.{card}.from-pack",)


@pytest.mark.parametrize(
    ("state", "kind", "fields", "doubt"),
    [
        ({}, "use-ability", {"mouse": "collin", "ability": "protect", "cost": 0}, "card-effects"),
        (
            {"mice": [{"id": "collin", "pack": ["full-heal"]}]},
            "play-card",
            {"mouse": "collin", "card": "full-heal"},
            "full-heal",
        ),
        (
            {"mice": [{"id": "collin", "statuses": ["charmed"]}, "tilda"]},
            "attack",
            {"attacker": "collin", "target": "tilda", "rolls": {"attack": ["cheese", "bow"]}},
            "charmed-cheese",
        ),
        ({"minions": ["elite-rat"]}, "place-minions", {"minions": ["rat"]}, "shared-figures"),
        (
            {"minions": [{"id": "rat", "statuses": ["stunned"]}], "turn": {"card": "rat"}},
            "minion-turn",
            {},
            "minion-statuses",
        ),
    ],
)
def test_a_fact_that_no_text_gives_is_labelled(corpus, state, kind, fields, doubt):
    assert f"mice.doubt.{doubt}" in set(Table(**state).do(kind, **fields).doubts) & set(corpus.doubts)
