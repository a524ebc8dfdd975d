"""A scene as text: a Markdown table, a LaTeX array, or aligned columns."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sitegen._drawing.scene import Scene


class Notation(NamedTuple):
    """How a format writes each state of a cell. The number stands for %s."""

    empty: str
    boxed: str
    crossed: str
    finger: str
    blocked: str
    faulty: str
    with_turn: str
    diagonals: str
    total: str = "=%s"


TEXT = Notation(".", "[%s]", "x%s", "(%s)", "%s!", "%s?", "%s:%d", "↘%s ↗%s")
MARKDOWN = Notation("·", "**%s**", "~~%s~~", "(%s)", "%s!", "%s ✗", "%s:%d", "↘%s ↗%s")
LATEX = Notation(
    r"\cdot",
    r"\boxed{%s}",
    r"{\times}%s",
    "(%s)",
    r"\underline{%s}",
    r"%s\,?",
    "%s_{%d}",
    r"{\searrow}%s\ {\nearrow}%s",
)


def rows(scene: Scene, notation: Notation) -> Iterator[list[str]]:
    """One at a time, since there may be a million cells. Sums add a column and a row."""
    n, sums = scene.n, scene.sums
    turns = [0] * (n * n + 1)
    for group in scene.tiles:
        if group.turn:
            for cell in group.cells:
                turns[cell] = group.turn
    patterns = [(pattern, set(on)) for pattern, on in marks(scene, notation).values() if on]

    def written(cell: int) -> str:
        number = scene.numbers[cell - 1]
        text = notation.empty if number is None else str(number)
        if turns[cell]:
            text = notation.with_turn % (text, turns[cell])
        for pattern, marked in patterns:
            if cell in marked:
                text = pattern % text
        return text

    for row in range(n):
        cells = [written(cell) for cell in range(row * n + 1, row * n + n + 1)]
        yield [*cells, notation.total % sums[row]] if sums else cells
    if sums:
        below = [notation.total % total for total in sums[n : 2 * n]]
        yield [*below, notation.diagonals % tuple(sums[2 * n :])]


def marks(scene: Scene, notation: Notation) -> dict[str, tuple[str, Sequence[int]]]:
    """Each kind of mark, by its name in the legend."""
    return {
        "placed" if scene.axes else "left": (notation.boxed, scene.boxed),
        "removed": (notation.crossed, scene.crossed),
        "finger": (notation.finger, scene.fingers),
        "blocked": (notation.blocked, [scene.blocked] if scene.blocked else []),
        "faulty": (notation.faulty, scene.faulty),
    }


def legend(scene: Scene, notation: Notation) -> dict[str, str]:
    """A sample of each mark that the scene uses, by its name in the legend."""
    used = {name: pattern % "n" for name, (pattern, on) in marks(scene, notation).items() if on}
    if any(group.turn and group.cells for group in scene.tiles):
        used["turn"] = notation.with_turn.replace("%d", "%s") % ("n", "t")
    return used


def text(scene: Scene, notes: Sequence[str]) -> str:
    width = max(len(cell) for row in rows(scene, TEXT) for cell in row[: scene.n])
    lines = [" ".join([cell.rjust(width) for cell in row]) for row in rows(scene, TEXT)]
    return "\n".join([*lines, "", *notes, ""])


def markdown(scene: Scene, notes: Sequence[str]) -> str:
    header = [[" "] * columns(scene), [":-:"] * columns(scene)]
    lines = [f"| {' | '.join(row)} |" for row in chain(header, rows(scene, MARKDOWN))]
    return "\n\n".join(["\n".join(lines), *notes]) + "\n"


def latex(scene: Scene, notes: Sequence[str]) -> str:
    lines = [" & ".join(row) + r" \\ \hline" for row in rows(scene, LATEX)]
    opening = rf"\begin{{array}}{{|{'c|' * columns(scene)}}} \hline"
    return "\n".join([*(f"% {note}" for note in notes), opening, *lines, r"\end{array}", ""])


def columns(scene: Scene) -> int:
    return scene.n + 1 if scene.sums else scene.n
