"""Ranking the rulings for a question."""

import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.search.analysis import is_function_word, words
from ruleproof.kb.search.glossary import Glossary, stem_key
from ruleproof.kb.search.index import RulingIndex


@dataclass(frozen=True)
class Match:
    ruling: str
    confidence: float


class Ranker:
    def __init__(self, corpus: Corpus, cache_root: Path) -> None:
        self._corpus = corpus
        self._glossary = Glossary(corpus.terms.values())
        self._indexes = {game: RulingIndex(corpus, game, self._glossary, cache_root) for game in corpus.games}

    def rank(self, question: str, lang: str, game: str | None) -> list[Match]:
        keys = [stem_key(word, lang) for word in words(question) if not is_function_word(word, lang)]
        scores: Counter[str] = Counter()
        for key in {*keys, *(term for _, term in self._glossary.spot(keys))}:
            counts = {r: n for index in self._indexes.values() for r, n in index.counts(key).items()}
            for ruling, count in counts.items():
                if game in (None, self._corpus.rulings[ruling].game):
                    rarity = math.log(len(self._corpus.rulings) / len(counts))
                    scores[ruling] += round(100 * rarity * count / (count + 2))
        best = scores.most_common(5)
        total = math.exp(5) + sum(math.exp(score / 100) for _, score in best)
        return [Match(ruling, math.exp(score / 100) / total) for ruling, score in best]
