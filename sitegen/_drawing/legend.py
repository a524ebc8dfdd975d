"""The legend under a figure: a sample of each mark that it shows."""

from html import escape
from urllib.parse import quote

from sitegen._drawing import palette, shapes, svg
from sitegen._drawing.geometry import PENS, UNIT
from sitegen._drawing.scene import Scene
from sitegen._wording.catalogue import Words

# Inline, since the page may be anyone's.
LEGEND = "display:flex;flex-wrap:wrap;justify-content:center;gap:.1em 1em;font-size:.78em"
ENTRY = "display:inline-flex;align-items:center;gap:.35em"
SAMPLE = "flex:none;width:1.5em;height:1.5em;print-color-adjust:exact"

CELL = Scene(1, tiles=(), numbers=[None], axes=False)
LIGHT, DARK = palette.CHESSBOARD
FIRST, SECOND = palette.RAMP[0], palette.RAMP[12]


def tile(colour: str, left: float = 0) -> str:
    return f'<path fill="{colour}" d="M{UNIT} 0H{svg.unit(left)}V{UNIT}H{UNIT}z"/>'


def arrow(pen: str, right: int, down: int) -> str:
    strokes = shapes.arrow((0.5 - right / 2, 0.5 - down / 2), right, down)
    return svg.rounded(map(svg.stroked, shapes.drawn(PENS[pen], strokes)))


def as_data_url(drawing: str) -> str:
    view = svg.units(-0.1, -0.1, 1.2, 1.2)
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{drawing}</svg>'
    return "data:image/svg+xml," + quote(picture, safe="/:=")


DRAWINGS = {
    "placed": tile(SECOND) + svg.marks(CELL._replace(boxed=[1])),
    "move": tile(FIRST) + arrow("arrow", 1, -1),
    "blocked": tile(FIRST) + svg.marks(CELL._replace(blocked=1)),
    "turns": "".join(tile(c, at / len(palette.STOPS)) for at, c in enumerate(palette.STOPS)),
    "left": tile(palette.PAPER) + svg.marks(CELL._replace(boxed=[1])),
    "finger": tile(DARK) + svg.marks(CELL._replace(fingers=[1])),
    "removed": tile(palette.REMOVED[0]) + svg.marks(CELL._replace(crossed=[1])),
    "spectator": tile(DARK) + svg.marks(CELL._replace(spectator=1)),
    "walk": tile(LIGHT) + arrow("hop", 1, 0),
    "faulty": tile(LIGHT) + svg.marks(CELL._replace(faulty=[1])),
    "light": tile(LIGHT),
    "dark": tile(DARK),
    "gone": svg.grid(1),
}
SAMPLES = {name: as_data_url(drawing) for name, drawing in DRAWINGS.items()}
SIGNS = {
    "placed": "□", "left": "□", "move": "↗", "blocked": "×",
    "finger": "○", "removed": "╱", "spectator": "●", "walk": "→",
}  # fmt: skip


def marks_in(scene: Scene) -> list[str]:
    """By their names in SAMPLES, and in the messages' `legend`."""
    shows = {
        "placed" if scene.axes else "left": scene.boxed,
        "move": scene.move,
        "blocked": scene.blocked,
        "turns": any(group.turn and group.cells for group in scene.tiles),
        "finger": scene.fingers,
        "removed": scene.crossed,
        "spectator": scene.spectator,
        "walk": len(scene.route) > 1,
        "faulty": scene.faulty,
    }
    return [name for name, is_shown in shows.items() if is_shown]


def legend_of(scene: Scene, words: Words) -> str:
    """HTML that may stand inside a sentence. A screen reader has the picture's description."""
    entries = "".join(
        f'<span style="{ENTRY}"><span style="{SAMPLE};background:url({SAMPLES[name]})"></span>'
        f"{escape(words(f'legend.{name}'))}</span>"
        for name in marks_in(scene)
    )
    return (
        entries
        and f'<span class="sitegen-legend" aria-hidden="true" style="{LEGEND}">{entries}</span>'
    )


def legend_in_words(scene: Scene, words: Words) -> str:
    """For a post that can hold only text beside its pictures."""
    signs = SIGNS | {"faulty": words("legend.red-box")}
    named = [name for name in marks_in(scene) if name in signs]
    return " · ".join(f"{signs[name]} {words(f'legend.{name}')}" for name in named)
