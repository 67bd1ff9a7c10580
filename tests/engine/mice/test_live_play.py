"""Counter actions, with no board and no known cards."""

import pytest

from ruleproof.engine.mice.state import Due
from tests.engine.mice.support import Table, kinds


def test_a_default_table_takes_cheese():
    table = Table()
    assert (table.state.wheel, table.state.page) == (0, 1)
    table.do("add-cheese", count=1)
    assert table.state.wheel == 1


def test_a_chapter_is_played_to_its_loss_on_the_hourglass():
    table = Table(mice=[{"id": "Pip", "life": 2}, "Dot"], end_page=4)
    table.do("enter-tile", tile="Kitchen")
    assert table.state.due == (Due("Kitchen", "encounter"),)
    table.do("place-minions", minions=["rat"], rolls={"initiative": [3, 1]})
    assert (table.state.due, table.state.initiative) == ((), ("rat", "Pip", "Dot"))

    table.do(
        "attack", attacker="rat-1", target="Pip", rolls={"attack": ["sword"] * 2, "defense": ["bow"] * 2}
    )
    assert (table["Pip"].captured, table.state.page) == (True, 2)
    table.do("end-turn")
    assert table.state.current == "Dot"

    table.do(
        "attack", attacker="Dot", target="rat", rolls={"attack": ["sword", "cheese"], "defense": ["bow"] * 2}
    )
    assert (table.state.minions, table["Dot"].cheese) == ((), 1)
    table.do("end-turn")
    assert (table.state.wheel, table["Pip"].captured) == (1, False)

    table.do("add-cheese", count=5)
    assert (table.state.page, table.state.due) == (3, (Due("Kitchen", "surge"),))
    table.do("place-minions")
    table.do("add-cheese", count=6)
    assert (table.state.page, table.state.outcome, table.state.due) == (4, "lost", ())
    assert table.refusal("add-cheese") == "chapter-over"


def test_teams_split_surge_apart_and_join():
    table = Table(mice=["collin", "tilda"])
    table.do("add-cheese", count=6)
    table.do("place-minions")
    assert "party-splits" in kinds(table.do("enter-tile", tile="Pipes", mice=["tilda"]))
    table.do("place-minions")
    table.do("add-cheese", count=6, tile="Pipes")
    assert table.state.due == (Due("Pipes", "surge"),)
    table.do("place-minions")
    assert kinds(table.do("enter-tile", tile="tile-1", mice=["tilda"])) == ["enters-tile", "party-joins"]
    assert "surge-repeated" in kinds(table.do("add-cheese", count=6))


def test_the_end_marker_moves_and_a_chapter_is_won():
    table = Table(page=3, end_page=4)
    table.do("move-end-marker", page=5)
    table.do("advance-hourglass")
    assert table.state.outcome is None
    table.do("win")
    assert table.state.outcome == "won"


def test_the_turn_moves_on_when_its_own_card_falls():
    table = Table(mice=["collin", "tilda"], minions=["roach"], initiative=["collin", "roach", "tilda"])
    table.do("end-turn")
    table.do("wound", figure="roach")
    assert (table.state.current, table.state.initiative) == ("tilda", ("collin", "tilda"))


def test_a_captured_mouse_handed_the_turn_by_a_fallen_card_is_still_rescued():
    mice = ["collin", {"id": "tilda", "captured": True}]
    table = Table(mice=mice, minions=["roach"], initiative=["roach", "tilda", "collin"])
    table.do("wound", figure="roach")
    table.do("end-turn")
    assert (table["tilda"].captured, table.state.current) == (False, "collin")


def test_a_rescue_waits_for_a_clear_board():
    table = Table(mice=["collin", "tilda"], minions=["roach"])
    table.do("capture", mouse="tilda")
    assert table.refusal("rescue", mouse="tilda") == "rescue-waits"
    table.do("wound", figure="roach")
    table.do("rescue", mouse="tilda")
    assert not table["tilda"].captured


def test_a_climbing_rat_card_does_not_repeat_or_skip_a_turn():
    table = Table(mice=["collin", "tilda"], minions=["rat"], initiative=["collin", "rat", "tilda"])
    order = [table.do("end-turn").state.current for _ in range(5)]
    assert order == ["rat", "tilda", "rat", "collin", "tilda"]


def test_poison_needs_a_cure():
    table = Table(mice=[{"id": "tilda", "cheese": 3}])
    table.do("wound", figure="tilda", count=2, poison=True)
    table.do("wound", figure="tilda")
    table.do("heal", mouse="tilda", count=3)
    assert table["tilda"].wounds == 2
    table.do("use-ability", mouse="tilda", ability="cure", amount=2)
    assert (table["tilda"].wounds, table["tilda"].cheese) == (0, 1)


def test_an_unknown_cost_is_asked_for():
    table = Table(mice=[{"id": "collin", "cheese": 3}])
    assert table.refusal("use-ability", mouse="collin", ability="Knight Strike") == "cost-unknown"
    table.do("use-ability", mouse="collin", ability="Knight Strike", cost=2)
    assert table["collin"].cheese == 1


def test_inspire_sells_each_mouse_one_action():
    table = Table(mice=[{"id": "collin", "cheese": 4}], minions=["spider"])
    miss = {"target": "spider", "rolls": {"attack": ["bow"] * 2}}
    table.do("use-ability", mouse="collin", ability="inspire", cost=1)
    table.do("battle", **miss)
    table.do("buy-action")
    table.do("battle", **miss)
    assert (table["collin"].cheese, table.refusal("buy-action")) == (2, "no-action-to-buy")


def test_brodie_rolls_once_for_mice_and_minions():
    table = Table(minions=["brodie", "roach"])
    rolls = {"attack": ["sword", "cheese", "bow"], "defense": ["shield", "bow", "bow"]}
    table.do("attack", attacker="brodie", target="collin", also=["roach"], rolls=rolls)
    assert (table["collin"].wounds, len(table.state.minions), table.state.wheel) == (0, 1, 0)
    assert table.refusal("attack", attacker="collin", target="collin") == "same-side"


def test_a_greedy_roach_feeds_the_wheel_with_what_it_steals():
    table = Table(wheel=5, mice=[{"id": "collin", "cheese": 1}], minions=["greedy-roach"])
    rolls = {"attack": ["sword"] * 2, "defense": ["bow"] * 2}
    table.do("attack", attacker="greedy-roach", target="collin", rolls=rolls)
    assert (table["collin"].cheese, table["collin"].wounds, table.state.page) == (0, 1, 2)


@pytest.mark.parametrize(("face", "life_left"), [("sword-shield", 2), ("sword-shield-star", 3)])
def test_only_a_starred_shield_of_skitter_clak_blocks_two(face, life_left):
    table = Table(minions=["skitter-clak"])
    rolls = {"attack": ["sword"] * 2, "defense": [face, "star"]}
    table.do("attack", attacker="collin", target="skitter-clak", rolls=rolls)
    assert table.state.minions[0].life_left == life_left


def test_vurst_turns_to_another_mouse_once_his_target_is_captured():
    table = Table(mice=[{"id": "collin", "life": 1}, "tilda"], minions=["vurst"])
    rolls = {"attack": ["cheese", "bow", "sword", "bow", "bow", "sword"], "defense": ["bow"] * 4}
    table.do("attack", attacker="vurst", target="collin", rolls=rolls)
    assert (table["collin"].captured, table["tilda"].wounds) == (True, 2)


def test_vanestra_fields_two_of_her_four_cards():
    table = Table()
    table.do("place-minions", minions=["vanestra"], rolls={"boss-cards": [4, 1]})
    assert table.state.minions[0].initiative_cards == ("vanestra-4", "vanestra-1")
