"""The pages written in Markdown, and the files that lie beside them."""

from collections.abc import Container, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sitegen._content.manuscripts import BUNDLED_TUTORIAL, HOME, MARKDOWN, Manuscript, folder_of
from sitegen._errors import SitegenError
from sitegen._layout.entry import Entry, copy_of
from sitegen._layout.site import Site
from sitegen._project.languages import LANGUAGES, home_of
from sitegen._project.sources import Source

if TYPE_CHECKING:
    from sitegen._pages.links import Destinations


class Documents:
    def __init__(self, site: Site, built: Container[str]) -> None:
        self.site, self.built = site, built
        self.pages: list[Manuscript] = []
        self.homes: dict[str, Manuscript] = {}  # the host's words on a home page, by language
        self.drafts: dict[str, Manuscript] = {}  # those left out, by the source's name
        self.attachments: dict[str, str] = {}  # from a source's name to its output path
        self._html: dict[Manuscript, tuple[str, str]] = {}
        for name, source in site.sources.items():
            is_built = source.language in (None, *site.settings.languages)
            if name.startswith("content/") and is_built:
                self._add(source)
        for language in site.settings.languages:
            if language not in LANGUAGES:
                self._borrow_from_english(language)

    def _add(self, source: Source) -> None:
        name, folder = source.name, folder_of(source)
        if folder is not None and source.language:
            self._add_page(Manuscript(source, source.language, folder, self.site.warn))
        elif MARKDOWN.search(name):
            languages = self.site.settings.languages
            folders = " or ".join(f"content/{language}/tutorials/" for language in languages)
            self.site.warn(
                f"{name} has no page; a tutorial goes in {folders}, and a page in pages/ beside it"
            )
        else:
            inner = name.split("/", 2 if source.language else 1)[-1]
            if inner != "messages.toml":
                self.attachments[name] = home_of(source.language or "en") + inner

    def _add_page(self, page: Manuscript) -> None:
        name, settings, warn = page.source.name, self.site.settings, self.site.warn
        if page.is_lesson:
            if page.front.is_draft:
                page.findings.mistake(1, "a lesson cannot be a draft, since its puzzle links to it")
            self.pages.append(page)
        elif page.front.is_draft and not settings.preview:
            self.drafts[name] = page
            for warning in page.findings.warnings:  # they may say why it counts as one
                warn(warning)
            if page.folder != BUNDLED_TUTORIAL:  # such a draft is there to leave ours out
                warn(f"{name} is a draft, so it is left out")
        elif page.unreadable and (settings.keep_going or page.folder == HOME):
            warn(f"{page.unreadable}. It is left out")
        elif page.folder == HOME:
            self.homes[page.language] = page
        else:
            self.pages.append(page)

    def _borrow_from_english(self, language: str) -> None:
        """A host's own language has the English lessons and home words until it has its own."""
        site = self.site
        if language not in self.homes and "en" in self.homes:
            self.homes[language] = Manuscript(self.homes["en"].source, language, HOME, site.warn)
        for puzzle in site.settings.puzzles:
            lesson = site.lesson(puzzle, language)
            if lesson and lesson.language != language:
                self.pages.append(Manuscript(lesson, language, f"{puzzle}/lesson/", site.warn))
                for name, source in site.sources.items():  # its pictures, if English is not built
                    if name.startswith(f"content/en/{puzzle}/") and not MARKDOWN.search(name):
                        self._add(source)

    def entries(self) -> Iterator[Entry]:
        """All but our own lessons, which link to no tutorial, so that a build may keep them."""
        yield from (self._entry(page) for page in self.pages if not is_our_lesson(page))
        for name, path in self.attachments.items():
            yield copy_of(self.site.sources[name], path)

    def our_lessons(self) -> Iterator[Entry]:
        return (self._entry(page) for page in self.pages if is_our_lesson(page))

    def _entry(self, page: Manuscript) -> Entry:
        return Entry(page.path, partial(self._page, page), page.source.name)

    def _page(self, page: Manuscript) -> bytes:
        self._render(page)
        if page.mistakes and not self.site.settings.keep_going:
            self._refuse(page)
        heading, body = self.html(page)
        settings, section = self.site.settings, page.folder.split("/")[0]
        return self.site.page(
            "document.html",
            page.language,
            page.folder,
            title=page.document.title,
            description=page.document.description,
            puzzle=section if section in settings.puzzles else None,
            written_in=[
                language
                for language in settings.languages
                if f"{home_of(language)}{page.folder}index.html" in self.built
            ],
            heading=heading,
            body=body,
            contents=page.document.contents,
            front=page.front,
            borrowed=page.borrowed,
        )

    def html(self, page: Manuscript) -> tuple[str, str]:
        """The heading and the rest, with a warning for each finding."""
        html = self._render(page)
        for finding in [*page.mistakes, *page.findings.warnings]:
            self.site.warn(finding)
        return html

    def _render(self, page: Manuscript) -> tuple[str, str]:
        from sitegen._pages.links import Links

        if page not in self._html:
            links, words = Links(page, self._destinations), self.site.words(page.written_in)
            self._html[page] = page.document.render(words, links.url_of, links.follow)
        return self._html[page]

    def _refuse(self, page: Manuscript) -> None:
        """A build tells of every mistake in every file, and a preview of those on its page."""
        found = []
        for other in [page] if self.site.settings.preview else self.pages:
            self._render(other)
            found += other.mistakes
        mistakes = list(dict.fromkeys(found))  # a borrowed lesson has them again
        if len(mistakes) > 1 and not self.site.settings.preview:
            mistakes.append(f"{len(mistakes)} mistakes. To publish despite them, add --keep-going.")
        raise SitegenError("\n".join(mistakes))

    @cached_property
    def _destinations(self) -> "Destinations":
        from sitegen._pages.links import Destinations

        pages = [*self.pages, *self.homes.values()]
        files = dict(self.attachments)
        for page in pages:  # a borrowed page comes after its original, which a link then names
            files.setdefault(page.source.name, page.path)
        by_path = {page.path: page for page in pages}
        return Destinations(self.site, self.built, files, by_path, self.drafts)


def is_our_lesson(page: Manuscript) -> bool:
    return page.is_lesson and page.source.is_bundled
