"""An answer or one of its steps in any format, with its words."""

from base64 import b64encode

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


class Shown(bytes):
    """A figure's bytes. Its subclasses have the methods by which a notebook shows a value."""

    def __repr__(self) -> str:
        """A notebook stores this text beside the picture, and would take all of b'…'."""
        return f"<sitegen figure, {len(self):,} bytes>"


class Svg(Shown):
    def _repr_svg_(self) -> str:
        return self.decode()


class Png(Shown):
    def _repr_png_(self) -> bytes:
        return bytes(self)


class Gif(Shown):
    def _repr_html_(self) -> str:
        return f'<img alt="" src="data:image/gif;base64,{b64encode(self).decode()}">'


class Markdown(Shown):
    def _repr_markdown_(self) -> str:
        return self.decode()


DISPLAYED: dict[str, type[bytes]] = {"svg": Svg, "png": Png, "gif": Gif, "markdown": Markdown}
