"""The links and images of a Markdown file, and exactly where in its text each was typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from markdown_it.token import Token

from sitegen._markdown.raw_html import Piece
from sitegen._markdown.tokens import url_in

LINE_END = re.compile(r"\r\n?|\n")


class Mention(NamedTuple):
    kind: str  # "link", "image" or "html"
    url: str
    line: int
    start: int
    end: int
    is_described: bool = True
    definition: int | None = None  # for [text][label], where the line of [label]: starts
    html: Piece | None = None  # a raw tag


def mentions_in(source: str, tokens: Iterable[Token]) -> Iterator[Mention]:
    """Code that only quotes an address is no mention, and nor is the front matter."""
    lines = [0, *(found.end() for found in LINE_END.finditer(source))]
    read_to: dict[int, int] = {}  # by line, since the cells of a row share theirs
    for block in tokens:
        if (
            block.map
            and block.type in ("inline", "html_block")
            and re.search("[<[]", block.content)
        ):
            first = block.map[0]
            place, read_to[first] = placing(block.content, source, read_to.get(first, lines[first]))
            if block.type == "html_block":
                yield from in_raw_html(block, place, 0)
            else:
                yield from among(block.children or [], place, 0, lines)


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
            yield from in_raw_html(token, place, offset + token.meta["span"][0])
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


def in_raw_html(token: Token, place: Callable[[int], int], start: int) -> Iterator[Mention]:
    for piece in token.meta["html"].pieces:
        end = start + len(piece.html)
        if token.map and piece.tag:
            line = token.map[0] + piece.line + 1
            yield Mention("html", "", line, place(start), place(end - 1) + 1, html=piece)
        start = end
