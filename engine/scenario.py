"""A scenario: bounded inputs, a starting state, actions for a game's engine, and named results."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ruleproof.engine.codec import Range, as_mapping, decode, encode
from ruleproof.engine.dice import Dice, GivenFaces
from ruleproof.engine.errors import InputError, LimitExceeded, unknown_name
from ruleproof.engine.expressions import Scope, Tally, expression, fill
from ruleproof.engine.games import load_game
from ruleproof.engine.play import Action, Event, Outcome, Rules, play_action

MOST_STEPS = 500

Value = bool | int | str


@dataclass(frozen=True)
class Input:
    """A number within bounds, a flag, or one of `choices`. A null default means "not given"."""

    default: Value | None
    min: int = 0
    max: int = 20
    choices: tuple[str, ...] = ()
    quantity: str | None = None  # its label and cue words, when not those of its own name

    def read(self, value: object) -> Value | None:
        """Check a value, which may be the text of a form field or a command-line argument."""
        if self.default is None and value in (None, ""):
            return None
        if self.choices:
            if value not in self.choices:
                raise unknown_name(value, self.choices)
            return str(value)
        if isinstance(self.default, bool):
            words = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
            return decode(bool, words.get(value.lower(), value) if isinstance(value, str) else value)
        if isinstance(value, str) and len(value) < 12 and value.strip().removeprefix("-").isdecimal():
            value = int(value)
        return Range(self.min, self.max).check(value)


@dataclass(frozen=True)
class Result:
    value: str  # an expression over the inputs, `state`, `before`, `refused` and tallies of events
    needs: tuple[str, ...] | None = None  # the inputs that a question must give; null: never a `value`
    quantity: str | None = None

    @staticmethod
    def shorthand(data: object) -> object:
        return {"value": data} if isinstance(data, str) else data


@dataclass(frozen=True)
class Check:
    name: str
    expect: Mapping[str, Any]
    inputs: Mapping[str, Any] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    action: Action[Any]
    faces: GivenFaces


@dataclass(frozen=True)
class Situation:
    """A scenario with its inputs filled in, ready to play."""

    inputs: Mapping[str, Value | None]
    state: Any
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Scenario:
    id: str
    game: str
    state: Mapping[str, Any] = field(default_factory=dict)
    actions: tuple[Mapping[str, Any], ...] = ()
    inputs: Mapping[str, Input] = field(default_factory=dict)
    results: Mapping[str, Result] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    title: Mapping[str, str] = field(default_factory=dict)  # by language; a ruling's example has its title
    rulings: tuple[str, ...] = ()  # those that a named scenario spans
    ignores: tuple[str, ...] = ()  # die symbols that cannot change the results, which odds need not count

    def bind(self, given: Mapping[str, object]) -> Situation:
        inputs = self.read_inputs(given)
        try:
            state = load_game(self.game).read_state(fill(self.state, inputs))
        except InputError as error:
            raise error.at("state") from None
        steps: list[Step] = []
        for number, template in enumerate(self.actions, 1):
            try:
                steps.extend(self._steps(template, inputs))
            except InputError as error:
                raise error.at(f"actions: #{number}") from None
            if len(steps) > MOST_STEPS:
                raise LimitExceeded("A scenario may have at most {limit} actions.", limit=MOST_STEPS)
        return Situation(inputs, state, tuple(steps))

    def read_inputs(self, given: Mapping[str, object]) -> dict[str, Value | None]:
        for name in as_mapping(given):
            if name not in self.inputs:
                raise unknown_name(name, self.inputs).at("inputs")
        values = {}
        for name, spec in self.inputs.items():
            try:
                values[name] = spec.read(given.get(name, spec.default))
            except InputError as error:
                raise error.at(name) from None
        return values

    def quantity_id(self, name: str) -> str:
        """The corpus entry that labels this input or result."""
        spec = self.inputs.get(name) or self.results.get(name)
        return f"{self.game}:{spec and spec.quantity or name}"

    @property
    def tallies(self) -> tuple[Tally, ...]:
        found = (tally for result in self.results.values() for tally in expression(result.value).tallies)
        return tuple(dict.fromkeys(found))

    def result(self, situation: Situation, state: Any, refused: bool, tallies: Scope) -> dict[str, Any]:
        """The named results at an end state. A refusal is always among them."""
        scope = {**tallies, **situation.inputs, "state": state, "before": situation.state, "refused": refused}
        values = {name: encode(expression(spec.value).value(scope)) for name, spec in self.results.items()}
        return {**values, "refused": True} if refused else values

    def _steps(self, template: Mapping[str, Any], scope: Scope) -> Iterator[Step]:
        if not fill(template.get("if", True), scope):
            return
        fields = fill({key: value for key, value in template.items() if key != "if"}, scope)
        times = Range(0, MOST_STEPS).check(fields.pop("times", 1))
        faces = read_faces(fields.pop("rolls", {}))
        yield from [Step(load_game(self.game).read_action(fields), faces)] * times


def read_faces(data: object) -> GivenFaces:
    """Faces by purpose. One face may stand without a list, and a null face is left to be rolled."""
    return {
        str(purpose): decode(
            tuple[str | int, ...],
            [face for face in (faces if isinstance(faces, list | tuple) else [faces]) if face is not None],
        )
        for purpose, faces in as_mapping(data).items()
    }


@dataclass(frozen=True)
class Run:
    scenario: Scenario
    situation: Situation
    rules: Rules
    outcomes: tuple[Outcome[Any], ...]

    @property
    def state(self) -> Any:
        return self.outcomes[-1].state if self.outcomes else self.situation.state

    @property
    def events(self) -> list[Event]:
        return [event for outcome in self.outcomes for event in outcome.events]

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(doubt for outcome in self.outcomes for doubt in outcome.doubts))

    @property
    def rolled(self) -> bool:
        """Whether any face was drawn from the seed."""
        return any(roll.given < len(roll.faces) for outcome in self.outcomes for roll in outcome.rolls)

    @property
    def result(self) -> dict[str, Any]:
        events, refused = self.events, any(outcome.refused for outcome in self.outcomes)
        tallies: Scope = {tally: tally.after(tally.start, events) for tally in self.scenario.tallies}
        return self.scenario.result(self.situation, self.state, refused, tallies)


def play_scenario(scenario: Scenario, situation: Situation, rules: Rules, seed: int = 0) -> Run:
    """Play every step. A refused one changes nothing, and the next is tried."""
    random, state, outcomes = Random(seed), situation.state, []
    for step in situation.steps:
        outcomes.append(play_action(step.action, state, rules, Dice(step.faces, random)))
        state = outcomes[-1].state
    return Run(scenario, situation, rules, tuple(outcomes))
