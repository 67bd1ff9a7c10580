"""Fitting a question to one scenario: its numbers to the inputs, and what it asks for to a result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ruleproof.engine.scenario import Result, Scenario, Value
from ruleproof.kb.questions.asked import CUE
from ruleproof.kb.questions.binding import Binding, bind
from ruleproof.kb.questions.clues import Clues

_CLEAR_LEAD = 0.6
_OUTDONE = 2.0
_USES_A_NUMBER = 0.4
_LACKS_A_NUMBER = 1.0


@dataclass(frozen=True)
class Target:
    """A result that the question may ask for."""

    result: str
    evidence: float  # how well the asking words point at it
    missing: tuple[str, ...]  # inputs that it needs and that are not given
    met: int  # those that are
    is_swayed: bool = False  # a number that the example cannot take would change it
    sought: str | None = None  # the input whose lowest value that brings the result to `goal` is asked for
    goal: int = 1

    @cached_property
    def merit(self) -> float:
        return self.evidence + _USES_A_NUMBER * min(self.met, 3) - _LACKS_A_NUMBER * bool(self.missing)


@dataclass(frozen=True)
class Fit:
    scenario: Scenario
    binding: Binding
    known: Mapping[str, Value]  # inputs that come from elsewhere, such as a live table
    targets: tuple[Target, ...]  # the best first, then those that are nearly as good

    @property
    def taken(self) -> Mapping[str, Value]:
        """The inputs to play from the question."""
        return {} if self.binding.is_doubtful else self.binding.inputs

    @property
    def is_complete(self) -> bool:
        """Whether there is all that a value takes. It is given only if every close reading agrees on it."""
        if not self.targets or self.binding.is_doubtful:
            return False
        return not (self.targets[0].missing or self.targets[0].is_swayed)


def fit_scenario(scenario: Scenario, clues: Clues, known: Mapping[str, Value]) -> Fit:
    """`known` is by quantity."""
    quantities = {name: spec.quantity or name for name, spec in scenario.inputs.items()}
    known = {name: known[quantity] for name, quantity in quantities.items() if quantity in known}
    binding, asked = bind(scenario, clues, known), clues.asked
    if asked.wants == "nothing" or (asked.wants == "number-if-given" and not (binding.used or known)):
        return Fit(scenario, binding, known, ())
    targets = sorted(_targets(scenario, clues, binding, {*binding.inputs, *known}), key=lambda t: -t.merit)
    if not binding.used:  # with no figures to go on, a fixed one is likelier meant
        targets.sort(key=lambda t: _LACKS_A_NUMBER * bool(t.missing) - t.merit)
    best = targets[:1]
    close = (
        other
        for other in targets[1:]
        if other.merit > best[0].merit - _CLEAR_LEAD
        and not other.missing
        and other.evidence > best[0].evidence - _CLEAR_LEAD
        and (other.met >= best[0].met or other.evidence > best[0].evidence)
    )
    return Fit(scenario, binding, known, (*best, *close))


def _targets(scenario: Scenario, clues: Clues, binding: Binding, given: set[str]) -> Iterator[Target]:
    has_figures = any(number.is_firm for number in binding.used)
    sought = None if has_figures else _sought_input(scenario, clues)
    cues = clues.lexicon.cues
    asked = clues.asked.about(cues.units - cues.measures - {"dice"}) if sought else clues.asked
    offers = [
        (name, result, quantity, evidence)
        for name, result in scenario.results.items()
        if result.needs is not None
        and (evidence := asked.evidence(quantity := clues.lexicon.quantity(name, result), result.when))
        is not None
    ]
    # A result that no cue names must not stand in for a likelier one that is barred, or absent here.
    askable = {quantity.name for _, result, quantity, _ in offers if may_be_asked(result, clues)}
    barred = (e for _, r, q, e in offers if q.name not in askable and not clues.present.isdisjoint(r.unless))
    least_unnamed = max([clues.best_evidence - _OUTDONE, *barred]) if offers else 0
    for name, result, quantity, evidence in offers:
        if not may_be_asked(result, clues):
            continue
        needs = result.needs or ()
        missing = tuple(need for need in needs if need not in given and need != sought)
        target = Target(name, evidence, missing, len(needs) - len(missing))
        if sought:
            goals = (n.value for n in clues.numbers if n.value and not n.units.isdisjoint(quantity.units))
            is_meant = binding.inputs or not clues.present.isdisjoint(quantity.units + quantity.cues)
            goal = next(goals, None if "most" in clues.present else 1)  # "for full damage" names no goal
            if sought in needs and is_meant and goal:
                yield replace(target, sought=sought, goal=goal)
            continue
        is_named = not asked.focus.isdisjoint(quantity.cues + quantity.hints)
        is_implied = evidence > least_unnamed and (
            quantity.is_plain or not asked.focus.isdisjoint(quantity.units)
        )
        # A bare "how much?" asks for what the story's figures work out to.
        is_worked = has_figures and not (asked.head or asked.is_strange or missing) and len(needs) > 1
        is_told = (evidence >= CUE and not asked.is_strange) or (has_figures and evidence > 0)
        if (is_told and (is_named or is_implied)) or (is_worked and not asked.demands):
            yield replace(target, is_swayed=not binding.ignored.isdisjoint(quantity.swayed_by))


def may_be_asked(result: Result, clues: Clues) -> bool:
    is_called_for = not result.when or not clues.present.isdisjoint(result.when)
    return is_called_for and clues.present.isdisjoint(result.unless)


def _sought_input(scenario: Scenario, clues: Clues) -> str | None:
    """The level of "from which level does it work?", or the total of "what must I roll for it?"."""
    asked = clues.asked
    for name, spec in scenario.inputs.items() if "threshold" in clues.present else ():
        quantity = clues.lexicon.quantity(name, spec)
        is_named = not asked.focus.isdisjoint((*quantity.cues, "roll")) and asked.head <= {"dice"}
        is_named = is_named or (asked.is_which and {"threshold", *quantity.cues[:1]} <= asked.focus)
        if quantity.is_sought and (asked.head == set(quantity.units) if quantity.units else is_named):
            return name
    return None
