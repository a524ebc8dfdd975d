"""What a picture shows: one step, or a whole solution. `board/scene.ts` is its browser twin."""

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
    spectator: int | None = None  # the finger that beats the plan
    route: Sequence[int] = ()  # the way that it came in this turn


def scene_of(trace: Trace, step: int | None) -> Scene:
    """With no step, the whole answer. A wrong one has its fault in its last step."""
    if step == 0:
        return untouched(trace)
    if step is None:
        step = len(trace.steps)
        scene = filled(trace, step) if trace.fills else whole_plan(trace)
    else:
        scene = filling(trace, step) if trace.fills else clearing(trace, step)
    return scene._replace(faulty=trace.steps[step - 1].faulty)


def scene_of_moves(trace: Trace, turn: int) -> Scene:
    """A turn in which the finger has moved, and nothing has gone yet."""
    return remaining(trace, turn - 1)._replace(fingers=trace.places(turn))


def with_walk(scene: Scene, trace: Trace, turn: int) -> Scene:
    """Add the spectator who beats the plan, if there is one."""
    if leg := trace.steps[turn - 1].leg:
        return scene._replace(spectator=leg.route[-1], route=leg.route)
    # A stranded finger has no leg in this turn, and stays where the last one ended.
    earlier = trace.steps[turn - 2].leg if turn > 1 else None
    return scene._replace(spectator=earlier.route[-1]) if earlier else scene


def untouched(trace: Trace) -> Scene:
    """Step 0: an empty board to fill, or a full one with the finger on its first picture."""
    return filled(trace, 0) if trace.fills else remaining(trace, 0)._replace(fingers=[1])


def filled(trace: Trace, last: int) -> Scene:
    """The numbers of the steps up to `last`, each coloured by its step."""
    count = len(trace.steps)
    by_colour: dict[str, list[int]] = defaultdict(list)
    numbers: list[int | None] = [None] * trace.n**2
    for cell, step in enumerate(trace.at, start=1):
        if 0 < step <= last:
            by_colour[palette.along(palette.RAMP, step, count)].append(cell)
            numbers[cell - 1] = trace.numbers[cell - 1]
    tiles = [Tiles(shade, cells) for shade, cells in by_colour.items()]
    return Scene(trace.n, tiles, numbers, axes=True, sums=trace.sums if last == count else ())


def filling(trace: Trace, number: int) -> Scene:
    step = trace.steps[number - 1]
    return filled(trace, number)._replace(boxed=step.cells, move=step.move, blocked=step.blocked)


def whole_plan(trace: Trace) -> Scene:
    """Every picture, coloured by the turn that removes it."""
    tiles = [
        Tiles(palette.turn_colour(turn, len(trace.steps)), step.cells, turn)
        for turn, step in enumerate(trace.steps, start=1)
    ]
    left = trace.standing(len(trace.steps))
    tiles.append(Tiles(palette.PAPER, left))
    return Scene(trace.n, tiles, trace.numbers, axes=False, boxed=left if len(left) == 1 else ())


def remaining(trace: Trace, last: int, crossed: Sequence[int] = ()) -> Scene:
    """The pictures that the turns up to `last` have left, and any that are `crossed` out."""
    n, staying = trace.n, trace.standing(last)
    numbers: list[int | None] = [None] * n**2
    for cell in [*staying, *crossed]:
        numbers[cell - 1] = trace.numbers[cell - 1]
    tiles = chequered(staying, n, palette.CHESSBOARD) + chequered(crossed, n, palette.REMOVED)
    return Scene(n, tiles, numbers, axes=False, crossed=crossed)


def clearing(trace: Trace, turn: int) -> Scene:
    return remaining(trace, turn, trace.steps[turn - 1].cells)._replace(fingers=trace.places(turn))


def chequered(cells: Sequence[int], n: int, shades: tuple[str, str]) -> list[Tiles]:
    return [
        Tiles(shade, [cell for cell in cells if colour(cell, n) == side])
        for side, shade in enumerate(shades)
    ]
