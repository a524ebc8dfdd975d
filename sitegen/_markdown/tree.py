"""A document as Python-Markdown's element tree, with where each link was typed.

As in any such tree, an & in text is written &amp;, and finished HTML stands in the text as a
placeholder. We give each placeholder an element of its own, which the output leaves out.
"""

from collections.abc import Iterator
from html import escape, unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown

from sitegen._markdown.findings import Findings
from sitegen._markdown.formulas import readable
from sitegen._markdown.raw_html import Piece

RAW, FORMULA = "raw", "formula"
PLACEHOLDER_MARKS = str.maketrans("", "", "\x02\x03")
MOST_CONTENTS = 5


class Origin(NamedTuple):
    line: int
    typed: str


class Tree:
    def __init__(self, md: Markdown, findings: Findings) -> None:
        self.md, self.findings = md, findings
        self.root = Element("div")
        self.origins: dict[Element, Origin] = {}  # of links, images and raw tags
        self.tags: dict[Element, Piece] = {}  # the raw ones
        self.in_id: dict[Element, str] = {}  # what counts for a heading's id, if not what shows

    def set_html(self, element: Element, html: str) -> None:
        element.tag, element.text = RAW, self.md.htmlStash.store(html.translate(PLACEHOLDER_MARKS))
        del element[:]

    def refuse(self, element: Element, problem: str) -> None:
        """Note a mistake, and show what was typed in the element's place."""
        line, typed = self.origins.pop(element)
        self.findings.mistake(line, problem)
        element.tag, element.attrib, element.text = "code", {"class": "mistake"}, as_text(typed)
        del element[:]

    def give_ids(self) -> None:
        """Python-Markdown does that, and makes the contents."""
        shown = {element: element.text for element in self.in_id}
        for element, text in self.in_id.items():
            element.text = as_text(text)
        # Each [TOC] lists every heading, so without a limit a page would grow as its square.
        markers = [one for one in self.root.iter() if (one.text or "").strip() == "[TOC]"]
        for marker in markers[MOST_CONTENTS:]:
            self.findings.warning(1, f"the limit is {MOST_CONTENTS} [TOC]; more are shown as typed")
            marker.text = "&#91;TOC]"
        self.md.treeprocessors["toc"].run(self.root)
        for element in shown:
            element.text = shown[element]

    def take_html(self, element: Element) -> str:
        """Serialise an element, and leave nothing of it in the tree."""
        for inner in element.iter():
            if inner.tag in (RAW, FORMULA):
                inner.tag = None  # type: ignore[assignment]
        html = self.md.serializer(element)
        element.clear()
        element.tag = RAW
        for postprocessor in self.md.postprocessors:
            html = postprocessor.run(html)
        return html.strip()


def as_text(text: str) -> str:
    return text.translate(PLACEHOLDER_MARKS).replace("&", "&amp;")


def readings(element: Element) -> Iterator[str | Element]:
    """What a reader sees of an element: its text, and its formulas."""
    if element.tag == FORMULA:
        yield element
    elif element.tag == RAW and not len(element):
        yield element.get("text", "")
    elif element.tag == "br":
        yield " "
    elif not element.get("id", "").startswith("fnref"):
        yield unescape(element.text or "")
        for child in element:
            if child.tag != "img":
                yield from readings(child)
            elif element.tag == "img":
                yield unescape(child.attrib["alt"])
            yield unescape(child.tail or "")


def plain(element: Element) -> str:
    parts = (p if isinstance(p, str) else readable(p.attrib["html"]) for p in readings(element))
    return " ".join("".join(parts).split())


def label(element: Element) -> str:
    """HTML with no markup but math, fit to stand inside a link."""
    parts = (escape(p) if isinstance(p, str) else p.attrib["html"] for p in readings(element))
    return "".join(parts).strip()
