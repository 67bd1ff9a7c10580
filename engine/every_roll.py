"""A source of chance that goes through every way in which an action's dice can fall."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import comb

from ruleproof.engine.budget import Budget
from ruleproof.engine.dice import NUMBER, Die, Face, Roll, RollRequest
from ruleproof.engine.play import MOST_FOLLOW_UPS, endless_chain
from ruleproof.engine.scenario import Step

# The faces still to come, by the roll's purpose. A null one is rolled.
Fixed = tuple[tuple[str, tuple[str | int | None, ...]], ...]
_Fall = tuple[tuple[Face, ...], int]  # faces, and the number of ways to roll them


class StandInNames(tuple[str, ...]):
    """The names of faces that stand for others too, and so are no fact about the roll."""


class _StandInRoll(Roll):
    @property
    def names(self) -> tuple[str, ...]:
        return StandInNames([face.name for face in self.faces])


class EveryRoll:
    """Apply the action, then call `advance` and apply it again, until `advance` is false.

    Faces that agree on all that the rules read fall together, and the order of the dice is left out.
    """

    def __init__(self, fixed: Fixed, ignores: frozenset[str], budget: Budget) -> None:
        self._fixed = fixed
        self._ignores = ignores
        self._budget = budget
        self._falls: list[_Fall] = []
        self._later_falls: list[Iterator[_Fall]] = []
        self._rewind()

    def roll(self, request: RollRequest) -> Roll:
        waiting = self._waiting.pop(request.purpose, ())
        if later := waiting[request.count :]:
            self._waiting[request.purpose] = later
        given = [(at, name) for at, name in enumerate(waiting[: request.count]) if name is not None]
        faces = list(self._draw(request, request.count - len(given)))
        for place, name in given:
            faces.insert(place, request.die.face(name))
        return (Roll if len(given) == request.count else _StandInRoll)(request, tuple(faces), len(given))

    @property
    def still_fixed(self) -> Fixed:
        return tuple(sorted(self._waiting.items())) if self._waiting else ()

    def advance(self) -> bool:
        self._rewind()
        while self._falls:
            if fall := next(self._later_falls[-1], None):
                self._falls[-1] = fall
                return True
            del self._falls[-1], self._later_falls[-1]
        return False

    def _rewind(self) -> None:
        self.ways = self.out_of = 1
        self._drawn = 0
        self._waiting = dict(self._fixed)

    def _draw(self, request: RollRequest, count: int) -> tuple[Face, ...]:
        if not count:
            return ()
        if self._drawn == len(self._falls):
            if self._drawn == MOST_FOLLOW_UPS:
                raise endless_chain()
            ignored = frozenset(symbol.removeprefix(f"{request.purpose}:") for symbol in self._ignores)
            classes = _face_classes(request.die, request.reads, ignored)
            self._budget.require(comb(count + len(classes) - 1, count))
            self._later_falls.append(_falls(classes, count))
            self._falls.append(next(self._later_falls[-1]))
        faces, ways = self._falls[self._drawn]
        self._drawn += 1
        self.ways *= ways
        self.out_of *= len(request.die.faces) ** count
        return faces


def fixed_faces(step: Step) -> Fixed:
    faces: dict[str, list[str | int | None]] = {purpose: [*given] for purpose, given in step.faces.items()}
    for (purpose, place), face in step.edits.items():
        row = faces.setdefault(purpose, [])
        row += [None] * (place + 1 - len(row))
        row[place] = face
    return tuple((purpose, tuple(row)) for purpose, row in sorted(faces.items()) if row)


@lru_cache(maxsize=256)
def _face_classes(die: Die, reads: tuple[str, ...], ignores: frozenset[str]) -> tuple[tuple[Face, int], ...]:
    """One face for each group that the rules cannot tell apart, with the size of the group."""
    groups: dict[object, list[Face]] = {}
    for face in die.faces:
        seen = (face.number if NUMBER in reads else None, face.symbols.intersection(reads) - ignores)
        groups.setdefault(seen, []).append(face)
    return tuple((replace(same[0], symbols=same[0].symbols - ignores), len(same)) for same in groups.values())


def _falls(classes: tuple[tuple[Face, int], ...], count: int) -> Iterator[_Fall]:
    if not count:
        yield (), 1
        return
    for index, (face, sides) in enumerate(classes):
        rest = classes[index + 1 :] if count > 1 else ()
        for taken in range(count, 0 if rest else count - 1, -1):
            these, ways = (face,) * taken, comb(count, taken) * sides**taken
            for others, other_ways in _falls(rest, count - taken):
                yield these + others, ways * other_ways
