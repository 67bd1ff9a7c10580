"""The same odds from icepool, which only counts dice. Its faces are typed in here."""

from fractions import Fraction

import icepool

SIDES_WITH = {"melee": 3, "ranged": 2, "shield": 2}


def symbols(dice, kind):
    return dice @ icepool.Die({1: SIDES_WITH[kind], 0: 6 - SIDES_WITH[kind]})


def attack(dice, defense, weapon="melee"):
    return (symbols(dice, weapon) - symbols(defense, "shield")).clip(0, None)


def vurst_chain(dice, defense, attacks):
    """Cheese in a roll brings another attack. A chain longer than `attacks` is cut there."""
    face = icepool.Die({icepool.Vector([1, 0]): 2, icepool.Vector([0, 1]): 1, icepool.Vector([0, 0]): 3})
    shields = symbols(defense, "shield")

    def one_attack(roll, blocked):
        wounds = max(roll[0] - blocked, 0)
        return wounds + icepool.Again if roll[1] else wounds

    return icepool.map(one_attack, dice @ face, shields, star=False, again_depth=attacks - 1, again_end=0)


def chances(die):
    return {str(value): Fraction(ways, die.denominator()) for value, ways in die.items() if ways}
