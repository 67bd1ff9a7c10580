"""The two sorts of action: orders, which players send, and the effects that follow from them."""

from abc import abstractmethod
from dataclasses import dataclass

from ruleproof.engine.mice.figures import Figure, Mouse
from ruleproof.engine.mice.state import State
from ruleproof.engine.play import Action, Play


class Effect(Action[State]):
    """A follow-up. It lapses when the chapter has ended, or its figure has left, since it was queued."""

    def apply(self, state: State, play: Play) -> State:
        return state if state.outcome else self.resolve(state, play)

    @abstractmethod
    def resolve(self, state: State, play: Play) -> State: ...


class Order(Action[State]):
    def apply(self, state: State, play: Play) -> State:
        if state.outcome:
            play.reject("chapter-over")
        return self.resolve(state, play)

    @abstractmethod
    def resolve(self, state: State, play: Play) -> State: ...


@dataclass(frozen=True)
class ForFigure(Effect):
    """An effect on one figure that is still on the board."""

    figure: str

    def resolve(self, state: State, play: Play) -> State:
        figure = next((figure for figure in state.figures if figure.id == self.figure), None)
        return state if figure is None else self.affect(figure, state, play)

    @abstractmethod
    def affect(self, figure: Figure, state: State, play: Play) -> State: ...


def named_figure(state: State, play: Play, name: str) -> Figure:
    return state.figure(name) or play.reject("not-on-board", figure=name)


def named_mouse(state: State, play: Play, name: str) -> Mouse:
    figure = named_figure(state, play, name)
    return figure if isinstance(figure, Mouse) else play.reject("not-a-mouse", figure=name)


def allow(play: Play, ruling: str) -> None:
    """For a ruling that permits something: without it, that is refused."""
    if not play.applies(ruling):
        play.reject("not-permitted")
