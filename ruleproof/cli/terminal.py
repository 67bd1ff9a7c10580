"""Writing to the terminal: colour where it is wanted, and no control characters from anybody's text."""

import json
import os
import re
import shutil
import sys
import textwrap
from typing import Any, NoReturn

import click

from ruleproof.engine.errors import InputError
from ruleproof.kb.languages import word_error

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDEST = 100
_LANGUAGE = "ruleproof.lang"


def say(text: str = "", indent: str = "", *, err: bool = False, **style: Any) -> None:
    """Print a paragraph after `indent`. It is wrapped and coloured only on a terminal."""
    lines = _CONTROL.sub("", text).split("\n")
    hanging = indent if indent.strip() == "│" else " " * len(indent)
    if (sys.stderr if err else sys.stdout).isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST) - len(indent)
        lines = [part for line in lines for part in textwrap.wrap(line, max(width, 20)) or [""]]
    block = indent + f"\n{hanging}".join(lines)
    click.echo(block if os.environ.get("NO_COLOR") else click.style(block, **style), err=err)


def say_json(data: object) -> None:
    text = json.dumps(data, ensure_ascii=False)
    click.echo(_CONTROL.sub(lambda match: f"\\u{ord(match.group()):04x}", text))


def remember_language(ctx: click.Context, _: click.Parameter, lang: str | None) -> str | None:
    ctx.meta[_LANGUAGE] = lang
    return lang


def fail(error: InputError) -> NoReturn:
    lang = click.get_current_context().meta.get(_LANGUAGE) or "en"
    say(f"ruleproof: {word_error(error, lang)}", err=True, fg="red")
    raise SystemExit(2)
