"""A game's Whoosh index: one document a ruling, holding the stems and glossary terms of all its wordings."""

import threading
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from whoosh import fields, index
from whoosh.filedb.filestore import FileStorage, copy_to_ram

from ruleproof.kb.corpus.cache import corpus_version
from ruleproof.kb.corpus.schema import Corpus, Ruling
from ruleproof.kb.languages import LANGUAGES
from ruleproof.kb.search.analysis import words
from ruleproof.kb.search.glossary import Glossary, stem_key
from ruleproof.kb.search.store import cached_folder


class RulingIndex:
    def __init__(self, corpus: Corpus, game: str, glossary: Glossary, cache_root: Path) -> None:
        self.rulings = [ruling for ruling in corpus.rulings.values() if ruling.game == game]
        build = partial(_build, self.rulings, glossary)
        folder = cached_folder(cache_root, f"index-{game}", corpus_version(), build)
        # In memory, so that a running server outlives its cache folder.
        self._reader = copy_to_ram(FileStorage(str(folder), readonly=True)).open_index().reader()
        self._reading = threading.Lock()

    def counts(self, key: str) -> dict[str, float]:
        """How often each ruling's wordings have this stem or term."""
        with self._reading:
            if ("keys", key) not in self._reader:
                return {}
            postings = self._reader.postings("keys", key).items_as("frequency")
            return {self.rulings[number].id: count for number, count in postings}


def wordings(ruling: Ruling, lang: str) -> Iterator[str]:
    yield from (ruling.title[lang], ruling.statement[lang], *ruling.phrasings[lang])
    yield from (proposition[lang] for proposition in ruling.propositions)


def _build(rulings: list[Ruling], glossary: Glossary, folder: Path) -> None:
    writer = index.create_in(str(folder), fields.Schema(keys=fields.KEYWORD())).writer()
    for ruling in rulings:
        keys = []
        for lang in LANGUAGES:
            for text in wordings(ruling, lang):
                stems = [stem_key(word, lang) for word in words(text)]
                keys += [*stems, *(term for _, term in glossary.spot(stems))]
        writer.add_document(keys=" ".join(keys))
    writer.commit()
