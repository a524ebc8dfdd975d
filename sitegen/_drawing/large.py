"""Light SVG for the site's large boards, which are nearly all of its bytes."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from math import ceil

from sitegen._drawing import svg
from sitegen._drawing.geometry import UNIT
from sitegen._drawing.scene import Scene
from sitegen._drawing.svg import unit, units
from sitegen._drawing.tiling import DASHED, tiling
from sitegen._puzzles.model import Trace

BAND_ROWS = 10
MONOSPACE = 'font-family="Menlo,DejaVu Sans Mono,Consolas,monospace" text-anchor="middle"'
ADVANCE = 0.602  # a digit's width ÷ type size in Menlo and DejaVu; textLength fits other fonts
WIDEST = 0.92  # of a cell


class LargeBoard:
    """A full board's pictures, made of shared parts.

    A tspan costs 25 bytes a number, so here each row is one line of monospaced text.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene, self.n = scene, scene.n
        self._tiles, self._marks = svg.tiles(scene), svg.marks(scene)
        numbers = scene.numbers
        self._rows = number_rows(scene.n, numbers if isinstance(numbers, range) else tuple(numbers))

    def standalone(self, label: str = "") -> str:
        board = self._tiles + svg.grid(self.n) + self._marks + self._inked(self._rows)
        return svg.framed(self.scene, board, label)

    @cached_property
    def overview(self) -> str:
        """The colours without the numbers. The bands borrow its tiles."""
        return (
            f'<svg viewBox="{units(0, 0, self.n, self.n)}" aria-hidden="true">'
            f'<g id="tiles">{self._tiles}{self._marks}</g></svg>'
        )

    @cached_property
    def bands(self) -> str:
        """Every number, in strips that a browser lays out only when they scroll into view."""
        strips = [f'<svg class="defs"><defs><g id="grid">{svg.grid(self.n)}</g></defs></svg>']
        for top in range(0, self.n, BAND_ROWS):
            rows = self._rows[top : top + BAND_ROWS]
            view = units(0, top, self.n, len(rows))
            strips.append(
                f'<div style="--rows:{len(rows)}"><svg viewBox="{view}">'
                f'<use href="#tiles"/><use href="#grid"/>{self._inked(rows)}</svg></div>'
            )
        return "".join(strips)

    def _inked(self, rows: Sequence[str]) -> str:
        return svg.inked(" ".join(rows), MONOSPACE, 1 / characters_to_a_cell(self.n) / ADVANCE)


def characters_to_a_cell(n: int) -> int:
    return len(str(n * n - 1)) + 1


@lru_cache(maxsize=1)  # every method for a size shares them
def number_rows(n: int, numbers: Sequence[int]) -> list[str]:
    return [" ".join(row_texts(n, row, numbers[row * n : row * n + n])) for row in range(n)]


def row_texts(n: int, row: int, numbers: Sequence[int]) -> Iterator[str]:
    """One text for each run of equally long numbers, since only those can all be centred."""
    pitch, column = characters_to_a_cell(n), 0
    for digits, group in groupby(map(str, numbers), len):
        run = list(group)
        x = column + (len(run) - 1) / 2
        length = len(run) - 1 + min(digits / pitch, WIDEST)
        gap = pitch - digits
        spacing = ' xml:space="preserve"' if gap > 1 else ""
        yield (
            f'<text x="{unit(x)}" y="{row * UNIT}" textLength="{unit(length)}"{spacing}>'
            f"{(' ' * gap).join(run)}</text>"
        )
        column += len(run)


def chapters(trace: Trace) -> list[range]:
    """The steps in about n groups: single turns of a plan, or runs of n numbers of a square."""
    count = len(trace.steps)
    length = ceil(count / (trace.n + 1))
    return [range(first, min(first + length, count + 1)) for first in range(1, count + 1, length)]


def frames(trace: Trace, scene: Scene) -> tuple[str, Sequence[str]]:
    """Shared definitions, and for each chapter a frame: what changes now, over what stands.

    Each chapter's cells are written once, as `#n0`, `#n1` and so on. The group `#g1` holds `#n1`
    and all that stand with it: the earlier chapters of a square, the later ones of a plan.
    """
    n, groups, pictures = trace.n, [], []
    for index, chapter in enumerate(chapters(trace)):
        cells: list[int] = []
        for step in chapter:
            cells += trace.steps[step - 1].cells
        groups.append(f'<g id="g{index}"><path id="n{index}" d="{tiling(cells, n).path}"/>')
        pictures.append(
            f'<svg class="frame" viewBox="0 0 {n} {n}" aria-hidden="true">'
            f'<use href="#g{index}"/><use href="#n{index}"/></svg>'
        )
    nested = "".join(reversed(groups) if trace.fills else groups)
    unchanged = f'<path d="{tiling(scene.boxed, n).path}"/>' if scene.boxed else ""
    closed = nested + unchanged + "</g>" * len(groups)
    style = f"<style>.frame{{stroke-dasharray:{DASHED}}}</style>"
    return f'<svg class="defs">{style}<defs>{closed}</defs></svg>', pictures
