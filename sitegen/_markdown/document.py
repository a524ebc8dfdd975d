"""A Markdown file as a title, a table of contents and HTML.

It is read in two stages. The first gives what other pages need of it: its title and its anchors.
The second needs the other pages: it draws the figures and follows the links.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import PurePosixPath

from markdown_it.token import Token

from sitegen._markdown import headings
from sitegen._markdown.comments import without_comments
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import FrontMatter
from sitegen._markdown.prepare import prepared
from sitegen._markdown.render import Links, Renderer
from sitegen._markdown.size import TooLarge
from sitegen._markdown.syntax import parse, parse_title
from sitegen._markdown.tokens import label, plain, within
from sitegen._wording.catalogue import Words

DESCRIPTION_LENGTH = 160


class Document:
    def __init__(self, front: FrontMatter, findings: Findings) -> None:
        self.findings = findings
        try:
            self.tokens = prepared(parse(without_comments(front.body, findings)), findings)
        except TooLarge as error:
            findings.mistake(1, str(error))
            self.tokens = []
        every = list(headings.headings_in(self.tokens))
        self.sections = [heading for heading in every if heading[0].type != "raw"]
        every = [heading for heading in every if "is_folded" not in heading[0].meta]
        self._listed = [heading for heading in every if heading[0].type != "raw"]
        headings.give_ids(self.sections)
        self.anchors = set(anchors_in(self.tokens))
        for heading in self.sections:
            headings.give_own_id(heading, self.anchors, findings)

        named = self._title_tokens(front.title) if front.title else next(iter(every), [])
        if not plain(named):
            named = self._title_tokens(PurePosixPath(findings.name).stem)
        self.title, self.title_html = plain(named), label(named)
        self._heading = own_heading(self.tokens, every, self.title)
        self.has_heading = bool(front.title or self._heading)  # given by its author
        if front.title and not self._heading:
            headings.stand_below_title(self.sections)
        described = plain(self._title_tokens(front.description))
        self.description = described or summary(self.tokens) or self.title
        self.contents = headings.contents_of(h for h in self._listed if h is not self._heading)

    def render(self, words: Words, links: Links) -> tuple[str, str]:
        """The HTML of the page's heading, and of the rest."""
        renderer = Renderer(words, links, self.findings, headings.contents_of(self._listed))
        in_heading = set(map(id, self._heading))
        rest = [token for token in self.tokens if id(token) not in in_heading]
        heading, body = "", ""
        try:
            heading, body = renderer.html(self._heading).strip(), renderer.html(rest)
        except TooLarge as error:
            self.findings.mistake(1, str(error))
        return heading or f"<h1>{self.title_html}</h1>", body

    def _title_tokens(self, text: str) -> list[Token]:
        try:
            return prepared(parse_title(text), self.findings)
        except TooLarge as error:
            self.findings.mistake(1, str(error))
            return []


def own_heading(tokens: list[Token], every: list[list[Token]], title: str) -> list[Token]:
    """An <h1> heads the page if it says the whole title, and nothing shows above it."""
    tops = [heading for heading in every if heading[0].tag == "h1"]
    if not tops or tops[0] is not every[0] or tops[0][0].level:
        return []
    if plain(takewhile(lambda token: token is not tops[0][0], tokens)):
        return []
    said, title = plain(tops[0]).casefold(), title.casefold()
    return tops[0] if said == title or (title in said and len(tops) == 1) else []


def anchors_in(tokens: list[Token]) -> Iterator[str]:
    for token in within(tokens):
        attributes = token.meta["piece"].attributes if token.type == "raw" else token.attrItems()
        yield from (str(value) for name, value in attributes if value and name in ("id", "name"))
        if token.type == "formula":  # an equation's \label
            yield from re.findall('<mtd[^>]* id="([^"]*)"', token.meta["mathml"])


def summary(tokens: list[Token]) -> str:
    """The first paragraph, but nothing folded, which may be an answer, and no footnote."""
    for opening, block in pairwise(takewhile(lambda token: token.type != "footnotes_open", tokens)):
        shown = (token for token in block.children or [] if "is_folded" not in token.meta)
        if opening.type == "paragraph_open" and not opening.hidden and (text := plain(shown)):
            return text if len(text) <= DESCRIPTION_LENGTH else text[: DESCRIPTION_LENGTH - 1] + "…"
    return ""
