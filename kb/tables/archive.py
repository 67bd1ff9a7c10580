"""A table as a file: its whole log, and nothing that opens the table it came from."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ruleproof.engine.codec import decode, encode
from ruleproof.engine.errors import InputError
from ruleproof.kb.tables.games import table_game
from ruleproof.kb.tables.records import FORMAT, Deed, Entry, Head, Kind, check_format
from ruleproof.kb.tables.requests import check_printable
from ruleproof.kb.tables.store import advance

LARGEST_FILE = 64 * 1024 * 1024

_SIGNATURE = "ruleproof table"
_KEY = re.compile(r"[0-9a-z]{1,64}")


@dataclass(frozen=True)
class _Correction:
    path: tuple[str, ...]
    before: int | None
    after: int | None

    def __post_init__(self) -> None:
        if not self.path:
            raise InputError("“{name}” is missing.", name="path")


@dataclass(frozen=True)
class _HouseRule:
    id: str
    remove: bool


@dataclass(frozen=True)
class _Claim:
    characters: tuple[str, ...]


@dataclass(frozen=True)
class _Step:
    move: int


_ACTIONS: dict[Kind, type] = {
    "correction": _Correction,
    "house-rule": _HouseRule,
    "claim": _Claim,
    "undo": _Step,
    "redo": _Step,
}


def write_archive(game: str, entries: Iterable[dict[str, Any]]) -> bytes:
    """JSON with an entry a line, so that it can be read and compared as text."""
    header = json.dumps({"file": _SIGNATURE, "format": FORMAT, "game": game})
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False, separators=(",", ":")) for entry in entries)
    return f'{header[:-1]}, "entries": [\n{lines}\n]}}\n'.encode()


def read_archive(data: bytes) -> tuple[str, list[Entry]]:
    try:
        archive = json.loads(data)
    except (ValueError, RecursionError):
        archive = None
    if not isinstance(archive, dict) or archive.get("file") != _SIGNATURE:
        raise InputError("This file is not an exported table, or it is cut short.")
    check_format(archive.get("format"))
    game, stored = table_game(decode(str, archive.get("game"))).game, archive.get("entries")
    if not isinstance(stored, list) or not stored:
        raise InputError("“{name}” is missing.", name="entries")
    head, entries = Head(game.id, -1, 0, 0), dict[str, Entry]()
    for plain in stored:
        try:
            check_printable(plain)
            entry = decode(Entry, plain)
            head = advance(head, entry.deed)
            _check_fit(head, entry.deed, _KEY.fullmatch(entry.key) is not None and entry.key not in entries)
            state = encode(game.read_state(entry.after.state))
            entries[entry.key] = replace(entry, after=replace(entry.after, state=state))
        except InputError as error:
            raise error.at(f"entries: #{len(entries) + 1}") from None
    return game.id, list(entries.values())


def _check_fit(head: Head, deed: Deed, has_new_key: bool) -> None:
    if not has_new_key or min(head.moves, head.undone) < 0 or (deed.kind == "start") != (head.version == 0):
        raise InputError("This entry does not follow from those before it.")
    if deed.kind in _ACTIONS:
        decode(_ACTIONS[deed.kind], deed.action)
