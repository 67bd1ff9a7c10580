"""What the shell offers for a half-typed argument."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from ruleproof.kb.service import KnowledgeBase


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, (game.id for game in _kb().games()))


def complete_ruling(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, _kb().corpus.rulings)


def complete_scenario(
    ctx: click.Context, param: click.Parameter, typed: str
) -> "list[str] | list[CompletionItem]":
    """Files come in only when no name fits, as bash cannot offer both."""
    return _starting(typed, _kb().corpus.scenarios) or click.Path().shell_complete(ctx, param, typed)


def complete_input(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    scenario = _kb().corpus.scenarios.get(ctx.params.get("scenario") or "")
    return _starting(typed, (f"{name}=" for name in scenario.inputs)) if scenario else []


def _starting(typed: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(typed)]


def _kb() -> "KnowledgeBase":
    from ruleproof.kb.service import KnowledgeBase

    return KnowledgeBase()
