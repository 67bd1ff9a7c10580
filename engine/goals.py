"""What a search looks for."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ruleproof.engine.branching import Figures
from ruleproof.engine.errors import InputError, unknown_name
from ruleproof.engine.expressions import expression
from ruleproof.engine.scenario import Scenario, Situation


@dataclass(frozen=True)
class Goal:
    """A condition that holds after an action, rulings that all apply within that action, or both.

    The condition may use what a result may, the results by name, and `previous`, the state one action ago.
    """

    condition: str | None = None
    together: tuple[str, ...] = ()


class GoalTest:
    def __init__(self, goal: Goal, scenario: Scenario) -> None:
        self.rulings = frozenset(goal.together)
        self._condition = expression(goal.condition or "true")
        known = {*scenario.inputs, *scenario.results, "state", "before", "previous", "refused"}
        for name in sorted(self._condition.names - known):
            raise unknown_name(name, known).at("until")
        used = sorted(self._condition.names & scenario.results.keys())
        self._results = {name: expression(scenario.results[name].value) for name in used}
        parts = [self._condition, *self._results.values()]
        self.tallies = tuple(dict.fromkeys(tally for part in parts for tally in part.tallies))
        self._names = {name for part in parts for name in part.names}
        self._inputs = sorted(self._names & scenario.inputs.keys())

    def context(self, situation: Situation) -> Hashable:
        """All that the test reads from a situation. Ways that agree on it may be merged."""
        return *(situation.inputs[n] for n in self._inputs), "before" in self._names and situation.state

    def holds(
        self,
        situation: Situation,
        previous: Any,
        state: Any,
        figures: Figures,
        refused: bool,
        cited: frozenset[str],
    ) -> bool:
        if cited != self.rulings:
            return False
        scope: dict[Any, Any] = dict(zip(self.tallies, figures, strict=True))
        scope.update(
            situation.inputs, state=state, before=situation.state, previous=previous, refused=refused
        )
        scope.update({name: result.value(scope) for name, result in self._results.items()})
        verdict = self._condition.value(scope)
        if not isinstance(verdict, bool):
            raise InputError("The condition “{text}” is not a yes or no question.", text=self._condition.text)
        return verdict
