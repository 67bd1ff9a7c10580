"""What number a question asks for, and how well a result's quantity answers to it."""

from dataclasses import dataclass, replace
from typing import Literal

from ruleproof.kb.corpus.schema import Quantity
from ruleproof.kb.questions.cues import Cues, Tags
from ruleproof.kb.questions.grammar import Form
from ruleproof.kb.questions.reading import Reading, Word
from ruleproof.kb.search.glossary import AMOUNT

HEAD, CUE = 2.0, 1.5
_HINT, _UNIT_IN_FOCUS, _UNIT_IN_STORY, _CUE_IN_STORY = 0.8, 1.0, 0.5, 0.25
_LONGEST_FRAGMENT = 4
_HEAD_WITHIN = 6

_ASKING_WORDS = frozenset("how many much what which s is the my of a his her its our their".split())
_PREPOSITIONS = frozenset("на в с со из за от до по при для после na w z ze za od do po przy dla".split())
_CONDITIONS = frozenset(
    """if when with while since because once если когда при раз имея
    jesli jezeli gdy kiedy skoro przy majac""".split()
)
_WHAT = frozenset(
    "what whats which where какой какая какое каков какова какую что где jaki jaka jakie co gdzie".split()
)
_EVENTS = frozenset("happen happens happened do происходит будет делать dzieje stanie robic".split())


@dataclass(frozen=True)
class Asked:
    wants: Literal["number", "number-if-given", "nothing"]  # "what is my energy?" needs figures to go on
    positions: frozenset[int] = frozenset()  # of the words that ask
    head: frozenset[str] = frozenset()  # the units of "how many cards"
    focus: frozenset[str] = frozenset()  # the cues among the words that ask
    story: frozenset[str] = frozenset()  # all the question's cues
    demands: tuple[frozenset[str], ...] = ()  # the aspects and the places asked about: one of each must fit
    is_strange: bool = False  # it counts something that the game has no unit for, or may

    def without_head(self) -> "Asked":
        return replace(self, head=frozenset(), demands=())

    def evidence(self, quantity: Quantity, also: tuple[str, ...] = ()) -> float | None:
        """None if the question asks for something else. `also` are further cues that fit."""
        known = {*quantity.cues, *quantity.hints, *also}
        if (self.head and self.head.isdisjoint(quantity.units)) or any(map(known.isdisjoint, self.demands)):
            return None
        if self.head:
            score = HEAD
        elif self.focus.isdisjoint(quantity.units):
            score = _UNIT_IN_STORY * (quantity.units[0] in self.story) if quantity.units else 0
        else:
            score = _UNIT_IN_FOCUS
        score += sum(
            CUE if cue in self.focus else _CUE_IN_STORY for cue in self.story.intersection(quantity.cues)
        )
        return score + _HINT * min(len(self.focus.intersection(quantity.hints)), 1.5)


def read_asked(reading: Reading, form: Form, cues: Cues, tags: Tags) -> Asked:
    words = reading.words
    story = frozenset().union(*tags)
    in_focus = set(map(id, form.focus))
    places = [position for position, word in enumerate(words) if id(word) in in_focus]
    wants: Literal["number", "number-if-given"] = "number"
    if form.kind != "number":
        places, wants = _asking_for_an_amount(reading, form, tags, places), "number-if-given"
    if not places:
        return Asked("nothing", story=story)
    ends = (i for i, p in enumerate(places) if i > 1 and words[p].text in _CONDITIONS)
    places = places[: next(ends, len(places))]
    focus = frozenset().union(*(tags[position] for position in places))
    head, is_strange = _head(reading, cues, tags, places)
    demands = tuple(filter(None, (focus & cues.aspects, focus & cues.places)))
    demands += tuple(frozenset([name]) for name in ("most", "least") if name in focus)
    return Asked(wants, frozenset(places), head, focus, story, demands, is_strange)


def _asking_for_an_amount(reading: Reading, form: Form, tags: Tags, focus: list[int]) -> list[int]:
    """The words of "what is my energy now?", or of a closing "Total damage?"."""
    words = reading.words
    if form.kind == "odds" or not focus:
        return []
    if words[focus[0]].text in _WHAT and form.kind == "other":
        is_amount = any("amount" in tags[p] or "now" in tags[p] or "left" in tags[p] for p in focus[:6])
        is_event = any(words[p].text in _EVENTS for p in focus[1:3]) and "now" not in tags[focus[-1]]
        return focus if is_amount and not is_event else []
    last = [position for position in focus if words[position].clause == words[focus[-1]].clause]
    is_fragment = (
        any(word.key == AMOUNT for word in words)
        and last[0] > 0
        and len(last) <= _LONGEST_FRAGMENT
        and words[last[0]].is_content
    )
    is_bare = all(tags[p] and words[p].text.isalpha() for p in last)
    return last if is_fragment and is_bare and any("amount" in tags[p] for p in last) else []


def _head(reading: Reading, cues: Cues, tags: Tags, places: list[int]) -> tuple[frozenset[str], bool]:
    """The units counted, and whether some other word stands where they would."""
    words, head = reading.words, set[str]()
    is_strange = False
    for position in places[:_HEAD_WITHIN]:
        word, units = words[position], tags[position] & cues.units
        is_subject = "single" in tags[position] and reading.lang != "en"
        if units and not is_subject and not (tags[position] & cues.places and head):
            head |= units
        elif (head and word.text != "of") or (position > places[0] and _ends_the_head(word, reading.lang)):
            break
        elif word.is_content and not tags[position] and not word.terms:
            is_strange = True
    return frozenset(head - cues.measures or head), is_strange and not head


def _ends_the_head(word: Word, lang: str) -> bool:
    """In Russian and Polish the unit may come after a pronoun or the verb; in English it may not."""
    if word.key == AMOUNT or word.text in _PREPOSITIONS:
        return True
    return lang == "en" and not word.is_content and word.text not in _ASKING_WORDS
