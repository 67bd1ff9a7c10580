"""Where things go on the map, which is as wide as a phone.

The concept is in the middle, ringed by its rulings. Its causes are above and its effects below, and
concepts that only share rulings with it fill the places left in those rows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, cos, sin, tau
from textwrap import wrap
from typing import Literal

from ruleproof.kb.answers.browsing_views import CheckedRuling, Concept
from ruleproof.kb.answers.views import Name

Role = Literal["cause", "effect", "neighbour"]

WIDTH = 336
_IN_A_ROW = 3
_ROW_HEIGHT = 58
_RINGS = ((78, 15), (112, 22), (146, 29))  # radius, and the rulings that fit on it
_LABEL_WIDTH = 14


@dataclass(frozen=True)
class ConceptNode:
    id: str
    name: str
    role: Role
    x: int
    y: int

    @property
    def lines(self) -> list[str]:
        return label_lines(self.name)


@dataclass(frozen=True)
class RulingNode:
    ruling: CheckedRuling
    x: int
    y: int


@dataclass(frozen=True)
class Layout:
    """The concept itself is at the origin."""

    view_box: str
    title_lines: list[str]
    concepts: list[ConceptNode]
    rulings: list[RulingNode]


def lay_out(concept: Concept) -> Layout:
    rulings = list(_rings(concept.rulings))
    clearance = max((max(abs(node.x), abs(node.y)) for node in rulings), default=0) + 66
    above: list[tuple[Name, Role]] = [(link.source, "cause") for link in concept.causes]
    below: list[tuple[Name, Role]] = [(link.target, "effect") for link in concept.effects]
    spare = list(concept.neighbours)
    for side in (above, below):
        while spare and (not side or len(side) % _IN_A_ROW):
            side.append((spare.pop(0), "neighbour"))
    concepts = [*_rows(above, -1, max(clearance, 120)), *_rows(below, 1, max(clearance, 120))]
    heights = [clearance - 66, 66 - clearance, -40, 40, *(node.y for node in concepts)]
    top, bottom = min(heights) - 30, max(heights) + 30
    return Layout(f"{-WIDTH // 2} {top} {WIDTH} {bottom - top}", label_lines(concept.name), concepts, rulings)


def label_lines(name: str) -> list[str]:
    return wrap(name, _LABEL_WIDTH, max_lines=3, placeholder="…", break_long_words=False)


def _rings(rulings: Sequence[CheckedRuling]) -> Iterator[RulingNode]:
    """As few rings as hold them, evenly filled. Any beyond the last ring are in the list alone."""
    count = next((n for n in range(1, len(_RINGS)) if sum(r for _, r in _RINGS[:n]) >= len(rulings)), None)
    rings = _RINGS[:count]
    share = min(len(rulings) / sum(room for _, room in rings), 1)
    for radius, room in rings:
        ring, rulings = rulings[: ceil(room * share)], rulings[ceil(room * share) :]
        for index, ruling in enumerate(ring):
            angle = tau * (index + 0.5) / len(ring)
            yield RulingNode(ruling, round(radius * sin(angle)), round(-radius * cos(angle)))


def _rows(side: Sequence[tuple[Name, Role]], direction: int, clearance: int) -> Iterator[ConceptNode]:
    for index, (concept, role) in enumerate(side):
        row, place = divmod(index, _IN_A_ROW)
        in_row = min(_IN_A_ROW, len(side) - row * _IN_A_ROW)
        x = (place - (in_row - 1) / 2) * WIDTH / _IN_A_ROW
        yield ConceptNode(
            concept.id, concept.name, role, round(x), direction * (clearance + row * _ROW_HEIGHT)
        )
