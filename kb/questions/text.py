"""What counts as a question."""

import re
import unicodedata

from ruleproof.engine.errors import InputError, LimitExceeded

LONGEST_QUESTION = 1_000

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # in text from a terminal; its digits are not the player's


def clean_question(text: object) -> str:
    """The question on one line, without control characters."""
    if not isinstance(text, str):
        raise InputError("Expected text, not “{value}”.", value=text)
    if len(text) > LONGEST_QUESTION:
        raise LimitExceeded("The question is longer than {limit} characters.", limit=LONGEST_QUESTION)
    text = _COLOUR_CODE.sub("", text)
    kept = (" " if kind in ("Cc", "Cs") else c for c in text if (kind := unicodedata.category(c)) != "Cf")
    question = " ".join("".join(kept).split())
    if not question:
        raise InputError("The question is empty.")
    return question
