"""Options and arguments that several commands take."""

from collections.abc import Iterable

import click

from ruleproof.cli.terminal import remember_language
from ruleproof.engine.errors import InputError
from ruleproof.kb.languages import LANGUAGES

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), callback=remember_language, help="The language of the output."
)


def complete_scenario(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from ruleproof.kb.service import KnowledgeBase

    return [name for name in KnowledgeBase().corpus.scenarios if name.startswith(typed)]


def read_assignments(pairs: Iterable[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (name and equals):
            raise InputError("Expected NAME=VALUE, not “{value}”.", value=pair)
        if name in values:
            raise InputError("“{name}” is given twice.", name=name)
        values[name] = value
    return values
