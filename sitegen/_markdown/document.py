"""A Markdown file as a title, a table of contents and HTML."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from html import unescape
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from markdown import Markdown
from markdown.extensions.admonition import AdmonitionExtension
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.tables import TableExtension
from markdown.extensions.toc import TocExtension
from pymdownx.saneheaders import SaneHeadersExtension
from pymdownx.slugs import slugify
from pymdownx.tasklist import TasklistExtension
from pymdownx.tilde import DeleteSubExtension

from sitegen._errors import SitegenError
from sitegen._markdown.blocks import SEPARATOR, Restate
from sitegen._markdown.extension import Linker, Puzzles
from sitegen._markdown.front_matter import split_front_matter
from sitegen._markdown.inline import register_inline_rules
from sitegen._markdown.merged_cells import MergeCells
from sitegen._markdown.mistakes import Mistake
from sitegen._wording.catalogue import Words

HEADING = re.compile(r'<h(?P<level>[1-6])(?: id="(?P<id>[^"]*)")?[^>]*>.*?</h\1>', re.DOTALL)
TABLE = re.compile(r'<table(?: class="merged")?(?=>)')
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
        html = md.convert(front.body).replace(SEPARATOR, "")
    except Mistake as mistake:
        raise mistake.within(name, source) from None
    except RecursionError:
        raise SitegenError(f"{name}:1: its lists or quotes are nested too deeply") from None
    html = TABLE.sub(r'\g<0> tabindex="0"', html)  # a wide one scrolls, by keys too
    html = re.sub(r'<input type="checkbox" disabled( checked)?/?>', task_box, html)

    texts = {found["id"]: plain(found[0]) for found in HEADING.finditer(html)}
    contents = headings(md.toc_tokens, texts)
    first = HEADING.search(re.sub(r"<!--.*?-->", "", html, flags=re.DOTALL))
    title = front.title or (plain(first[0]) if first else "") or PurePosixPath(name).stem
    heading = first[0] if first and first["level"] == "1" else ""
    if first and heading and contents and contents[0].id == first["id"]:
        contents = [*contents[0].children, *contents[1:]]
    description = front.description or summary(html) or title
    return Document(title, description, heading, html.replace(heading, "", 1), contents, source)


def converter(words: Words, link: Linker) -> Markdown:
    """A new one for each page, since extensions keep state."""
    md = Markdown(
        output_format="html",
        extensions=[
            AdmonitionExtension(),
            DeleteSubExtension(subscript=False, smart_delete=False),
            FootnoteExtension(BACKLINK_TITLE=words("document.back").replace("%", "")),
            SaneHeadersExtension(),
            SaneListExtension(),
            TableExtension(),
            TasklistExtension(),
            TocExtension(slugify=github_ids()),
        ],
    )
    md.preprocessors.deregister("html_block")
    md.preprocessors.register(Restate(md), "normalize_whitespace", 30)
    md.treeprocessors.register(MergeCells(md), "merge_cells", 25)  # before inline Markdown
    register_inline_rules(md)
    Puzzles(md, words, link).register()
    return md


def task_box(found: re.Match[str]) -> str:
    """A character, since a form control would need a label."""
    return "☑" if found[1] else "☐"


def github_ids() -> Callable[[str, str], str]:
    """A second heading "Notes" is notes-1, as on GitHub."""
    slug, seen = slugify(case="lower"), Counter[str]()

    def next_id(text: str, separator: str) -> str:
        name: str = slug(text, separator)
        seen[name] += 1
        return name if seen[name] == 1 else f"{name}-{seen[name] - 1}"

    return next_id


def headings(tokens: Iterable[Mapping[str, Any]], texts: Mapping[str, str]) -> list[Heading]:
    return [
        Heading(t["id"], texts.get(t["id"], ""), headings(t["children"], texts)) for t in tokens
    ]


def summary(html: str) -> str:
    text = next(filter(None, map(plain, re.findall(r"<p>(.*?)</p>", html, re.DOTALL))), "")
    return text if len(text) <= DESCRIPTION_LENGTH else text[: DESCRIPTION_LENGTH - 1] + "…"


def plain(html: str) -> str:
    """A formula becomes its TeX, since 10^9 without its markup would read 109."""
    unmarked = r'<math alttext="([^"]*)".*?</math>|<svg.*?</svg>|<sup id="fn.*?</sup>|<[^>]*>'
    return " ".join(unescape(re.sub(unmarked, r"\1", html, flags=re.DOTALL)).split())
