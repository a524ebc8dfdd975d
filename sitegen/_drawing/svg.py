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
    paths = [
        path(colour, width, ("M" + " ".join(units(*at) for at in stroke) for stroke in strokes))
        for colour, width, strokes in shapes.lines(scene)
    ]
    if scene.fingers:
        radius, pen = geometry.RING_RADIUS, geometry.PENS["ring"]
        arc = f"a{units(radius, radius)} 0 0 0 "
        ring = f"{arc}{units(2 * radius, 0)}{arc}{units(-2 * radius, 0)}"
        centres = (shapes.centre(cell, scene.n) for cell in scene.fingers)
        paths.append(
            path(pen.colour, pen.width, (f"M{units(x - radius, y)}{ring}" for x, y in centres))
        )
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'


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
            if 0 < number <= last:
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
