"""A scene as text: a Markdown table, a LaTeX array, or aligned columns."""

from collections.abc import Sequence
from typing import NamedTuple

from sitegen._drawing.scene import Scene


class Notation(NamedTuple):
    """How a format writes each state of a cell. The number stands for %s."""

    empty: str
    boxed: str
    crossed: str
    finger: str
    blocked: str
    with_turn: str


TEXT = Notation(".", "[%s]", "x%s", "(%s)", "%s!", "%s:%d")
MARKDOWN = Notation("·", "**%s**", "~~%s~~", "(%s)", "%s!", "%s:%d")
LATEX = Notation(r"\cdot", r"\boxed{%s}", r"{\times}%s", "(%s)", r"\underline{%s}", "%s_{%d}")


def rows(scene: Scene, notation: Notation) -> list[list[str]]:
    cells = [notation.empty if number is None else str(number) for number in scene.numbers]
    for group in scene.tiles:
        for cell in group.cells if group.turn else ():
            cells[cell - 1] = notation.with_turn % (cells[cell - 1], group.turn)
    for pattern, marked in marks(scene, notation).values():
        for cell in marked:
            cells[cell - 1] = pattern % cells[cell - 1]
    return [cells[start : start + scene.n] for start in range(0, len(cells), scene.n)]


def marks(scene: Scene, notation: Notation) -> dict[str, tuple[str, Sequence[int]]]:
    """Each kind of mark, by its name in the legend."""
    return {
        "placed" if scene.axes else "left": (notation.boxed, scene.boxed),
        "removed": (notation.crossed, scene.crossed),
        "finger": (notation.finger, scene.fingers),
        "blocked": (notation.blocked, [scene.blocked] if scene.blocked else []),
    }


def legend(scene: Scene, notation: Notation) -> dict[str, str]:
    """A sample of each mark that the scene uses, by its name in the legend."""
    used = {name: pattern % "n" for name, (pattern, on) in marks(scene, notation).items() if on}
    if any(group.turn for group in scene.tiles):
        used["turn"] = notation.with_turn.replace("%d", "%s") % ("n", "t")
    return used


def text(scene: Scene, notes: Sequence[str]) -> str:
    table = rows(scene, TEXT)
    width = max(len(cell) for row in table for cell in row)
    lines = [" ".join(cell.rjust(width) for cell in row) for row in table]
    return "\n".join([*lines, "", *notes, ""])


def markdown(scene: Scene, notes: Sequence[str]) -> str:
    header = [[" "] * scene.n, [":-:"] * scene.n]
    lines = [f"| {' | '.join(row)} |" for row in header + rows(scene, MARKDOWN)]
    return "\n\n".join(["\n".join(lines), *notes]) + "\n"


def latex(scene: Scene, notes: Sequence[str]) -> str:
    lines = [" & ".join(row) + r" \\ \hline" for row in rows(scene, LATEX)]
    opening = rf"\begin{{array}}{{|{'c|' * scene.n}}} \hline"
    return "\n".join([*(f"% {note}" for note in notes), opening, *lines, r"\end{array}", ""])
