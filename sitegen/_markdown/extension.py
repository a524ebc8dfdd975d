"""The `sitegen` Python-Markdown extension: `puzzle:` images become figures, and links links."""

import sys
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from sitegen._drawing.scene import scene_of
from sitegen._drawing.svg import svg
from sitegen._errors import SitegenError, UsageError
from sitegen._markdown.address import Address, is_address, parse_address
from sitegen._markdown.mistakes import Mistake
from sitegen._project.languages import home_of
from sitegen._wording.captions import caption
from sitegen._wording.catalogue import Words, bundled_words

# From an address to its URL. If there is none, it raises when one is required, or gives None.
Linker = Callable[[Address, bool], str | None]

# Inline, since the page may be anyone's.
ROW = "display:flex;flex-wrap:wrap;justify-content:center;gap:1em;margin:1.2em 0"
FIGURE = "display:inline-block;max-width:100%;margin:0;text-align:center;vertical-align:top"
PICTURE = ' style="display:block;width:100%;height:auto"'
CAPTION = "display:block;margin:.4em 0 0;font-size:.875em;line-height:1.45"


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
        HostedPuzzles(md, bundled_words(self.getConfig("lang")), self._link).register()

    def _link(self, address: Address, required: bool) -> str | None:
        base, language = self.getConfig("base_url"), self.getConfig("lang")
        if base:
            return f"{base.rstrip('/')}/{home_of(language)}{address.folder}{address.anchor}"
        if required:
            raise UsageError("a link needs the extension's base_url option: the gallery's address")
        return None


class Puzzles(Treeprocessor):
    def __init__(self, md: Markdown, words: Words, link: Linker) -> None:
        super().__init__(md)
        self.words, self.link = words, link

    def register(self) -> None:
        # After inline Markdown has made the elements, so that code is never touched.
        self.md.treeprocessors.register(self, "sitegen", 15)

    def run(self, root: Element) -> None:
        linked = {image for link in root.iter("a") for image in link.iter("img")}
        for parent in list(root.iter()):
            row = is_row_of_figures(parent)
            for element in parent:
                url = element.get("src" if element.tag == "img" else "href", "")
                if not is_address(url):
                    continue
                try:
                    if element.tag == "img":
                        self.draw(element, parse_address(url), row, element not in linked)
                    else:
                        self.point(element, parse_address(url))
                except UsageError as error:
                    raise Mistake(url, f"{url}: {error}") from None
            if row:
                parent.tag = "div"
                parent.set("style", ROW)

    def point(self, link: Element, address: Address) -> None:
        if address.solution and address.solution.is_slip:
            raise UsageError("this method is wrong on purpose: it can be drawn, but has no page")
        if url := self.link(address, True):
            link.set("href", url)
        else:
            link.tag, link.attrib = "span", {}

    def draw(self, image: Element, address: Address, is_block: bool, may_link: bool) -> None:
        solution, step = address.solution, address.step
        if solution is None:
            raise UsageError("a picture needs a size, as in puzzle:magic/5")
        described = caption(solution, step, self.words)
        picture = svg(scene_of(solution.trace, step), label=described, attributes=PICTURE)
        text = image.get("alt") or described

        # Only phrasing elements may stand inside a sentence.
        image.tag = "figure" if is_block else "span"
        width = min(40, max(12, 2.25 * (solution.n + 2)))
        fit = f"flex:1 1 12em;max-width:{width:g}em" if is_block else f"width:{width:g}em"
        image.attrib = {"class": "sitegen-figure", "style": f"{FIGURE};{fit}"}
        image.text = self.md.htmlStash.store(picture)
        below = SubElement(image, "figcaption" if is_block else "span", style=CAPTION)
        below.text = text
        if may_link and not solution.is_slip and (url := self.link(address, False)):
            below.text += " "
            SubElement(below, "a", href=url, style="white-space:nowrap").text = self.words(
                "figure.open"
            )


class SourceKeeper(Preprocessor):
    """Keeps the text as it was before other extensions took parts out."""

    source = ""

    def run(self, lines: list[str]) -> list[str]:
        self.source = "\n".join(lines)
        return lines


class HostedPuzzles(Puzzles):
    """Inside another generator, which names the file but knows nothing of lines."""

    def register(self) -> None:
        super().register()
        self.keeper = SourceKeeper(self.md)
        self.md.preprocessors.register(self.keeper, "sitegen", 1000)

    def run(self, root: Element) -> None:
        try:
            super().run(root)
        except Mistake as mistake:
            # MkDocs prints a traceback for any error but its own.
            failure = getattr(sys.modules.get("mkdocs.exceptions"), "PluginError", SitegenError)
            raise failure(f"line {mistake.line_in(self.keeper.source)}: {mistake}") from None


def is_row_of_figures(element: Element) -> bool:
    return (
        element.tag == "p"
        and len(element) > 0
        and not (element.text or "").strip()
        and all(is_address(c.get("src", "")) and not (c.tail or "").strip() for c in element)
    )
