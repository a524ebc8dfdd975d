"""Every length and threshold of a picture, for Python's drawers and the browser's alike.

Lengths are in cells, with x to the right and y down.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sitegen._drawing import palette

Point = tuple[float, float]
Stroke = Sequence[Point]


class Pen(NamedTuple):
    colour: str
    width: float
    haloed: bool = False  # edged in white, to stand out on any tile


SMALL = 10  # up to here a board fits a phone, and every step has its own picture

UNIT = 10  # SVG user units to a cell; some renderers set very small type badly
CELL_PIXELS = {"small": 48, "large": 40}
PREVIEW, PREVIEW_BOARD = (600, 315), 300  # pixels of a link's card, and of the board on it
MARGINS = {  # left, top, and both sides together, which equals top and bottom together
    "axes": (0.7, 1.1, 1.8),
    "plain": (0.1, 0.1, 0.2),
    "lens": (0.75, 0.1, 0.85),
}
GRID_WIDTH = 0.025

FONT = "system-ui,Helvetica,Arial,sans-serif"
BASELINE = 0.36  # of the type size, below the centre; dominant-baseline is not portable
TYPE_SIZES = {"number": 0.46, "sum": 0.36, "axis": 0.27, "lens-axis": 0.31}  # at most
TYPE_ROOM = 1.24  # a number's type size times its length, at most
AXIS_GAP: Point = (0.38, 0.4)  # from the board's edge to the centre of a label
SUM_GAP: Point = (0.62, 0.42)

HALO = 0.06
RING_RADIUS = 0.42
TICK = (0.04, 0.17)  # from and to, past the edge
ARROW = {"tail": 0.3, "tip": 0.72, "barb": 0.13}  # the first two are shares of the move
PENS = {
    "ring": Pen(palette.FINGER, 0.07),
    "tick": Pen(palette.LABEL, 0.03),
    "arrow": Pen(palette.ALERT, 0.07, haloed=True),
    # While a picture follows one spectator: its way, and the places of all the others.
    "hop": Pen(palette.FINGER, 0.06, haloed=True),
    "faint-ring": Pen(palette.FINGER, 0.03),
}

_BOX = [[(-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42), (-0.42, -0.42)]]
_CORNERS = [
    [(0.43 * x, 0.2 * y), (0.43 * x, 0.43 * y), (0.2 * x, 0.43 * y)]
    for x in (-1, 1)
    for y in (-1, 1)
]
# Broken in the middle, so that the number stays legible.
_SLASH = [[(-0.42, 0.42), (-0.24, 0.24)], [(0.42, -0.42), (0.24, -0.24)]]
# On the bottom left corner, where the blocked move would have come in.
_CROSS = [[(-0.62, 0.62), (-0.38, 0.38)], [(-0.62, 0.38), (-0.38, 0.62)]]
MARKS = {  # a pen, and its strokes from the centre of a cell
    "crossed": (Pen(palette.ALERT, 0.07), _SLASH),
    "boxed": (Pen(palette.INK, 0.06), _BOX),
    "faulty": (Pen(palette.ALERT, 0.07, haloed=True), _BOX),
    "blocked": (Pen(palette.ALERT, 0.06), _CORNERS),
    "barred": (Pen(palette.ALERT, 0.07, haloed=True), _CROSS),
    "ghost": (Pen(palette.LABEL, 0.04), _CORNERS),
    "cursor": (Pen(palette.FINGER, 0.09, haloed=True), _CORNERS),
}
