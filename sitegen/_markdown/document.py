"""A Markdown file as a title, a table of contents and HTML.

It is read in two stages. The first gives what other pages need of it: its title and its anchors.
The second needs the other pages: it draws the figures and follows the links.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from html import unescape
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.toc import TocExtension

from sitegen._markdown.builder import Builder
from sitegen._markdown.extension import Linker, Puzzles
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import FrontMatter
from sitegen._markdown.syntax import parse, parse_title
from sitegen._markdown.tree import FORMULA, Tree, as_text, label, plain
from sitegen._wording.catalogue import Words

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
DESCRIPTION_LENGTH = 160


class Heading(NamedTuple):
    id: str
    text: str
    html: str  # with its math
    children: list["Heading"]


class Document:
    def __init__(self, front: FrontMatter, findings: Findings) -> None:
        self.findings = findings
        # markdown-it-py parses. Of Python-Markdown's stages we run the contents and the output.
        md = Markdown(output_format="html", extensions=[TocExtension(slugify=github_ids())])
        md.block_level_elements = []  # or it would take a lone formula out of its paragraph
        self.tree = tree = Tree(md, findings)
        tree.root = Builder(tree).build(parse(front.body))

        headings = [element for element in tree.root.iter() if level_of(element)]
        for heading in headings:
            heading.set("data-toc-label", as_text(plain(heading)))
        tree.give_ids()
        by_id = {heading.get("id"): heading for heading in headings}
        self.anchors = anchors(tree)
        for heading in headings:
            self._give_own_id(heading)

        named = self._with_math(front.title) if front.title else next(iter(headings), None)
        if named is None or not plain(named):
            named = self._with_math(PurePosixPath(findings.name).stem)
        self.title, self.title_html = plain(named), label(named)
        self._heading = own_heading(tree.root, headings, self.title)
        self.has_heading = bool(front.title) or self._heading is not None  # given by its author
        if front.title and self._heading is None:
            stand_below_title(headings)
        described = plain(self._with_math(front.description))
        self.description = described or summary(tree.root) or self.title

        self.contents = contents(md.toc_tokens, by_id)
        if self.contents and by_id[md.toc_tokens[0]["id"]] is self._heading:
            self.contents[:1] = self.contents[0].children

    def render(
        self, words: Words, link: Linker, follow_links: Callable[[Tree], None]
    ) -> tuple[str, str]:
        """The HTML of the page's heading, and of the rest. This can be done only once."""
        tree = self.tree
        puzzles = Puzzles(tree.md, words, link)
        puzzles.run(tree.root)
        for element, problem in puzzles.refused.items():
            tree.refuse(element, problem)
        for figure, address in puzzles.figures.items():
            figure.attrib.update(address.require_view().data())
        for way_back in tree.root.iterfind(".//a[@class='footnote-backref']"):
            way_back.set("title", as_text(words("document.back")))
        for title in tree.root.iterfind(".//*[@kind]"):
            title.text = as_text(words(f"box.{title.attrib.pop('kind')}"))
        follow_links(tree)

        heading = f"<h1>{self.title_html}</h1>"
        if self._heading is not None:
            heading = tree.take_html(self._heading)
        return heading, tree.take_html(tree.root).removeprefix("<div>").removesuffix("</div>")

    def _with_math(self, text: str) -> Element:
        return Builder(self.tree).build(parse_title(text))

    def _give_own_id(self, heading: Element) -> None:
        """The id that is made from its text, {#rules} and all, stays on an element inside."""
        for anchor in heading.iterfind("*[@own-id]"):
            own, line = anchor.attrib.pop("own-id"), self.tree.origins.pop(anchor).line
            if own not in self.anchors:
                self.anchors.add(own)
                anchor.attrib["id"], heading.attrib["id"] = heading.attrib["id"], own
            elif own != heading.get("id"):
                self.findings.warning(line, f"#{own} already leads elsewhere on this page")


def level_of(element: Element) -> str | None:
    return element.tag if element.tag in HEADINGS else element.get("heading")


def own_heading(root: Element, headings: list[Element], title: str) -> Element | None:
    """An <h1> heads the page if it says the whole title, and nothing shows above it."""
    tops = [heading for heading in headings if level_of(heading) == "h1"]
    shown = (b for b in root if level_of(b) or (plain(b) and b.get("class") != "toc"))
    if not tops or next(shown, None) is not tops[0]:
        return None
    said, title = plain(tops[0]).casefold(), title.casefold()
    return tops[0] if said == title or (title in said and len(tops) == 1) else None


def stand_below_title(headings: list[Element]) -> None:
    """Sections that were written with one # go down a level, with all that is under them."""
    if any(heading.tag == "h1" for heading in headings):
        for heading in headings:
            if heading.tag in HEADINGS[:-1]:
                heading.tag = HEADINGS[HEADINGS.index(heading.tag) + 1]


def anchors(tree: Tree) -> set[str]:
    found = {unescape(element.attrib["id"]) for element in tree.root.iterfind(".//*[@id]")}
    for tag in tree.tags.values():
        found.update(value for name, value in tag.attributes if value and name in ("id", "name"))
    for formula in tree.root.iter(FORMULA):  # an equation's \label
        found.update(re.findall('<mtd[^>]* id="([^"]*)"', formula.attrib["html"]))
    return found


def github_ids() -> Callable[[str, str], str]:
    """A second heading "Notes" is notes-1, as on GitHub."""
    seen = Counter[str]()

    def next_id(text: str, _separator: str) -> str:
        with_tags, end, rest = unicodedata.normalize("NFC", text).rpartition(">")
        words = (re.sub("<[^>]*>", "", with_tags + end) + rest).strip().lower()
        name = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        seen[name] += 1
        return name if seen[name] == 1 else f"{name}-{seen[name] - 1}"

    return next_id


def contents(entries: Iterable[Mapping[str, Any]], by_id: Mapping[Any, Element]) -> list[Heading]:
    nested = [(by_id[entry["id"]], contents(entry["children"], by_id)) for entry in entries]
    return [Heading(one.attrib["id"], plain(one), label(one), below) for one, below in nested]


def summary(root: Element) -> str:
    """The first paragraph, but none from a folded box, which may hold an answer."""
    folded = set(root.iterfind(".//details//p"))
    texts = (plain(p) for p in root.iter("p") if not p.attrib and p not in folded)
    text = next(filter(None, texts), "")
    return text if len(text) <= DESCRIPTION_LENGTH else text[: DESCRIPTION_LENGTH - 1] + "…"
