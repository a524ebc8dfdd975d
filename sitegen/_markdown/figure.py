"""A `puzzle:` image as a figure, for our own pages and for the extension alike."""

from collections.abc import Callable
from typing import NamedTuple

from sitegen._drawing.legend import legend_of
from sitegen._drawing.svg import svg
from sitegen._markdown.address import Address
from sitegen._wording.catalogue import Words

# From an address to its URL. If there is none, it raises when one is required, or gives None.
Linker = Callable[[Address, bool], str | None]

# Inline, since the page may be anyone's.
ROW = "display:flex;flex-wrap:wrap;justify-content:center;gap:1em;margin:1.2em 0"
FIGURE = "display:inline-block;max-width:100%;margin:0;text-align:center;vertical-align:top"
PICTURE = ' style="display:block;width:100%;max-width:var(--picture);height:auto;margin:auto"'
CAPTION = "display:block;margin:.4em 0 0;font-size:.875em;line-height:1.45"
LINK = "white-space:nowrap"


class Figure(NamedTuple):
    tag: str
    caption_tag: str
    attributes: dict[str, str]
    picture: str
    caption: str  # the generated one
    url: str | None  # where it can be played


def figure_of(address: Address, words: Words, link: Linker, is_in_row: bool) -> Figure:
    view = address.require_view()
    width = min(40, max(12, 2.25 * (view.replay.n + 2)))
    if is_in_row:  # where a caption may be wider than its picture
        tags = "figure", "figcaption"
        fit = f"flex:1 1 12em;max-width:{max(width, 30):g}em;--picture:{width:g}em"
    else:  # a sentence can hold no block
        tags, fit = ("span", "span"), f"width:{width:g}em"
    attributes = {"class": "sitegen-figure", "style": f"{FIGURE};{fit}"}
    scene = view.scene()
    picture = svg(scene, label=view.description(words), attributes=PICTURE)
    url = None if view.is_still else link(address, False)
    return Figure(*tags, attributes, picture + legend_of(scene, words), view.caption(words), url)
