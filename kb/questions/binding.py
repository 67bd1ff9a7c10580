"""Binding a question's numbers to an example's inputs, by the words around each."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ruleproof.engine.scenario import Input, Scenario, Value
from ruleproof.kb.corpus.schema import Corpus, Quantity
from ruleproof.kb.questions.cues import Hits
from ruleproof.kb.questions.numbers import NOUN, Mention
from ruleproof.kb.questions.reading import Reading

MOST_NUMBERS = 7  # the ways to assign them grow fast

_CLEAR_LEAD = 0.45
_BY_ELIMINATION = 0.25
_BESIDE = 2.0
_SOFT_NEEDS = 1.5
_SUMMED_SHARE = 0.4

_Scores = Mapping[str, float]  # for one number, by input
_Assignment = tuple[str | None, ...]  # an input, or none, for each number


@dataclass(frozen=True)
class Binding:
    inputs: Mapping[str, Value]
    used: tuple[Mention, ...] = ()
    left_over: tuple[Mention, ...] = ()  # firm numbers that count something else
    is_doubtful: bool = False  # a number fits no input or two, or is out of bounds
    strength: float = 0


def bind(
    corpus: Corpus,
    scenario: Scenario,
    reading: Reading,
    numbers: Sequence[Mention],
    hits: Hits,
    known: Collection[str] = (),
) -> Binding:
    """A number with no word to place it goes to a needed input that is not `known` already."""
    choices = _choices(scenario, reading)
    if len(numbers) > MOST_NUMBERS:
        numbers = [number for number in numbers if number.is_firm]
    if not numbers or len(numbers) > MOST_NUMBERS:
        return Binding(choices, is_doubtful=bool(numbers))
    quantities = {
        name: corpus.quantities[scenario.quantity_id(name)]
        for name, spec in scenario.inputs.items()
        if not spec.choices and not isinstance(spec.default, bool)
    }
    cued = {name: hits.get(quantity.id, set()) for name, quantity in quantities.items()}
    sharers = Counter(p for name, places in cued.items() if not quantities[name].follows for p in places)
    needed = {name for result in scenario.results.values() for name in result.needs or ()} - {*known}
    scores = [_scores(number, reading, quantities, cued, sharers, needed) for number in numbers]
    ranked = sorted(_assignments(scores, quantities), key=lambda pair: -pair[0])
    strength, best = ranked[0]
    values = _values(numbers, best)
    rivals = (other for total, other in ranked[1:] if total > strength - _CLEAR_LEAD)
    is_doubtful = any(_values(numbers, other).items() - values.items() for other in rivals)
    spare = [number for number, name in zip(numbers, best, strict=True) if name is None and number.is_firm]
    for number in spare:
        nouns = _nouns(number, reading)
        is_doubtful |= not nouns or all(noun in sharers for noun in nouns)
    fitting = {name: value for name, value in values.items() if _fits(scenario.inputs[name], value)}
    used = tuple(number for number, name in zip(numbers, best, strict=True) if name)
    return Binding({**choices, **fitting}, used, tuple(spare), is_doubtful or fitting != values, strength)


def _choices(scenario: Scenario, reading: Reading) -> dict[str, Value]:
    """A choice is taken when the question has its glossary term, and no other choice's."""
    terms = {term for word in reading.words for term in word.terms}
    named = {
        name: [choice for choice in spec.choices if f"{scenario.game}:{choice}" in terms]
        for name, spec in scenario.inputs.items()
    }
    return {name: choices[0] for name, choices in named.items() if len(choices) == 1}


def _nouns(number: Mention, reading: Reading) -> list[int]:
    """The game words right beside the number."""
    return [
        place for place, weight in number.context.items() if weight >= _BESIDE and reading.words[place].terms
    ]


def _scores(
    number: Mention,
    reading: Reading,
    quantities: Mapping[str, Quantity],
    cued: Mapping[str, set[int]],
    sharers: Mapping[int, int],
    needed: set[str],
) -> _Scores:
    nouns, scores = _nouns(number, reading), {}
    counted = number.position + 1 if number.context.get(number.position + 1, 0) > NOUN else None
    for name, quantity in quantities.items() if number.value is not None else ():
        weights = (number.context.get(place, 0) / max(sharers[place], 1) ** 0.5 for place in cued[name])
        score = sum(weights)
        if (nouns and cued[name].isdisjoint(nouns)) or (number.ends_range and not quantity.follows):
            continue
        if (
            counted in nouns and counted not in cued[name]
        ):  # "rolled 3 dice" counts dice, whatever comes before
            score *= 0.4 if counted in sharers or len(nouns) > 1 else 0
        if not number.is_firm and (score < _SOFT_NEEDS or (number.is_ordinal and not quantity.is_position)):
            continue
        if score := score + _BY_ELIMINATION * (name in needed and not nouns and number.is_firm):
            scores[name] = score if number.is_firm else score / 3
    return scores


def _assignments(
    scores: Sequence[_Scores], quantities: Mapping[str, Quantity], taken: _Assignment = (), total: float = 0
) -> Iterator[tuple[float, _Assignment]]:
    if len(taken) == len(scores):
        yield total, taken
        return
    yield from _assignments(scores, quantities, (*taken, None), total)
    earlier = {quantities[name].id for name in taken if name}
    for name, score in sorted(scores[len(taken)].items(), key=lambda pair: -pair[1])[:3]:
        quantity = quantities[name]
        if quantity.follows and quantity.follows not in earlier:
            continue
        if name not in taken:
            yield from _assignments(scores, quantities, (*taken, name), total + score)
        elif quantity.adds_up and score >= _SOFT_NEEDS:
            yield from _assignments(scores, quantities, (*taken, name), total + score * _SUMMED_SHARE)


def _values(numbers: Sequence[Mention], assignment: _Assignment) -> dict[str, int]:
    values: dict[str, int] = {}
    for number, name in zip(numbers, assignment, strict=True):
        if name and number.value is not None:
            values[name] = values.get(name, 0) + number.value
    return values


def _fits(spec: Input, value: int) -> bool:
    return spec.min <= value <= spec.max
