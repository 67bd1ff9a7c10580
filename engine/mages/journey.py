"""A game turn outside fights: travel, gold, and the hand in phase III."""

from dataclasses import dataclass

from ruleproof.engine.mages.cards import Amount, Change
from ruleproof.engine.mages.guards import find_player, outside_fight
from ruleproof.engine.mages.market import PHASE_THREE
from ruleproof.engine.mages.outcome import gain_gold
from ruleproof.engine.mages.piles import draw, pay_cards
from ruleproof.engine.mages.state import State
from ruleproof.engine.play import Action, Play

TURN_HAND = 3
TRAVEL = "mages.base.travel"


@dataclass(frozen=True)
class Travel(Action[State]):
    """The map is not followed, so the player says how many cards the way takes."""

    type = "travel"
    discards: Amount = 1
    to: str | None = None
    cards: tuple[str, ...] = ()
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        name = outside_fight(state, play, self.player).id
        count = self.discards if play.applies(TRAVEL) else 0
        state = pay_cards(state, play, name, count, self.cards, TRAVEL)
        play.emit("travelled", player=name, discarded=count)
        return state.with_player(name, location=self.to)


@dataclass(frozen=True)
class RefreshHand(Action[State]):
    """Phase III up to its purchase."""

    type = "refresh-hand"
    discards: Amount = 0  # by choice; more go if the hand is still too large
    cards: tuple[str, ...] = ()
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player = outside_fight(state, play, self.player)
        name, held = player.id, len(player.hand)
        if not play.applies(PHASE_THREE):
            return state
        count = max(self.discards, len(self.cards), held - TURN_HAND)
        state = pay_cards(state, play, name, count, self.cards, PHASE_THREE)
        if count:
            play.emit("hand-trimmed", player=name, discarded=count, hand=held - count)
        wanted = max(TURN_HAND - player.draws_fewer - (held - count), 0)
        return draw(state, play, name, wanted, PHASE_THREE).with_player(name, bought=False, draws_fewer=False)


@dataclass(frozen=True)
class ChangeGold(Action[State]):
    type = "change-gold"
    by: Change
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        return gain_gold(state, play, find_player(state, play, self.player).id, self.by)


@dataclass(frozen=True)
class GoldForWitchers(Action[State]):
    """A text that speaks of witchers: each of them gains, or loses, this much gold."""

    type = "gold-for-witchers"
    by: Change

    def apply(self, state: State, play: Play) -> State:
        for player in state.players:
            if player.is_mage:
                if not play.applies("mages.wording.witcher"):
                    continue
                play.emit("counts-as-witcher", player=player.id)
            state = gain_gold(state, play, player.id, self.by, "mages.wording.witcher")
        return state
