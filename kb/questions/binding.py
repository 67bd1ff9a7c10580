"""Binding a question's numbers to an example's inputs, and its words to the flags and choices."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ruleproof.engine.scenario import Input, Scenario, Value
from ruleproof.kb.corpus.schema import Quantity
from ruleproof.kb.questions.clues import UNIT, Clues, Meanings
from ruleproof.kb.questions.numbers import Mention

MOST_NUMBERS = 8  # the ways to assign them grow fast
MOST_RIVALS = 4

_CLEAR_LEAD = 0.5
_BY_ELIMINATION = 0.6
_ELSEWHERE = 1.8  # how much better a quantity that the example lacks must fit, to keep a number from it
_TELLING = 1.8  # a score that shows what a number stands for
_SOFT_SHARE, _SUMMED_SHARE = 0.4, 0.7
_NEGATIONS = ("not", "не", "nie")

_Assignment = tuple[str | None, ...]  # an input, or none, for each number


@dataclass(frozen=True)
class Binding:
    inputs: Mapping[str, Value]
    rivals: tuple[Mapping[str, Value], ...] = ()  # other readings that are nearly as good
    used: tuple[Mention, ...] = ()
    ignored: frozenset[str] = frozenset()  # the quantities that the other numbers may stand for
    is_doubtful: bool = False  # a number is unexplained, or out of bounds
    strength: float = 0
    share: float = 0  # of what the numbers would score in their best meanings


def bind(scenario: Scenario, clues: Clues, known: Collection[str]) -> Binding:
    """A number with no word to place it goes to a needed input that is not `known` already."""
    return _Binder(scenario, clues, known).binding()


class _Binder:
    def __init__(self, scenario: Scenario, clues: Clues, known: Collection[str]) -> None:
        self._scenario, self._clues = scenario, clues
        self._quantities = {
            name: clues.lexicon.quantities[spec.quantity or name] for name, spec in scenario.inputs.items()
        }
        self._counted = {name: q for name, q in self._quantities.items() if scenario.inputs[name].is_number}
        self._needed = {name for result in scenario.results.values() for name in result.needs or ()}
        self._needed -= set(known)
        pairs = [p for p in zip(clues.numbers, clues.meanings, strict=True) if p[0].is_firm or p[1]]
        self._numbers = [number for number, _ in pairs]
        self._meanings = [meanings for _, meanings in pairs]

    def binding(self) -> Binding:
        if not self._numbers or len(self._numbers) > MOST_NUMBERS:
            named, *others = self._named(())
            return Binding(named, tuple(others), is_doubtful=bool(self._numbers))
        options = [self._options(*pair) for pair in zip(self._numbers, self._meanings, strict=True)]
        ranked = sorted(self._assignments(options), key=lambda pair: -pair[0])
        top, best = ranked[0]
        values = self._values(best)
        close = (self._values(other) for total, other in ranked[1:] if total > top - self._lead(best, other))
        rivals = [other for other in close if other.items() - values.items() and self._fit(other) == other]
        named, *others = self._named(best)
        spare = [index for index, name in enumerate(best) if name is None]
        ignored = [self._explain(index, best) for index in spare]
        strength = sum(scores[name] for scores, name in zip(options, best, strict=True) if name)
        possible = sum(
            max(*scores.values(), *meanings.values(), UNIT)
            for number, scores, meanings in zip(self._numbers, options, self._meanings, strict=True)
            if number.is_firm
        )
        return Binding(
            inputs=named | self._fit(values),
            rivals=(
                *(named | rival for rival in rivals[:MOST_RIVALS]),
                *(o | self._fit(values) for o in others),
            ),
            used=tuple(number for number, name in zip(self._numbers, best, strict=True) if name),
            ignored=frozenset().union(*filter(None, ignored)),
            is_doubtful=None in ignored or self._fit(values) != values or len(rivals) > MOST_RIVALS,
            strength=strength,
            share=min(strength / possible, 1) if possible else 0,
        )

    def _lead(self, best: _Assignment, other: _Assignment) -> float:
        """A number with no unit is placed less surely."""
        moved = (n for n, one, two in zip(self._numbers, best, other, strict=True) if one != two)
        return _CLEAR_LEAD if any(number.units or not number.is_firm for number in moved) else 2 * _CLEAR_LEAD

    def _named(self, assignment: _Assignment) -> list[dict[str, Value]]:
        """The flags and choices that the question names, then the same with each rival choice."""
        said = {
            name: values
            for name, spec in self._scenario.inputs.items()
            if not spec.is_number and (values := self._said(name, assignment))
        }
        named = {name: values[0] for name, values in said.items()}
        return [named, *(named | {name: value} for name, values in said.items() for value in values[1:])]

    def _said(self, name: str, assignment: _Assignment) -> Sequence[Value]:
        spec, quantity, clues = self._scenario.inputs[name], self._quantities[name], self._clues
        if spec.choices:
            counts = {
                choice: len(clues.positions(choice)) for choice in spec.choices if choice in clues.present
            }
            return [choice for choice, count in counts.items() if count == max(counts.values())]
        if quantity.order:
            bound = {self._counted[n].name: m for n, m in zip(assignment, self._numbers, strict=False) if n}
            first, second = (
                [bound[n].position] if n in bound else clues.positions(n) for n in quantity.order
            )
            if not (first and second):
                return []
            is_later = any(second[0] < position < first[0] for position in clues.positions("then"))
            return [True] if first[0] < second[0] else [False] if is_later else [True, False]
        words = clues.reading.words
        return sorted(
            {
                (cue in quantity.cues) != any(w.text in _NEGATIONS for w in words[max(at - 2, 0) : at])
                for cue in (*quantity.cues, *quantity.against)
                for at in clues.positions(cue)[:1]
            }
        )

    def _options(self, number: Mention, meanings: Meanings) -> dict[str | None, float]:
        """The score of each input for the number, and of leaving it out."""
        scores: dict[str | None, float] = {}
        aspects = self._clues.lexicon.cues.aspects
        for name, quantity in self._counted.items() if number.value is not None else ():
            score = meanings.get(quantity.name, 0)
            if not number.is_firm:
                score *= _SOFT_SHARE * (
                    score >= (_TELLING if number.is_ordinal or not number.value else UNIT + 0.5)
                )
            elif not number.units and name in self._needed and (score or not number.has(*aspects)):
                score += _BY_ELIMINATION
            if score > 0:
                scores[name] = score
        scores = dict(sorted(scores.items(), key=lambda pair: -pair[1])[:3])
        elsewhere = max(self._foreign(meanings).values(), default=0) - _ELSEWHERE
        return scores | {None: max(elsewhere, 0) * (1 if number.is_firm else _SOFT_SHARE)}

    def _foreign(self, meanings: Meanings) -> Meanings:
        own = {quantity.name for quantity in self._counted.values()}
        quantities = self._clues.lexicon.quantities
        return {n: s for n, s in meanings.items() if n not in own and quantities[n].follows not in own}

    def _assignments(
        self, options: list[dict[str | None, float]], taken: _Assignment = (), total: float = 0
    ) -> Iterator[tuple[float, _Assignment]]:
        if len(taken) == len(options):
            yield total, taken
            return
        number, scores = self._numbers[len(taken)], options[len(taken)]
        for name, score in scores.items():
            if name is not None:
                quantity = self._counted[name]
                if quantity.follows and all(self._counted[n].name != quantity.follows for n in taken if n):
                    continue
                if name in taken:
                    earlier = self._numbers[taken.index(name)]
                    if not (
                        _adds_to(number, earlier, quantity)
                        and score >= max(_TELLING * (not number.is_ordinal), max(scores.values()) - 0.5)
                    ):
                        continue
                    score *= _SUMMED_SHARE
            yield from self._assignments(options, (*taken, name), total + score)

    def _values(self, assignment: _Assignment) -> dict[str, Value]:
        values: dict[str, int] = {}
        for number, name in zip(self._numbers, assignment, strict=True):
            if name is None or number.value is None:
                continue
            quantity, spec = self._counted[name], self._scenario.inputs[name]
            value = -number.value if number.is_negative and not _is_a_loss(quantity, spec) else number.value
            if number.each_of and quantity.adds_up:
                value *= number.each_of
            values[name] = (
                max(values.get(name, 0), value) if number.is_ordinal else values.get(name, 0) + value
            )
        return dict(values)

    def _fit(self, values: Mapping[str, Value]) -> dict[str, Value]:
        inputs = self._scenario.inputs
        return {name: v for name, v in values.items() if inputs[name].min <= int(v) <= inputs[name].max}

    def _explain(self, index: int, assignment: _Assignment) -> frozenset[str] | None:
        """What a number that no input takes may stand for. None if it may not be harmless."""
        number, meanings = self._numbers[index], self._meanings[index]
        best = max(meanings.values(), default=0)
        foreign = frozenset(n for n, s in self._foreign(meanings).items() if s >= max(best - 0.5, _TELLING))
        if number.value == 0 or number.is_ordinal or number.is_multiplier:
            return frozenset()
        if not number.is_firm:
            return foreign if best > UNIT + 0.5 else frozenset()
        if number.value is None:
            return None
        if number.units & self._clues.lexicon.cues.repeats:  # harmless if each of the repeats has its number
            if self._clues.form.kind == "odds":
                return frozenset()  # "the odds of three attacks" names an outcome
            firsts = Counter(self._counted[n].follows or self._counted[n].name for n in assignment if n)
            return frozenset() if number.value in (1, *firsts.values()) else None
        could_fit = any(meanings.get(quantity.name, 0) >= _TELLING for quantity in self._counted.values())
        if (foreign and (number.units or not could_fit)) or (number.units and not meanings):
            return foreign
        # It would fit an input that another number has taken: harmless if it only says the same again.
        values = self._values(assignment)
        repeats = any(
            values.get(name) == number.value and meanings.get(quantity.name, 0) >= max(best - 0.5, UNIT)
            for name, quantity in self._counted.items()
            if quantity.name not in self._followed
        )
        return frozenset() if repeats or (number.value == 1 and not self._values(assignment)) else None

    @property
    def _followed(self) -> set[str | None]:
        return {quantity.follows for quantity in self._clues.lexicon.quantities.values()}


def _adds_to(number: Mention, earlier: Mention, quantity: Quantity) -> bool:
    """Two wards, said twice, may be the same wards, unless the second are gained."""
    if not quantity.adds_up or number.is_ordinal or earlier.is_ordinal:
        return quantity.adds_up and number.is_ordinal and earlier.is_ordinal
    if not (number.is_firm and earlier.is_firm):
        return number.phrase != earlier.phrase and number.has("more", "other", "then")
    return not quantity.is_plain or number.has("more", "gain", "plus", "other", "then")


def _is_a_loss(quantity: Quantity, spec: Input) -> bool:
    return "minus" in quantity.cues and spec.min >= 0
