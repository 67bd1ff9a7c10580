"""Every way in which one action can go, worked out once. Odds and the search both walk these branches."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ruleproof.engine.budget import Budget
from ruleproof.engine.dice import Roll
from ruleproof.engine.errors import InputError
from ruleproof.engine.every_roll import EveryRoll, Fixed, StandInNames
from ruleproof.engine.expressions import Tally
from ruleproof.engine.play import Action, Event, Play, Refusal, Rules

H = TypeVar("H", bound=Hashable)
Figures = tuple[Any, ...]  # one for each tally

_UNCHANGED = object()


class ReadsFaceNames(InputError):
    """A tally asks for the faces themselves, which branches do not keep apart."""


class Numbering(Generic[H]):
    """Equal values share a number, so that a large state is hashed once."""

    def __init__(self) -> None:
        self.values: list[H] = []
        self._numbers: dict[H, int] = {}

    def number(self, value: H) -> int:
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number


@dataclass(slots=True)
class Branch:
    state: int | None  # null when the action was refused
    follow_ups: tuple[int, ...]
    fixed: Fixed
    change: Figures | None  # to the tallies
    cited: frozenset[str]  # of the watched rulings
    out_of: int
    ways: int
    rolls: Sequence[Roll]  # one of those ways


class Brancher:
    def __init__(
        self,
        rules: Rules,
        tallies: tuple[Tally, ...],
        budget: Budget,
        ignores: frozenset[str] = frozenset(),
        watched: frozenset[str] = frozenset(),
    ) -> None:
        self.states: Numbering[Any] = Numbering()
        self.actions: Numbering[Action[Any]] = Numbering()
        self.doubts: dict[str, None] = {}
        self.tallies = tallies
        self.start: Figures = tuple(tally.start for tally in tallies)
        self._rules = rules
        self._budget = budget
        self._ignores = ignores
        self._watched = watched
        self._kinds = {tally.kind for tally in tallies}
        self._known: dict[tuple[int, int, Fixed], list[Branch]] = {}

    def branches(self, action: int, state: int, fixed: Fixed) -> list[Branch]:
        """Of the action alone: its follow-ups are only queued."""
        key = (action, state, fixed)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._work_out(self.actions.values[action], state, fixed)
        return known

    def after(self, figures: Figures, branch: Branch) -> Figures:
        if branch.change is None:
            return figures
        return tuple(
            [
                old if new is _UNCHANGED else new if tally.function == "last" else old + new
                for tally, old, new in zip(self.tallies, figures, branch.change, strict=True)
            ]
        )

    def _work_out(self, action: Action[Any], start: int, fixed: Fixed) -> list[Branch]:
        before, dice = self.states.values[start], EveryRoll(fixed, self._ignores, self._budget)
        found: dict[Hashable, Branch] = {}
        while True:
            self._budget.spend()
            play, state = Play(self._rules, dice), None
            try:
                after, follow_ups = play.perform(action, before)
                state, events = start if after is before else self.states.number(after), play.events
            except Refusal as refusal:
                follow_ups, events = (), [refusal.event]
            for doubt in play.doubts:
                self.doubts[doubt] = None
            cited = self._watched and self._watched.intersection(r for e in events for r in e.rulings)
            queued = tuple(map(self.actions.number, follow_ups))
            key = (state, queued, dice.still_fixed, self._change(events), cited, dice.out_of)
            if same := found.get(key):
                same.ways += dice.ways
            else:
                found[key] = Branch(*key, dice.ways, play.rolls)
            if not dice.advance():
                return list(found.values())

    def _change(self, events: list[Event]) -> Figures | None:
        if not (events := [event for event in events if event.kind in self._kinds]):
            return None
        for tally, event in ((t, e) for t in self.tallies for e in events if e.kind == t.kind):
            if any(isinstance(event.facts.get(n), StandInNames) for n in (tally.fact, *dict(tally.where))):
                raise ReadsFaceNames("A search can count symbols, but cannot compare lists of faces.")
        return tuple([t.after(_UNCHANGED if t.function == "last" else 0, events) for t in self.tallies])
