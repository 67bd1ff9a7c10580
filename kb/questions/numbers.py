"""The numbers in a question, each with the unit that it counts and the cues around it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from ruleproof.kb.questions.cues import Cues, Tags, word_set
from ruleproof.kb.questions.numerals import Numeral, find_numerals, neighbour
from ruleproof.kb.questions.reading import Reading, Word

# What may stand between a unit and its number: "energy is at 3", and the other way, "3 more of my cards".
_LINKS = word_set("""
    is was are were s at of to by from now already only just still currently goes went up equals plus minus
    был была было были у меня него нее нас уже сейчас теперь всего только стало равна равен на до с со плюс
    минус осталось осталась остался лежит лежало мага есть
    mam ma mial mialem mialam jest bylo byla wynosi juz teraz tylko na o do z ze nie zostalo zostala wynosil wynosila rosnie wzrosla mi mu
    rises rose increases reaches reached растет выросла поднялась стала
""")
_FILLERS = word_set("of more the my our his her its their наших naszych еще своих моих jeszcze swoje moje")
_ADJECTIVE = re.compile(r"[а-я]{2,}(?:[ыи][хейм]|ая|ое|ую|ой|ого|ыми)|\w{2,}[nwlt](?:[aey]|ych|ej|ymi|ego)")
_JOINERS = word_set("""
    and but then while when if after so because or и а но потом затем когда если при после или
    i oraz ale potem gdy kiedy jesli przy po albo lub
""")
_OPENERS = word_set(
    "with against vs versus с со против z ze przeciw przeciwko kontra"
)  # join only before a number
_FROM, _TO = word_set("from с со z ze"), word_set("to на до na do")
_PER = word_set("по po")
_NEGATIONS = word_set("not не nie")

# What is left of a cue's weight past each of these.
_PAST_WORD, _PAST_JOINER, _PAST_CLAUSE, _PAST_SENTENCE, _PAST_NUMBER = 0.87, 0.45, 0.35, 0.2, 0.25
_ANOTHERS = 0.35  # a cue in a phrase that has a number of its own
_FAINT = 0.08
NEAR = 0.6


@dataclass(frozen=True)
class Mention:
    value: int | None  # without its sign; None for what is no whole number
    position: int
    phrase: int
    is_firm: bool  # false for "no", "second" or a bare singular, which need not be a figure of the situation
    is_ordinal: bool
    units: frozenset[str]
    context: Mapping[str, float]  # how near each cue is, up to 1
    is_negative: bool = False
    each_of: int | None = None  # the 2 of "2 cards give 1 ward each", for the 1
    is_multiplier: bool = False  # that 2 itself

    def has(self, *cues: str) -> bool:
        return any(self.context.get(cue, 0) >= NEAR for cue in cues)


def find_numbers(reading: Reading, cues: Cues, tags: Tags, asking: Collection[int]) -> list[Mention]:
    """`asking` are the positions of the words that ask, which say little about the story's numbers."""
    return _Finder(reading, cues, tags, asking).mentions()


class _Finder:
    def __init__(self, reading: Reading, cues: Cues, tags: Tags, asking: Collection[int]) -> None:
        self._reading, self._words, self._cues, self._tags, self._asking = (
            reading, reading.words, cues, tags, asking,
        )  # fmt: skip
        numerals = list(find_numerals(reading))
        self._numerals = {numeral.position: numeral for numeral in numerals}
        self._firm = {numeral.position for numeral in numerals if numeral.is_firm}
        self._phrases = list(self._number_phrases())
        self._unit_words = self._attach_units(numerals)
        for numeral in numerals:
            if self._is_idle(numeral):
                self._firm.discard(numeral.position)
                del self._numerals[numeral.position], self._unit_words[numeral.position]
        self._owners = {place: at for at, places in self._unit_words.items() for place in places}
        self._numbered = {self._phrases[position] for position in self._firm}

    def mentions(self) -> list[Mention]:
        found: list[Mention] = []
        for numeral in sorted((*self._numerals.values(), *self._singulars()), key=lambda n: n.position):
            mention = self._mention(numeral)
            if found and self._is_range(start := found[-1], mention):
                units = start.units | mention.units
                units = units - self._cues.measures or units
                kept = {
                    name: weight for name, weight in start.context.items() if name not in self._cues.aspects
                }
                found[-1] = replace(start, units=units, context=kept, is_firm=True)
                mention = replace(mention, units=units, context={"to": 1}, is_firm=True)
            elif found and self._is_listed(last := found[-1], mention):
                inherited = {name: weight * _PAST_WORD for name, weight in last.context.items()}
                mention = replace(mention, context=_strongest(inherited, mention.context, {"other": 1}))
            elif (count := self._count_before(mention, found)) is not None:
                found[count] = replace(found[count], is_multiplier=True)
                mention = replace(mention, each_of=found[count].value)
            found.append(mention)
        return found

    def _number_phrases(self) -> Iterator[int]:
        """A phrase ends with its clause, or at a word such as "and"."""
        phrase = 0
        for position, word in enumerate(self._words):
            opens = word.text in _OPENERS and not self._firm.isdisjoint((position + 1, position + 2))
            opens = opens and any(self._words[at].clause == word.clause for at in self._firm if at < position)
            joins = word.text in _JOINERS and word.typed != "I" and not self._is_per(position)
            joins = joins and (word.text != "i" or self._reading.lang == "pl")
            joins = joins or (word.text == "a" and self._reading.lang == "pl")
            phrase += bool(opens or joins or not neighbour(self._words, position, -1))
            yield phrase

    def _is_per(self, position: int) -> bool:
        if self._words[position].text not in _PER or position + 1 == len(self._words):
            return False
        return position + 1 in self._firm or "single" in self._tags[position + 1]

    def _attach_units(self, numerals: list[Numeral]) -> dict[int, list[int]]:
        """By number, where its unit is: after it in "2 wards 5 damage", before it in "wards 2 damage 5"."""
        after = {numeral.position: self._unit_after(numeral.position) for numeral in numerals}
        before = {numeral.position: self._unit_before(numeral.position) for numeral in numerals}
        wanted: list[int] = []  # by the next number, which has no other
        for position in reversed(after):
            has_own = before[position] or (position and "for" in self._tags[position - 1])
            if wanted and (has_own or wanted[0] > min(after[position], default=wanted[0])):
                after[position] = [place for place in after[position] if place < wanted[-1]]
            wanted = [] if after[position] or not self._numerals[position].is_firm else before[position][:1]
        attached: dict[int, list[int]] = {}
        taken: set[int] = set()
        for position, places in after.items():
            free = [] if taken.intersection(before[position][:1]) else before[position]
            is_label = free[:1] == [position - 1] and self._units(free) & {"level", "page"}
            if is_label and ("page" in self._units(free) or places[:1] != [position + 1]):
                places = []
            attached[position] = [
                p for p in ([*free, *places] if is_label else places or free) if p not in taken
            ]
            taken.update(attached[position])
        return attached

    def _unit_after(self, position: int) -> list[int]:
        if self._units([position]):  # "twice"
            return [position]
        places: list[int] = []
        at, skipped = position, 0
        while word := neighbour(self._words, at, 1) or self._after_ordinal_dot(at, position):
            at += 1
            if at in self._numerals:
                break
            if self._units([at]):
                places.append(at)
            elif places and word.text != "of":
                break
            elif skipped or word.text not in _FILLERS:
                is_adjective = word.is_content and (
                    word.key.startswith("en_") or _ADJECTIVE.fullmatch(word.text)
                )
                is_verb = word.key.startswith("en_") and self._tags[at] & self._cues.aspects
                is_verb = is_verb and not word.text.endswith(("used", "ining"))
                if skipped or not is_adjective or is_verb or self._tags[at] & self._cues.places:
                    break
                skipped += 1
        return places

    def _after_ordinal_dot(self, at: int, position: int) -> Word | None:
        """Polish writes "on the 2nd page" as "na 2. stronie"."""
        is_dotted = self._reading.lang == "pl" and at == position and 0 < at < len(self._words) - 1
        if is_dotted and self._words[at - 1].text in ("na", "od", "do", "z", "w"):
            word = self._words[at + 1]
            return word if word.sentence != self._words[at].sentence and word.typed.islower() else None
        return None

    def _unit_before(self, position: int) -> list[int]:
        """Nearest first."""
        places: list[int] = []
        for at in range(position - 1, max(position - 6, -1), -1):
            word = self._words[at]
            is_labelled = at == position - 1 and word.sentence == self._words[position].sentence
            is_labelled = is_labelled and not neighbour(self._words, position, 1)  # "wards: 2"
            if at in self._numerals or (word.clause != self._words[at + 1].clause and not is_labelled):
                break
            if (
                self._units([at])
                and at
                and self._words[at - 1].text in _OPENERS
                and "result" in self._tags[at - 1]
            ):
                break  # "with the modifier it is 3" does not give the modifier
            if self._units([at]) and not self._tags[at] & (
                self._cues.aspects - {"advance"} | self._cues.places
            ):
                places.append(at)
                if (
                    self._units(places) - self._cues.measures
                    and not self._units([at - 1]) & self._cues.measures
                ):
                    break
            elif word.text not in _LINKS or (places and self._units(places) - self._cues.measures):
                break
        return places

    def _units(self, places: list[int]) -> frozenset[str]:
        return self._cues.units.intersection(
            name for place in places if place >= 0 for name in self._tags[place]
        )

    def _is_idle(self, numeral: Numeral) -> bool:
        """The "one" of "one rolled 2, the other 3", and an ordinal that is denied: "but not the third"."""
        position, phrase = numeral.position, self._phrases[numeral.position]
        mates = [at for at, other in enumerate(self._phrases) if other == phrase and at != position]
        if numeral.is_ordinal:
            return any(self._words[at].text in _NEGATIONS or self._words[at].text == "нет" for at in mates)
        is_bare_one = (
            numeral.value == 1 and self._words[position].text.isalpha() and not self._unit_words[position]
        )
        return is_bare_one and any(at in self._firm and at > position for at in mates)

    def _singulars(self) -> Iterator[Numeral]:
        """ "A surge", or a bare singular, stands for 1."""
        for position, tags in enumerate(self._tags):
            is_free = position not in self._owners and position not in self._asking
            if is_free and "single" in tags and self._units([position]) and not tags & self._cues.places:
                phrase = self._phrases[position]
                mates = (
                    word for word, other in zip(self._words, self._phrases, strict=True) if other == phrase
                )
                is_counted = any(
                    self._phrases[at] == phrase and not self._unit_words[at] for at in self._firm
                )
                if not is_counted and not any(word.text in _NEGATIONS for word in mates):
                    self._unit_words[position] = [position]
                    yield Numeral(1, position, is_firm=False)

    def _mention(self, numeral: Numeral) -> Mention:
        position, places = numeral.position, self._unit_words[numeral.position]
        units = self._units(places)
        context = {name: 1.0 for place in places if place != position for name in self._tags[place]}
        for place, weight in self._nearby(position):
            for name in self._tags[place]:
                if name not in self._cues.prepositions or place == position - 1:
                    context[name] = max(weight, context.get(name, 0))
        if numeral.says:
            context[numeral.says] = 1
        units = units - self._cues.measures or units
        is_negative = numeral.says == "minus"
        return Mention(
            numeral.value,
            position,
            self._phrases[position],
            numeral.is_firm,
            numeral.is_ordinal,
            units,
            context,
            is_negative,
        )

    def _nearby(self, position: int) -> Iterator[tuple[int, float]]:
        words, phrases = self._words, self._phrases
        for step in (-1, 1):
            weight, at = 1.0, position
            while 0 <= (at := at + step) < len(words) and weight > _FAINT:
                word, last = words[at], words[at - step]
                if word.sentence != last.sentence:
                    weight *= _PAST_SENTENCE
                elif phrases[at] != phrases[at - step]:
                    weight *= _PAST_CLAUSE if word.clause != last.clause else _PAST_JOINER
                if at in self._firm:
                    weight *= _PAST_NUMBER
                elif self._owners.get(at, position) == position and at not in self._unit_words[position]:
                    is_anothers = phrases[at] != phrases[position] and phrases[at] in self._numbered
                    is_anothers = is_anothers or (
                        step > 0 and at + 1 in self._firm and phrases[at + 1] == phrases[at]
                    )
                    if at not in self._asking or position in self._asking:
                        yield at, weight * (_ANOTHERS if is_anothers else 1)
                    weight *= _PAST_WORD if word.is_content else 1

    def _is_range(self, start: Mention, end: Mention) -> bool:
        between = [word.text for word in self._words[start.position + 1 : end.position]]
        opens = _FROM.intersection(w.text for w in self._words[max(start.position - 2, 0) : start.position])
        rises = start.value is not None and end.value is not None and end.value > start.value
        is_alike = not (start.units and end.units) or start.units == end.units
        return bool(
            rises
            and is_alike
            and (opens or between == ["to"])
            and len(between) <= 3
            and _TO.intersection(between)
        )

    def _is_listed(self, last: Mention, mention: Mention) -> bool:
        """The second of "1 ward and 2 wards", or of "one for 1, another for 2"."""
        if not (last.is_firm and mention.is_firm) or last.units not in (mention.units, frozenset()):
            return False
        if self._words[last.position].sentence != self._words[mention.position].sentence:
            return False
        between = range(max([last.position, *self._unit_words[last.position]]) + 1, mention.position)
        plain = [self._words[at].text for at in between if not self._tags[at] & {"other", "for"}]
        is_bare = not any(mention.has(name) for name in self._cues.aspects | self._cues.places)
        is_joined = plain in (["and"], ["и"], ["i"]) or (not plain and mention.has("other"))
        return is_joined and is_bare and (last.units == mention.units or last.has("roll"))

    def _count_before(self, mention: Mention, earlier: list[Mention]) -> int | None:
        """Which earlier number counts the things that have this one each."""
        position = mention.position
        if not mention.has("each") and not (position and self._is_per(position - 1)):
            return None
        counts = (
            index
            for index, other in reversed(list(enumerate(earlier)))
            if other.is_firm and other.units and other.units != mention.units
            and self._words[other.position].sentence == self._words[position].sentence
        )  # fmt: skip
        return next(counts, None)


def _strongest(*contexts: Mapping[str, float]) -> dict[str, float]:
    return {name: max(context.get(name, 0) for context in contexts) for each in contexts for name in each}
