"""The `sitegen` Python-Markdown extension: `puzzle:` images become figures, and links links."""

import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor

from sitegen._drawing.legend import legend_of
from sitegen._drawing.svg import svg
from sitegen._errors import SitegenError, UsageError
from sitegen._markdown.address import Address, is_address, parse_address, problem_with
from sitegen._wording.catalogue import Words, bundled_words

# From an address to its URL. If there is none, it raises when one is required, or gives None.
Linker = Callable[[Address, bool], str | None]

# Inline, since the page may be anyone's.
ROW = "display:flex;flex-wrap:wrap;justify-content:center;gap:1em;margin:1.2em 0"
FIGURE = "display:inline-block;max-width:100%;margin:0;text-align:center;vertical-align:top"
PICTURE = ' style="display:block;width:100%;max-width:var(--picture);height:auto;margin:auto"'
CAPTION = "display:block;margin:.4em 0 0;font-size:.875em;line-height:1.45"
HIDE, SHOW = "<!--sitegen:", ":sitegen-->"


class PuzzleExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "base_url": ["", "Where the gallery is hosted. Links need it."],
            "lang": ["en", "The language of generated captions and of the pages linked to."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        base = self.getConfig("base_url")
        if base and not base.startswith(("https://", "http://", "/")):
            raise UsageError(
                f"the sitegen extension's base_url must start with https:// or /: {base}"
            )
        puzzles = HostedPuzzles(md, bundled_words(self.getConfig("lang")), self._link)
        keeper: Any = SimpleNamespace(run=puzzles.keep_source)  # before others take parts out
        md.preprocessors.register(keeper, "sitegen", 1000)
        # After inline Markdown has made the elements, so that code is never touched.
        md.treeprocessors.register(puzzles, "sitegen", 15)

    def _link(self, address: Address, required: bool) -> str | None:
        if base := self.getConfig("base_url"):
            return address.url(base, self.getConfig("lang"))
        if required:
            raise UsageError("a link needs the extension's base_url option: the gallery's address")
        return None


class Puzzles(Treeprocessor):
    """After a run, `figures` has what was drawn, and `refused` each wrong address and why."""

    def __init__(self, md: Markdown, words: Words, link: Linker) -> None:
        super().__init__(md)
        self.words, self.link = words, link
        self.figures: dict[Element, Address] = {}
        self.refused: dict[Element, str] = {}

    def run(self, root: Element) -> None:
        self.figures, self.refused = {}, {}
        linked = {image for link in root.iter("a") for image in link.iter("img")}
        for parent in reversed(list(root.iter())):  # a caption may hold a link
            row = is_row_of_figures(parent)
            for element in parent:
                url = url_of(element)
                if not is_address(url):
                    continue
                try:
                    address = parse_address(url, self.words)
                    if element.tag == "img":
                        self.draw(element, address, row, element not in linked)
                    else:
                        self.point(element, address)
                except UsageError as error:
                    self.refused[element] = problem_with(url, error)
            if row:
                parent.tag = "div"
                parent.set("style", ROW)

    def point(self, link: Element, address: Address) -> None:
        if url := self.link(address, True):
            link.set("href", url)
        else:
            link.tag, link.attrib = "span", {}

    def draw(self, image: Element, address: Address, is_block: bool, may_link: bool) -> None:
        view = address.require_view()
        scene = view.scene()
        picture = svg(scene, label=view.description(self.words), attributes=PICTURE)
        picture += legend_of(scene, self.words)

        # Only phrasing elements may stand inside a sentence.
        below = Element("figcaption" if is_block else "span", style=CAPTION)
        if len(image):  # our own parser keeps the description's math and marks
            below.text, below[:] = image.text, list(image)
        else:
            below.text = image.get("alt") or view.caption(self.words)
        may_link = may_link and not view.is_still
        if may_link and (url := self.link(address, False)):
            if len(below):
                below[-1].tail = f"{below[-1].tail or ''} "
            else:
                below.text = f"{below.text} "
            link = SubElement(below, "a", href=url, style="white-space:nowrap")
            link.text = self.words("figure.open")

        width = min(40, max(12, 2.25 * (view.replay.n + 2)))
        # A caption may be wider than its picture.
        block = f"flex:1 1 12em;max-width:{max(width, 30):g}em;--picture:{width:g}em"
        fit = block if is_block else f"width:{width:g}em"
        image.tag = "figure" if is_block else "span"
        image.attrib = {"class": "sitegen-figure", "style": f"{FIGURE};{fit}"}
        image.text, image[:] = self.md.htmlStash.store(picture), [below]
        self.figures[image] = address


class HostedPuzzles(Puzzles):
    """Inside another generator, which names the file but knows nothing of lines."""

    source = ""

    def keep_source(self, lines: list[str]) -> list[str]:
        self.source = "\n".join(lines)
        return lines

    def run(self, root: Element) -> None:
        super().run(root)
        if "relpath" in self.md.treeprocessors:
            mkdocs: Any = self.md.treeprocessors["relpath"]
            self.source = mkdocs.file.content_string  # with the front matter, which it cuts off
            # It indexes a page for searching before it lays the page out.
            for figure in self.figures:
                figure.text = self.md.htmlStash.store(f"{HIDE}{figure.text}{SHOW}")
            if show_pictures not in mkdocs.config.plugins.events["post_page"]:
                mkdocs.config.plugins.events["post_page"].insert(0, show_pictures)
        if self.refused:
            from sitegen._markdown.syntax import links, parse, places

            tokens = reversed(list(places.within(parse(self.source))))  # so the first use counts
            lines = {links.url_in(token): token.map[0] + 1 for token in tokens if token.map}
            problems = {(lines.get(url_of(link), 1), why) for link, why in self.refused.items()}
            # MkDocs prints a traceback for any error but its own.
            failure = getattr(sys.modules.get("mkdocs.exceptions"), "PluginError", SitegenError)
            raise failure("\n".join(f"line {line}: {why}" for line, why in sorted(problems)))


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
