"""Checks that a reading accounts for the whole question. One that does not gives no value."""

from collections.abc import Iterable

from ruleproof.engine.scenario import Result, Scenario
from ruleproof.kb.corpus.schema import Quantity
from ruleproof.kb.questions.binding import Binding
from ruleproof.kb.questions.clues import Clues

_OF_A_REMAINDER = frozenset({"more", "short-of", "left", "until", "then", "next-turn"})  # cues
_SOME_SIGN = 0.5  # a lower score comes from no word near the number
_OF_A_STATE = frozenset({"now", "left"})  # cues of results that say what there is, not how it changed


def leaves_something_out(
    scenario: Scenario, name: str, clues: Clues, binding: Binding, others: Iterable[Result]
) -> bool:
    """`name` is the result that would answer, and `others` are the rest that the asking words allow."""
    result = scenario.results[name]
    quantity = clues.lexicon.quantity(name, result)
    return (
        _ignores_what_sways_it(quantity, clues, binding)
        or _drops_a_number(result, quantity, clues, binding)
        or _is_fixed_for_several(result, clues, binding)
        or _rests_on_a_guess(scenario, result, quantity, clues, binding)
        or _skips_an_event(scenario, quantity, clues, binding)
        or _is_no_remainder(result, quantity, clues)
        or _is_another_figure(result, quantity, clues)
        or _idles_a_number(scenario, result, quantity, clues, binding, others)
    )


def _ignores_what_sways_it(quantity: Quantity, clues: Clues, binding: Binding) -> bool:
    quantities = clues.lexicon.quantities
    return any({name, quantities[name].follows}.intersection(quantity.swayed_by) for name in binding.ignored)


def _drops_a_number(result: Result, quantity: Quantity, clues: Clues, binding: Binding) -> bool:
    """A number may be left out of a sum only if it plainly counts something else.

    "2 cards of damage" does not: it may multiply the damage.
    """
    unplaced = (number for number in binding.spare if not number.has(*clues.lexicon.cues.places))
    return bool(result.needs) and any(
        not number.units or ("card" in number.units and number.value != 1 and number.has(*quantity.units[:1]))
        for number in unplaced
    )


def _is_fixed_for_several(result: Result, clues: Clues, binding: Binding) -> bool:
    """The figure for one fight does not answer "how often in two fights?"."""
    words, start = clues.reading.words, min(clues.asked.positions)
    asking = (
        n for n in clues.numbers if n.position > start and words[n.position].clause == words[start].clause
    )
    unused = (number for number in asking if number.is_firm and number not in binding.used)
    return not result.needs and any(
        (n.value or 0) > 1 and not n.has(*clues.lexicon.cues.places) for n in unused
    )


def _rests_on_a_guess(
    scenario: Scenario, result: Result, quantity: Quantity, clues: Clues, binding: Binding
) -> bool:
    """A bare number that ends up where it makes no difference was probably meant for somewhere else."""
    is_held = any(not number.units and number.has("have") for number in binding.used)
    if not is_held and _idle(scenario, result, quantity, clues, binding.guessed):
        return True
    unneeded = binding.guessed.keys() - set(result.needs or ())
    return any(binding.guessed[name] < _SOME_SIGN for name in unneeded)


def _skips_an_event(scenario: Scenario, quantity: Quantity, clues: Clues, binding: Binding) -> bool:
    """The story tells of something that sways the result, such as a payment, and gives it no number."""
    lexicon = clues.lexicon
    inputs = {name: lexicon.quantity(name, spec) for name, spec in scenario.inputs.items()}
    played = (quantity, *(inputs[name] for name in binding.inputs))
    explained = {cue for each in played for cue in (*each.cues, *each.hints)}
    explained.update(cue for number in binding.spare for cue in number.context if number.has(cue))
    told = (clues.affirmed - clues.asked.focus) & lexicon.cues.aspects - explained
    return "skip" not in clues.present and any(
        each.name in quantity.swayed_by and not scenario.inputs[name].default and told.intersection(each.cues)
        for name, each in inputs.items()
        if name not in binding.inputs
    )


def _is_no_remainder(result: Result, quantity: Quantity, clues: Clues) -> bool:
    """After a story, "how many more?" is not answered by a whole."""
    if clues.asked.focus.isdisjoint(("more", "short-of")) or quantity.is_position:
        return False
    counts_the_same = any(not number.units.isdisjoint(quantity.units) for number in clues.numbers)
    is_whole = counts_the_same or (not result.needs and bool(clues.numbers))
    return is_whole and _OF_A_REMAINDER.isdisjoint((*quantity.cues, *quantity.hints, *result.when))


def _is_another_figure(result: Result, quantity: Quantity, clues: Clues) -> bool:
    """A later state is neither a change nor an earlier state, and a fixed figure is not a story's total."""
    if "by-how-much" in clues.present and not _OF_A_STATE.isdisjoint(quantity.cues):
        return True
    if "beforehand" in clues.asked.focus and not _OF_A_STATE.isdisjoint(quantity.cues):
        return bool(result.needs)
    is_summed = "total" in clues.asked.focus and bool(clues.numbers)
    return is_summed and not result.needs and "total" not in (*quantity.cues, *quantity.hints)


def _idles_a_number(
    scenario: Scenario,
    result: Result,
    quantity: Quantity,
    clues: Clues,
    binding: Binding,
    others: Iterable[Result],
) -> bool:
    """No word names this result, and another would use a number of the same unit that it has no use for."""
    named_by = {*quantity.cues, *result.when} | clues.lexicon.cues.aspects.intersection(quantity.hints)
    occasions = set(quantity.cues).intersection(result.when) - clues.lexicon.cues.aspects
    if clues.asked.focus & named_by or clues.present & occasions:
        return False
    idle = _idle(scenario, result, quantity, clues, binding.inputs)
    needs = (set(other.needs or ()) for other in others)
    return any(idle & each and each <= binding.inputs.keys() for each in needs)


def _idle(
    scenario: Scenario, result: Result, quantity: Quantity, clues: Clues, names: Iterable[str]
) -> set[str]:
    """Those of these inputs that count what the result counts, and yet do not bear on it."""
    givens = {name: clues.lexicon.quantity(name, scenario.inputs[name]) for name in names}
    return {
        name
        for name, given in givens.items()
        if name not in (result.needs or ())
        and given.name not in quantity.swayed_by
        and set(given.units[:1]) & set(quantity.units)
    }
