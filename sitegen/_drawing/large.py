"""Light SVG for large boards inside a page, where parts can be drawn once and referred to."""

from collections.abc import Sequence

from sitegen._drawing import svg
from sitegen._drawing.scene import Scene
from sitegen._drawing.svg import UNIT, units
from sitegen._puzzles.model import Trace

BAND_ROWS = 10


def overview(scene: Scene) -> str:
    """The colours without the numbers. The bands borrow its tiles."""
    side = scene.n * UNIT
    return (
        f'<svg viewBox="0 0 {side} {side}" aria-hidden="true">'
        f'<g id="tiles">{svg.tiles(scene)}{svg.marks(scene)}</g></svg>'
    )


def bands(scene: Scene) -> str:
    """Every number, in strips that a browser lays out only when they scroll into view."""
    n = scene.n
    rows = svg.number_rows(n, scene.numbers)
    strips = [f'<svg class="defs"><defs><g id="grid">{svg.grid(n)}</g></defs></svg>']
    for top in range(0, n, BAND_ROWS):
        height = min(BAND_ROWS, n - top)
        # HTML needs no quotes here, and without them the largest page fits its 400 KB.
        numbers = "".join(rows[top : top + height]).replace('"', "")
        strips.append(
            f'<div style="--rows:{height}"><svg viewBox="{units(0, top, n, height)}">'
            f'<use href="#tiles"/><use href="#grid"/>{svg.ink(n, numbers)}</svg></div>'
        )
    return "".join(strips)


def chapters(trace: Trace) -> list[range]:
    """The steps in about n groups: single turns of a plan, or runs of n numbers of a square."""
    count = len(trace.steps)
    length = -(-count // (trace.n + 1))
    return [range(first, min(first + length, count + 1)) for first in range(1, count + 1, length)]


def frames(trace: Trace, scene: Scene) -> tuple[str, Sequence[str]]:
    """Shared definitions, and for each chapter a frame: what changes now, over what stands.

    Each chapter's cells are written once, in nested groups. A group then holds its own
    chapter and all that stand with it: the earlier ones of a square, the later ones of a plan.
    """
    n = trace.n
    layers = [
        [cell for step in chapter for cell in trace.steps[step - 1].cells]
        for chapter in chapters(trace)
    ]
    pictures = [
        f'<svg class="frame" viewBox="0 0 {n} {n}" aria-hidden="true">'
        f'<use href="#with{index}"/><use href="#now{index}"/></svg>'
        for index in range(len(layers))
    ]
    groups = [
        f'<g id="with{index}"><path id="now{index}" d="{svg.cells_path(cells, n)}"/>'
        for index, cells in enumerate(layers)
    ]
    nested = "".join(reversed(groups) if trace.fills else groups)
    unchanged = f'<path d="{svg.cells_path(scene.boxed, n)}"/>' if scene.boxed else ""
    closed = nested + unchanged + "</g>" * len(groups)
    return f'<svg class="defs"><defs>{closed}</defs></svg>', pictures
