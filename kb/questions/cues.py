"""Which words of a question point at which quantities."""

from collections import defaultdict
from functools import lru_cache

from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.questions.reading import Reading
from ruleproof.kb.search.analysis import words
from ruleproof.kb.search.glossary import Glossary, stem_key

Hits = dict[str, set[int]]  # by quantity, the positions of its cues

_STEM = len("en_") + 6  # stems are compared this far, which spans most of a stemmer's lapses


class Cues:
    """A cue of one word also stands for all the words of its glossary term."""

    def __init__(self, corpus: Corpus, glossary: Glossary) -> None:
        self._corpus = corpus
        self._glossary = glossary
        self._table = lru_cache(maxsize=None)(self._by_first_key)

    def find(self, reading: Reading) -> Hits:
        table = self._table(reading.lang)
        hits: Hits = defaultdict(set)
        keys = [word.key[:_STEM] for word in reading.words]
        for start, word in enumerate(reading.words):
            for first in (keys[start], *word.terms):
                for rest, quantity in table.get(first, ()):
                    end = start + 1 + len(rest)
                    if not rest or keys[start + 1 : end] == rest:
                        hits[quantity].update(range(start, end))
        return dict(hits)

    def _by_first_key(self, lang: str) -> dict[str, list[tuple[list[str], str]]]:
        table = defaultdict(list)
        for quantity in self._corpus.quantities.values():
            game = quantity.id.partition(":")[0]
            inherited = self._corpus.quantities[quantity.follows].cues[lang] if quantity.follows else ()
            for cue in (*quantity.cues[lang], *inherited):
                keys = [stem_key(word, lang) for word in words(cue)]
                table[keys[0][:_STEM]].append(([key[:_STEM] for key in keys[1:]], quantity.id))
                for positions, term in self._glossary.spot(keys):
                    if len(positions) == len(keys) and term.startswith(f"{game}:"):
                        table[term].append(([], quantity.id))
        return dict(table)
