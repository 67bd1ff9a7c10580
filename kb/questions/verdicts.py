"""Yes or no: matching a question with the plain questions that a ruling settles."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ruleproof.kb.corpus.schema import Corpus, Proposition
from ruleproof.kb.questions.grammar import Form, read_form
from ruleproof.kb.questions.modes import mode
from ruleproof.kb.questions.reading import Reading, read_question
from ruleproof.kb.questions.weights import Features, chances
from ruleproof.kb.search.vocabulary import Vocabulary

_OPPOSITE_MODES = {"banned": "may", "optional": "must"}
_STORY_WEIGHT = 0.45
_MODE_WEIGHT = 5.0
_PAIR_WEIGHT = 2.5


@dataclass(frozen=True)
class Judgement:
    is_yes: bool
    confidence: float
    proposition: Proposition  # the nearest one that supports it


@dataclass(frozen=True)
class _Sense:
    """A yes/no question as weighted keys. "Is it banned?" has the keys of "may I?", and is inverted."""

    keys: Mapping[str, float]  # of length 1
    turn: int  # -1 if it is inverted, else 1


@dataclass(frozen=True)
class _Wording:
    sense: _Sense
    proposition: Proposition

    @property
    def side(self) -> int:
        """1 for yes and -1 for no, to the question without its inversion; 0 if it depends."""
        return {"yes": 1, "no": -1, "depends": 0}[self.proposition.answer] * self.sense.turn


class Judge:
    def __init__(self, corpus: Corpus, vocabulary: Vocabulary) -> None:
        self._corpus = corpus
        self._vocabulary = vocabulary
        self._wordings = lru_cache(maxsize=200)(self._read_wordings)

    def judge(self, reading: Reading, form: Form, ruling: str) -> Judgement | None:
        """None where no plain question is near, or the nearest one's answer is "it depends"."""
        described = self.describe(reading, form, ruling)
        if described is None:
            return None
        features, nearest = described
        yes, no = chances("verdict", [features, {}])
        proposition = nearest.get(yes > no)
        return Judgement(yes > no, max(yes, no), proposition) if proposition else None

    def describe(
        self, reading: Reading, form: Form, ruling: str
    ) -> tuple[Features, dict[bool, Proposition]] | None:
        """Features that are positive for yes, and the nearest plain question behind each verdict."""
        if form.is_negated and not form.is_literal:
            return None
        asked = self._sense(reading, form)
        wordings = self._wordings(ruling, reading.lang)
        scored = sorted(((_likeness(asked, w.sense), w) for w in wordings), key=lambda pair: -pair[0])
        if not scored or not scored[0][1].side:
            return None
        turn = asked.turn
        sides = {s: [likeness for likeness, w in scored if w.side == s] + [0.0] * 3 for s in (1, -1)}
        yes, no = sides[1], sides[-1]
        features = {
            "nearest": yes[0] - no[0],
            "three_nearest": sum(yes[:3]) - sum(no[:3]),
            "nearest_squared": yes[0] ** 2 - no[0] ** 2,
            **_leanings(asked, wordings),
        }
        nearest = {w.side * turn > 0: w.proposition for _, w in reversed(scored) if w.side}
        return {name: value * turn for name, value in features.items()}, nearest

    def _read_wordings(self, ruling: str, lang: str) -> list[_Wording]:
        return [
            _Wording(self._sense(reading, form), proposition)
            for proposition in self._corpus.rulings[ruling].propositions
            for text in (proposition[lang], *proposition.also[lang])
            for reading in [read_question(text, lang, self._vocabulary)]
            if not (form := read_form(reading)).is_negated or form.is_literal
        ]

    def _sense(self, reading: Reading, form: Form) -> _Sense:
        keys: dict[str, float] = defaultdict(float)
        inversions = int(form.is_negated)
        focus = set(map(id, form.focus))

        def add(key: str, weight: float) -> None:
            keys[key] = max(keys[key], weight)

        for word in reading.words:
            asks = id(word) in focus
            share = 1 if asks else _STORY_WEIGHT
            rarity = self._vocabulary.rarity(word.key)
            if asks and (found := mode(word.text)):
                inversions += found in _OPPOSITE_MODES
                add(f"mode {_OPPOSITE_MODES.get(found, found)}", _MODE_WEIGHT)
                share /= 2
            add(word.key[:8], share * rarity * (1 if word.is_content else 0.6))
            for term in word.terms:
                add(term, share * self._vocabulary.rarity(term) / len(word.terms))
        for first, second in pairwise(form.focus):
            if mode(first.text) == "may" and second.text in (
                "не",
                "nie",
            ):  # "may I not…?" is "must I…?" inverted
                keys["mode must"] = keys.pop("mode may", _MODE_WEIGHT)
            add(f"pair {first.key[:8]} {second.key[:8]}", _PAIR_WEIGHT)
            if (first.text, second.text) in (("have", "to"), ("has", "to")):
                add("mode must", _MODE_WEIGHT)
        norm = math.hypot(*keys.values()) or 1
        return _Sense({key: weight / norm for key, weight in keys.items()}, -1 if inversions % 2 else 1)


def _likeness(first: _Sense, second: _Sense) -> float:
    return sum(first.keys[key] * second.keys[key] for key in first.keys.keys() & second.keys.keys())


def _leanings(asked: _Sense, wordings: Sequence[_Wording]) -> Features:
    """How much more the question's words, pairs and modes belong to the ruling's yes side than to its no."""
    masses: dict[int, dict[str, float]] = {side: defaultdict(float) for side in (1, -1, 0)}
    for wording in wordings:
        mass = masses[wording.side]
        for key in asked.keys.keys() & wording.sense.keys.keys():
            mass[key] += wording.sense.keys[key]
    sizes = {side: sum(w.side == side for w in wordings) + 2 for side in (1, -1)}
    usual = (sizes[1] + sizes[-1]) / 2
    leanings = dict.fromkeys(("word", "pair", "mode"), 0.0)
    for key, weight in asked.keys.items():
        yes, no = (masses[side][key] * usual / sizes[side] + 0.15 for side in (1, -1))
        kind, space, _ = key.partition(" ")
        leanings[kind if space else "word"] += weight * math.log(yes / no)
    return leanings
