"""The numbers in a question, each with the words around it that tell what it counts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ruleproof.kb.questions.reading import Reading, Word
from ruleproof.kb.search.analysis import word_language
from ruleproof.kb.search.number_words import NUMBER_WORDS

_DIGITS = re.compile(r"([-−+]?\d{1,9})(st|nd|rd|th|-\w+)?")
_ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5}
_MINUS = {"minus", "минус"}
_NONE_BEFORE = {"no", "without", "empty", "без", "нет", "bez", "brak"}
_NONE_AFTER = re.compile(r"empty|нет|пуст\w*|pust\w+")
_ONE_BEFORE = {"a", "an", "another", "очередной", "kolejny", "kolejna"}
_ONE_AS_PRONOUN = {"one", "once", "single"}
_FROM, _TO = {"from", "с", "со", "z", "ze"}, {"to", "на", "до", "na", "do"}
_JOINERS = {"and", "but", "then", "while", "и", "а", "но", "потом", "затем", "i", "oraz", "ale", "potem"}

NOUN = 3.0  # the weight of a word that stands right beside a number
_AFTER = (NOUN + 0.4, 1.6, 1.0)
_BEFORE = (NOUN, 1.8, 1.2)
_IN_CLAUSE = 0.6


@dataclass(frozen=True)
class Mention:
    value: int | None  # None for what is no whole number, such as 2.5
    position: int
    context: Mapping[int, float]  # how much each nearby word says about it, by position
    is_firm: bool  # false for "a", "no", "one" or "second", which need not be a figure of the situation
    is_ordinal: bool = False
    ends_range: bool = False  # the 3 of "from 2 to 3"


def find_numbers(reading: Reading) -> list[Mention]:
    words = reading.words
    found = [mention for position in range(len(words)) if (mention := _mention(reading, position))]
    firm = {mention.position for mention in found if mention.is_firm}
    mentions: list[Mention] = []
    for mention in found:
        context = mention.context or dict(_context(words, mention.position, firm))
        mention = replace(mention, context=context)
        if mentions and _is_range(words, start := mentions[-1], mention):
            shared = {**mention.context, **start.context}
            mentions[-1] = replace(start, context=shared, is_firm=True)
            mention = replace(mention, context=shared, is_firm=True, ends_range=True)
        mentions.append(mention)
    return mentions


def _mention(reading: Reading, position: int) -> Mention | None:
    word = reading.words[position]
    before, after = (_neighbour(reading.words, position, step) for step in (-1, 1))
    sign = -1 if before and before.text in _MINUS else 1
    if not word.text.isalpha():
        digits = _DIGITS.fullmatch(word.text)
        value = sign * int(digits[1].replace("−", "-")) if digits else None
        is_ordinal = bool(digits and digits[2])
        return Mention(value, position, {}, not is_ordinal, is_ordinal)
    if number := NUMBER_WORDS[word_language(word.text, reading.lang)].get(word.text):
        is_firm = not number.is_ordinal and (word.text not in _ONE_AS_PRONOUN or bool(after and after.terms))
        return Mention(sign * number.value, position, {}, is_firm, number.is_ordinal)
    if _is_roman(word, before, after):
        return Mention(_ROMAN[word.typed.upper()], position, {}, True)
    has_not = word.text in ("ma", "mam", "bylo") and before is not None and before.text == "nie"
    if after and after.is_content and (has_not or word.text in _NONE_BEFORE):
        return Mention(0, position, {position + 1: NOUN}, False)
    if _NONE_AFTER.fullmatch(word.text) and (noun := _noun_before(reading.words, position)) is not None:
        return Mention(0, position, {noun: NOUN}, False)
    if after and word.text in _ONE_BEFORE and (reading.lang == "en" or len(word.text) > 2):
        return Mention(1, position, {position + 1: NOUN}, False)
    return None


def _is_roman(word: Word, before: Word | None, after: Word | None) -> bool:
    if word.typed in ("I", "V"):  # also a pronoun, a conjunction and "versus"
        return bool(before and before.terms and after is None)
    return word.typed.upper() in ("II", "III", "IV")


def _neighbour(words: Sequence[Word], position: int, step: int) -> Word | None:
    other = position + step
    return words[other] if 0 <= other < len(words) and words[other].clause == words[position].clause else None


def _noun_before(words: Sequence[Word], position: int) -> int | None:
    earlier = range(position - 1, max(position - 4, -1), -1)
    return next((p for p in earlier if words[p].terms and words[p].clause == words[position].clause), None)


def _context(words: Sequence[Word], position: int, numbers: set[int]) -> Iterator[tuple[int, float]]:
    """A word counts for less with each content word between, and little once past "and" or another number."""
    for step, weights in ((1, _AFTER), (-1, _BEFORE)):
        other, passed, is_cut_off = position, 0, False
        while word := _neighbour(words, other, step):
            other += step
            is_cut_off = (
                is_cut_off or word.text in _JOINERS or (word.text == "a" and word.key.startswith("pl_"))
            )
            if other in numbers:
                is_cut_off = True
            elif not word.is_content:
                if not is_cut_off and abs(other - position) <= 2:
                    yield other, 1.0
                passed = max(passed, step > 0 and word.text in _TO | _FROM | {"in", "on", "в", "w"})
            elif is_cut_off:
                yield other, _IN_CLAUSE / 2
            else:
                is_anothers = other - 1 in numbers and other - 1 != position  # the 2 in "3 wards 2 damage"
                weight = weights[passed] if passed < len(weights) else _IN_CLAUSE
                yield other, weight * (0.7 if is_anothers else 1)
                passed += 1


def _is_range(words: Sequence[Word], start: Mention, end: Mention) -> bool:
    between = [word.text for word in words[start.position + 1 : end.position]]
    opens = {word.text for word in words[max(start.position - 2, 0) : start.position]} & _FROM
    rises = start.value is not None and end.value is not None and end.value > start.value
    return bool(rises and opens and len(between) <= 3 and _TO.intersection(between))
