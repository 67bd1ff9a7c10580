"""The corpus's words. They tell a question about a built-in game from one about an imported book."""

from collections.abc import Iterator
from pathlib import Path

from ruleproof.kb.corpus.cache import corpus_version
from ruleproof.kb.corpus.schema import Corpus
from ruleproof.kb.documents.shelf import Keeper
from ruleproof.kb.documents.terms import content_words
from ruleproof.kb.languages import LANGUAGES


def corpus_roots(corpus: Corpus, keeper: Keeper) -> frozenset[str]:
    def build(folder: Path) -> None:
        roots = {
            word.root for lang in LANGUAGES for word in content_words(" ".join(_texts(corpus, lang)), lang)
        }
        (folder / "roots").write_text(" ".join(roots), "utf-8")

    def load(folder: Path) -> frozenset[str]:
        return frozenset((folder / "roots").read_text("utf-8").split())

    return keeper.cached("vocabulary", corpus_version(), build, load)


def _texts(corpus: Corpus, lang: str) -> Iterator[str]:
    for ruling in corpus.rulings.values():
        yield from (ruling.title[lang], ruling.statement[lang], *ruling.phrasings[lang])
    for term in corpus.terms.values():
        yield from term[lang]
