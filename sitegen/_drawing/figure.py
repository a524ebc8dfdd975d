"""An answer or one of its steps in any format, with its words."""

from sitegen._drawing import tables
from sitegen._drawing.large import chapters
from sitegen._drawing.scene import scene_of
from sitegen._drawing.svg import svg
from sitegen._puzzles.replay import Replay
from sitegen._puzzles.solution import Solution
from sitegen._wording.captions import caption
from sitegen._wording.catalogue import Words

PICTURES = ("svg", "png", "gif")
TABLES = {
    "markdown": (tables.markdown, tables.MARKDOWN),
    "latex": (tables.latex, tables.LATEX),
    "text": (tables.text, tables.TEXT),
}
FORMATS = (*PICTURES, *TABLES)
MOST_FRAMES = 250


def figure(replay: Replay, step: int | None, kind: str, words: Words) -> bytes:
    replay.require_step(step)
    if kind == "gif":
        return animation(replay, step)
    scene = scene_of(replay.trace, step)
    if kind == "png":
        from sitegen._drawing.raster import png

        return png(scene)
    described = caption(replay, step, words)
    if kind == "svg":
        return (svg(scene, label=described) + "\n").encode()
    if isinstance(replay, Solution):  # its sums are all alike, and its table is just the square
        scene = scene._replace(sums=())
    write, notation = TABLES[kind]
    marks = tables.legend(scene, notation).items()
    legend = "; ".join(f"{sample} = {words(f'legend.{name}')}" for name, sample in marks)
    return write(scene, [described, legend] if legend else [described]).encode()


def animation(replay: Replay, step: int | None) -> bytes:
    """The steps from the first up to `step`. A long run is shown a chapter to a frame."""
    from sitegen._drawing.raster import gif

    trace = replay.trace
    last = len(trace.steps) if step is None else step
    shown = list(range(1, last + 1)) or [0]
    if last > MOST_FRAMES:
        shown = [*(chapter[-1] for chapter in chapters(trace) if chapter[-1] < last), last]
    return gif(scene_of(trace, number) for number in shown)
