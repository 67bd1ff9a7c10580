from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from ruleproof.engine.codec import Range, decode, encode
from ruleproof.engine.errors import InputError


@dataclass(frozen=True)
class Pawn:
    colour: Literal["red", "blue"]
    life: Annotated[int, Range(0, 4)] = 1
    marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Board:
    pawns: tuple[Pawn, ...]
    leader: str | None = None


def test_a_record_survives_the_round_trip_with_or_without_its_defaults():
    board = Board((Pawn("red", 4, frozenset("ba")), Pawn("blue")))
    short = {"pawns": [{"colour": "red", "life": 4, "marks": ["a", "b"]}, {"colour": "blue"}]}
    assert encode(board, defaults=False) == short
    assert decode(Board, short) == decode(Board, encode(board)) == board


@pytest.mark.parametrize(
    ("pawn", "message"),
    [
        ({"colour": "red", "life": 5}, "pawns: #1: life: Expected a whole number from 0 to 4, not “5”."),
        (
            {"colour": "red", "life": True},
            "pawns: #1: life: Expected a whole number from 0 to 4, not “True”.",
        ),
        ({"color": "red"}, "pawns: #1: Unknown name “color”. Did you mean “colour”?"),
        ({}, "pawns: #1: “colour” is missing."),
        ([], "pawns: #1: Expected names with values, not “[]”."),
    ],
)
def test_a_fault_names_its_place(pawn, message):
    with pytest.raises(InputError) as error:
        decode(Board, {"pawns": [pawn]})
    assert str(error.value) == message
