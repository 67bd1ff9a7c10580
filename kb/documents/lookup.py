"""Looking a question up in one game's library, and how far to trust what is found."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ruleproof.kb.documents.book import Book, Entry
from ruleproof.kb.documents.index import BookIndex, Hit
from ruleproof.kb.documents.prose import RULE_NUMBER
from ruleproof.kb.documents.terms import content_words, stems
from ruleproof.kb.search.analysis import detect_language

MOST_CANDIDATES = 5

_WORTH_OFFERING = 0.25  # of the question's words, by rarity
_CLEAR_COVERAGE = 0.85
_CLEAR_LEAD = 1.4  # times the next best's score
_ASKS_FOR_NUMBER = re.compile(
    r"(?:(?:what (?:is|does)|show|co mówi|что в) )?"
    r"(?:(?:rule|zasada|reguła|punkt|правил[ое]|пункте?) ?|§ ?)?"
    rf"({RULE_NUMBER}|\d{{1,4}})(?: say)?[.?)]*",
    re.I,
)


@dataclass(frozen=True)
class Finding:
    book: Book
    lang: str  # the question's
    status: Literal["answered", "unsure", "not_covered"]
    hits: Sequence[Hit]

    @property
    def strength(self) -> tuple[float, float]:
        return (self.hits[0].coverage, self.hits[0].score) if self.hits else (0.0, 0.0)


def asked_number(question: str) -> str | None:
    match = _ASKS_FOR_NUMBER.fullmatch(question)
    return match[1].upper() if match else None


def look_up(index: BookIndex, question: str, default_lang: str) -> Finding:
    book = index.book
    lang = _language(index, question, default_lang)
    if number := asked_number(question):
        hits = [Hit(book.entries[ruling], 1, 1) for ruling in book.numbered.get(number, ())][:MOST_CANDIDATES]
        return Finding(book, default_lang, "answered" if hits else "not_covered", hits)
    # Across languages, only names and borrowed words can match.
    hits = index.search(question, lang if lang in book.languages else book.languages[0], MOST_CANDIDATES)
    if not hits or max(hit.coverage for hit in hits) < _WORTH_OFFERING:
        return Finding(book, lang, "not_covered", hits)
    is_clear = hits[0].entry.lang == lang and _is_clear(question, hits)
    return Finding(book, lang, "answered" if is_clear else "unsure", hits)


def _language(index: BookIndex, question: str, default: str) -> str:
    """A few words tell little by their spelling, so the book's own words count."""
    languages = index.book.languages

    def knows(word: str, lang: str) -> bool:
        return lang in languages and any(map(index.has, content_words(word, lang)))

    latin = next((lang for lang in languages if lang != "ru"), default)
    return detect_language(question, knows, latin)


def _is_clear(question: str, hits: Sequence[Hit]) -> bool:
    """With no phrasings to lean on, only a rule's title, or nearly all of the question's words, is proof."""
    best, *others = hits
    asked = stems(question, best.entry.lang)
    if is_titled(best.entry, question):
        return not any(is_titled(other.entry, question) for other in others)
    rivals = [other for other in others if other.entry.id != best.entry.parent]
    has_lead = all(best.score >= _CLEAR_LEAD * rival.score for rival in rivals)
    return len(asked) >= 3 and best.coverage >= _CLEAR_COVERAGE and has_lead


def is_titled(entry: Entry, question: str) -> bool:
    asked = stems(question, entry.lang)
    return bool(asked) and stems(entry.title, entry.lang) == asked
