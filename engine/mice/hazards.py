"""Mousetraps and currents."""

from dataclasses import dataclass, replace

from ruleproof.engine.mice.board import OFF_TILE
from ruleproof.engine.mice.clock import gain_cheese
from ruleproof.engine.mice.die import passes_test
from ruleproof.engine.mice.effects import ForFigure, Order, named_mouse
from ruleproof.engine.mice.figures import Figure, Mouse
from ruleproof.engine.mice.ground import has_room, outnumbered
from ruleproof.engine.mice.harm import capture, set_status, wound
from ruleproof.engine.mice.state import State
from ruleproof.engine.play import Play

MOUSETRAP = "mice.base.mousetrap"
_CURRENT = "mice.base.current"


@dataclass(frozen=True)
class TrapTest(ForFigure):
    use_lore: bool | None

    def affect(self, figure: Figure, state: State, play: Play) -> State:
        if not isinstance(figure, Mouse) or not play.applies(MOUSETRAP):
            return state
        prefers_lore = figure.lore >= figure.move if self.use_lore is None else self.use_lore
        by_lore = "tinkerer" in figure.classes and prefers_lore and play.applies("mice.trap.tinkerer")
        dice = figure.lore if by_lore else figure.move
        play.emit("trap-test", mouse=figure.id, dice=dice, stat="lore" if by_lore else "move")
        if passes_test(play, figure.id, dice, "trap"):
            return state
        play.emit("trap-sprung", MOUSETRAP, mouse=figure.id, space=figure.space)
        spaces = tuple(replace(s, trap=False) if s.id == figure.space else s for s in state.board.spaces)
        state = replace(state, board=replace(state.board, spaces=spaces))
        if state.current == figure.id:
            state = state.with_turn(over=True)
        if play.applies("mice.cheese.mousetrap"):
            state = gain_cheese(state, play, figure, 1)
        state = set_status(state, play, figure, "knocked-down")
        play.applies(MOUSETRAP)
        return wound(state, play, named_mouse(state, play, figure.id), 1)


@dataclass(frozen=True)
class CrossTrap(Order):
    """A trap test with no board. Unless `use_lore` says, a tinkerer rolls the better of lore and move."""

    type = "cross-trap"
    mouse: str
    use_lore: bool | None = None

    def resolve(self, state: State, play: Play) -> State:
        mouse = named_mouse(state, play, self.mouse)
        return TrapTest(mouse.id, self.use_lore).affect(mouse, state, play)


def drift(state: State, play: Play, mouse: Mouse, choice: str | None) -> State:
    """The current's push at the end of a mouse's turn. `choice` picks the branch at a fork."""
    space = state.board.space(mouse.space)
    if space is None or not space.current or not play.applies(_CURRENT):
        return state
    if outnumbered(state, space.id) and play.applies("mice.current.outnumbered"):
        play.emit("current-held", mouse=mouse.id, space=space.id)
        return state
    if choice is not None and choice not in space.current:
        play.reject("not-downstream", space=choice)
    clear = [name for name in space.current if name == OFF_TILE or has_room(state, play, mouse, name)]
    end = space.current[0]
    if len(space.current) > 1 and play.applies("mice.current.fork"):
        end = choice if choice is not None else (clear or [end])[0]
        play.emit("current-forks", mouse=mouse.id, spaces=space.current, space=end)
    if end not in clear and play.applies("mice.current.full-space"):
        play.emit("current-blocked", mouse=mouse.id, space=end)
        return state
    if end == OFF_TILE:
        play.emit("swept-away", _CURRENT, mouse=mouse.id)
        return capture(state, play, mouse)
    play.emit("drifts", _CURRENT, mouse=mouse.id, space=end, path=(space.id, end))
    return state.with_figure(mouse, space=end)
