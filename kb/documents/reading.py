"""Reading a user's file into lines, within the stated limits."""

import re
from pathlib import Path

from ruleproof.engine.errors import InputError, LimitExceeded
from ruleproof.kb.documents.encodings import decode_text
from ruleproof.kb.documents.text import DocumentText, Progress, clean, no_progress

MAX_FILE_BYTES = 100 * 2**20
MAX_CHARACTERS = 5_000_000

_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x85\u2028\u2029]")


def read_file(path: Path) -> bytes:
    """Stops just past the limit, which `read_document` then reports."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError("Cannot read {path}: {reason}.", path=path, reason=error.strerror) from None


def read_document(data: bytes, encoding: str | None = None, progress: Progress = no_progress) -> DocumentText:
    if len(data) > MAX_FILE_BYTES:
        raise LimitExceeded("The file is larger than {limit} MB.", limit=MAX_FILE_BYTES // 2**20)
    _check_length(len(data) // 4)  # no encoding takes more bytes a character
    document = _read_text(decode_text(data, encoding))
    if not any(character.isalpha() for line in document.lines for character in line):
        raise InputError("The file has no text in it.")
    return document


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise LimitExceeded("The text is longer than {limit} characters. Split it up.", limit=MAX_CHARACTERS)


def _read_text(text: str) -> DocumentText:
    _check_length(len(text))
    lines = _LINE_END.sub("\n", text).removesuffix("\n").split("\n")
    breaks = [number for number, line in enumerate(lines, 1) for _ in range(line.count("\f"))]
    return DocumentText(
        [clean(line.replace("\f", " ", line.strip().count("\f"))) for line in lines], breaks and [1, *breaks]
    )
