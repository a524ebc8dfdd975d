"""The `sitegen` Python-Markdown extension: `puzzle:` images become figures, and links links."""

import sys
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor

from sitegen._errors import SitegenError, UsageError, choose
from sitegen._markdown import size
from sitegen._markdown.address import Address, is_address, parse_address, problem_with
from sitegen._markdown.figure import CAPTION, LINK, ROW, Figure, figure_of
from sitegen._project.languages import LANGUAGES
from sitegen._wording.catalogue import bundled_words

# MkDocs indexes a page for searching before it lays the page out. Until then a board is a comment.
HIDE, SHOW = "<!--sitegen:", ":sitegen-->"


class PuzzleExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "base_url": ["", "Where the gallery is hosted. Links need it."],
            "lang": ["en", "The language of generated captions and of the pages linked to."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        puzzles = Puzzles(md, **self.getConfigs())
        keeper: Any = SimpleNamespace(run=puzzles.keep_source)  # before others take parts out
        md.preprocessors.register(keeper, "sitegen", 1000)
        # After inline Markdown has made the elements, so that code is never touched.
        md.treeprocessors.register(puzzles, "sitegen", 15)


class Puzzles(Treeprocessor):
    def __init__(self, md: Markdown, base_url: str, lang: str) -> None:
        if base_url and not base_url.startswith(("https://", "http://", "/")):
            raise UsageError(
                f"the sitegen extension's base_url must start with https:// or /: {base_url}"
            )
        super().__init__(md)
        self.base_url, self.language = base_url, choose("language", lang, LANGUAGES)
        self.words = bundled_words(lang)
        self.source, self.wrapping = "", "{}"

    def keep_source(self, lines: list[str]) -> list[str]:
        self.source = "\n".join(lines)
        return lines

    def run(self, root: Element) -> None:
        if "relpath" in self.md.treeprocessors:
            self.join_mkdocs(self.md.treeprocessors["relpath"])
        try:
            self.replace_addresses(root)
        except SitegenError as error:
            # MkDocs names the file, but prints a traceback for any error but its own.
            mkdocs = sys.modules.get("mkdocs.exceptions")
            raise getattr(mkdocs, "PluginError", SitegenError)(str(error)) from None

    def replace_addresses(self, root: Element) -> None:
        problems, allowance = {}, size.for_output()
        linked = {image for link in root.iter("a") for image in link.iter("img")}
        for parent in list(root.iter()):
            is_row = is_row_of_figures(parent)
            for element in (element for element in parent if is_address(url_of(element))):
                try:
                    address = parse_address(url_of(element), self.words)
                    if element.tag == "img":
                        figure = figure_of(address, self.words, self.link, is_row)
                        allowance.spend(len(figure.picture))
                        self.draw(element, figure, element not in linked)
                    else:
                        element.set("href", self.link(address, True) or "")
                        allowance.spend(len(url_of(element)))
                except UsageError as error:
                    problems[url_of(element)] = problem_with(url_of(element), error)
            if is_row:
                parent.tag = "div"
                parent.set("style", ROW)
        if problems:
            raise SitegenError(with_lines(problems, self.source))

    def join_mkdocs(self, mkdocs: Any) -> None:
        self.source = mkdocs.file.content_string  # with the front matter, which it cuts off
        self.wrapping = f"{HIDE}{{}}{SHOW}"
        if show_pictures not in mkdocs.config.plugins.events["post_page"]:
            mkdocs.config.plugins.events["post_page"].insert(0, show_pictures)

    def link(self, address: Address, required: bool) -> str | None:
        if required and not self.base_url:
            raise UsageError("a link needs the extension's base_url option: the gallery's address")
        return address.url(self.base_url, self.language) if self.base_url else None

    def draw(self, image: Element, figure: Figure, may_link: bool) -> None:
        caption = SubElement(image, figure.caption_tag, style=CAPTION)
        caption.text = image.get("alt") or figure.caption
        if may_link and figure.url:
            caption.text += " "
            SubElement(caption, "a", href=figure.url, style=LINK).text = self.words("figure.open")
        image.tag, image.attrib = figure.tag, figure.attributes
        image.text = self.md.htmlStash.store(self.wrapping.format(figure.picture))


def with_lines(problems: dict[str, str], source: str) -> str:
    """Python-Markdown knows no lines, so our own parser finds each address's first."""
    from sitegen._markdown.syntax import parse
    from sitegen._markdown.tokens import url_in, within

    tokens = reversed(list(within(parse(source))))
    lines = {url_in(token): token.map[0] + 1 for token in tokens if token.map}
    placed = sorted((lines.get(url, 1), problem) for url, problem in problems.items())
    return "\n".join(f"line {line}: {problem}" for line, problem in placed)


def show_pictures(html: str, **_page: object) -> str:
    return html.replace(HIDE, "").replace(SHOW, "")


def url_of(element: Element) -> str:
    return element.get("src" if element.tag == "img" else "href", "").replace("&amp;", "&")


def is_row_of_figures(element: Element) -> bool:
    return (
        element.tag == "p"
        and len(element) > 0
        and not (element.text or "").strip()
        and all(is_address(c.get("src", "")) and not (c.tail or "").strip() for c in element)
    )
