"""A post's raw HTML: with its URLs followed, or as Markdown where a platform takes none."""

import re
from collections.abc import Sequence
from html import unescape

from sitegen._export.links import Links
from sitegen._export.markup import as_paragraph, entity, escaped
from sitegen._export.platforms.platform import Platform
from sitegen._markdown.raw_html import Piece

# Without these, a reader loses only the layout.
WRAPPERS = ("center", "div", "font", "p", "span")
UNSEEN_ATTRIBUTE = re.compile("class|data-.*|markdown")


def rewritten(pieces: Sequence[Piece], line: int, platform: Platform, links: Links) -> str:
    shown = [piece for piece in pieces if piece.html.strip()]
    if all(piece.html.startswith("<!--") for piece in shown):
        return platform.comment("".join(piece.html for piece in shown))
    if platform.takes_html or not all(map(has_markdown, shown)):
        html = (as_html(piece, line + piece.line, platform, links) for piece in pieces)
        return platform.html("".join(html).strip("\n"), line)
    parts = [as_markdown(piece, line + piece.line, platform, links) for piece in pieces]
    text = "".join(parts)
    return text if len(shown) == 1 else as_paragraph(re.sub("(?m)^ +", "", text))


def has_markdown(piece: Piece) -> bool:
    return piece.is_text or piece.tag.lstrip("/") in (*WRAPPERS, "img", "br")


def as_html(piece: Piece, line: int, platform: Platform, links: Links) -> str:
    if piece.is_text and not platform.own_syntax.search(piece.html):
        return platform.hazard.sub(entity, piece.html.replace("<", "&lt;"))
    return links.tag(piece, line)


def as_markdown(piece: Piece, line: int, platform: Platform, links: Links) -> str:
    attributes = {name: value or "" for name, value in piece.attributes}
    if piece.is_text:
        return escaped(re.sub(r"[ \t\n]+", " ", unescape(piece.html)), platform.hazard)
    if piece.tag == "img":
        if attributes.keys() & {"width", "height", "style"}:
            platform.warn(line, f"{platform.name} takes no raw HTML, so resize the picture itself")
        url = links.follow(attributes.get("src", "").strip(), line, is_shown=True)
        return platform.image(attributes.get("alt", ""), url, "", line)
    if piece.tag == "br":
        return "  \n"
    if piece.tag == "center" or not all(map(UNSEEN_ATTRIBUTE.fullmatch, attributes)):
        problem = f"{platform.name} takes no raw HTML, so {piece.html:.40} is left out"
        platform.warn(line, f"{problem}; what it holds stays")
    return "\n\n" if piece.tag in ("/center", "/div", "/p") else ""
