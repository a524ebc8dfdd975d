"""An answer or one of its steps in any format, with its words."""

from sitegen._drawing import tables
from sitegen._drawing.large import chapters
from sitegen._drawing.svg import svg
from sitegen._drawing.view import View
from sitegen._puzzles.replay import Solution
from sitegen._wording.catalogue import Words

PICTURES = ("svg", "png", "gif")
TABLES = {
    "markdown": (tables.markdown, tables.MARKDOWN),
    "latex": (tables.latex, tables.LATEX),
    "text": (tables.text, tables.TEXT),
}
FORMATS = (*PICTURES, *TABLES)
MOST_FRAMES = 250


def drawn(view: View, kind: str, words: Words) -> bytes:
    if kind == "gif":
        return animation(view)
    scene = view.scene()
    if kind == "png":
        from sitegen._drawing.raster import png

        return png(scene)
    if kind == "svg":
        return (svg(scene, label=view.description(words)) + "\n").encode()
    if isinstance(view.replay, Solution):  # its sums are all alike, so its table leaves them out
        scene = scene._replace(sums=())
    write, notation = TABLES[kind]
    marks = tables.legend(scene, notation).items()
    legend = "; ".join(f"{sample} = {words(f'legend.{name}')}" for name, sample in marks)
    caption = view.caption(words)
    return write(scene, [caption, legend] if legend else [caption]).encode()


def animation(view: View) -> bytes:
    """The steps from the first up to the one in view. A long run is shown a chapter to a frame."""
    from sitegen._drawing.raster import gif

    trace = view.replay.trace
    last = len(trace.steps) if view.step is None else view.step
    earlier = list(range(1, last))
    if last > MOST_FRAMES:
        earlier = [chapter[-1] for chapter in chapters(trace) if chapter[-1] < last]
    views = [*(View(view.replay, step) for step in earlier), view._replace(step=last)]
    return gif(frame.scene() for frame in views)
