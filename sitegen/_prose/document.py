"""A Markdown file as a title, a table of contents and HTML."""

import re
import string
from collections.abc import Iterable, Mapping
from html import unescape
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from markdown import Markdown
from markdown.extensions.admonition import AdmonitionExtension
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.tables import TableExtension
from markdown.extensions.toc import TocExtension
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from pymdownx.magiclink import MagiclinkExtension
from pymdownx.saneheaders import SaneHeadersExtension
from pymdownx.slugs import slugify
from pymdownx.tasklist import TasklistExtension
from pymdownx.tilde import DeleteSubExtension

from sitegen._errors import SitegenError
from sitegen._prose.blocks import Restate
from sitegen._prose.extension import Linker, Puzzles
from sitegen._prose.formulas import register_formulas
from sitegen._prose.front_matter import split_front_matter
from sitegen._prose.mistakes import Mistake
from sitegen._words import Words

LEADING_HEADING = re.compile(r"<h1\b.*?</h1>", re.DOTALL)
DESCRIPTION_LENGTH = 160


class Heading(NamedTuple):
    id: str
    text: str
    children: list["Heading"]


class Document(NamedTuple):
    title: str
    description: str
    heading: str  # the HTML of its own opening <h1>, if it has one
    body: str
    contents: list[Heading]
    source: str


def read_document(source: str, name: str, words: Words, link: Linker) -> Document:
    front = split_front_matter(source, name)
    md = converter(words, link)
    try:
        html = md.convert(front.body)
    except Mistake as mistake:
        raise mistake.within(name, source) from None
    except RecursionError:
        raise SitegenError(f"{name}:1: its lists or quotes are nested too deeply") from None
    html = html.replace("<table>", '<table tabindex="0">')  # a wide one scrolls, by keys too
    html = re.sub(r'<input type="checkbox" disabled( checked)?/?>', task_box, html)

    contents = headings(md.toc_tokens)
    title = front.title or (contents[0].text if contents else "") or PurePosixPath(name).stem
    opening = LEADING_HEADING.match(html)
    heading = opening[0] if opening else ""
    if heading and contents:
        contents = [*contents[0].children, *contents[1:]]
    description = front.description or summary(html) or title
    return Document(title, description, heading, html[len(heading) :], contents, source)


def converter(words: Words, link: Linker) -> Markdown:
    """A new one for each page, since extensions keep state."""
    md = Markdown(
        output_format="html",
        extensions=[
            AdmonitionExtension(),
            DeleteSubExtension(subscript=False, smart_delete=False),
            FootnoteExtension(BACKLINK_TITLE=words("document.back").replace("%", "")),
            MagiclinkExtension(),
            SaneHeadersExtension(),
            SaneListExtension(),
            TableExtension(),
            TasklistExtension(),
            TocExtension(slugify=slugify(case="lower")),
        ],
    )
    md.ESCAPED_CHARS = list(string.punctuation)
    md.preprocessors.deregister("html_block")
    md.preprocessors.register(Restate(md), "normalize_whitespace", 30)
    md.inlinePatterns.register(SubstituteTagInlineProcessor(r"(?<!\\)\\\n", "br"), "break", 181)
    register_formulas(md)
    Puzzles(md, words, link).register()
    return md


def task_box(found: re.Match[str]) -> str:
    """A character, since a form control would need a label."""
    return "☑" if found[1] else "☐"


def headings(tokens: Iterable[Mapping[str, Any]]) -> list[Heading]:
    return [Heading(t["id"], unescape(t["name"]), headings(t["children"])) for t in tokens]


def summary(html: str) -> str:
    paragraph = re.search(r"<p>(.*?)</p>", html, re.DOTALL)
    prose = re.sub(r"<svg.*?</svg>|<[^>]*>", "", paragraph[1] if paragraph else "")
    text = " ".join(unescape(prose).split())
    return text if len(text) <= DESCRIPTION_LENGTH else text[: DESCRIPTION_LENGTH - 1] + "…"
