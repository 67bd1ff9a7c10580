"""Spotting a game's glossary terms in a sentence, whatever their inflection or language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ruleproof.kb.corpus.schema import Term
from ruleproof.kb.languages import LANGUAGES
from ruleproof.kb.search.analysis import stem, word_language, words


def stem_key(word: str, lang: str) -> str:
    """A word's stem with its language, as the index holds it."""
    lang = word_language(word, lang)
    return f"{lang}_{stem(word, lang)}"


class Glossary:
    def __init__(self, terms: Iterable[Term]) -> None:
        self._by_first_word: dict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        for term in terms:
            variants = {
                tuple(stem_key(word, lang) for word in words(text))
                for lang in LANGUAGES
                for text in term[lang]
            }
            for keys in sorted(filter(None, variants)):
                self._by_first_word[keys[0]].append((keys, term.id))

    def __contains__(self, key: str) -> bool:
        return key in self._by_first_word

    def spot(self, keys: Sequence[str]) -> Iterator[tuple[range, str]]:
        """Each term among these stem keys, with the positions that it covers."""
        for start, key in enumerate(keys):
            for variant, term in self._by_first_word.get(key, ()):
                if tuple(keys[start : start + len(variant)]) == variant:
                    yield range(start, start + len(variant)), term
