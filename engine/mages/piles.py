"""Cards moving between a player's deck, hand and discards. A hand loses its first cards first."""

from dataclasses import dataclass

from ruleproof.engine.mages.cards import Amount, Colour, Pile, names
from ruleproof.engine.mages.guards import find_player
from ruleproof.engine.mages.state import State
from ruleproof.engine.play import Action, Play

HAND_LIMIT = 7
COLOUR_EFFECTS = "mages.card.colour-effects"
_HAND_LIMIT_RULING = "mages.base.hand-limit"


def room_in_hand(state: State, play: Play, name: str, wanted: int) -> int:
    room = max(HAND_LIMIT - len(state.player(name).hand) + state.turn.unplayed, 0)
    return room if wanted > room and play.applies(_HAND_LIMIT_RULING) else wanted


def add_to_hand(state: State, name: str, cards: Pile) -> State:
    if state.fight and state.fight.active == name and state.turn.combo:
        state = state.with_turn(late_cards=state.turn.late_cards + len(cards))
    return state.with_player(name, hand=state.player(name).hand + cards)


def draw(state: State, play: Play, name: str, wanted: int, *rulings: str) -> State:
    count, player = room_in_hand(state, play, name, wanted), state.player(name)
    deck, discard = player.deck, player.discard
    if count > len(deck) and state.fight and name in state.fight.sides:
        reshuffles = not play.applies("mages.base.life-pool")
    else:
        reshuffles = count > len(deck)
    if reshuffles:
        deck, discard = deck + play.shuffle(discard, "shuffle"), ()
    drawn = deck[:count]
    state = add_to_hand(state.with_player(name, deck=deck[count:], discard=discard), name, drawn)
    kind = "drew" if len(drawn) == wanted else "drew-to-limit" if len(drawn) == count else "drew-last"
    play.emit(
        kind, *rulings, player=name, wanted=wanted, drawn=len(drawn), hand=len(player.hand) + len(drawn)
    )
    return state


def discard_cards(state: State, name: str, *, hand: int = 0, deck: int = 0) -> State:
    player = state.player(name)
    lost = player.deck[:deck] + player.hand[:hand]
    return state.with_player(
        name, deck=player.deck[deck:], hand=player.hand[hand:], discard=player.discard + lost
    )


def put_first(state: State, play: Play, name: str, cards: tuple[str, ...]) -> State:
    rest, first = list(state.player(name).hand), []
    for card in cards:
        if card not in names(rest):
            play.reject("card-not-held", player=name)
        first.append(rest.pop(names(rest).index(card)))
    return state.with_player(name, hand=(*first, *rest))


def pay_cards(state: State, play: Play, name: str, count: int, cards: tuple[str, ...], ruling: str) -> State:
    """A cost in discards from hand, the named cards first. It is paid whole or refused."""
    held = len(state.player(name).hand)
    if held < count:
        play.refuse("too-few-cards", ruling, player=name, needed=count, hand=held)
    return discard_cards(put_first(state, play, name, cards), name, hand=count)


def take_discard(state: State, play: Play, name: str, position: int, ruling: str) -> State:
    """`position` counts from the top. The other cards keep their order."""
    pile = state.player(name).discard
    if not pile:
        play.emit("no-discards", ruling, player=name)
        return state
    if not 1 <= position <= len(pile):
        play.reject("no-such-discard", position=position, discards=len(pile))
    if not room_in_hand(state, play, name, 1):
        play.emit("hand-full", player=name)
        return state
    index = len(pile) - position
    play.emit("took-discard", ruling, player=name, position=position, taken=1, discards=len(pile) - 1)
    state = state.with_player(name, discard=pile[:index] + pile[index + 1 :])
    return add_to_hand(state, name, (pile[index],))


@dataclass(frozen=True)
class Draw(Action[State]):
    type = "draw"
    count: Amount = 1
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        return draw(state, play, find_player(state, play, self.player).id, self.count, _HAND_LIMIT_RULING)


@dataclass(frozen=True)
class OfferCards(Action[State]):
    """A victim's choice: these cards are the first to go when the hand must lose some."""

    type = "offer-cards"
    cards: tuple[str, ...]
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        name = find_player(state, play, self.player).id
        if state.fight and state.fight.active == name and state.turn.mid_combo:
            play.reject("step-one-over")
        state = put_first(state, play, name, self.cards)
        play.emit("cards-offered", "mages.base.damage", player=name, cards=self.cards)
        return state


@dataclass(frozen=True)
class DiscardColour(Action[State]):
    """An effect that names a colour: the player discards every such card in hand."""

    type = "discard-colour"
    colour: Colour
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player = find_player(state, play, self.player)
        reached = not player.is_mage or play.applies(COLOUR_EFFECTS)
        lost = tuple(card for card in player.hand if reached and card and card.colour == self.colour)
        play.emit(
            "colour-discarded", COLOUR_EFFECTS, player=player.id, colour=self.colour, discarded=len(lost)
        )
        kept = tuple(card for card in player.hand if card not in lost)
        return state.with_player(player.id, hand=kept, discard=player.discard + lost)
