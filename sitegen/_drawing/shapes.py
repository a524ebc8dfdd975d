"""A scene's marks as lines and labels, for SVG and Pillow alike. One cell is one unit."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from sitegen._drawing import geometry, palette
from sitegen._drawing.geometry import Pen, Point, Stroke
from sitegen._drawing.scene import Scene
from sitegen._puzzles.model import Move, place


class Strokes(NamedTuple):
    colour: str
    width: float
    strokes: Sequence[Stroke]


class Label(NamedTuple):
    at: Point
    text: str
    size: float


class Frame(NamedTuple):
    """The picture's extent: the board, and room for what stands around it."""

    left: float
    top: float
    side: float


def frame(scene: Scene) -> Frame:
    left, top, across = geometry.MARGINS["axes" if scene.axes else "plain"]
    return Frame(-left, -top, scene.n + across)


def fitting_size(number: int, kind: str) -> float:
    return min(geometry.TYPE_SIZES[kind], geometry.TYPE_ROOM / len(str(number)))


def board_size(n: int) -> float:
    """The type size of the numbers 1 to n². It fits n² - 1, so that 10000 shrinks no others."""
    return fitting_size(n * n - 1, "number")


def number_size(number: int, n: int) -> float:
    """A number that is out of range shrinks to fit its cell."""
    if 0 < number <= n * n:
        return board_size(n)
    return min(board_size(n), fitting_size(number, "number"))


def centre(cell: int, n: int) -> Point:
    row, column = place(cell, n)
    return column + 0.5, row + 0.5


def lines(scene: Scene) -> Iterator[Strokes]:
    n = scene.n
    if scene.sums:
        ticks = [[past(*end, distance) for distance in geometry.TICK] for end in line_ends(n)]
        yield from drawn(geometry.PENS["tick"], ticks)
    blocked = [scene.blocked] if scene.blocked else []
    for name, cells in (
        ("crossed", scene.crossed),
        ("boxed", scene.boxed),
        ("faulty", scene.faulty),
        ("blocked", blocked),
        ("barred", blocked),
    ):
        if cells:
            yield from marked(name, [centre(cell, n) for cell in cells])
    beyond = ghost(scene)
    if beyond:
        yield from marked("ghost", [beyond])
    if scene.move:
        yield from drawn(geometry.PENS["arrow"], arrows(scene.move, n))


def hops(scene: Scene) -> Iterator[Strokes]:
    """Short strokes across the cells' borders show the way, and leave the numbers clear."""
    legs = pairwise(centre(cell, scene.n) for cell in scene.route)
    strokes = [s for (x, y), (to_x, to_y) in legs for s in arrow((x, y), to_x - x, to_y - y)]
    if strokes:
        yield from drawn(geometry.PENS["hop"], strokes)


def ring_pen(scene: Scene) -> Pen:
    return geometry.PENS["faint-ring" if scene.spectator else "ring"]


def marked(name: str, centres: Sequence[Point]) -> Iterator[Strokes]:
    pen, strokes = geometry.MARKS[name]
    return drawn(pen, [[(x + dx, y + dy) for dx, dy in s] for x, y in centres for s in strokes])


def drawn(pen: Pen, strokes: Sequence[Stroke]) -> Iterator[Strokes]:
    if pen.haloed:
        yield Strokes(palette.PAPER, pen.width + geometry.HALO, strokes)
    yield Strokes(pen.colour, pen.width, strokes)


def labels(scene: Scene) -> Iterator[Label]:
    n = scene.n
    if scene.axes and n > 1:
        (beside, below), size = geometry.AXIS_GAP, geometry.TYPE_SIZES["axis"]
        for index in range(n):
            yield Label((-beside, index + 0.5), str(index + 1), size)
            yield Label((index + 0.5, n + below), str(index + 1), size)
    beyond = ghost(scene)
    if beyond:
        yield Label(beyond, str(scene.numbers[scene.boxed[0] - 1]), board_size(n))
    if scene.sums:
        beside, above = geometry.SUM_GAP
        for ((x, y), (dx, dy)), total in zip(line_ends(n), scene.sums, strict=True):
            yield Label((x + beside * dx, y + above * dy), str(total), fitting_size(total, "sum"))


def line_ends(n: int) -> list[tuple[Point, Point]]:
    """Where each row, column and diagonal leaves the board, and in which direction."""
    return [
        *(((n, row + 0.5), (1, 0)) for row in range(n)),
        *(((column + 0.5, 0), (0, -1)) for column in range(n)),
        ((n, n), (1, 1)),
        ((n, 0), (1, -1)),
    ]


def past(start: Point, direction: Point, distance: float) -> Point:
    return start[0] + distance * direction[0], start[1] + distance * direction[1]


def ghost(scene: Scene) -> Point | None:
    """The place past the edge that a wrapping move aims at. The last step has its sums there."""
    if not scene.move or scene.sums:
        return None
    x, y = centre(scene.move.cell, scene.n)
    x, y = x + scene.move.right, y + scene.move.down
    return None if 0 < x < scene.n and 0 < y < scene.n else (x, y)


def arrows(move: Move, n: int) -> list[Stroke]:
    """One arrow, or for a move that wraps, one that leaves and one that comes back in."""
    x, y = centre(move.cell, n)
    dx, dy = move.right, move.down
    starts = dict.fromkeys([(x, y), ((x + dx) % n - dx, (y + dy) % n - dy)])
    return [stroke for start in starts for stroke in arrow(start, dx, dy)]


def arrow(start: Point, dx: float, dy: float) -> list[Stroke]:
    tail, tip = (past(start, (dx, dy), geometry.ARROW[end]) for end in ("tail", "tip"))
    barb = geometry.ARROW["barb"] / hypot(dx, dy)
    head = [past(tip, (-dx - dy, dx - dy), barb), tip, past(tip, (dy - dx, -dx - dy), barb)]
    return [[tail, tip], head]
