"""The user's documents, and the quotes that they give."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ruleproof.engine.errors import InputError
from ruleproof.kb.corpus.schema import Corpus, Ruling
from ruleproof.kb.documents.quotes import Quote, find_quote, recognise
from ruleproof.kb.documents.records import Document, ImportReport
from ruleproof.kb.documents.shelf import Keeper
from ruleproof.kb.folders import CORPUS_FOLDER
from ruleproof.kb.storage.location import locate_database

if TYPE_CHECKING:
    from ruleproof.kb.storage.database import Database


class Library:
    def __init__(
        self,
        corpus: Corpus,
        home: Path | None = None,
        database_url: str | None = None,
        corpus_folder: Path = CORPUS_FOLDER,
    ) -> None:
        self._corpus = corpus
        self._corpus_folder = corpus_folder
        self.keeper = Keeper(locate_database(home, database_url), home, corpus_folder)

    @property
    def database(self) -> "Database":
        """The one database, for the other parts that store things in it."""
        return self.keeper.database

    def close(self) -> None:
        self.keeper.close()

    def quote(self, ruling: Ruling) -> Quote | None:
        """The ruling's passage in the newest imported copy that has it."""
        shelf = self.keeper.shelf()
        if ruling.id not in shelf.quotes:
            citation = ruling.citation
            section = self._corpus.games[ruling.game].editions[citation.edition].sections[citation.section]
            found = (find_quote(citation, section, *copy) for copy in shelf.copies.get(citation.edition, ()))
            shelf.quotes[ruling.id] = next(filter(None, found), None)
        return shelf.quotes[ruling.id]

    def import_path(self, path: Path, game: str | None = None) -> ImportReport:
        from ruleproof.kb.documents.reading import read_file

        return self.import_file(path.name, read_file(path), game)

    def import_file(self, name: str, data: bytes, game: str | None = None) -> ImportReport:
        from ruleproof.kb.documents.reading import read_document

        text = read_document(data)
        known = recognise(text, self._corpus, self._corpus_folder)
        if not known:
            raise InputError("This document is not one that ruleproof knows. Name its game with --game.")
        game, edition = known
        info = self._corpus.games[game].editions[edition]
        digest = hashlib.sha256(repr(text).encode()).hexdigest()
        now = datetime.now(UTC).isoformat()
        document = Document(game, digest[:8], game, info.title, info.lang, name, digest, now, edition, 0)
        with self.keeper.writing() as rows:
            if same := rows.all(Document, game=game, digest=digest):
                return ImportReport("unchanged", same[0])
            rows.add_document(document, text, (), data)
        self.keeper.refresh()
        cited = [
            r for r in self._corpus.rulings.values() if r.citation.edition == edition and r.citation.lines
        ]
        missing = tuple(ruling.id for ruling in cited if not self.quote(ruling))
        return ImportReport("added", document, len(cited) - len(missing), missing)
