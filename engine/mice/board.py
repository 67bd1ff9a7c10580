"""An optional board: a graph of spaces."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Literal

from ruleproof.engine.codec import as_mapping, decode
from ruleproof.engine.errors import LimitExceeded, unknown_name
from ruleproof.engine.mice.figures import FIRST_TILE

MOST_SPACES = 100
OFF_TILE = "off-tile"  # where a current may lead

LinkKind = Literal["open", "diagonal", "yellow", "clock", "red", "gap", "wall"]


@dataclass(frozen=True)
class Space:
    id: str
    tile: str = FIRST_TILE
    x: int | None = None
    y: int | None = None
    water: bool = False
    area: bool = False  # a table or a bed, which holds any number of figures
    trap: bool = False
    entry: bool = False  # for minions
    odd: bool = False  # the rocky triangle or the dark water of the king's tunnels
    current: tuple[str, ...] = ()  # the spaces downstream


@dataclass(frozen=True)
class Link:
    """A border. A yellow line's arrow points from `start` to `end`; a wall hides the two from each other."""

    start: str
    end: str
    kind: LinkKind = "open"

    @staticmethod
    def shorthand(data: object) -> object:
        short = isinstance(data, list | tuple) and len(data) <= 3
        return (
            dict(zip(("start", "end", "kind"), decode(tuple[str, ...], data), strict=False))
            if short
            else data
        )


@dataclass(frozen=True)
class _Grid:
    """`grid: A B / C D` lays spaces out in rows, each linked to its neighbours; a dot is a hole."""

    grid: str
    water: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    traps: tuple[str, ...] = ()
    entries: tuple[str, ...] = ()
    odd: tuple[str, ...] = ()
    currents: tuple[tuple[str, str], ...] = ()
    links: tuple[Link, ...] = ()

    def expand(self) -> dict[str, Any]:
        rows = enumerate(row.split() for row in self.grid.split("/"))
        cells = [(name, x, y) for y, row in rows for x, name in enumerate(row) if name != "."]
        if len(cells) > MOST_SPACES:
            raise LimitExceeded("The list has more than {limit} items.", limit=MOST_SPACES)
        names = [name for name, _, _ in cells]
        marks = {"water": self.water, "area": self.areas, "trap": self.traps, "entry": self.entries}
        marks["odd"] = self.odd
        for name in (*(name for marked in marks.values() for name in marked), *dict(self.currents)):
            if name not in names:
                raise unknown_name(name, names)
        spaces = [
            {"id": name, "x": x, "y": y, "current": [end for start, end in self.currents if start == name]}
            | {mark: name in marked for mark, marked in marks.items()}
            for name, x, y in cells
        ]
        drawn = [{link.start, link.end} for link in self.links]
        plain = [
            Link(a, b, "open" if ax == bx or ay == by else "diagonal")
            for (a, ax, ay), (b, bx, by) in combinations(cells, 2)
            if max(abs(ax - bx), abs(ay - by)) == 1 and {a, b} not in drawn
        ]
        return {"spaces": spaces, "links": [*self.links, *plain]}


@dataclass(frozen=True)
class Board:
    spaces: tuple[Space, ...] = ()
    links: tuple[Link, ...] = ()

    @staticmethod
    def shorthand(data: object) -> object:
        given = as_mapping({"grid": data} if isinstance(data, str) else data)
        return decode(_Grid, given).expand() if "grid" in given else given

    def space(self, name: str | None) -> Space | None:
        return next((space for space in self.spaces if space.id == name), None)

    def on_tile(self, tile: str) -> list[Space]:
        return [space for space in self.spaces if space.tile == tile]

    def borders(self, name: str) -> Iterator[tuple[str, Link]]:
        for link in self.links:
            if name in (link.start, link.end):
                yield link.end if link.start == name else link.start, link

    def link(self, first: str, second: str) -> Link | None:
        return next((link for other, link in self.borders(first) if other == second), None)

    def routes(
        self, start: str, crosses: Callable[[Link], bool], passes: Callable[[str], bool] = lambda name: True
    ) -> dict[str, tuple[str, ...]]:
        """A shortest path, without `start`, to each space. One that cannot be passed still ends a path."""
        found: dict[str, tuple[str, ...]] = {start: ()}
        waiting = [start]
        for here in waiting:
            for there, link in self.borders(here):
                if there not in found and crosses(link):
                    found[there] = (*found[here], there)
                    if passes(there):
                        waiting.append(there)
        return found
