"""From prepared tokens to a page's HTML, with its figures drawn and its links followed."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Protocol

from markdown_it.common.utils import escapeHtml, unescapeAll
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from sitegen._errors import SitegenError
from sitegen._markdown import size
from sitegen._markdown.address import Address, is_address, parse_address, problem_with
from sitegen._markdown.code import highlighted, language_and_caption, marked_lines
from sitegen._markdown.figure import CAPTION, LINK, ROW, figure_of
from sitegen._markdown.findings import Findings
from sitegen._markdown.headings import Heading
from sitegen._markdown.raw_html import Piece
from sitegen._markdown.syntax import parser
from sitegen._markdown.tokens import line_of, plain, url_in, within
from sitegen._wording.catalogue import Words

USUAL = RendererHTML()
LISTING = '<figure class="listing">'  # a block, which no paragraph can hold


class Links(Protocol):
    """Where a page's URLs lead: by default, anywhere. A broken one raises SitegenError."""

    def url_of(self, address: Address, required: bool) -> str | None:
        return "/"

    def url(self, typed: str) -> str:
        return typed

    def tag(self, piece: Piece) -> str:
        return piece.html

    def listing(self, typed: str) -> tuple[str, str] | None:
        """The file's name and text, if an image stands for a program."""


class Renderer:
    """A token that markdown-it-py would not write as we want has a method, named after its type."""

    def __init__(
        self, words: Words, links: Links, findings: Findings, contents: list[Heading]
    ) -> None:
        self.words, self.links, self.findings, self.contents = words, links, findings, contents
        self.allowance = size.for_output()

    def html(self, tokens: list[Token]) -> str:
        parts: list[str] = []
        opened: list[tuple[Token, int]] = []  # links and paragraphs, and where their parts start
        for index, token in enumerate(tokens):
            if token.type in ("link_open", "paragraph_open"):
                opened.append((token, len(parts)))
            elif token.type in ("link_close", "paragraph_close"):
                opening, start = opened.pop()
                around = self.link if token.type == "link_close" else self.paragraph
                parts[start:] = [self.or_as_typed(around, opening, "".join(parts[start:]))]
            elif token.type == "image":
                parts.append(self.or_as_typed(self.image, token, bool(opened)))
            elif token.type == "text" and index and (stop := stop_after(tokens[index - 1], token)):
                parts[-1] = element("span", {"class": "unbroken"}, parts[-1] + stop)
                parts.append(self.on_text(token).removeprefix(stop))
            elif method := getattr(self, f"on_{token.type}", None):
                parts.append(self.or_as_typed(method, token))
            else:
                usual = USUAL.rules.get(token.type, USUAL.renderToken)
                parts.append(usual(tokens, index, parser().options, {}))
        return "".join(parts)

    def or_as_typed(self, method: Callable[..., str], token: Token, *more: object) -> str:
        """After a mistake, what was typed stands in the token's place."""
        try:
            html = method(token, *more)
            if token.type not in ("inline", "paragraph_open"):  # their parts are counted already
                self.allowance.spend(len(html))
            return html
        except size.TooLarge:
            raise
        except SitegenError as error:
            problem = problem_with(url_in(token), error) if is_address(url_in(token)) else error
            self.findings.mistake(line_of(token), str(problem))
            return self.on_mistake(token.copy(content=token.meta["typed"]))

    def paragraph(self, opening: Token, inside: str) -> str:
        if opening.hidden:  # in a tight list
            return inside
        if "is_row" in opening.meta:
            return element("div", {"style": ROW}, inside) + "\n"
        return element("div" if LISTING in inside else "p", {}, inside) + "\n"

    def link(self, opening: Token, inside: str) -> str:
        url = url_in(opening)
        if is_address(url):
            url = self.links.url_of(parse_address(url, self.words), True) or ""
            if not url:
                return inside
        return element("a", {**opening.attrs, "href": self.links.url(url)}, inside)

    def image(self, token: Token, is_linked: bool) -> str:
        typed, described = url_in(token), token.children or []
        if is_address(typed):
            return self.figure(token, is_linked)
        url, alt = self.links.url(typed), plain(within(described))
        if not (listing := self.links.listing(typed)):
            return opening_tag("img", {**token.attrs, "alt": alt, "src": url})
        name, program = listing
        link = element("a", {"download": "", "href": url}, escape(alt or name, quote=False))
        return captioned(link, highlighted(program, name.rpartition(".")[2]))

    def figure(self, image: Token, is_linked: bool) -> str:
        address = parse_address(url_in(image), self.words)
        figure = figure_of(address, self.words, self.links.url_of, "is_row" in image.meta)
        caption = self.on_inline(image).strip() or escape(figure.caption, quote=False)
        if figure.url and not is_linked:
            link = {"href": figure.url, "style": LINK}
            caption += " " + element("a", link, self.said("figure.open"))
        inside = figure.picture + element(figure.caption_tag, {"style": CAPTION}, caption)
        return element(figure.tag, figure.attributes | address.require_view().data(), inside)

    def said(self, key: str) -> str:
        return escape(self.words(key), quote=False)

    def on_inline(self, token: Token) -> str:
        return self.html(token.children or [])

    def on_text(self, token: Token) -> str:
        return escape(token.content, quote=False)

    on_text_special = on_as_typed = on_definition = on_text

    def on_s_open(self, token: Token) -> str:
        return "<del>" if token.nesting > 0 else "</del>"

    on_s_close = on_s_open

    def on_mistake(self, token: Token) -> str:
        return element("code", {"class": "mistake"}, self.on_text(token))

    def on_raw(self, token: Token) -> str:
        piece = token.meta["piece"]
        if token.content.startswith("<!--"):
            return ""
        return token.content.replace("<", "&lt;") if piece.is_text else self.links.tag(piece)

    def on_fence(self, token: Token) -> str:
        language, caption = language_and_caption(unescapeAll(token.info))
        if token.children:  # a formula
            html = element("p", {}, self.on_inline(token))
        else:
            html = highlighted(token.content, language, marked_lines(token.info))
        return (captioned(escape(caption, quote=False), html) if caption else html) + "\n"

    on_code_block = on_fence

    def on_formula(self, token: Token) -> str:
        mathml: str = token.meta["mathml"]
        if token.meta["display"]:  # a wide one scrolls, by keys too
            return element("span", {"class": "formula", "tabindex": "0"}, mathml)
        return mathml

    def on_title_open(self, token: Token) -> str:
        """A box without a title is named by its kind."""
        name = self.said(f"box.{token.meta['kind']}") if "kind" in token.meta else ""
        return opening_tag(token.tag, token.attrs) + name

    def on_heading_id(self, token: Token) -> str:
        return element("span", token.attrs, "")

    def on_contents(self, _token: Token) -> str:
        return element("div", {"class": "toc"}, listed(self.contents)) + "\n"

    def on_footnote_ref(self, token: Token) -> str:
        link = element("a", {"class": "footnote-ref", "href": token.attrs["href"]}, token.content)
        return element("sup", {"id": token.attrs["id"]}, link)

    def on_way_back(self, token: Token) -> str:
        link = {"class": "footnote-backref", "title": self.words("document.back"), **token.attrs}
        return "\xa0" + element("a", link, "↩\ufe0e")


def stop_after(formula: Token, text: Token) -> str:
    """A formula in a sentence keeps its comma, which could otherwise start a line."""
    if formula.type != "formula" or formula.meta["display"]:
        return ""
    return text.content.removesuffix(text.content.lstrip(",.;:，。；：、）"))


def opening_tag(tag: str, attributes: Mapping[str, object]) -> str:
    pairs = (f' {name}="{escapeHtml(str(attributes[name]))}"' for name in sorted(attributes))
    return f"<{tag}{''.join(pairs)}>"


def element(tag: str, attributes: Mapping[str, object], inside: str) -> str:
    return f"{opening_tag(tag, attributes)}{inside}</{tag}>"


def captioned(caption: str, code: str) -> str:
    return f"{LISTING}<figcaption>{caption}</figcaption>{code}</figure>"


def listed(contents: list[Heading]) -> str:
    items = (
        element("a", {"href": f"#{entry.id}"}, escape(entry.text, quote=False))
        + listed(entry.children)
        for entry in contents
    )
    inside = "".join(f"<li>{item}</li>\n" for item in items)
    return inside and f"<ul>\n{inside}</ul>\n"
