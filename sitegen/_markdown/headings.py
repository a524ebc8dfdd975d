"""A document's headings: their ids, which links trust for years, and the contents."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape, unescape
from typing import NamedTuple

from markdown_it.token import Token

from sitegen._markdown.address import is_address
from sitegen._markdown.findings import Findings
from sitegen._markdown.tokens import label, leaves, line_of, plain, text_in, url_in

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class Heading(NamedTuple):
    """An entry of the contents."""

    id: str
    text: str
    html: str  # with its math
    children: list["Heading"]


def headings_in(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each, from its opening to its closing. Those in raw HTML count too."""
    start = None
    for index, token in enumerate(tokens):
        if token.tag in HEADINGS and token.nesting > 0:
            start = index
        elif token.tag in HEADINGS and start is not None:
            yield tokens[start : index + 1]
            start = None


def give_ids(headings: Iterable[list[Token]]) -> None:
    """A second heading "Notes" is notes-1, as on GitHub."""
    seen, taken = Counter[str](), {""}
    for heading in headings:
        name = slug(heading)
        seen[name] += 1
        wanted = anchor = name if seen[name] == 1 else f"{name}-{seen[name] - 1}"
        while anchor in taken:
            anchor = f"{wanted}_1" if anchor == wanted else f"{anchor}_1"
        taken.add(anchor)
        heading[0].attrSet("id", anchor)


def slug(heading: list[Token]) -> str:
    text = unescape(" ".join("".join(map(part_of_id, leaves(heading))).split()))
    with_tags, end, rest = unicodedata.normalize("NFC", text).rpartition(">")
    words = (re.sub("<[^>]*>", "", with_tags + end) + rest).strip().lower()
    return re.sub(r"[^\w -]", "", words).replace(" ", "-")


def part_of_id(token: Token) -> str:
    """As HTML, in which &nbsp; is no space."""
    if token.type == "heading_id" or token.meta.get("is_guess"):
        return escape(token.meta["typed"])
    if token.type == "formula":
        return re.sub("<[^>]*>", "", token.meta["mathml"])
    if token.type == "image" and is_address(url_in(token)):  # a figure has a caption
        return "".join(map(part_of_id, token.children or []))
    if token.type == "text_special" and token.content == "\xa0":
        return "&nbsp;"
    return escape(token.meta.get("in_id", text_in(token)))


def give_own_id(heading: list[Token], anchors: set[str], findings: Findings) -> None:
    """The id that is made from its text, {#rules} and all, stays on an element inside."""
    opening = heading[0]
    for token in (token for token in leaves(heading) if token.type == "heading_id"):
        if token.content not in anchors:
            anchors.add(token.content)
            token.attrs["id"], opening.attrs["id"] = opening.attrs["id"], token.content
        elif token.content != opening.attrs["id"]:
            findings.warning(
                line_of(token), f"#{token.content} already leads elsewhere on this page"
            )


def contents_of(headings: Iterable[list[Token]]) -> list[Heading]:
    contents: list[Heading] = []
    above = [("h0", contents)]  # the open sections, each with its tag and its children
    for heading in headings:
        while above[-1][0] >= heading[0].tag:
            above.pop()
        entry = Heading(str(heading[0].attrs["id"]), plain(heading), label(heading), [])
        above[-1][1].append(entry)
        above.append((heading[0].tag, entry.children))
    return contents


def stand_below_title(headings: list[list[Token]]) -> None:
    """Sections that were written with one # go down a level, with all that is under them."""
    if any(heading[0].tag == "h1" for heading in headings):
        for opening, *_, closing in headings:
            opening.tag = closing.tag = f"h{min(int(opening.tag[1]) + 1, 6)}"
