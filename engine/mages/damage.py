"""Wards, damage, discard effects and the knock-out."""

from dataclasses import dataclass, replace

from ruleproof.engine.mages.cards import Amount
from ruleproof.engine.mages.energy import SHIELD
from ruleproof.engine.mages.guards import current_fight, fighter, undecided_fight
from ruleproof.engine.mages.piles import discard_cards
from ruleproof.engine.mages.readings import WARDS_AND_SHIELD
from ruleproof.engine.mages.state import MONSTER, State
from ruleproof.engine.play import Action, Play

DAMAGE = "mages.base.damage"
KNOCK_OUT = "mages.base.knock-out"
WARD_DURATION = "mages.ward.duration"
_NOT_DISCARDS = "mages.ward.not-discards"


def gain_wards(state: State, play: Play, name: str, count: int, *rulings: str) -> State:
    player = state.player(name)
    if not (player.is_mage or play.applies("mages.ward.witchers")):
        play.emit("no-such-track", player=name, track="wards")
        return state
    if player.wards and count:
        play.relies_on("mages.doubt.wards-add-up")
    kind = "wards-added" if player.wards else "wards-gained"
    play.emit(kind, *rulings, WARD_DURATION, player=name, gained=count, wards=player.wards + count)
    return state.with_player(name, wards=player.wards + count)


def lapse_wards(state: State, play: Play, name: str) -> State:
    """The opponent's fight turn has ended."""
    if name == MONSTER or not state.player(name).wards or not play.applies(WARD_DURATION):
        return state
    play.emit("wards-lapsed", player=name, lapsed=state.player(name).wards)
    return state.with_player(name, wards=0)


def deal_damage(state: State, play: Play, target: str, damage: int) -> State:
    monster = current_fight(state, play).monster
    if monster and target == MONSTER:
        hurt = monster.losing(damage if play.applies(DAMAGE) else 0)
        play.emit("monster-hurt", damage=damage, lost=monster.life - hurt.life, life=hurt.life)
        return state.with_fight(monster=hurt)
    player, layers = state.player(target), [_block_with_wards, _absorb]
    contested = not player.is_mage and player.wards and player.shield
    if contested and play.reading(WARDS_AND_SHIELD) == "shield-first":
        layers.reverse()
    for layer in layers:
        state, damage = layer(state, play, target, damage)
    return _lose_life(state, play, target, damage)


def _block_with_wards(state: State, play: Play, name: str, damage: int) -> tuple[State, int]:
    wards = state.player(name).wards
    if not (wards and damage and play.applies("mages.ward.reduces-damage")):
        return state, damage
    blocked = min(wards, damage)
    left = wards - blocked if wards > blocked and play.applies("mages.ward.whole-turn") else 0
    through = damage - blocked
    play.emit(
        "wards-blocked",
        player=name,
        damage=damage,
        blocked=blocked,
        through=through,
        wards=left,
        by_combo=state.turn.mid_combo,
    )
    return state.with_player(name, wards=left), through


def _absorb(state: State, play: Play, name: str, damage: int) -> tuple[State, int]:
    player = state.player(name)
    track, held = ("energy", player.energy) if player.is_mage else ("shield", player.shield)
    if not (held and damage):
        return state, damage
    if player.is_mage and play.applies("mages.energy.not-lost-to-damage"):
        play.emit("energy-kept", player=name, energy=held)
        return state, damage
    if not (player.is_mage or play.applies(SHIELD)):
        return state, damage
    absorbed = min(held, damage)
    play.emit("absorbed", player=name, track=track, absorbed=absorbed, before=held, after=held - absorbed)
    return state.with_player(name, **{track: held - absorbed}), damage - absorbed


def _lose_life(state: State, play: Play, name: str, damage: int) -> State:
    player = state.player(name)
    ruling = "mages.damage.no-shield" if player.is_mage else DAMAGE
    owed = damage if play.applies(ruling) else 0
    deck = min(owed, len(player.deck))
    hand = min(owed - deck, len(player.hand))
    life = player.life - deck - hand
    kind = "hurt" if damage else "unhurt"
    play.emit(
        kind, player=name, damage=damage, deck=deck, hand=hand, life=life, by_combo=state.turn.mid_combo
    )
    if hand:
        play.emit("hurt-in-hand", ruling, player=name, hand=hand)
    return discard_cards(state, name, deck=deck, hand=hand)


@dataclass(frozen=True)
class CheckKnockOut(Action[State]):
    """Waits while a combo is being resolved. If both sides are out, the one on turn caused it, and wins."""

    def apply(self, state: State, play: Play) -> State:
        fight = state.fight
        if not fight or fight.winner is not None or fight.turn.mid_combo:
            return state
        out = [side for side in (fight.opponent(fight.active), fight.active) if not state.life(side)]
        return knock_out(state, play, out[0], both=len(out) == 2) if out else state


def knock_out(state: State, play: Play, loser: str, *, both: bool = False) -> State:
    if not play.applies(KNOCK_OUT):
        return state
    winner = current_fight(state, play).opponent(loser)
    play.emit("both-out" if both else "knocked-out", player=loser, winner=winner)
    return state.with_fight(winner=winner)


@dataclass(frozen=True)
class GainWards(Action[State]):
    type = "gain-wards"
    count: Amount = 1
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        return gain_wards(state, play, fighter(state, play, self.player).id, self.count)


@dataclass(frozen=True)
class Damage(Action[State]):
    type = "damage"
    amount: Amount
    target: str | None = None  # by default the side whose turn it is not

    def apply(self, state: State, play: Play) -> State:
        fight = undecided_fight(state, play)
        target = fight.opponent(fight.active) if self.target is None else self.target
        if target not in fight.sides:
            play.reject("not-fighting", player=target)
        play.emit("damage-dealt", DAMAGE, player=fight.opponent(target), damage=self.amount)
        play.then(CheckKnockOut())
        return deal_damage(state, play, target, self.amount)


@dataclass(frozen=True)
class ForceDiscard(Action[State]):
    """An effect that takes cards, which is not damage. What the hand lacks comes off the deck."""

    type = "force-discard"
    count: Amount
    from_deck: bool = False
    at_random: bool = False
    trash: bool = False  # the cards leave the game
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player, count = fighter(state, play, self.player), self.count
        name = player.id
        if player.wards and play.applies(_NOT_DISCARDS):
            play.emit("wards-ignored", player=name, wards=player.wards)
        else:
            state, count = _block_with_wards(state, play, name, count)
        hand = 0 if self.from_deck else min(count, len(player.hand))
        deck = min(count - hand, len(player.deck))
        if self.at_random and hand < len(player.hand):
            rest = list(player.hand)
            picked = [rest.pop(play.pick(rest, "discard")) for _ in range(hand)]
            state = state.with_player(name, hand=(*picked, *rest))
        state = discard_cards(state, name, hand=hand, deck=deck)
        if self.trash:
            state = state.with_player(name, discard=player.discard)
            state = replace(state, removed=state.removed + hand + deck)
        kind = "trashed" if self.trash else "discarded"
        ruling = "mages.base.monster-turn" if current_fight(state, play).monster else _NOT_DISCARDS
        play.emit(kind, ruling, player=name, lost=hand + deck, hand=hand, deck=deck)
        play.then(CheckKnockOut())
        return state
