from dataclasses import dataclass

import pytest

from ruleproof.engine.errors import InputError
from ruleproof.engine.expressions import expression, fill
from ruleproof.engine.play import Event


@dataclass(frozen=True)
class Pawn:
    id: str
    life: int

    @property
    def alive(self):
        return self.life > 0


SCOPE = {"n": 3, "pawns": (Pawn("red", 2), Pawn("blue-1", 0))}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("max(n - 5, 0) + 7 // 2", 3),
        ("['a'] * 2 + ['b']", ["a", "a", "b"]),
        ("'x' if n > 2 and not false else null", "x"),
        ("pawns.red.life", 2),
        ("pawns['blue-1'].alive", False),
        ("'red' in ids(pawns)", True),
    ],
)
def test_values(text, value):
    assert expression(text).value(SCOPE) == value


@pytest.mark.parametrize(
    "text",
    [
        "open('x')",
        "pawns[0].__class__",
        "n.real",
        "n ** 9",
        "[1] * 9999",
        "'a' * 9",
        "1 // 0",
        "(" * 150,
        "m",
        "1 +",
    ],
)
def test_anything_else_is_bad_input(text):
    with pytest.raises(InputError):
        expression(text).value(SCOPE)


def test_tallies_follow_matching_events():
    events = [Event("hit", {"who": who, "wounds": n}, ()) for who, n in (("rat", 2), ("cat", 5), ("rat", 1))]
    compiled = expression("[count('hit'), total('hit', 'wounds', who='rat'), last('hit', 'who')]")
    assert compiled.value({t: t.after(t.start, events) for t in compiled.tallies}) == [3, 3, "rat"]


def test_only_text_that_starts_with_a_dollar_is_filled():
    assert fill({"a": ["$n + 1", "n"], "b": 2}, SCOPE) == {"a": [4, "n"], "b": 2}
