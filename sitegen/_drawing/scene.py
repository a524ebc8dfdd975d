"""What a picture shows: one step, or a whole solution. `static/scene.js` is its browser twin."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sitegen._drawing import palette
from sitegen._puzzles.model import Move, Trace, colour


class Tiles(NamedTuple):
    colour: str
    cells: Sequence[int]
    turn: int | None = None  # what the colour stands for, in a whole plan


class Scene(NamedTuple):
    n: int
    tiles: Sequence[Tiles]
    numbers: Sequence[int | None]  # row by row; None where the cell is empty
    axes: bool  # number the rows and columns
    sums: Sequence[int] = ()
    boxed: Sequence[int] = ()  # just placed, or the picture that is left
    crossed: Sequence[int] = ()  # removed in this step
    fingers: Sequence[int] = ()
    faulty: Sequence[int] = ()
    move: Move | None = None
    blocked: int | None = None


def scene_of(trace: Trace, step: int | None) -> Scene:
    if step is None:
        return whole(trace)
    if step == 0:
        return untouched(trace)
    scene = filling(trace, step) if trace.fills else clearing(trace, step)
    return scene._replace(faulty=trace.steps[step - 1].faulty)


def whole(trace: Trace) -> Scene:
    """Every cell, coloured by the step that changes it."""
    n, count = trace.n, len(trace.steps)
    if trace.fills:
        return Scene(n, filled_tiles(trace, count), trace.numbers, axes=True, sums=trace.sums)
    tiles = [
        Tiles(palette.step_colour(turn, count, striped=True), step.cells, turn)
        for turn, step in enumerate(trace.steps, start=1)
    ]
    left = [cell for cell, at in enumerate(trace.changed_at(), start=1) if not at]
    return Scene(n, [*tiles, Tiles(palette.PAPER, left)], trace.numbers, axes=False, boxed=left)


def untouched(trace: Trace) -> Scene:
    """Step 0: an empty board to fill, or a full one with the finger on its first picture."""
    n = trace.n
    if trace.fills:
        return Scene(n, [], [None] * n**2, axes=True)
    tiles = chequered(range(1, n * n + 1), n, palette.CHESSBOARD)
    return Scene(n, tiles, trace.numbers, axes=False, fingers=[1])


def filling(trace: Trace, number: int) -> Scene:
    step = trace.steps[number - 1]
    tiles = filled_tiles(trace, number)
    return Scene(
        trace.n,
        tiles,
        numbers_on(tiles, trace),
        axes=True,
        sums=trace.sums if number == len(trace.steps) else (),
        boxed=step.cells,
        move=step.move,
        blocked=step.blocked,
    )


def clearing(trace: Trace, number: int) -> Scene:
    n, step = trace.n, trace.steps[number - 1]
    staying = [cell for cell, at in enumerate(trace.changed_at(), start=1) if not 0 < at <= number]
    tiles = chequered(staying, n, palette.CHESSBOARD) + chequered(step.cells, n, palette.REMOVED)
    fingers = list(filter(step.fingers.test(n), staying)) if step.fingers else []
    return Scene(
        n, tiles, numbers_on(tiles, trace), axes=False, crossed=step.cells, fingers=fingers
    )


def chequered(cells: Sequence[int], n: int, shades: tuple[str, str]) -> list[Tiles]:
    return [
        Tiles(shade, [cell for cell in cells if colour(cell, n) == side])
        for side, shade in enumerate(shades)
    ]


def filled_tiles(trace: Trace, last: int) -> list[Tiles]:
    by_colour: dict[str, list[int]] = defaultdict(list)
    for number, step in enumerate(trace.steps[:last], start=1):
        by_colour[palette.step_colour(number, len(trace.steps), striped=False)] += step.cells
    return [Tiles(shade, cells) for shade, cells in by_colour.items()]


def numbers_on(tiles: Sequence[Tiles], trace: Trace) -> list[int | None]:
    numbers: list[int | None] = [None] * trace.n**2
    for group in tiles:
        for cell in group.cells:
            numbers[cell - 1] = trace.numbers[cell - 1]
    return numbers
