"""The search for an edge case, over a scenario's inputs, its rolls, and the players' further choices."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ruleproof.engine.branching import Brancher, Figures
from ruleproof.engine.budget import Budget, OutOfBudget
from ruleproof.engine.dice import Roll
from ruleproof.engine.errors import InputError
from ruleproof.engine.every_roll import Fixed, fixed_faces
from ruleproof.engine.games import load_game
from ruleproof.engine.goals import Goal, GoalTest
from ruleproof.engine.play import Rules
from ruleproof.engine.scenario import BIND_COST, Scenario, Situation, Step, Value

MOST_ROLLS = 30  # in one action and all that follows from it; an open-ended chain is followed this far
_VISIT_COST = 0.25  # of following a known branch, in a budget's steps

Domains = Mapping[str, tuple[Value | None, ...]]  # the values to try for each input, the likeliest first


@dataclass(frozen=True)
class Finding:
    """`impossible` is said only when all within the bounds was seen."""

    status: Literal["found", "impossible", "gave_up"]
    states: int
    way: Situation | None = None  # every face is given
    further: int = 0  # how many of its actions come after the scenario's own
    shortest: bool = False  # false when the budget ran out before all shorter ways were ruled out
    chains_cut: bool = False
    doubts: tuple[str, ...] = ()


class _Position(NamedTuple):
    state: int
    figures: Figures
    refused: bool


class _Path(NamedTuple):
    situation: Situation
    position: _Position
    length: int = 0
    further: int = 0
    earlier: "_Path | None" = None
    action: int = 0
    rolls: tuple[Roll, ...] = ()


def explore(
    scenario: Scenario,
    domains: Domains,
    rules: Rules,
    goal: Goal,
    depth: int,
    budget: Budget,
    faces: Mapping[str, str | int] | None = None,
) -> Finding:
    """Play the scenario's actions, then up to `depth` legal ones. The goal is tested after each."""
    search = _Search(scenario, rules, GoalTest(goal, scenario), budget)
    complete = True
    try:
        for situation in _situations(scenario, domains, budget):
            if search.best and search.best.length == 1:
                break
            if depth and budget.used > 0.5:  # the choices get their share
                complete = False
                break
            search.play_script(situation.with_faces(faces or {}))
        search.make_choices(depth)
    except OutOfBudget:
        complete = False
    best, states, doubts = search.best, search.states, tuple(search.brancher.doubts)
    if best is None:
        return Finding("impossible" if complete else "gave_up", states, chains_cut=search.cut, doubts=doubts)
    shortest = complete or best.length == 1
    return Finding("found", states, search.replay(best), best.further, shortest, search.cut, doubts)


def _situations(scenario: Scenario, domains: Domains, budget: Budget) -> Iterator[Situation]:
    """Those nearest to the first values come first. Inputs that do not fit together are no situation."""
    names, rows = list(domains), list(domains.values())
    yield scenario.bind({name: row[0] for name, row in domains.items()})
    for distance in range(1, sum(len(row) - 1 for row in rows) + 1):
        for values in _at_distance(rows, distance):
            budget.spend(BIND_COST)
            with suppress(InputError):
                yield scenario.bind(dict(zip(names, values, strict=True)))


def _at_distance(rows: list[tuple[Value | None, ...]], distance: int) -> Iterator[tuple[Value | None, ...]]:
    if not rows:
        yield ()
        return
    others = sum(len(row) - 1 for row in rows[1:])
    for index in range(max(0, distance - others), min(distance, len(rows[0]) - 1) + 1):
        yield from ((rows[0][index], *rest) for rest in _at_distance(rows[1:], distance - index))


class _Search:
    def __init__(self, scenario: Scenario, rules: Rules, test: GoalTest, budget: Budget) -> None:
        self.test = test
        self.brancher = Brancher(rules, test.tallies, budget, watched=test.rulings)
        self.best: _Path | None = None
        self.cut = False
        self._game = load_game(scenario.game)
        self._budget = budget
        self._by_length: dict[int, list[_Path]] = defaultdict(list)

    @property
    def states(self) -> int:
        return len(self.brancher.states.values)

    def play_script(self, situation: Situation) -> None:
        start = _Position(self.brancher.states.number(situation.state), self.brancher.start, False)
        paths = [_Path(situation, start)]
        for step in situation.steps:
            action, faces = self.brancher.actions.number(step.action), fixed_faces(step)
            reached: dict[_Position, _Path] = {}
            for path in paths:
                for following in self._take(path, action, faces, further=0):
                    reached.setdefault(following.position, following)
            paths = list(reached.values())
        self._by_length[len(situation.steps)] += paths

    def make_choices(self, depth: int) -> None:
        """Breadth first. A position is tried again only with more choices left than before."""
        tried: dict[object, int] = {}
        while self._by_length:
            for path in self._by_length.pop(min(self._by_length)):
                key = (path.position, self.test.context(path.situation))
                if path.further >= tried.get(key, depth) or not self._can_improve(path):
                    continue
                tried[key] = path.further
                for action in self._game.candidates(self.brancher.states.values[path.position.state]):
                    following = self._take(path, self.brancher.actions.number(action), (), path.further + 1)
                    self._by_length[path.length + 1] += following

    def replay(self, path: _Path) -> Situation:
        steps: list[Step] = []
        while path.earlier:
            faces = defaultdict(list)
            for roll in path.rolls:
                for name in roll.names:
                    faces[roll.request.purpose].append(name)
            steps.append(Step(self.brancher.actions.values[path.action], dict(faces)))
            path = path.earlier
        return Situation(path.situation.inputs, path.situation.state, tuple(reversed(steps)))

    def _can_improve(self, path: _Path) -> bool:
        return self.best is None or path.length + 1 < self.best.length

    def _take(self, path: _Path, action: int, faces: Fixed, further: int) -> Iterator[_Path]:
        """Each way in which the action and its follow-ups can end. A refused choice leads nowhere."""
        if not self._can_improve(path):
            return
        start = path.position
        for position, cited, rolls, refused in self._ends(start, action, faces):
            following = _Path(path.situation, position, path.length + 1, further, path, action, rolls)
            if self._consider(following, start.state, cited):
                return
            if not (refused and further):
                yield following

    def _ends(
        self, start: _Position, action: int, faces: Fixed
    ) -> Iterator[tuple[_Position, frozenset[str], tuple[Roll, ...], bool]]:
        brancher, seen = self.brancher, set()
        waiting: deque[Any] = deque([(start.state, start.figures, (action,), faces, frozenset(), (), 0)])
        while waiting:
            state, figures, queue, faces, cited, earlier, rolled = waiting.popleft()
            for branch in brancher.branches(queue[0], state, faces):
                self._budget.spend(_VISIT_COST)
                rolls = (*earlier, *branch.rolls)
                if branch.state is None:
                    undone = _Position(start.state, brancher.after(start.figures, branch), True)
                    yield undone, branch.cited, rolls, True
                    continue
                after, queued = brancher.after(figures, branch), branch.follow_ups + queue[1:]
                node = (branch.state, after, queued, branch.fixed, cited | branch.cited)
                if node in seen:
                    continue
                if not queued:
                    yield _Position(branch.state, after, start.refused), node[-1], rolls, False
                elif rolled + (branch.out_of > 1) > MOST_ROLLS:
                    self.cut = True
                    continue
                elif branch.out_of > 1:
                    waiting.append((*node, rolls, rolled + 1))
                else:  # so that a node is first seen by the way with the fewest rolls
                    waiting.appendleft((*node, rolls, rolled))
                seen.add(node)

    def _consider(self, path: _Path, previous: int, cited: frozenset[str]) -> bool:
        states, (state, figures, refused) = self.brancher.states.values, path.position
        if met := self.test.holds(path.situation, states[previous], states[state], figures, refused, cited):
            self.best = path
        return met
