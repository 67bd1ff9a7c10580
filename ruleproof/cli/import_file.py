from pathlib import Path

import click

from ruleproof.cli.options import lang_option
from ruleproof.cli.terminal import say
from ruleproof.kb.languages import translate
from ruleproof.kb.service import KnowledgeBase


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", metavar="ID", help="The game of a document that is not recognised.")
@lang_option
def command(file: Path, game: str | None, lang: str | None) -> None:
    """Add your own copy of a rulebook or FAQ, so that answers quote it."""
    report = KnowledgeBase().library.import_path(file, game)
    lang, title = lang or "en", report.document.title
    if report.outcome == "unchanged":
        say(translate("“{title}” is already in the library. Nothing changed.", lang, title=title))
    else:
        say(
            translate(
                "Recognised “{title}”. Rulings with a quote: {count}.", lang, title=title, count=report.quoted
            )
        )
