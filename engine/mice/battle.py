"""A mouse's battle action: its weapon, its reach and its dice."""

from dataclasses import dataclass

from ruleproof.engine.mice.attack import MELEE, RANGED, Strike
from ruleproof.engine.mice.budget import acting_mouse, forbid_golem, spend_action
from ruleproof.engine.mice.cards import STAFF, Card, Reach, find_card
from ruleproof.engine.mice.effects import Order, allow, named_figure
from ruleproof.engine.mice.figures import Minion, Mouse
from ruleproof.engine.mice.gear import (
    ATTACK_DICE,
    MUST_EQUIP,
    attack_bonus,
    staff_in_melee,
    uses_gear,
    weapons,
)
from ruleproof.engine.mice.ground import across_gap, adjacent, barrier, border, in_sight
from ruleproof.engine.mice.harm import require_card
from ruleproof.engine.mice.state import State
from ruleproof.engine.play import Play


@dataclass(frozen=True)
class Battle(Order):
    type = "battle"
    target: str
    weapon: str | None = None  # a card; the first equipped weapon unless given
    card: str | None = None  # of a boss that has several

    def resolve(self, state: State, play: Play) -> State:
        mouse, target = acting_mouse(state, play), named_figure(state, play, self.target)
        if not isinstance(target, Minion):
            play.reject("same-side", attacker=mouse.id, target=target.id)
        require_card(play, target, self.card)
        state = spend_action(state, play, mouse)
        weapon = self._weapon(mouse, play)
        if weapon and weapon.id == STAFF and mouse.space is not None and mouse.space == target.space:
            weapon = staff_in_melee(play, weapon)
        reach: Reach = weapon.reach if weapon else "melee"
        _require_reach(state, play, mouse, target, reach)
        bonus = attack_bonus(mouse, play, weapon)
        dice = mouse.battle + bonus
        name = weapon.id if weapon else "bare-paws"
        play.emit("takes-weapon", mouse=mouse.id, weapon=name, battle=mouse.battle, bonus=bonus, dice=dice)
        play.then(Strike(mouse.id, (target.id,), reach, dice, card=self.card))
        return state

    def _weapon(self, mouse: Mouse, play: Play) -> Card | None:
        if self.weapon is not None:
            forbid_golem(play, mouse)
        if not uses_gear(mouse, play):
            return None
        held = tuple(weapons(mouse))
        if self.weapon is None:
            if not held:
                play.forbid(ATTACK_DICE, "no-weapon", mouse=mouse.id)
            return held[0] if held else None
        if weapon := find_card(held, self.weapon):
            return weapon
        packed = find_card(tuple(card for card in mouse.pack if card.kind == "weapon"), self.weapon)
        if packed is None:
            play.reject("no-such-card", figure=mouse.id, card=self.weapon)
        play.forbid(MUST_EQUIP, "not-equipped", card=packed.id)
        return packed


def _require_reach(state: State, play: Play, mouse: Mouse, target: Minion, reach: Reach) -> None:
    if reach == "melee":
        if not adjacent(state, play, mouse, target):
            ruling = barrier(border(state, mouse, target), play) or MELEE
            play.forbid(ruling, "out-of-reach", attacker=mouse.id, target=target.id)
        return
    if not in_sight(state, mouse, target):
        play.forbid(RANGED, "out-of-sight", attacker=mouse.id, target=target.id)
    close = [minion for minion in state.minions if adjacent(state, play, mouse, minion)]
    if close and target not in close:
        play.forbid(RANGED, "closer-minion", attacker=mouse.id, minion=close[0].id)
    if across_gap(state, mouse, target):
        allow(play, "mice.tile.pipes-ranged")
        play.emit("shoots-across-gap", attacker=mouse.id, target=target.id)
