"""The Markdown files of a site: where the page of each lies, and whether it is a draft."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from sitegen._errors import SitegenError, Warn
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import FrontMatter, read_front_matter
from sitegen._project.languages import home_of
from sitegen._project.settings import Settings
from sitegen._project.sources import Source
from sitegen._puzzles import PUZZLES

if TYPE_CHECKING:
    from sitegen._markdown.document import Document

MARKDOWN = re.compile(r"(?i)\.(md|markdown)$")
GALLERY_FOLDERS = (*PUZZLES, "tutorials", "static")
HOME = ""  # the folder of home.md's page
BUNDLED_TUTORIAL = "tutorials/linking/"


class Manuscript:
    """Markdown's libraries load only when a page is asked for, in the worker that makes it."""

    def __init__(self, source: Source, language: str, folder: str, warn: Warn) -> None:
        self.source, self.language = source, language
        self.written_in = source.language or language  # English, if the page is borrowed
        self.folder = folder  # from the root of its language
        self.path = f"{home_of(language)}{folder}index.html"
        self.findings = Findings(source.name)
        self.unreadable: str | None = None  # why, if so
        try:
            self.front = read_front_matter(source.read_text(warn), self.findings)
        except SitegenError as error:
            self.front, self.unreadable = FrontMatter(""), str(error)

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


def folder_of(source: Source) -> str | None:
    """Where a Markdown file's page lies in its language, if it has one."""
    if not source.language or not MARKDOWN.search(source.name):
        return None
    stem = MARKDOWN.sub("", source.name.split("/", 2)[2])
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


class OwnPage(NamedTuple):
    title: str
    folder: str


def own_pages(sources: Mapping[str, Source], language: str, drafts: bool) -> list[OwnPage]:
    """The host's pages that the header names: those directly in content/LANGUAGE/pages/."""
    listed = []
    names = [name for name in sources if name.rpartition("/")[0] == f"content/{language}/pages"]
    for name in sorted(names, key=natural):
        if folder := folder_of(sources[name]):
            page = Manuscript(sources[name], language, folder, lambda _: None)  # its page warns
            if not page.unreadable and (drafts or not page.front.is_draft):
                listed.append(OwnPage(page.document.title, folder))
    return listed


def has_tutorials(sources: Mapping[str, Source], settings: Settings) -> bool:
    """Will the list of tutorials hold any? Only front matter is read, and no Markdown."""
    for source in sources.values():
        folder = folder_of(source) if source.language in settings.languages else None
        if folder and folder.startswith("tutorials/") and source.language:
            page = Manuscript(source, source.language, folder, lambda _: None)  # its page warns
            if not page.unreadable and (settings.preview or not page.front.is_draft):
                return True
    return False


def is_bundled_tutorial(source: Source) -> bool:
    return source.name.endswith(f"/{BUNDLED_TUTORIAL[:-1]}.md") and source.is_bundled


def natural(name: str) -> list[str]:
    """A sort key that puts part 2 before part 10."""
    return [
        part.zfill(12) if part.isdigit() else part.casefold() for part in re.split(r"(\d+)", name)
    ]
