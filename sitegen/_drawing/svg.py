"""A scene as one line of SVG 1.1 with no style sheet, ids or references, so that it travels."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from operator import sub

from sitegen._drawing import palette, shapes
from sitegen._drawing.scene import Scene
from sitegen._puzzles.model import place

UNIT = 10  # user units to a cell; some renderers set very small type badly
FONT = 'font-family="system-ui,Helvetica,Arial,sans-serif" text-anchor="middle"'
BASELINE = 0.36  # of the type size, below the centre; dominant-baseline is not portable
EMPTY_SPAN = re.compile(r"<tspan[^>]*></tspan>")


def svg(scene: Scene, *, label: str = "", attributes: str = "") -> str:
    """`label` is for screen readers. Without it the picture holds no words."""
    frame = shapes.frame(scene)
    pixels = round(frame.side * (48 if scene.n <= 10 else 40))
    named = f' role="img" aria-label="{escape(label)}"' if label else ""
    rows = "".join(number_rows(scene.n, scene.numbers))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}"'
        f' viewBox="{units(*frame, frame.side)}"{named}{attributes}>'
        f"{tiles(scene)}{grid(scene.n)}{marks(scene)}{ink(scene.n, rows)}{labels(scene)}</svg>"
    )


def units(*lengths: float) -> str:
    return " ".join(map(_unit, lengths))


@lru_cache(maxsize=4096)
def _unit(length: float) -> str:
    return f"{round(length * UNIT, 2):g}"


def tiles(scene: Scene) -> str:
    paths = "".join(
        f'<path stroke="{group.colour}" d="{cells_path(group.cells, scene.n)}"/>'
        for group in scene.tiles
        if group.cells
    )
    return f'<g transform="scale({UNIT})" fill="none" shape-rendering="crispEdges">{paths}</g>'


def cells_path(cells: Sequence[int], n: int) -> str:
    """Cells as strokes one unit wide. Relative moves repeat, so they compress to almost nothing."""
    return _cells_path(tuple(cells), n)


@lru_cache(maxsize=256)  # a plan's turns are drawn whole, and again as frames
def _cells_path(cells: tuple[int, ...], n: int) -> str:
    hops = _hops(n)
    spots = [hops.spots[cell] for cell in cells]
    row, column = place(cells[0], n)
    return f"M{column} {row}.5h1" + "".join(map(hops.__getitem__, map(sub, spots[1:], spots)))


class _Hops(dict[int, str]):
    """Path data from one cell to the next, keyed by the difference of their spots."""

    def __init__(self, n: int) -> None:
        # On rows twice as wide as the board, a difference gives both its rows and its columns.
        self.n = n
        self.spots = [0]
        for row in range(n):
            self.spots += range(2 * n * row, 2 * n * row + n)
        self[1] = "h1"

    def __missing__(self, difference: int) -> str:
        down, right = divmod(difference + self.n, 2 * self.n)
        self[difference] = f"m{right - self.n - 1} {down}h1"
        return self[difference]


_hops = lru_cache(maxsize=2)(_Hops)


def grid(n: int) -> str:
    side = n * UNIT
    across = f"M0 0h{side}" + f"m-{side} {UNIT}h{side}" * n
    down = f"M0 0v{side}" + f"m{UNIT}-{side}v{side}" * n
    pen = f'stroke="{palette.GRID}" stroke-opacity="{palette.GRID_OPACITY}" stroke-width=".25"'
    return f'<path fill="none" {pen} d="{across}{down}"/>'


def marks(scene: Scene) -> str:
    paths = [
        pen(colour, width, ("M" + " ".join(units(*at) for at in stroke) for stroke in strokes))
        for colour, width, strokes in shapes.lines(scene)
    ]
    if scene.fingers:
        radius = shapes.RING_RADIUS
        arc = f"a{units(radius, radius)} 0 0 0 "
        ring = f"{arc}{units(2 * radius, 0)}{arc}{units(-2 * radius, 0)}"
        centres = (shapes.centre(cell, scene.n) for cell in scene.fingers)
        rings = (f"M{units(x - radius, y)}{ring}" for x, y in centres)
        paths.append(pen(palette.FINGER, shapes.RING_WIDTH, rings))
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'


def pen(colour: str, width: float, data: Iterable[str]) -> str:
    return f'<path stroke="{colour}" stroke-width="{units(width)}" d="{"".join(data)}"/>'


def ink(n: int, rows: str) -> str:
    size = shapes.text_size(n * n)
    shift = units(0.5, 0.5 + BASELINE * size)
    return (
        f'<g transform="translate({shift})" {FONT} font-size="{units(size)}"'
        f' fill="{palette.INK}">{rows}</g>'
    )


def number_rows(n: int, numbers: Sequence[int | None]) -> Sequence[str]:
    """A text for each row and a tspan for each number, which stays centred in any font."""
    if numbers == range(1, n * n + 1):
        return _picture_rows(n)
    return list(_rows(n, ["" if number is None else str(number) for number in numbers]))


@lru_cache(maxsize=1)  # every method for a size shares them
def _picture_rows(n: int) -> Sequence[str]:
    return list(_rows(n, numerals(n * n)[1 : n * n + 1]))


def _rows(n: int, texts: Sequence[str]) -> Iterator[str]:
    parts = [part for x in range(n) for part in (f'<tspan x="{x * UNIT}">', "", "</tspan>")]
    for row in range(n):
        parts[1::3] = shown = texts[row * n : row * n + n]
        spans = "".join(parts) if all(shown) else EMPTY_SPAN.sub("", "".join(parts))
        yield f'<text y="{row * UNIT}">{spans}</text>' if spans else ""


def numerals(largest: int) -> Sequence[str]:
    """str(k) at index k, at least up to `largest`. All sizes share the one list."""
    _numerals.extend(map(str, range(len(_numerals), largest + 1)))
    return _numerals


_numerals: list[str] = []


def labels(scene: Scene) -> str:
    texts = "".join(
        f'<text x="{units(x)}" y="{units(y + BASELINE * size)}" font-size="{units(size)}">'
        f"{text}</text>"
        for (x, y), text, size in shapes.labels(scene)
    )
    return f'<g class="labels" {FONT} fill="{palette.LABEL}">{texts}</g>' if texts else ""
