"""Any set of cells as a few runs, and as short SVG path data.

A cell is one dash of a dashed stroke that is a cell wide. So one stroke draws every second cell of
a row or column, which is how a chessboard colour lies, and two draw a whole row.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sitegen._puzzles.model import place

DASHED = "1"  # the stroke-dasharray that the paths need


class Tiling(NamedTuple):
    runs: Sequence[range]
    path: str


def tiling(cells: Sequence[int], n: int) -> Tiling:
    return _tiling(tuple(cells), n)


@lru_cache(maxsize=256)  # a turn's cells are asked for by the plan, by its frame and by its list
def _tiling(cells: tuple[int, ...], n: int) -> Tiling:
    found = list(runs(cells, n))
    return Tiling(found, "".join([stroke(run, n) for run in found]))


def runs(cells: Sequence[int], n: int) -> Iterator[range]:
    """Each is part of a row or an anti-diagonal, or every second cell of a row or column."""
    left = bytearray(n * n + 2 * n + 1)  # two empty rows below end any run that goes down
    for cell in cells:
        left[cell] = 1
    first = left.find(1)
    while first > 0:
        column = (first - 1) % n
        if column < n - 1 and left[first + 1]:
            hop, end = 1, first + n - column
        elif column < n - 2 and left[first + 2]:
            hop, end = 2, first + n - column
        elif left[first + n]:  # alone, since the rows below it make longer runs
            hop, end = 1, first + 1
        elif column > 0 and left[first + n - 1]:
            hop, end = n - 1, first + column * (n - 1) + 1
        else:
            hop, end = 2 * n, len(left)
        unbroken, _, _ = left[first:end:hop].partition(b"\0")
        length = len(unbroken)
        run = range(first, first + length * hop, hop)
        left[first : run.stop : hop] = bytes(length)
        yield run
        first = left.find(1, first)


def stroke(run: range, n: int) -> str:
    (top, start), (bottom, end) = place(run[0], n), place(run[-1], n)
    if top == bottom:
        dashes = f"M{start} {top}.5h{end - start + 1}"
        if run.step == 1 and len(run) > 1:
            return f"{dashes}M{start + 1} {top}.5h{end - start}"
        return dashes
    if start == end:
        return f"M{start}.5 {top}v{bottom - top + 1}"
    # Upwards, since that takes the fewest characters.
    return f"M{end} {bottom}.5h1" + "m0-1h1" * (len(run) - 1)
