"""Play with real cards, whose order in each pile matters."""

import pytest

from ruleproof.engine.mages.cards import names
from tests.engine.mages.support import Table, against_monster


def cards(ids, **fields):
    return [{"id": name, "colour": "red", "extensions": ["red"], **fields} for name in ids]


def test_the_combo_is_discarded_in_order_after_the_draw():
    table = against_monster(hand=cards("ab"), deck=cards("cd"), discard=cards("e"))
    table.do("play-combo", cards=["b", "a"])
    table.do("end-turn")
    assert (table["me"].hand_names, table["me"].discard_names) == (("c",), ("e", "b", "a"))


def test_a_combos_own_cards_are_not_yet_discards():
    table = against_monster(hand=cards("a") + cards("b", top_discard=True), discard=cards("cd"))
    table.do("play-combo", cards=["a", "b"])
    assert table["me"].hand_names == ("d",)


def test_damage_takes_the_deck_from_the_top_and_then_the_cards_that_the_victim_offers():
    table = against_monster(hand=cards("abc"), deck=cards("de"))
    table.do("offer-cards", cards=["c"])
    table.do("damage", amount=3, target="me")
    assert (table["me"].hand_names, table["me"].discard_names) == (("a", "b"), ("d", "e", "c"))


def test_discards_are_reshuffled_outside_a_fight_only():
    piles = {"deck": cards("a"), "discard": cards("bc")}
    fighting, resting = against_monster(**piles), Table(players=[{"id": "me", **piles}])
    for table in (fighting, resting):
        table.do("draw", count=2, rolls={"shuffle": [2]})
    assert (fighting["me"].hand_names, resting["me"].hand_names) == (("a",), ("a", "c"))


@pytest.mark.parametrize(("face", "hand"), [(3, ("a", "b", "c")), (4, ("a", "c"))])
def test_the_die_picks_charge_or_bite_of_a_known_monster_card(face, hand):
    card = {"charge": {"damage": 2}, "bite": {"random_discard": True}}
    table = Table(
        players=[{"id": "me", "hand": cards("abc")}],
        fight={"attacker": "me", "active": "monster", "monster": {"deck": [card, None]}},
    )
    table.do("monster-turn", rolls={"monster": [face], "discard": [2]})
    assert table["me"].hand_names == hand


def test_a_new_pool_has_three_free_cards_on_the_right():
    table = Table(mode="all-mages")
    table.do("build-pools", mage_cards=cards("abcd", cost=2) + cards("efgh"), rolls={"shuffle": [1] * 8})
    pool = table.state.pools[0]
    assert (pool.row_names, names(pool.deck)) == (tuple("efgabc"), tuple("dh"))


def test_a_loser_gains_a_card_of_cost_zero():
    table = Table(
        players=[{"id": "me", "deck": 0}],
        fight={"attacker": "me", "monster": 4},
        pools=[{"id": "mage", "row": cards("ab", cost=1) + cards("c"), "deck": cards("d")}],
    )
    table.do("end-fight", winner="monster")
    assert (names(table["me"].deck), table.state.pools[0].row_names) == (("c",), tuple("abd"))
