"""A post's raw HTML: with its URLs followed, or as Markdown where a platform takes none."""

import re
from collections.abc import Sequence
from html import unescape

from sitegen._export.links import Links
from sitegen._export.markup import as_paragraph, entity, escaped
from sitegen._export.platforms.platform import Platform
from sitegen._markdown.comments import without_code
from sitegen._markdown.raw_html import Piece

# Without these, a reader loses only the layout.
WRAPPERS = ("center", "div", "font", "p", "span")
UNSEEN_ATTRIBUTE = re.compile("class|data-.*|markdown")
DETAILS = re.compile(
    r"(?is)<details\b(?P<attributes>[^<>]*)>"
    r"(?:\s*<summary\b[^<>]*>(?P<summary>.{0,1000}?)</summary>)?|</details>"
)


def with_details_as_spoilers(text: str) -> str:
    """A platform that leaves the tags out would show what they hide. Lines keep their numbers."""
    are_folded: list[bool] = []

    def as_spoiler(tag: re.Match[str]) -> str:
        if prose[tag.start()] != "<":
            return tag[0]
        if tag["attributes"] is None:
            return "[/details]" if are_folded and are_folded.pop() else tag[0]
        are_folded.append("open" not in re.findall(r"[\w-]+", tag["attributes"]))
        title = re.sub(
            r'[]["]', entity, " ".join(re.sub(r"</?\w+>", "", tag["summary"] or "").split())
        )
        return f"[details={title}]" + "\n" * tag[0].count("\n") if are_folded[-1] else tag[0]

    prose, _ = without_code(text, range(0))
    return DETAILS.sub(as_spoiler, text)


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
