"""A post for no platform in particular: only URLs and missing captions are edited."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from markdown_it.token import Token

from sitegen._export.links import Links
from sitegen._markdown.address import is_address
from sitegen._markdown.tokens import line_of, url_in, within

# Between a bracket and its URL may stand a line break, and the marks of a quote.
INLINE = re.compile(
    r"""(?sx) .* \]\( [\s>]*
    (?: <(?P<bracketed>[^<>\n]*)> | (?P<bare>\S.*?) (?= \s*\)\Z | \s+["'(] | \s*\n ) )"""
)
AUTOMATIC = re.compile(r"<(?P<bracketed>[^<>]+)>")
DEFINED = re.compile(r"(?s).*?\]:[\s>]*(?:<(?P<bracketed>[^<>\n]*)>|(?P<bare>\S+))")
LABEL = re.compile(r"(?:(?<=\])\[[^][]*\])?\Z")
MARKUP = re.compile(r"[][\\`*_<|$~]")


class AsTyped:
    """A token's "span" is in its block's text, which lacks the source's indents and marks."""

    def __init__(self, links: Links) -> None:
        self.post, self.source, self.links = links.post, links.post.saved, links
        self.line_starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.source))]
        opened = (token for token in within(self.post.tokens) if token.type == "link_open")
        self.linked = {line_of(token) for token in opened if "definition" in token.meta}
        self.edits: dict[tuple[int, int], str] = {}
        self.shifts: list[tuple[int, int]] = []  # for each line of a block: its start, and how far

    def written(self) -> bytes:
        read_to: dict[int, int] = {}  # by line, since the cells of a row share theirs
        for block in self.post.tokens:
            if block.type in ("inline", "html_block") and re.search("[<[]", block.content):
                line = line_of(block)
                read_to[line] = self._find(block, read_to.get(line, self.line_starts[line - 1]))
                self._edit(block.children or [block], 0)
        parts, done = [], 0
        for (start, end), new in sorted(self.edits.items()):
            parts += [self.source[done:start], new]
            done = end
        return ("".join(parts) + self.source[done:]).encode(self.post.codec, "xmlcharrefreplace")

    def _find(self, block: Token, cursor: int) -> int:
        """Note where its lines lie in the source, and give where the last ends."""
        self.shifts = []
        for line in re.finditer(r"\S.*", block.content):
            cursor = self.source.index(line[0], cursor)
            self.shifts.append((line.start(), cursor - line.start()))
            cursor += len(line[0])
        return cursor

    def _in_source(self, start: int, end: int) -> tuple[int, int]:
        first, last = (bisect_right(self.shifts, (at + 1,)) - 1 for at in (start, end - 1))
        return start + self.shifts[first][1], end + self.shifts[last][1]

    def _edit(self, tokens: Iterable[Token], offset: int) -> None:
        for token in tokens:
            start, end = (offset + at for at in token.meta.get("span", (0, 0)))
            if "html" in token.meta:
                self._edit_html(token, start)
            elif token.type in ("link_open", "image") and end > start:
                self._edit_url(token, *self._in_source(start, end))
                self._edit(token.children or [], start + len("!["))

    def _edit_html(self, token: Token, start: int) -> None:
        for piece in token.meta["html"].pieces:
            html = self.links.tag(piece, line_of(token) + piece.line)
            if html != piece.html:
                self.edits[self._in_source(start, start + len(piece.html))] = html
            start += len(piece.html)

    def _edit_url(self, token: Token, start: int, end: int) -> None:
        typed, line = url_in(token), line_of(token)  # that of its definition, if it has one
        if token.type == "link_open":
            url = self.links.link(typed, line)
        elif not is_address(typed):
            url = self.links.follow(typed, line, is_shown=True)
        else:
            figure = self.links.figure(typed, line)
            url = figure.url
            if not token.content.strip():
                inside = start + len("![")
                caption = figure.caption + (figure.legend and f" ({figure.legend})")
                self.edits[inside, inside] = MARKUP.sub(r"\\\g<0>", caption)
            if "definition" in token.meta and line in self.linked:  # a link needs it as it is
                label = LABEL.search(self.source, start, end)
                assert label, "it may be empty"
                self.edits[label.span()] = f"({url})"
                return
        if url == typed:
            return
        if "definition" in token.meta:
            found = DEFINED.match(self.source, self.line_starts[line - 1])
        else:
            pattern = AUTOMATIC if self.source[start] == "<" else INLINE
            found = pattern.match(self.source, start, end)
        assert found and found.lastgroup, "the parser found a URL there"
        self.edits[found.span(found.lastgroup)] = url
