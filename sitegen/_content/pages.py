"""A page that is written in Markdown, and where it lies in the site."""

import os
import re
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from sitegen._errors import SitegenError, Warn
from sitegen._markdown.draft_marks import mark_among, year_first
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import FrontMatter, read_front_matter
from sitegen._project.languages import home_of
from sitegen._project.sources import Source
from sitegen._project.text import decode_answer, with_plain_lines
from sitegen._puzzles import PUZZLES

if TYPE_CHECKING:
    from sitegen._markdown.document import Document

MARKDOWN = re.compile(r"(?i)\.(md|markdown)$")
# Other generators make pages of these, and we copy them as they are.
OTHER_PAGES = re.compile(
    r"(?i)\.(mdx|mdoc|mdown|mdwn|mkdn?|[qr]md|svx|md\.txt|rst|adoc|org|textile|njk|liquid|html?|draft)$"
)
GALLERY_FOLDERS = (*PUZZLES, "tutorials", "static")
DRAFTS_FOLDER = re.compile(r"(?i)(?<=/)(_?drafts?|_private|草稿)/")
# Jekyll, Hexo, Astro and Docusaurus all leave out a page whose name starts with an underscore.
DRAFT_NAME = re.compile(r"(?i)(?<=/)_(?!index\.)(?=[^/]*\.(md|mdx|markdown)$)|\.draft(?=\.\w+$|$)")
HOME = ""  # the folder of home.md's page


class Page:
    """Markdown's libraries load only when a page is asked for, in the worker that makes it."""

    def __init__(self, source: Source, language: str, folder: str, warn: Warn) -> None:
        self.source, self.language = source, language
        self.written_in = source.language or language  # English, if the page is borrowed
        self.folder = folder  # from the root of its language
        self.path = f"{home_of(language)}{folder}index.html"
        self.findings = Findings(source.name)
        self.unreadable: str | None = None  # why, if so
        try:
            self.text = source.read_text(warn)
        except SitegenError as error:
            self.text, self.unreadable = "", str(error)
            with suppress(SitegenError), source.open() as stream:  # enough to tell a draft
                self.text = with_plain_lines(decode_answer(stream.read(2**16)))
        self.front = marked_by_place(read_front_matter(self.text, self.findings), source)
        if self.unreadable:
            self.front = self.front._replace(body="")

    @cached_property
    def document(self) -> "Document":
        from sitegen._markdown.document import Document

        return Document(self.front, self.findings)

    @property
    def is_lesson(self) -> bool:
        return self.folder.split("/")[0] in PUZZLES

    @property
    def borrowed(self) -> dict[str, str]:
        """The attributes for its text, if that is in another language than its page."""
        return {} if self.written_in == self.language else {"lang": self.written_in}

    @property
    def mistakes(self) -> list[str]:
        return [self.unreadable] if self.unreadable else self.findings.mistakes


def unbuilt_draft(source: Source) -> Page | None:
    """A file that gets no page from us is still private, with its pictures, if it is a draft."""
    if not (MARKDOWN.search(source.name) or OTHER_PAGES.search(source.name)):
        return None
    page = Page(source, "en", HOME, lambda _: None)
    return page if page.front.is_draft else None


def marked_by_place(front: FrontMatter, source: Source) -> FrontMatter:
    """A page is also a draft by its name, its folder's name, or its section's _index.md."""
    if front.draft_mark:
        return front
    if folder := DRAFTS_FOLDER.search(source.name):
        return front._replace(draft_mark=f"it lies in {folder[0]}")
    if sign := DRAFT_NAME.search(source.name):
        return front._replace(draft_mark=f"the {sign[0]} in its name")
    if not front.date and mark_among({"date": year_first(source.path.name)}):  # as in Jekyll
        return front._replace(draft_mark="the date in its name")
    for section in source.path.parents[: max(0, source.name.count("/") - 2)]:
        index = Source(f"content/{source.language}/_index.md", section / "_index.md")
        if index.path != source.path and os.path.isfile(index.path) and unbuilt_draft(index):
            return front._replace(draft_mark=f"{section.name}/_index.md is one")
    return front


def why_a_draft(front: FrontMatter) -> str:
    """For the end of a sentence. The usual mark needs no explaining."""
    if front.draft_mark == "draft: true":
        return ""
    return f" ({front.draft_mark}; to publish it, write draft: false in its front matter)"


def inner_name(source: Source) -> str:
    """From its language's folder, or else from content/."""
    return source.name.split("/", 2 if source.language else 1)[-1]


def folder_of(source: Source) -> str | None:
    """Where a Markdown file's page lies in its language, if it has one."""
    if not source.language or not MARKDOWN.search(source.name):
        return None
    stem = MARKDOWN.sub("", inner_name(source))
    if stem == "home":
        return HOME
    if stem.startswith("tutorials/") or stem in (f"{puzzle}/lesson" for puzzle in PUZZLES):
        return f"{stem}/"
    if not stem.startswith("pages/"):
        return None
    top = stem.split("/")[1]
    if top.casefold() in (*GALLERY_FOLDERS, *source.languages):
        raise SitegenError(f"{source.name}: the address {top}/ is the gallery's; rename the page")
    return f"{stem.removeprefix('pages/')}/"


def natural(name: str) -> list[str]:
    """A sort key that puts part 2 before part 10."""
    return [
        part.zfill(12) if part.isdigit() else part.casefold() for part in re.split(r"(\d+)", name)
    ]
