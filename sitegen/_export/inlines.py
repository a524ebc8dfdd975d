"""The text of a paragraph, heading or cell, written for a platform."""

import posixpath
import re
from collections.abc import Iterable, Sequence

from markdown_it.token import Token

from sitegen._content.listings import program_in
from sitegen._export import raw_html
from sitegen._export.links import Links
from sitegen._export.markup import as_paragraph, destination, entity, escaped
from sitegen._export.platforms.platform import Platform
from sitegen._export.tables import table_of
from sitegen._markdown.address import is_address
from sitegen._markdown.tokens import url_in, within

EMPHASES = ("em", "strong", "s")
SPACING = ("text", "softbreak", "hardbreak")


class Inlines:
    """A token that is more than its text has a method, named after its type."""

    def __init__(self, platform: Platform, links: Links) -> None:
        self.platform, self.links, self.words = platform, links, links.words
        self.formulas = platform.post.formulas
        self.line = 1
        self.link_ends: list[str] = []

    def paragraph(self, inline: Token) -> list[str]:
        """Its blocks: a figure, a listing or a displayed formula parts the text around it."""
        self._enter(inline)
        blocks = []
        for kind, tokens in self._runs(inline.children or []):
            if kind == "text":
                blocks.append(as_paragraph(self._joined(tokens)))
            elif kind == "figure":
                blocks.append(self._figures(tokens))
            else:
                blocks += map(self._listing if kind == "listing" else self.displayed, tokens)
        return [block for block in blocks if block]

    def one_line(self, inline: Token) -> str:
        self._enter(inline)
        return re.sub(" *\n", " ", self._joined(inline.children or [])).strip(" ")

    def cell(self, inline: Token) -> str:
        """A bar would end it, and an escaped one is a double bar to TeX."""
        for token in inline.children or []:
            if formula := self.formulas.get(id(token)):
                self.formulas[id(token)] = formula._replace(tex=formula.tex.replace("|", r"\vert "))
        return self.one_line(inline)

    def text(self, text: str) -> str:
        return escaped(text, self.platform.hazard)

    def displayed(self, token: Token) -> str:
        self._enter(token)
        formula = self.formulas[id(token)]
        return formula.tex and self.platform.formula(formula, True, self.line)

    def html(self, token: Token) -> str:
        self._enter(token)
        pieces = token.meta["html"].pieces
        return raw_html.rewritten(pieces, self.line, self.platform, self.links)

    def _enter(self, token: Token) -> None:
        if token.map:
            self.line = token.map[0] + 1

    def _runs(self, tokens: Iterable[Token]) -> list[tuple[str, list[Token]]]:
        """Neighbours of one kind. Within a link or emphasis, all is text."""
        runs: list[tuple[str, list[Token]]] = [("text", [])]
        depth = 0
        for token in tokens:
            last_kind, run = runs[-1]
            if token.type in SPACING and not token.content.strip() and last_kind != "text":
                continue
            depth += token.nesting
            kind = "text" if depth else self._kind(token)
            if kind == last_kind:
                run.append(token)
            else:
                runs.append((kind, [token]))
        return runs

    def _kind(self, token: Token) -> str:
        if token.type == "formula" and token.meta["display"]:
            return "text" if self._is_no_formula(token) else "formula"
        if token.type != "image":
            return "text"
        if is_address(url_in(token)):
            return "figure"
        return "listing" if self.links.listing(url_in(token)) else "text"

    def _joined(self, tokens: Sequence[Token]) -> str:
        parts: list[tuple[str, int]] = []
        for token in tokens:
            self._enter(token)
            if token.type == "link_open" and parts and re.search(r"(?<!\\)!$", parts[-1][0]):
                parts[-1] = (parts[-1][0][:-1] + r"\!", 0)  # or the link would be an image
            if token.tag in EMPHASES:
                parts.append((token.markup, token.nesting))
            else:
                parts.append((getattr(self, f"on_{token.type}", self.on_text)(token), 0))
        return with_sure_emphasis([part for part in parts if part[0]])

    def on_text(self, token: Token) -> str:
        return self.text(token.content)

    def on_text_special(self, token: Token) -> str:
        return entity(token.content) if token.content in set('[](){"') else token.markup

    def on_as_typed(self, token: Token) -> str:
        if self.platform.own_syntax.match(token.content):
            return token.content
        return self.text(token.content).replace(">", "&gt;")  # another may follow, as in 1<<n>>2

    def on_heading_id(self, _token: Token) -> str:
        return ""

    def on_softbreak(self, _token: Token) -> str:
        return " " if self.platform.breaks_lines else "\n"

    def on_hardbreak(self, _token: Token) -> str:
        return "  \n"

    def on_code_inline(self, token: Token) -> str:
        return self.platform.code(token.content)

    on_html_inline = html

    def on_footnote_ref(self, token: Token) -> str:
        return self.platform.call(int(token.content))

    def on_formula(self, token: Token) -> str:
        if self._is_no_formula(token):
            return self.text(token.meta["typed"])
        formula = self.formulas[id(token)]
        return formula.tex and self.platform.formula(formula, False, self.line)

    def on_link_open(self, token: Token) -> str:
        url = self.platform.link(self.links.link(url_in(token), self.line), self.line)
        self.link_ends.append("" if url is None else f"]{destination(url, title_of(token))}")
        return "" if url is None else "["

    def on_link_close(self, _token: Token) -> str:
        return self.link_ends.pop()

    def on_image(self, token: Token) -> str:
        """Where no block can stand."""
        typed = url_in(token)
        if is_address(typed):
            return " ".join(self._figure(token))
        if self.links.listing(typed):
            self.platform.warn(self.line, f"{typed} is only linked here; give it its own paragraph")
            url = self.links.follow(typed, self.line, is_shown=False)
            return f"[{self.text(description_of(token) or typed)}]{destination(url)}"
        url = self.links.follow(typed, self.line, is_shown=True)
        return self.platform.image(description_of(token), url, title_of(token), self.line)

    def _is_no_formula(self, token: Token) -> bool:
        return bool(token.meta["is_guess"] and self.formulas[id(token)].error)

    def _figure(self, token: Token) -> tuple[str, str]:
        """Its image and its caption."""
        self._enter(token)
        figure = self.links.figure(url_in(token), self.line)
        description = description_of(token) or figure.caption
        image = self.platform.image(description, figure.url, title_of(token), self.line)
        caption = f"*{self.one_line(token) or self.text(figure.caption)}*"
        if figure.page and not self.link_ends:
            caption += f" [{self.text(self.words('figure.open'))}]{destination(figure.page)}"
        if figure.legend and not description_of(token):  # an author's own caption is left as it is
            caption += f" ({self.text(figure.legend)})"
        return image, caption

    def _figures(self, tokens: Iterable[Token]) -> str:
        images, captions = zip(*map(self._figure, tokens), strict=True)
        if len(images) == 1:
            return self.platform.figure(images[0], captions[0])
        return table_of([images, captions], [":-:"] * len(images))  # so they stand side by side

    def _listing(self, token: Token) -> str:
        self._enter(token)
        source = self.links.listing(url_in(token))
        assert source
        program = program_in(source, self.words, lambda why: self.platform.warn(self.line, why))
        label = self.one_line(token) or self.text(posixpath.basename(source.name))
        language = source.name.rpartition(".")[2]
        return f"**{label}**\n\n{self.platform.fence(program, language)}"


def title_of(token: Token) -> str:
    return str(token.attrs.get("title", ""))


def description_of(image: Token) -> str:
    """As plain text."""
    parts = (
        " " if token.type.endswith("break") else token.content
        for token in within(image.children or [])
        if token.type not in ("image", "html_inline", "footnote_ref")
    )
    return " ".join("".join(parts).split())


def with_sure_emphasis(parts: Sequence[tuple[str, int]]) -> str:
    """Join the parts, of which a mark opens (1) or closes (-1).

    CommonMark takes no mark between a sign inside and a letter outside, as in **注意：**这里.
    Written as an entity, the letter counts as a sign.
    """
    texts = ["\n", *(text for text, _ in parts), "\n"]
    for at, (_, nesting) in enumerate(parts, start=1):
        before, after = texts[at - 1], texts[at + 1]
        if nesting > 0 and before[-1].isalnum() and not after[0].isalnum():
            texts[at - 1] = before[:-1] + entity(before[-1])
        elif nesting < 0 and after[0].isalnum() and not before[-1].isalnum():
            texts[at + 1] = entity(after[0]) + after[1:]
    return "".join(texts[1:-1])
