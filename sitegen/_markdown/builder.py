"""From markdown-it-py's tokens to the tree."""

import re
from collections.abc import Iterable
from html import escape, unescape
from xml.etree.ElementTree import Element, SubElement, TreeBuilder

from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from sitegen._markdown.address import is_address
from sitegen._markdown.code import highlighted, language_and_caption, marked_lines
from sitegen._markdown.formulas import typeset
from sitegen._markdown.syntax import DEEPEST, TOO_DEEP
from sitegen._markdown.tree import FORMULA, PLACEHOLDER_MARKS, RAW, Origin, Tree, as_text, plain
from sitegen._markdown.unseen import Unseen


class Builder:
    """A token that is more than a tag has a method, named after its type."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.formulas: dict[Element, tuple[Token, int]] = {}  # with the line of each
        self.unseen = Unseen(tree.findings)
        self.out = TreeBuilder()
        self.open: list[Element | None] = []  # None for a token that makes no element
        self.line = 1

    def build(self, tokens: Iterable[Token]) -> Element:
        root = self.start("div")
        self.add(tokens)
        self.end()
        self.unseen.end()
        self.typeset_formulas()
        for image in reversed(list(root.iter("img"))):  # a description may hold one too
            self.describe(image)
        return root

    def add(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            if token.map:
                self.line = token.map[0] + 1
            if "warning" in token.meta:
                self.tree.findings.warning(self.line, token.meta["warning"])
            if "mistake" in token.meta:
                self.tree.findings.mistake(self.line, token.meta["mistake"])
            getattr(self, f"on_{token.type}", self.on_tag)(token)
            ends_a_line = token.block and not token.hidden and token.type != "inline"
            if ends_a_line and (token.nesting < 1 or token.tag in ("div", "details", "ul", "ol")):
                self.text("\n")

    def on_tag(self, token: Token) -> None:
        if token.nesting < 0:
            self.end()
        elif token.nesting == 0:
            self.leaf(token.tag)
        elif token.hidden:  # the paragraph of a tight list
            self.open.append(None)
        elif len(self.open) > 2 * DEEPEST:  # the parser sets emphasis no limit
            self.tree.findings.mistake(self.line, TOO_DEEP)
            self.open.append(None)
        else:
            self.start_from(token)

    def on_inline(self, token: Token) -> None:
        self.add(token.children or [])

    def on_text(self, token: Token) -> None:
        self.text(token.content)

    on_definition = on_text

    def on_as_typed(self, token: Token) -> None:
        element = self.raw(escape(token.content, quote=False), token.content)
        if "in_id" in token.meta:
            self.tree.in_id[element] = token.meta["in_id"]

    def on_text_special(self, token: Token) -> None:
        if token.content == "\xa0":  # a heading's id has - for a space, and nothing for this
            self.out.data("&nbsp;")
        else:
            self.text(token.content)

    def on_s_open(self, token: Token) -> None:
        self.on_tag(token.copy(tag="del"))

    def on_softbreak(self, _token: Token) -> None:
        self.text("\n")

    def on_hardbreak(self, _token: Token) -> None:
        self.leaf("br")
        self.text("\n")

    def on_code_inline(self, token: Token) -> None:
        self.leaf("code", token.content)

    def on_image(self, token: Token) -> None:
        self.start_from(token)
        self.add(token.children or [])
        self.end()

    def describe(self, image: Element) -> None:
        image.set("alt", as_text(plain(image)))
        if not is_address(image.attrib["src"]):  # a figure has its description for a caption
            for inner in image.iterfind(".//*"):
                self.tree.origins.pop(inner, None)
            image.text, image[:] = None, []

    def on_fence(self, token: Token) -> None:
        language, caption = language_and_caption(unescapeAll(token.info))
        if caption:
            self.start("figure", {"class": "listing"})
            self.leaf("figcaption", caption)
        if language == "math":
            meta = {"typed": token.content, "display": True, "is_guess": False}
            self.start("p")
            self.on_formula(token.copy(content=f"\n{token.content}", meta=meta))
            self.end()
        else:
            self.raw(highlighted(token.content, language, marked_lines(token.info)), token.content)
        if caption:
            self.end()

    on_code_block = on_fence

    def on_formula(self, token: Token) -> None:
        blank_lines = token.content.removesuffix(token.content.lstrip()).count("\n")
        self.formulas[self.leaf(FORMULA)] = token, self.line + blank_lines

    def on_heading_id(self, token: Token) -> None:
        anchor = self.leaf("span", "", {"own-id": token.content})
        self.tree.in_id[anchor] = token.meta["typed"]
        self.tree.origins[anchor] = Origin(self.line, token.meta["typed"])

    def on_html_inline(self, token: Token) -> None:
        cut, depth = token.meta["cut"], len(self.open)
        for piece in cut.pieces:
            if re.fullmatch("h[1-6]", piece.tag) and token.block and len(self.open) == depth:
                self.start(RAW, {"heading": piece.tag})
            html = piece.html.replace("<", "&lt;") if piece.is_text else piece.html
            element = self.raw(html, unescape(piece.html) if piece.is_text else "")
            if piece.tag:
                self.tree.tags[element] = piece
                self.tree.origins[element] = Origin(self.line + piece.line, piece.html)
            if re.fullmatch("/h[1-6]", piece.tag) and len(self.open) > depth:
                self.end()
        if len(self.open) > depth:
            self.end()
        self.unseen.take(cut, self.line)

    on_html_block = on_html_inline

    def on_footnote_ref(self, token: Token) -> None:
        self.start("sup", {"id": str(token.attrs["id"])})
        self.leaf("a", token.content, {"class": "footnote-ref", "href": str(token.attrs["href"])})
        self.end()

    def on_way_back(self, token: Token) -> None:
        self.text("\xa0")
        self.leaf("a", "↩\ufe0e", {"class": "footnote-backref", "href": str(token.attrs["href"])})

    def typeset_formulas(self) -> None:
        tree = self.tree
        asked = [(token.content, token.meta["display"]) for token, _ in self.formulas.values()]
        for element, (html, error, warnings) in zip(self.formulas, typeset(asked), strict=True):
            token, line = self.formulas[element]
            for warning in warnings:
                tree.findings.warning(line, warning)
            if error and token.meta["is_guess"]:
                tree.findings.warning(line, f"{error} It is shown as typed.")
                element.tag, element.text = "span", as_text(token.meta["typed"])
            elif error:
                tree.origins[element] = Origin(line, token.meta["typed"])
                tree.refuse(element, error)
            else:
                element = wrapped(element, token.meta["display"])
                tree.set_html(element, html)
                element.tag, element.attrib = FORMULA, {"html": html}
                if token.meta["is_guess"]:
                    tree.in_id[element] = token.meta["typed"]

    def start_from(self, token: Token) -> None:
        element = self.start(token.tag, {name: str(value) for name, value in token.attrs.items()})
        if "typed" in token.meta:
            self.tree.origins[element] = Origin(self.line, token.meta["typed"])

    def start(self, tag: str, attributes: dict[str, str] | None = None) -> Element:
        element = self.out.start(tag, {k: as_text(v) for k, v in (attributes or {}).items()})
        self.open.append(element)
        return element

    def end(self) -> None:
        element = self.open.pop()
        if element is not None:
            self.out.end(element.tag)

    def text(self, text: str) -> None:
        self.out.data(as_text(text))

    def leaf(self, tag: str, text: str = "", attributes: dict[str, str] | None = None) -> Element:
        element = self.start(tag, attributes)
        self.text(text)
        self.end()
        return element

    def raw(self, html: str, text: str = "") -> Element:
        """`text` is what a reader sees of it."""
        element = self.leaf(RAW)
        element.set("text", text.translate(PLACEHOLDER_MARKS))
        self.tree.set_html(element, html)
        return element


def wrapped(formula: Element, is_displayed: bool) -> Element:
    """A wide formula may scroll. One in a sentence keeps its comma, which could start a line."""
    rest = formula.tail or ""
    mark = "" if is_displayed else rest.removesuffix(rest.lstrip(",.;:，。；：、）"))
    if not (is_displayed or mark):
        return formula
    formula.tag, formula.tail = "span", rest.removeprefix(mark)
    formula.attrib = {"class": "unbroken"} if mark else {"class": "formula", "tabindex": "0"}
    SubElement(formula, FORMULA).tail = mark
    return formula[0]
