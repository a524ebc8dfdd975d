"""A scene's marks as lines, rings and labels, for SVG and Pillow alike. One cell is one unit."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from sitegen._drawing import palette
from sitegen._drawing.scene import Scene
from sitegen._puzzles.model import Move, place

Point = tuple[float, float]

RING_RADIUS = 0.42
RING_WIDTH = 0.07


class Lines(NamedTuple):
    """Strokes of one pen, each a run of points."""

    colour: str
    width: float
    strokes: Sequence[Sequence[Point]]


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
    return Frame(-0.7, -1.1, scene.n + 1.8) if scene.axes else Frame(-0.1, -0.1, scene.n + 0.2)


def text_size(largest: int) -> float:
    """The size at which numbers up to `largest` fit a cell."""
    digits = len(str(largest - 1))  # a lone 10000 may be snug, and so spare the rest
    return min(0.46, round(1.24 / digits, 2))


def centre(cell: int, n: int) -> Point:
    row, column = place(cell, n)
    return column + 0.5, row + 0.5


def lines(scene: Scene) -> Iterator[Lines]:
    n = scene.n
    if scene.sums:
        ticks = [[past(end, 0.04), past(end, 0.17)] for end in line_ends(n)]
        yield Lines(palette.LABEL, 0.03, ticks)
    if scene.crossed:
        slashes = [part for cell in scene.crossed for part in slash(centre(cell, n))]
        yield Lines(palette.ALERT, 0.07, slashes)
    if scene.boxed:
        yield Lines(palette.INK, 0.06, [box(centre(cell, n)) for cell in scene.boxed])
    if scene.faulty:
        yield from haloed([box(centre(cell, n)) for cell in scene.faulty])
    if scene.blocked:
        x, y = centre(scene.blocked, n)
        yield Lines(palette.ALERT, 0.06, corners((x, y)))
        yield from haloed(cross((x - 0.5, y + 0.5)))
    if scene.move:
        if beyond := ghost(scene):
            yield Lines(palette.LABEL, 0.04, corners(beyond))
        yield from haloed(arrows(scene.move, n))


def labels(scene: Scene) -> Iterator[Label]:
    n = scene.n
    if scene.axes and n > 1:
        for index in range(n):
            yield Label((-0.38, index + 0.5), str(index + 1), 0.27)
            yield Label((index + 0.5, n + 0.4), str(index + 1), 0.27)
    if beyond := ghost(scene):
        yield Label(beyond, str(scene.numbers[scene.boxed[0] - 1]), text_size(n * n))
    if scene.sums:
        size = min(0.36, text_size(max(scene.sums)))
        for ((x, y), (dx, dy)), total in zip(line_ends(n), scene.sums, strict=True):
            yield Label((x + 0.62 * dx, y + 0.42 * dy), str(total), size)


def line_ends(n: int) -> list[tuple[Point, Point]]:
    """Where each row, column and diagonal leaves the board, and in which direction."""
    return [
        *(((n, row + 0.5), (1, 0)) for row in range(n)),
        *(((column + 0.5, 0), (0, -1)) for column in range(n)),
        ((n, n), (1, 1)),
        ((n, 0), (1, -1)),
    ]


def past(end: tuple[Point, Point], distance: float) -> Point:
    (x, y), (dx, dy) = end
    return x + distance * dx, y + distance * dy


def ghost(scene: Scene) -> Point | None:
    """The place past the edge that a wrapping move aims at. The sums need that room at the end."""
    if not scene.move or scene.sums:
        return None
    x, y = centre(scene.move.cell, scene.n)
    x, y = x + scene.move.right, y + scene.move.down
    return None if 0 < x < scene.n and 0 < y < scene.n else (x, y)


def arrows(move: Move, n: int) -> list[list[Point]]:
    """One arrow, or for a move that wraps, one that leaves and one that comes back in."""
    x, y = centre(move.cell, n)
    dx, dy = move.right, move.down
    starts = dict.fromkeys([(x, y), ((x + dx) % n - dx, (y + dy) % n - dy)])
    ux, uy = 0.13 * dx / hypot(dx, dy), 0.13 * dy / hypot(dx, dy)
    strokes = []
    for x, y in starts:
        tip_x, tip_y = tip = x + 0.72 * dx, y + 0.72 * dy
        strokes.append([(x + 0.3 * dx, y + 0.3 * dy), tip])
        strokes.append(
            [(tip_x - ux - uy, tip_y - uy + ux), tip, (tip_x - ux + uy, tip_y - uy - ux)]
        )
    return strokes


def haloed(strokes: list[list[Point]]) -> list[Lines]:
    return [Lines(palette.PAPER, 0.13, strokes), Lines(palette.ALERT, 0.07, strokes)]


def box(at: Point) -> list[Point]:
    turns = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    return [(at[0] + 0.42 * dx, at[1] + 0.42 * dy) for dx, dy in turns]


def corners(at: Point) -> list[list[Point]]:
    x, y = at
    return [
        [
            (x + 0.43 * dx, y + 0.2 * dy),
            (x + 0.43 * dx, y + 0.43 * dy),
            (x + 0.2 * dx, y + 0.43 * dy),
        ]
        for dx in (-1, 1)
        for dy in (-1, 1)
    ]


def slash(at: Point) -> list[list[Point]]:
    """A stroke through a cell, broken so that the number stays legible."""
    x, y = at
    return [[(x + 0.42 * d, y - 0.42 * d), (x + 0.24 * d, y - 0.24 * d)] for d in (-1, 1)]


def cross(at: Point) -> list[list[Point]]:
    x, y = at
    return [[(x - 0.12, y - 0.12 * d), (x + 0.12, y + 0.12 * d)] for d in (-1, 1)]
