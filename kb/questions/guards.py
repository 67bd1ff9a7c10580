"""Checks that a reading accounts for the whole question. One that does not gives no value."""

from collections.abc import Iterable

from ruleproof.engine.scenario import Result, Scenario
from ruleproof.kb.corpus.schema import Quantity
from ruleproof.kb.questions.binding import Binding
from ruleproof.kb.questions.clues import Clues
from ruleproof.kb.questions.cues import word_set

_SOME_SIGN = 0.5  # a lower score comes from no word near the number
_OF_A_REMAINDER = word_set("more short-of left until then next-turn")  # cues
_OF_A_STATE = word_set("now left")  # cues of results that say what there is, not how it changed


def leaves_something_out(
    scenario: Scenario, name: str, clues: Clues, binding: Binding, others: Iterable[Result]
) -> bool:
    """`name` is the result that would answer, and `others` are the rest that the asking words allow."""
    guards = _Guards(scenario, name, clues, binding)
    return (
        guards.ignores_what_sways_it()
        or guards.drops_a_number()
        or guards.rests_on_a_guess()
        or guards.skips_an_event()
        or guards.is_fixed_for_several()
        or guards.is_no_remainder()
        or guards.is_of_another_time()
        or guards.is_not_what_is_said()
        or guards.idles_a_number(others)
    )


class _Guards:
    def __init__(self, scenario: Scenario, name: str, clues: Clues, binding: Binding) -> None:
        self._scenario, self._clues, self._binding = scenario, clues, binding
        self._cues, self._focus = clues.lexicon.cues, clues.asked.focus
        self._result = scenario.results[name]
        self._needs = self._result.needs or ()
        self._quantity = clues.lexicon.quantity(name, self._result)
        self._inputs = {name: clues.lexicon.quantity(name, spec) for name, spec in scenario.inputs.items()}

    def ignores_what_sways_it(self) -> bool:
        quantities, swayed_by = self._clues.lexicon.quantities, self._quantity.swayed_by
        return any(
            name in swayed_by or quantities[name].follows in swayed_by for name in self._binding.ignored
        )

    def drops_a_number(self) -> bool:
        """Only one that plainly counts something else may be left out of a sum."""
        for number in self._binding.spare if self._needs else ():
            may_multiply = (
                "card" in number.units and number.value != 1 and number.has(*self._quantity.units[:1])
            )
            if (may_multiply or not number.units) and not number.has(*self._cues.places):
                return True
        return False

    def rests_on_a_guess(self) -> bool:
        """A bare number is probably misplaced where it makes no difference, or where a word is called for."""
        guessed = self._binding.guessed
        is_held = any(not number.units and number.has("have") for number in self._binding.used)
        if self._idle(guessed) and not is_held:
            return True
        blind = (name for name, score in guessed.items() if score < _SOME_SIGN)
        return any(name not in self._needs or self._takes_a_word(self._inputs[name]) for name in blind)

    def skips_an_event(self) -> bool:
        """The story tells of something that sways the result, such as a payment, and gives it no number."""
        if "skip" in self._clues.present:
            return False
        played = (self._quantity, *(self._inputs[name] for name in self._binding.inputs))
        explained = {cue for quantity in played for cue in (*quantity.cues, *quantity.hints)}
        explained.update(cue for number in self._binding.spare for cue in number.context if number.has(cue))
        told = (self._clues.affirmed & self._cues.aspects) - self._focus - explained
        return any(
            quantity.name in self._quantity.swayed_by and not told.isdisjoint(quantity.cues)
            for name, quantity in self._inputs.items()
            if name not in self._binding.inputs and not self._scenario.inputs[name].default
        )

    def is_fixed_for_several(self) -> bool:
        """A fixed figure is not a story's total, and does not answer "how often in two fights?"."""
        if self._needs or not self._clues.numbers:
            return False
        if "total" in self._focus and "total" not in (*self._quantity.cues, *self._quantity.hints):
            return True
        words, start = self._clues.reading.words, min(self._clues.asked.positions)
        return any(
            (number.value or 0) > 1
            and number not in self._binding.used
            and not number.has(*self._cues.places)
            for number in self._clues.numbers
            if number.is_firm
            and number.position > start
            and words[number.position].clause == words[start].clause
        )

    def is_no_remainder(self) -> bool:
        """After a story, "how many more?" is not answered by a whole."""
        quantity, numbers = self._quantity, self._clues.numbers
        if self._focus.isdisjoint(("more", "short-of")) or quantity.is_position:
            return False
        is_whole = any(not self._needs or number.units.intersection(quantity.units) for number in numbers)
        return is_whole and _OF_A_REMAINDER.isdisjoint((*quantity.cues, *quantity.hints, *self._result.when))

    def is_of_another_time(self) -> bool:
        """An example plays forwards, and the state that it ends in is not the change."""
        if "beforehand" in self._focus and self._needs and self._focus.isdisjoint(self._cues.aspects):
            return True
        return "by-how-much" in self._clues.present and not _OF_A_STATE.isdisjoint(self._quantity.cues)

    def is_not_what_is_said(self) -> bool:
        """The asking words go on past the unit, and none of them fits this result."""
        quantity, words = self._quantity, self._clues.reading.words
        if quantity.is_plain or not self._needs or self._cues.aspects.isdisjoint(quantity.cues):
            return False
        if not self._focus.isdisjoint((*quantity.cues, *quantity.hints, *self._result.when)):
            return False
        tags = self._clues.tags
        return any(
            words[p].is_content and tags[p].isdisjoint(quantity.units) for p in self._clues.asked.positions
        )

    def idles_a_number(self, others: Iterable[Result]) -> bool:
        """No word names this result, and another would use a number that it has no use for."""
        quantity, when, aspects = self._quantity, self._result.when, self._cues.aspects
        named_by = {*quantity.cues, *when} | aspects.intersection(quantity.hints)
        occasions = set(quantity.cues).intersection(when) - aspects
        if self._focus & named_by or self._clues.present & occasions:
            return False
        idle, given = self._idle(self._binding.inputs), self._binding.inputs.keys()
        return any(idle & needs and needs <= given for needs in (set(other.needs or ()) for other in others))

    def _idle(self, names: Iterable[str]) -> set[str]:
        """Those of these inputs that count what the result counts, and yet do not bear on it."""
        return {
            name
            for name in names
            if name not in self._needs
            and self._inputs[name].name not in self._quantity.swayed_by
            and set(self._inputs[name].units[:1]).intersection(self._quantity.units)
        }

    def _takes_a_word(self, quantity: Quantity) -> bool:
        """Nobody gives a level, a gain or a discard by its number alone."""
        is_an_event = not self._cues.aspects.isdisjoint(quantity.cues)
        return quantity.is_position or (is_an_event and not (quantity.is_plain or quantity.follows))
