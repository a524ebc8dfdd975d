"""The links and images of a Markdown file, and exactly where in its text each was typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from markdown_it.token import Token

from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import read_front_matter
from sitegen._markdown.raw_html import Cutter
from sitegen._markdown.syntax import parse
from sitegen._markdown.syntax.links import url_in

LINE_END = re.compile(r"\r\n?|\n")


class Mention(NamedTuple):
    kind: str  # "link", "image", or "html" for an attribute of a raw tag
    url: str
    line: int
    start: int = 0
    end: int = 0
    is_described: bool = True
    definition: int | None = None  # for [text][label], where the line of [label]: starts


def mentions_in(source: str) -> Iterator[Mention]:
    """Code that only quotes an address is no mention, and nor is the front matter."""
    text = LINE_END.sub("\n", source.lstrip("\ufeff"))
    lines = [0, *(found.end() for found in LINE_END.finditer(source))]
    read_to: dict[int, int] = {}  # by line, since the cells of a row share theirs
    for block in parse(read_front_matter(text, Findings("")).body):
        if block.map and block.type == "inline" and re.search(r"[<[]", block.content):
            first = block.map[0]
            place, read_to[first] = placing(block.content, source, read_to.get(first, lines[first]))
            yield from among(block.children or [], place, 0, lines)
        elif block.type == "html_block":
            yield from in_raw_html(block)


def placing(content: str, source: str, cursor: int) -> tuple[Callable[[int], int], int]:
    """From a place in a block's text to that in the source, which has indents and marks too.

    Also gives where the block ends.
    """
    starts, shifts = [], []
    for line in re.finditer(r"\S.*", content):
        cursor = source.index(line[0], cursor)
        starts.append(line.start())
        shifts.append(cursor - line.start())
        cursor += len(line[0])
    return lambda at: at + shifts[bisect_right(starts, at) - 1], cursor


def among(
    tokens: Iterable[Token], place: Callable[[int], int], offset: int, lines: list[int]
) -> Iterator[Mention]:
    for token in tokens:
        if token.type == "html_inline":
            yield from in_raw_html(token)
        elif token.type in ("link_open", "image") and token.map and "span" in token.meta:
            start, end = (offset + at for at in token.meta["span"])
            yield Mention(
                "image" if token.type == "image" else "link",
                url_in(token),
                token.map[0] + 1,
                place(start),
                place(end - 1) + 1,
                token.type != "image" or bool(token.content.strip()),
                lines[token.map[0]] if "definition" in token.meta else None,
            )
            yield from among(token.children or [], place, start + len("!["), lines)


def in_raw_html(token: Token) -> Iterator[Mention]:
    for piece in Cutter(token.content, set()).pieces:
        for name, value in piece.attributes:
            if value and token.map and name in ("href", "src"):
                yield Mention("html", value.strip(), token.map[0] + piece.line + 1)
