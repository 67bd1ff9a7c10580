"""The pools of face-up action cards. Slots count from the right, from 1."""

from dataclasses import dataclass, replace
from typing import Annotated

from ruleproof.engine.codec import Range
from ruleproof.engine.mages.cards import Amount, Card, Pile
from ruleproof.engine.mages.guards import outside_fight
from ruleproof.engine.mages.piles import add_to_hand, pay_cards, room_in_hand
from ruleproof.engine.mages.state import Kind, Player, Pool, State
from ruleproof.engine.play import Action, Play

ROW_LENGTH = 6
PRICE = "mages.base.market-price"
REFILL = "mages.base.market-refill"
OWN_POOL = "mages.market.own-pool"
PHASE_THREE = "mages.base.phase-three"
_SLOT_MODIFIERS = (-1, 0, 0, 0, 1, 1)

Slot = Annotated[int, Range(1, ROW_LENGTH)]


def _pool(state: State, play: Play, kind: Kind) -> Pool:
    for pool in state.pools:
        if pool.id == kind:
            return pool
    play.reject("no-pool", pool=f"{kind}-pool")


def _pool_to_gain_from(state: State, play: Play, player: Player, kind: Kind | None) -> Pool:
    if kind not in (None, player.kind):
        play.forbid(OWN_POOL, "wrong-pool", player=player.id, pool=f"{kind}-pool")
    return _pool(state, play, kind or player.kind)


def _card_in(play: Play, pool: Pool, slot: int) -> Card | None:
    if slot > len(pool.row):
        play.reject("empty-slot", slot=slot)
    return pool.row[slot - 1]


def _deal(pool: Pool, count: int) -> tuple[Pool, Pile]:
    if pool.deck is None:
        return pool, (None,) * count
    return replace(pool, deck=pool.deck[count:]), pool.deck[:count]


def _without(pool: Pool, slots: frozenset[int] | set[int]) -> Pool:
    return replace(pool, row=tuple(card for slot, card in enumerate(pool.row, 1) if slot not in slots))


def _into_hand(state: State, play: Play, name: str, cards: Pile) -> State:
    if room_in_hand(state, play, name, len(cards)) < len(cards):
        play.reject("hand-full", player=name)
    return add_to_hand(state, name, cards)


def refill(state: State, play: Play, pool: Pool) -> State:
    if play.applies(REFILL):
        pool, dealt = _deal(pool, max(ROW_LENGTH - len(pool.row), 0))
        pool = replace(pool, row=pool.row + dealt)
        play.emit("pool-refilled", pool=f"{pool.id}-pool", dealt=len(dealt), cards=len(pool.row))
    return state.with_pool(pool)


def gain_free_card(state: State, play: Play, name: str, ruling: str) -> State:
    """A cost-0 card of the player's own kind; an unknown one may be such a card."""
    player = state.player(name)
    pool = next((pool for pool in state.pools if pool.id == player.kind), None)
    offered = (*pool.row, *(pool.deck or ())) if pool else (None,)
    index = next((i for i, card in enumerate(offered) if card is None or card.cost == 0), None)
    if index is None:
        return state
    play.emit("free-card", ruling, player=name)
    state = state.with_player(name, discard=(*player.discard, offered[index]))
    if not pool:
        return state
    if index < len(pool.row):
        return refill(state, play, _without(pool, {index + 1}))
    return state.with_pool(replace(pool, deck=offered[len(pool.row) : index] + offered[index + 1 :]))


@dataclass(frozen=True)
class BuyCard(Action[State]):
    """The purchase of phase III."""

    type = "buy-card"
    slot: Slot
    cost: Amount | None = None  # printed on the card, where the card is unknown
    pool: Kind | None = None
    cards: tuple[str, ...] = ()  # to pay with
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player = outside_fight(state, play, self.player)
        name, pool = player.id, _pool_to_gain_from(state, play, player, self.pool)
        if player.bought:
            play.forbid(PHASE_THREE, "already-bought", player=name)
        card = _card_in(play, pool, self.slot)
        cost = card.cost if card else self.cost
        if cost is None:
            play.reject("cost-unknown")
        price = max(cost + _SLOT_MODIFIERS[self.slot - 1], 0) if play.applies(PRICE) else cost
        state = pay_cards(state, play, name, price, self.cards, PRICE)
        play.emit("card-bought", player=name, pool=f"{pool.id}-pool", slot=self.slot, cost=cost, price=price)
        state = _into_hand(state, play, name, (card,)).with_player(name, bought=True)
        emptied = [pool]
        for other in state.pools:
            if (
                other.id != pool.id
                and self.slot <= len(other.row)
                and play.applies("mages.market.mirror-discard")
            ):
                play.emit("mirror-discarded", pool=f"{other.id}-pool", slot=self.slot, discarded=1)
                state = replace(state, removed=state.removed + 1)
                emptied.append(other)
        for each in emptied:
            state = refill(state, play, _without(each, {self.slot}))
        return state


@dataclass(frozen=True)
class GainCard(Action[State]):
    """An action card gained by an effect, which mirrors nothing. With no slot, the top of the deck."""

    type = "gain-card"
    slot: Slot | None = None
    pool: Kind | None = None
    to_hand: bool = False
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player = outside_fight(state, play, self.player)
        pool = _pool_to_gain_from(state, play, player, self.pool)
        if self.slot is None:
            pool, gained = _deal(pool, 1)
        else:
            pool, gained = _without(pool, {self.slot}), (_card_in(play, pool, self.slot),)
        play.emit("card-gained", OWN_POOL, player=player.id, pool=f"{pool.id}-pool", gained=len(gained))
        if self.to_hand:
            state = _into_hand(state, play, player.id, gained)
        else:
            state = state.with_player(player.id, discard=player.discard + gained)
        return state.with_pool(pool) if self.slot is None else refill(state, play, pool)


@dataclass(frozen=True)
class DiscardFromPools(Action[State]):
    type = "discard-from-pools"
    mage_slots: frozenset[Slot] = frozenset()
    witcher_slots: frozenset[Slot] = frozenset()
    player: str | None = None

    def apply(self, state: State, play: Play) -> State:
        player = outside_fight(state, play, self.player)
        chosen: dict[Kind, frozenset[int]] = {"witcher": self.witcher_slots, "mage": self.mage_slots}
        for kind, slots in chosen.items():
            if not slots:
                continue
            pool = _pool(state, play, kind)
            _card_in(play, pool, max(slots))
            if not play.applies("mages.market.discard-any-pool") and kind != player.kind:
                play.reject("no-rule")
            play.emit("pool-discarded", player=player.id, pool=f"{kind}-pool", discarded=len(slots))
            state = refill(replace(state, removed=state.removed + len(slots)), play, _without(pool, slots))
        return state
