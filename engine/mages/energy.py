"""A mage's energy, and the shield that it stands in for."""

from dataclasses import dataclass

from ruleproof.engine.mages.cards import Change
from ruleproof.engine.mages.guards import find_player
from ruleproof.engine.mages.readings import WISDOM_CAP
from ruleproof.engine.mages.state import Player, State
from ruleproof.engine.play import Action, Play

MOST_ENERGY = 4
HIGHEST_VALUE = 4
SHIELD = "mages.base.shield"
FOR_SHIELD = "mages.energy.for-shield"
_ABOVE_WISDOM = "mages.energy.above-wisdom"


def level_value(play: Play, level: int) -> int:
    """What an attribute's level is worth. The rulebook confirms level I alone."""
    if level == 1 or not play.applies("mages.base.level-values"):
        return level
    play.relies_on("mages.doubt.level-values")
    return min(level, HIGHEST_VALUE)


def within_maximum(play: Play, energy: int) -> int:
    return MOST_ENERGY if energy >= MOST_ENERGY and play.applies("mages.energy.maximum") else energy


def change_energy(state: State, play: Play, name: str, by: int, *rulings: str) -> State:
    player = state.player(name)
    if not player.is_mage:
        play.reject("no-such-track", player=name, track="energy")
    before, after = player.energy, max(player.energy + by, 0)
    if by > 0:
        after = within_maximum(play, after)
        if after > player.wisdom and not _may_pass_wisdom(state, play, name):
            after = player.wisdom
        after = max(after, before)
    lost = max(before + by - after, 0)
    kind = "energy-lowered" if by < 0 else "energy-capped" if lost else "energy-raised"
    play.emit(kind, *rulings, player=name, amount=abs(by), before=before, after=after, lost=lost)
    if before <= player.wisdom < after and _is_fighting(state, name):
        play.emit("energy-above-wisdom", _ABOVE_WISDOM, wisdom=player.wisdom)
    elif lost and player.wisdom == after < MOST_ENERGY and not _is_fighting(state, name):
        play.emit("energy-held-to-wisdom", _ABOVE_WISDOM, wisdom=player.wisdom)
    return state.with_player(name, energy=after)


def _is_fighting(state: State, name: str) -> bool:
    return state.fight is not None and name in state.fight.sides


def _may_pass_wisdom(state: State, play: Play, name: str) -> bool:
    if _is_fighting(state, name):
        return play.applies(_ABOVE_WISDOM)
    return play.reading(WISDOM_CAP) == "uncapped"


def pay_energy(state: State, play: Play, name: str, cost: int, ruling: str) -> State:
    energy = state.player(name).energy
    if energy < cost:
        play.refuse("too-little-energy", ruling, player=name, cost=cost, energy=energy)
    after = max(energy - cost, 0)
    play.emit("energy-paid", ruling, player=name, cost=energy - after, before=energy, after=after)
    return state.with_player(name, energy=after)


def uses_energy_for_shield(play: Play, player: Player) -> bool:
    return player.is_mage and play.applies(FOR_SHIELD)


def change_shield(state: State, play: Play, name: str, by: int) -> State:
    player = state.player(name)
    if uses_energy_for_shield(play, player):
        play.emit("shield-is-energy", player=name)
        return change_energy(state, play, name, by, FOR_SHIELD)
    if player.is_mage:
        play.emit("no-such-track", player=name, track="shield")
        return state
    after = max(player.shield + by, 0)
    if by > 0 and play.applies(SHIELD):
        after = max(min(after, level_value(play, player.defense)), player.shield)
    kind = "shield-capped" if after < player.shield + by else "shield-changed"
    play.emit(kind, SHIELD, player=name, by=by, before=player.shield, after=after)
    return state.with_player(name, shield=after)


def pay_shield(state: State, play: Play, name: str) -> State:
    player = state.player(name)
    if not (player.energy if uses_energy_for_shield(play, player) else player.shield):
        play.refuse("no-shield-to-pay", player=name)
    return change_shield(state, play, name, -1)


@dataclass(frozen=True)
class ChangeEnergy(Action[State]):
    type = "change-energy"
    by: Change
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        return change_energy(state, play, find_player(state, play, self.player).id, self.by)


@dataclass(frozen=True)
class ChangeShield(Action[State]):
    type = "change-shield"
    by: Change
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        return change_shield(state, play, find_player(state, play, self.player).id, self.by)
