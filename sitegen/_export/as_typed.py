"""A post for no platform in particular: only URLs and missing captions are edited."""

import re

from sitegen._export.links import Links
from sitegen._export.mentions import Mention, mentions_in
from sitegen._export.post import Post
from sitegen._markdown.address import is_address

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
    def __init__(self, post: Post, links: Links) -> None:
        self.post, self.source, self.links = post, post.saved, links
        self.mentions = list(mentions_in(post.saved, post.tokens))
        self.linked = {mention.definition for mention in self.mentions if mention.kind == "link"}
        self.edits: dict[tuple[int, int], str] = {}

    def written(self) -> bytes:
        for mention in self.mentions:
            self._take(mention)
        parts, done = [], 0
        for (start, end), new in sorted(self.edits.items()):
            parts += [self.source[done:start], self._in_one_encoding(new)]
            done = end
        return ("".join(parts) + self.source[done:]).encode(self.post.codec)

    def _take(self, mention: Mention) -> None:
        typed, line = mention.url, mention.line
        if mention.html:
            html = self.links.tag(mention.html, line)
            if html != mention.html.html:
                self.edits[mention.start, mention.end] = html
        elif mention.kind == "link":
            self._point(mention, self.links.link(typed, line))
        elif is_address(typed):
            self._draw(mention)
        else:
            self._point(mention, self.links.follow(typed, line, is_shown=True))

    def _draw(self, image: Mention) -> None:
        figure = self.links.figure(image.url, image.line)
        if not image.is_described:
            inside = image.start + len("![")
            self.edits[inside, inside] = MARKUP.sub(r"\\\g<0>", figure.caption)
        if image.definition is not None and image.definition in self.linked:
            label = LABEL.search(self.source, image.start, image.end)
            assert label, "it may be empty"
            self.edits[label.span()] = f"({figure.url})"  # the link keeps the definition
        else:
            self._point(image, figure.url)

    def _point(self, mention: Mention, url: str) -> None:
        if url == mention.url:
            return
        if mention.definition is not None:
            found = DEFINED.match(self.source, mention.definition)
        else:
            pattern = AUTOMATIC if self.source[mention.start] == "<" else INLINE
            found = pattern.match(self.source, mention.start, mention.end)
        assert found and found.lastgroup, "the parser found a URL there"
        self.edits[found.span(found.lastgroup)] = url

    def _in_one_encoding(self, added: str) -> str:
        """What was read as Windows-1252 may be GBK, and only ASCII is the same in both."""
        if self.post.codec.startswith(("utf", "gb")):
            return added
        return added.encode("ascii", "xmlcharrefreplace").decode()
