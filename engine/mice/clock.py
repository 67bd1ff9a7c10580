"""Cheese, the wheel, surges and the hourglass."""

from dataclasses import dataclass, replace

from ruleproof.engine.codec import Count
from ruleproof.engine.mice.doubts import SPECIAL_SURGE, by_default
from ruleproof.engine.mice.effects import Effect, Order, named_mouse
from ruleproof.engine.mice.figures import Mouse, capped
from ruleproof.engine.mice.placing import bring_minions
from ruleproof.engine.mice.state import Due, Page, State, Tile
from ruleproof.engine.play import Play

FULL_WHEEL = 6
INDEPENDENT_TEAMS = "mice.split.independent"
_SURGE = "mice.base.surge"
_CHAPTER_END = "mice.base.chapter-end"


def gain_cheese(state: State, play: Play, mouse: Mouse, count: int) -> State:
    after = capped(mouse.cheese + count)
    play.emit("cheese-gained", mouse=mouse.id, count=count, before=mouse.cheese, after=after)
    return state.with_figure(mouse, cheese=after)


def spend_cheese(state: State, play: Play, mouse: Mouse, count: int) -> State:
    if count > mouse.cheese:
        play.refuse("not-enough-cheese", mouse=mouse.id, count=count, cheese=mouse.cheese)
        count = mouse.cheese
    play.emit("cheese-spent", mouse=mouse.id, count=count, before=mouse.cheese, after=mouse.cheese - count)
    return state.with_figure(mouse, cheese=mouse.cheese - count)


def add_to_wheel(state: State, play: Play, count: int, tile: str, *rulings: str) -> State:
    """A full wheel queues a surge on this tile, which `rulings` have picked."""
    after = capped(state.wheel + count)
    play.emit("wheel", count=count, before=state.wheel, after=after)
    if after >= FULL_WHEEL and play.is_on(_SURGE):
        play.then(Surge(tile, rulings))
    return replace(state, wheel=after)


def turn_page(state: State, play: Play, pages: int = 1) -> State:
    after = capped(state.page + pages)
    play.emit("hourglass", count=pages, before=state.page, page=after, end_page=state.end_page)
    return replace(state, page=after)


def check_defeat(state: State, play: Play) -> State:
    if state.end_page is not None and state.page >= state.end_page and play.applies(_CHAPTER_END):
        play.emit("lost-on-time", page=state.page, end_page=state.end_page)
        return replace(state, outcome="lost")
    all_captured = state.mice and all(mouse.captured for mouse in state.mice)
    if all_captured and state.lost_if_all_captured and play.applies(_CHAPTER_END):
        play.emit("lost-all-captured")
        return replace(state, outcome="lost")
    return state


@dataclass(frozen=True)
class Surge(Effect):
    tile: str
    rulings: tuple[str, ...] = ()

    def resolve(self, state: State, play: Play) -> State:
        if state.wheel < FULL_WHEEL:  # another surge has emptied it since this one was queued
            return state
        play.emit("surge", _SURGE, *self.rulings, tile=self.tile, wheel=state.wheel)
        if play.applies("mice.hourglass.surge"):
            state = check_defeat(turn_page(state, play), play)
        if not state.outcome:
            state = self._reinforce(state, play, state.tile(self.tile))
        left = 0 if play.applies("mice.surge.clears-wheel") else max(state.wheel - FULL_WHEEL, 0)
        play.emit("wheel-emptied", count=state.wheel - left, before=state.wheel, after=left)
        return replace(state, wheel=left)

    def _reinforce(self, state: State, play: Play, tile: Tile) -> State:
        surged = tile.surged
        if state.split and not play.applies(INDEPENDENT_TEAMS):
            surged = surged or any(state.tile(mouse.tile).surged for mouse in state.mice)
        limited = surged and (tile.special_surge is None or by_default(play, SPECIAL_SURGE))
        if limited and play.applies("mice.surge.repeat"):
            play.emit("surge-repeated", tile=tile.id)
            return state
        if tile.special_surge is not None:
            play.emit("special-surge", _SURGE, tile=tile.id)
            state = state.with_tile(replace(tile, surged=True))
            return bring_minions(state, play, tile.special_surge, tile.id)
        state = state.with_tile(replace(tile, surged=True, card=None))
        play.emit("surge-card" if tile.card else "no-surge-card", _SURGE, tile=tile.id)
        if tile.card is None:
            return state
        if tile.card.surge is None:
            return state.with_due(Due(tile.id, "surge"))
        return bring_minions(state, play, tile.card.surge, tile.id)


@dataclass(frozen=True)
class AddCheese(Order):
    """Puts cheese on the wheel. A surge starts on `tile`, or on that of the figure whose turn it is."""

    type = "add-cheese"
    count: Count = 1
    tile: str | None = None

    def resolve(self, state: State, play: Play) -> State:
        play.applies(_SURGE)
        return add_to_wheel(state, play, self.count, self.tile or state.current_tile)


@dataclass(frozen=True)
class GainCheese(Order):
    type = "gain-cheese"
    mouse: str
    count: Count = 1

    def resolve(self, state: State, play: Play) -> State:
        return gain_cheese(state, play, named_mouse(state, play, self.mouse), self.count)


@dataclass(frozen=True)
class SpendCheese(Order):
    type = "spend-cheese"
    mouse: str
    count: Count = 1

    def resolve(self, state: State, play: Play) -> State:
        return spend_cheese(state, play, named_mouse(state, play, self.mouse), self.count)


@dataclass(frozen=True)
class AdvanceHourglass(Order):
    """For a chapter's own rule or a card."""

    type = "advance-hourglass"
    count: Page = 1

    def resolve(self, state: State, play: Play) -> State:
        return check_defeat(turn_page(state, play, self.count), play)


@dataclass(frozen=True)
class MoveEndMarker(Order):
    type = "move-end-marker"
    page: Page

    def resolve(self, state: State, play: Play) -> State:
        play.emit("end-marker", _CHAPTER_END, end_page=self.page, page=state.page)
        return check_defeat(replace(state, end_page=self.page), play)


@dataclass(frozen=True)
class Win(Order):
    type = "win"

    def resolve(self, state: State, play: Play) -> State:
        play.emit("won")
        return replace(state, outcome="won")
