"""The public Python API. Only the names that `ruleproof` exports are kept from release to release."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from ruleproof.kb.answers.views import Answer, Example, Ruling
from ruleproof.kb.documents.reading import read_file
from ruleproof.kb.documents.records import ImportReport
from ruleproof.kb.service import KnowledgeBase
from ruleproof.kb.verification import Verification


class Ruleproof:
    """The knowledge base. Make one and keep it; threads may share it. Bad input raises InputError.

    `home` stands in for $RULEPROOF_HOME, and `database` for $RULEPROOF_DATABASE.
    """

    def __init__(self, home: str | PathLike[str] | None = None, database: str | None = None) -> None:
        self._kb = KnowledgeBase(Path(home) if home else None, database)

    def ask(self, question: str, *, game: str | None = None, lang: str | None = None) -> Answer:
        """Answer a question, in its own language unless `lang` is given."""
        return self._kb.ask(question, game, lang)

    def ruling(self, ruling_id: str, *, lang: str = "en") -> Ruling:
        return self._kb.ruling(ruling_id, lang)

    def simulate(
        self,
        scenario: str,
        inputs: Mapping[str, object] | None = None,
        *,
        seed: int = 0,
        without: Iterable[str] = (),
        readings: Mapping[str, str] | None = None,
        lang: str = "en",
    ) -> Example:
        """Play a ruling's example or a named scenario, with the rulings in `without` switched off."""
        return self._kb.simulate(scenario, inputs, seed=seed, without=without, readings=readings, lang=lang)

    def import_file(
        self,
        path: str | PathLike[str],
        *,
        game: str | None = None,
        name: str | None = None,
        new_edition: bool = False,
        encoding: str | None = None,
    ) -> ImportReport:
        """Add a rulebook or FAQ to the library, with the options of `ruleproof import`."""
        file = Path(path)
        return self._kb.library.import_file(
            file.name, read_file(file), game, document_name=name, new_edition=new_edition, encoding=encoding
        )

    def verify(self) -> Verification:
        """Run every check with its ruling on and off."""
        return self._kb.verify()
