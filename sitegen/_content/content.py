"""The files under content/, sorted into pages, drafts, and attachments that are copied."""

from collections.abc import Mapping
from typing import NamedTuple

from sitegen._content.pages import (
    HOME,
    MARKDOWN,
    Page,
    folder_of,
    inner_name,
    natural,
    unbuilt_draft,
    why_a_draft,
)
from sitegen._errors import Warn
from sitegen._project.languages import LANGUAGES, home_of
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED, Source

BUNDLED_TUTORIAL = "tutorials/linking/"


class OwnPage(NamedTuple):
    title: str
    folder: str


class Content:
    """Only front matter is read here. A page's Markdown waits until the page is asked for."""

    def __init__(self, sources: Mapping[str, Source], settings: Settings, warn: Warn) -> None:
        self.sources, self.settings, self.warn = dict(sources), settings, warn
        self.pages: list[Page] = []
        self.homes: dict[str, Page] = {}  # the host's words on a home page, by language
        self.drafts: dict[str, Page] = {}  # those left out, by the source's name
        self.attachments: dict[str, str] = {}  # from a source's name to its output path
        for name, source in sources.items():
            if name.startswith("content/"):
                self._add(source)
        for language in settings.languages:
            if language not in LANGUAGES:
                self._borrow_from_english(language)
        self.tutorials = [page for page in self.pages if page.folder.startswith("tutorials/")]

    def lesson(self, puzzle: str, language: str) -> Source | None:
        """In a host's own language it is the English one, until it is translated."""
        own = self.sources.get(f"content/{language}/{puzzle}/lesson.md")
        return own if own or language in LANGUAGES else self.lesson(puzzle, "en")

    def own_pages(self, language: str) -> list[OwnPage]:
        """The host's pages that the header names: those directly in content/LANGUAGE/pages/."""
        return [
            OwnPage(page.document.title, page.folder)
            for page in sorted(self.pages, key=lambda page: natural(page.source.name))
            if page.source.name.rpartition("/")[0] == f"content/{language}/pages"
            and not page.unreadable
        ]

    def _add(self, source: Source) -> None:
        name, languages = source.name, self.settings.languages
        is_built = source.language in (None, *languages)
        folder = folder_of(source) if is_built else None
        if folder is not None and source.language:
            self._add_page(Page(source, source.language, folder, self.warn))
        elif draft := unbuilt_draft(source):
            self._leave_out(draft, is_told=is_built)
        elif is_built and MARKDOWN.search(name):
            folders = " or ".join(f"content/{language}/tutorials/" for language in languages)
            self.warn(
                f"{name} has no page; a tutorial goes in {folders}, and a page in pages/ beside it"
            )
        elif is_built and inner_name(source) != "messages.toml":
            self.attachments[name] = home_of(source.language or "en") + inner_name(source)

    def _add_page(self, page: Page) -> None:
        is_linking = page.folder == BUNDLED_TUTORIAL
        if is_linking and page.source.is_bundled and not self.settings.bundled_tutorial:
            return
        if page.front.is_draft and not self.settings.preview:
            self._leave_out(page, is_told=not is_linking)  # such a draft is there to hide ours
        elif page.is_lesson:
            self.pages.append(page)
        elif page.unreadable and self.settings.keep_going:
            self.warn(f"{page.unreadable}. It is left out")
        elif page.folder == HOME:
            self.homes[page.language] = page
        else:
            self.pages.append(page)

    def _leave_out(self, draft: Page, is_told: bool) -> None:
        name = draft.source.name
        self.drafts[name] = draft
        if is_told:
            self.warn(f"{name} is a draft, so it is left out{why_a_draft(draft.front)}")
        if name.endswith("/lesson.md"):  # its puzzle needs a lesson, so ours comes back
            ours = draft.source._replace(path=BUNDLED / name)
            del self.sources[name]
            if ours.path.is_file():
                self.sources[name] = ours
                self._add(ours)

    def _borrow_from_english(self, language: str) -> None:
        """A host's own language has the English lessons and home words until it has its own."""
        if language not in self.homes and "en" in self.homes:
            self.homes[language] = Page(self.homes["en"].source, language, HOME, self.warn)
        for puzzle in self.settings.puzzles:
            lesson = self.lesson(puzzle, language)
            if lesson and lesson.language != language:
                self.pages.append(Page(lesson, language, f"{puzzle}/lesson/", self.warn))
                for name, source in self.sources.items():  # its pictures, if English is not built
                    is_beside = name.startswith(f"content/en/{puzzle}/")
                    if is_beside and not MARKDOWN.search(name) and name not in self.drafts:
                        self.attachments[name] = inner_name(source)
