"""Play with no deck entered: piles hold unknown cards, and players describe what they play."""

from tests.engine.mages.support import Table, against_monster


def test_a_game_goes_from_set_up_through_a_fight_to_a_purchase():
    table = Table()
    seats = [
        {"id": "Ola", "character": "gekhira", "hand": 4},
        {"id": "Jan", "school": "school-1", "hand": 4},
        {"id": "Ewa", "character": "othar", "hand": 4},
    ]
    assert table.do("set-up", seats=seats).events[-1].facts["players"] == ("Ewa", "Ola")
    table.do("choose-school", school="school-2")
    table.do("choose-school", school="school-3")
    table.do("change-attribute", player="Ola", attribute="defense")
    assert (table["Ola"].wisdom, table["Ola"].energy) == (2, 2)

    table.do("fight-monster", player="Ola", monster=10)
    table.do("monster-turn", attack={"damage": 3})
    assert (table.state.life("monster"), table["Ola"].life) == (9, 7)
    table.do("use-ability")
    table.do("play-card", colour="blue", energy=2, wards=1, extensions=[{"colour": "red", "damage": 1}])
    table.do("play-card", colour="red", damage=1, boost={"cost": 3, "damage": 4}, boosts=1)
    table.do("end-turn")
    assert (table.state.life("monster"), table["Ola"].life, table["Ola"].energy) == (2, 4, 1)
    table.do("monster-turn", attack={"damage": 2})
    table.do("play-card", colour="green", damage=1)
    table.do("end-turn")
    assert table.state.fight.winner == "Ola"

    table.do("end-fight")
    assert (table["Ola"].gold, len(table["Ola"].trophies), table["Ola"].energy) == (2, 1, 2)
    assert table["Ola"].deck == (None,) * 10
    table.do("refresh-hand", player="Ola")
    table.do("buy-card", player="Ola", slot=6, cost=1)
    assert (len(table["Ola"].hand), table.state.removed) == (2, 1)
    assert not table.rolls


def test_a_card_that_the_combo_brings_in_cannot_join_it():
    table = against_monster(hand=1, discard=2)
    table.do("play-card", colour="yellow", take_discard=True, extensions=["red"])
    assert len(table["me"].hand) == 1
    assert table.refusal("play-card", colour="red") == "card-not-layable"


def test_a_card_that_returns_to_hand_saves_its_player_from_a_knock_out():
    table = against_monster(deck=0, hand=2)
    table.do("play-card", colour="blue", extensions=[{"colour": "red", "return_card": True}])
    table.do("play-card", colour="red", damage=1)
    table.do("end-turn")
    assert (table["me"].hand, len(table["me"].discard), table.state.fight.winner) == ((None,), 1, None)


def test_a_roll_waits_for_its_row_before_play_goes_on():
    table = against_monster(character="philippa", special=3, hand=1)
    table.do("use-ability", wait=True, rolls={"ability": [4]})
    assert table.refusal("play-card", colour="red") == "row-not-chosen"
    assert table.refusal("choose-row", row="owl") == "row-closed"
    table.do("choose-row", row="bear")
    assert (len(table["me"].hand), table["me"].wards) == (2, 1)


def test_an_ability_is_used_in_ones_own_turn_and_again_in_the_next_fight():
    table = against_monster(character="othar")
    table.do("use-ability")
    table.do("end-turn")
    assert table.refusal("use-ability", player="me") == "out-of-turn"
    table.do("end-fight", winner="me")
    assert table["me"].wards == 0
    table.do("fight-monster", monster=10, trail=True)
    table.do("use-ability")
    assert table["me"].wards == 1


def test_othar_may_not_save_his_ability_for_a_later_turn():
    table = against_monster(character="othar")
    table.do("end-turn")
    table.do("monster-turn", attack={"damage": 1})
    assert table.refusal("use-ability") == "first-turn-only"


def test_beating_othar_wins_the_trophy_that_gives_a_witcher_wards():
    table = Table(players=[{"id": "me", "kind": "witcher"}, {"id": "foe", "character": "othar"}])
    table.do("fight-player", defender="foe")
    table.do("end-fight", winner="me")
    table.do("fight-monster", monster=10, trail=True)
    table.do("use-othars-trophy")
    assert (table["me"].shield, table["me"].wards) == (0, 2)
    assert table.refusal("use-othars-trophy") == "trophy-unavailable"


def test_a_defeat_costs_one_card_in_the_next_phase_three_only():
    table = against_monster(monster=5)
    table.do("end-fight", winner="monster")
    table.do("refresh-hand")
    assert len(table["me"].hand) == 2
    table.do("refresh-hand")
    assert len(table["me"].hand) == 3


def test_raising_and_lowering_attributes_moves_what_hangs_on_them():
    table = Table(players=[{"id": "me", "kind": "witcher", "shield": 1}])
    table.do("change-attribute", attribute="defense", by=2)
    assert table["me"].shield == 3
    table.do("change-attribute", attribute="defense", by=-1)
    assert table["me"].shield == 2
    table.do("change-attribute", attribute="alchemy")
    assert len(table["me"].potions) == 1
