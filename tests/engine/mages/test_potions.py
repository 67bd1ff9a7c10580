import pytest

from tests.engine.mages.support import against_monster


@pytest.mark.parametrize(
    ("potion", "hand", "expected"),  # energy, cards in hand, the monster's life
    [
        ("swallow", 1, (2, 1, 12)),
        ("petris-philter", 1, (1, 0, 10)),
        ("black-blood", 1, (1, 1, 11)),
        ("thunderbolt", 1, (0, 3, 12)),
        ("tawny-owl", 1, (1, 3, 12)),
        ("maribor-forest", 2, (1, 3, 12)),
    ],
)
def test_a_named_potion_works_for_a_mage_and_says_that_it_is_from_a_fan_source(potion, hand, expected):
    table = against_monster(potions=[potion], energy=1, hand=hand, discard=2)
    assert "mages.doubt.potion-effects" in table.do("drink-potion", potion=potion).doubts
    assert (table["me"].energy, len(table["me"].hand), table.state.life("monster")) == expected


@pytest.mark.parametrize(
    ("potion", "hand", "refusal"),
    [
        ("petris-philter", 0, "too-few-cards"),
        ("thunderbolt", 1, "no-shield-to-pay"),
        ("tawny-owl", 2, "hand-too-large"),
        ("maribor-forest", 3, "hand-too-large"),
    ],
)
def test_a_potion_whose_cost_or_condition_is_not_met_is_kept(potion, hand, refusal):
    table = against_monster(potions=1, hand=hand)
    assert table.refusal("drink-potion", potion=potion) == refusal
    assert len(table["me"].potions) == 1


def test_swallow_costs_a_card_of_the_draw():
    table = against_monster(potions=1, combat=3)
    table.do("drink-potion", potion="swallow")
    table.do("end-turn")
    assert len(table["me"].hand) == 2


@pytest.mark.parametrize(("potion", "colours"), [("black-blood", ["red"]), ("blizzard", ["red", "blue"])])
def test_a_potion_may_set_where_the_combo_ends(potion, colours):
    table = against_monster(potions=1, hand=4)
    table.do("drink-potion", potion=potion)
    for colour in colours:
        table.do("play-card", colour=colour, extensions=["red"])
    assert table.refusal("play-card", colour="red") == "combo-closed"
