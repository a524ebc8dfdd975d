"""A scene as one line of SVG 1.1 with no style sheet, ids or references, so that it travels."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from sitegen._drawing import geometry, palette, shapes
from sitegen._drawing.geometry import BASELINE, UNIT
from sitegen._drawing.scene import Scene
from sitegen._drawing.tiling import DASHED, tiling

FONT = f'font-family="{geometry.FONT}" text-anchor="middle"'


def svg(scene: Scene, *, label: str = "", attributes: str = "") -> str:
    """`label` is for screen readers. Without it the picture holds no words."""
    board = tiles(scene) + grid(scene.n) + marks(scene) + numbers(scene)
    return framed(scene, board, label, attributes)


def framed(scene: Scene, board: str, label: str = "", attributes: str = "") -> str:
    frame = shapes.frame(scene)
    cell = geometry.CELL_PIXELS["small" if scene.n <= geometry.SMALL else "large"]
    pixels = round(frame.side * cell)
    named = f' role="img" aria-label="{escape(label)}"' if label else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}"'
        f' viewBox="{units(*frame, frame.side)}"{named}{attributes}>{board}{labels(scene)}</svg>'
    )


def units(*lengths: float) -> str:
    return " ".join(map(unit, lengths))


@lru_cache(maxsize=1024)  # a site has few lengths, and spells each many times
def unit(length: float) -> str:
    return f"{round(length * UNIT, 2):g}"


HALF_TURN = f"a{units(geometry.RING_RADIUS, geometry.RING_RADIUS)} 0 0 0 "
ROUND_FROM_THE_LEFT = "".join(HALF_TURN + units(way * geometry.RING_RADIUS, 0) for way in (2, -2))


def tiles(scene: Scene) -> str:
    paths = "".join(
        f'<path stroke="{group.colour}" d="{tiling(group.cells, scene.n).path}"/>'
        for group in scene.tiles
        if group.cells
    )
    return (
        f'<g transform="scale({UNIT})" fill="none" stroke-dasharray="{DASHED}"'
        f' shape-rendering="crispEdges">{paths}</g>'
    )


def grid(n: int) -> str:
    """Each line is one thin dash of a stroke that is as wide as the board."""
    width = geometry.GRID_WIDTH
    start, middle, length = unit(-width / 2), unit(n / 2), unit(n + width)
    return (
        f'<path fill="none" stroke="{palette.GRID}" stroke-opacity="{palette.GRID_OPACITY}"'
        f' stroke-width="{unit(n)}" stroke-dasharray="{units(width, 1 - width)}"'
        f' d="M{start} {middle}h{length}M{middle} {start}v{length}"/>'
    )


def marks(scene: Scene) -> str:
    paths = list(map(stroked, shapes.lines(scene)))
    if scene.fingers:
        pen = shapes.ring_pen(scene)
        paths.append(path(pen.colour, pen.width, (ring(cell, scene.n) for cell in scene.fingers)))
    if scene.spectator:
        paths.append(f'<path fill="{palette.FINGER}" d="{ring(scene.spectator, scene.n)}"/>')
        paths += map(stroked, shapes.hops(scene))
    return rounded(paths)


def rounded(paths: Iterable[str]) -> str:
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'


def stroked(lines: shapes.Strokes) -> str:
    data = ("M" + " ".join(units(*at) for at in stroke) for stroke in lines.strokes)
    return path(lines.colour, lines.width, data)


def ring(cell: int, n: int) -> str:
    x, y = shapes.centre(cell, n)
    return f"M{units(x - geometry.RING_RADIUS, y)}{ROUND_FROM_THE_LEFT}"


def path(colour: str, width: float, data: Iterable[str]) -> str:
    return f'<path stroke="{colour}" stroke-width="{unit(width)}" d="{"".join(data)}"/>'


def numbers(scene: Scene) -> str:
    """A text for each row and a tspan for each number, which stays centred in any font."""
    n, size = scene.n, shapes.board_size(scene.n)
    last, texts = n * n, []
    for row in range(n):
        spans, y = [], row * UNIT
        for column, number in enumerate(scene.numbers[row * n : row * n + n]):
            if number is None:
                continue
            if row * n + column + 1 == scene.spectator:
                spans.append(f'<tspan x="{column * UNIT}" fill="{palette.PAPER}">{number}</tspan>')
            elif 0 < number <= last:
                spans.append(f'<tspan x="{column * UNIT}">{number}</tspan>')
            else:
                own = shapes.number_size(number, n)
                lifted = f'y="{unit(row + BASELINE * (own - size))}" font-size="{unit(own)}"'
                texts.append(f'<text {lifted}><tspan x="{column * UNIT}">{number}</tspan></text>')
        if spans:
            texts.append(f'<text y="{y}">{"".join(spans)}</text>')
    return inked("".join(texts), FONT, size)


def inked(texts: str, font: str, size: float) -> str:
    """Texts whose x and y count from the centre of the first cell."""
    return (
        f'<g transform="translate({units(0.5, 0.5 + BASELINE * size)})" {font}'
        f' font-size="{unit(size)}" fill="{palette.INK}">{texts}</g>'
    )


def labels(scene: Scene) -> str:
    texts = "".join(
        f'<text x="{unit(x)}" y="{unit(y + BASELINE * size)}" font-size="{unit(size)}">'
        f"{text}</text>"
        for (x, y), text, size in shapes.labels(scene)
    )
    return f'<g class="labels" {FONT} fill="{palette.LABEL}">{texts}</g>' if texts else ""
