"""Resolving the symbols of a card, potion or ability for the player on turn."""

from dataclasses import dataclass

from ruleproof.engine.mages.cards import Amount, Effect
from ruleproof.engine.mages.damage import DAMAGE, CheckKnockOut, deal_damage, gain_wards
from ruleproof.engine.mages.energy import change_energy, change_shield
from ruleproof.engine.mages.guards import FIGHT_TURN, current_fight, on_turn, require_step_one
from ruleproof.engine.mages.piles import draw, take_discard
from ruleproof.engine.mages.readings import DRAW_TIMING, ENERGY_EFFECTS
from ruleproof.engine.mages.state import State
from ruleproof.engine.play import Action, Play

FIGHT_DRAW = "mages.base.fight-draw"
DRAW_BY_ENERGY = "mages.effect.draw-by-energy"


def resolve(state: State, play: Play, effect: Effect, source: str, take: int = 1) -> State:
    """`source` is the ruling that gives the effect; `take` is a discard of one's choice, from the top."""
    fight = current_fight(state, play)
    name = fight.active
    damage, wards = effect.damage, effect.wards
    cited = [source] * (source != FIGHT_TURN)  # a card's symbols have rulings of their own
    if effect.damage_by_energy and play.applies("mages.effect.damage-by-energy"):
        state, energy = _read_energy(state, play, name, "damage-by-energy", source)
        damage += energy
    if damage:
        play.emit("damage-dealt", *cited, DAMAGE, player=name, damage=damage)
        state = deal_damage(state, play, fight.opponent(name), damage)
    if effect.wards_by_energy and play.applies("mages.effect.wards-by-energy"):
        state, energy = _read_energy(state, play, name, "wards-by-energy", source)
        wards += energy
    if wards:
        state = gain_wards(state, play, name, wards, *cited)
    if effect.shield:
        state = change_shield(state, play, name, effect.shield)
    if effect.energy and play.applies("mages.energy.symbol"):
        state = change_energy(state, play, name, effect.energy, *cited)
    return _resolve_draws(state, play, name, effect, source, take)


def _read_energy(state: State, play: Play, name: str, kind: str, source: str) -> tuple[State, int]:
    energy = state.player(name).energy
    play.emit(kind, player=name, energy=energy)
    if play.reading(ENERGY_EFFECTS) == "spends" and energy:
        state = change_energy(state, play, name, -energy, source)
    return state, energy


def _resolve_draws(state: State, play: Play, name: str, effect: Effect, source: str, take: int) -> State:
    modifier = effect.draw
    if effect.draw_by_energy and play.applies(DRAW_BY_ENERGY):
        play.relies_on("mages.doubt.draw-per-energy")
        if play.reading(DRAW_TIMING) == "when-played":
            modifier += state.player(name).energy
        else:
            play.emit("energy-draw-noted", player=name)
            state = state.with_turn(energy_draws=state.turn.energy_draws + 1)
    if modifier:
        state = _modify_draw(state, play, name, modifier)
    if effect.cards:
        state = draw(state, play, name, effect.cards, source)
    if effect.take_discard and play.applies("mages.effect.take-from-discard"):
        state = take_discard(state, play, name, take, source)
    return take_discard(state, play, name, 1, source) if effect.top_discard else state


def _modify_draw(state: State, play: Play, name: str, modifier: int) -> State:
    if state.player(name).is_mage and not play.applies("mages.combo.draw-step"):
        return draw(state, play, name, max(modifier, 0))
    play.emit("draw-modified", FIGHT_DRAW, player=name, modifier=modifier, step=4)
    return state.with_turn(draw_modifier=state.turn.draw_modifier + modifier)


@dataclass(frozen=True)
class UseEffect(Action[State]):
    """Step 1: gear, a trophy or a witcher's ability, given by what it does."""

    type = "use-effect"
    effect: Effect
    take: Amount = 1
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        on_turn(state, play, self.player)
        require_step_one(state, play)
        play.then(CheckKnockOut())
        return resolve(state, play, self.effect, FIGHT_TURN, self.take)
