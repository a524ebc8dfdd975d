"""The pages written in Markdown, and the files that lie beside them."""

from collections.abc import Container, Iterator
from datetime import datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from sitegen._errors import SitegenError
from sitegen._pages.entry import Entry, copy_of
from sitegen._pages.manuscripts import MARKDOWN, Manuscript, folder_of, natural
from sitegen._pages.site import Site, root_from
from sitegen._project.languages import LANGUAGES, home_of
from sitegen._project.sources import Source

if TYPE_CHECKING:
    from sitegen._pages.links import Destinations


class Documents:
    def __init__(self, site: Site, built: Container[str]) -> None:
        self.site, self.built = site, built
        self.pages: dict[str, Manuscript] = {}  # by the source's name
        self.drafts: dict[str, Manuscript] = {}  # those left out
        self.attachments: dict[str, str] = {}  # from a source's name to its output path
        self._html: dict[str, tuple[str, str]] = {}
        for name, source in site.sources.items():
            is_built = source.language in (None, *site.settings.languages)
            if name.startswith("content/") and is_built:
                self._add(source)

    def _add(self, source: Source) -> None:
        name, settings, warn = source.name, self.site.settings, self.site.warn
        folder = folder_of(source)
        if folder and source.language:
            page = Manuscript(source, source.language, folder, warn)
            if page.front.is_draft and folder.split("/")[0] in settings.puzzles:
                page.findings.mistake(
                    1, "a lesson cannot be a draft, since the gallery links to it"
                )
                self.pages[name] = page
            elif page.front.is_draft and not settings.preview:
                for warning in page.findings.warnings:  # they may say why it counts as one
                    warn(warning)
                warn(f"{name} is a draft, so it is left out")
                self.drafts[name] = page
            elif page.unreadable and settings.keep_going and "/lesson." not in name:
                warn(f"{page.unreadable}. It is left out")
            else:
                self.pages[name] = page
        elif MARKDOWN.search(name):
            folders = " or ".join(f"content/{language}/tutorials/" for language in LANGUAGES)
            warn(
                f"{name} has no page; a tutorial goes in {folders}, and a page in pages/ beside it"
            )
        else:
            inner = name.split("/", 2 if source.language else 1)[-1]
            if inner != "messages.toml":
                self.attachments[name] = home_of(source.language or "en") + inner

    def page(self, name: str) -> bytes:
        page = self.pages[name]
        heading, body = self._render(name)
        if page.mistakes and not self.site.settings.keep_going:
            self._refuse(page)
        for finding in [*page.mistakes, *page.findings.warnings]:
            self.site.warn(finding)
        document, section = page.document, page.folder.split("/")[0]
        return self.site.page(
            "document.html",
            page.language,
            page.folder,
            title=document.title,
            description=document.description,
            puzzle=section if section in self.site.settings.puzzles else None,
            written_in=[
                o for o in LANGUAGES if f"{home_of(o)}{page.folder}index.html" in self.built
            ],
            heading=heading,
            body=body,
            contents=document.contents,
            front=page.front,
        )

    def index(self, language: str) -> bytes:
        """Every tutorial in this language, then those that exist only in another."""

        def order(page: Manuscript) -> tuple[object, ...]:
            age = datetime.max - (page.front.date or datetime.min)
            return page.language != language, age, natural(page.source.name)

        words, root = self.site.words(language), root_from(f"{home_of(language)}tutorials/")
        listed = {}
        for page in sorted(self.pages.values(), key=order):
            if page.folder.startswith("tutorials/") and page.folder not in listed:
                listed[page.folder] = {
                    "title": page.document.title,
                    "title_html": page.document.title_html,
                    "description": page.document.description,
                    "language": page.language,
                    "href": root + quote(page.path),
                    "front": page.front,
                }
        return self.site.page(
            "tutorials.html",
            language,
            "tutorials/",
            title=words("nav.tutorials"),
            description=words("tutorials.intro"),
            tutorials=listed.values(),
        )

    def _render(self, name: str) -> tuple[str, str]:
        from sitegen._pages.links import Links

        if name not in self._html:
            page = self.pages[name]
            links, words = Links(page, self._destinations), self.site.words(page.language)
            self._html[name] = page.document.render(words, links.url_of, links.follow)
        return self._html[name]

    def _refuse(self, page: Manuscript) -> None:
        """A build tells of every mistake in every file, and a preview of those on its page."""
        mistakes = []
        for other in [page] if self.site.settings.preview else self.pages.values():
            self._render(other.source.name)
            mistakes += other.mistakes
        if len(mistakes) > 1 and not self.site.settings.preview:
            mistakes.append(f"{len(mistakes)} mistakes. To publish despite them, add --keep-going.")
        raise SitegenError("\n".join(mistakes))

    @cached_property
    def _destinations(self) -> "Destinations":
        from sitegen._pages.links import Destinations

        files = {name: page.path for name, page in self.pages.items()} | self.attachments
        pages = {page.path: page for page in self.pages.values()}
        return Destinations(self.site, self.built, files, pages, self.drafts)


def entries(site: Site, built: Container[str]) -> Iterator[Entry]:
    documents = Documents(site, built)
    for language in site.settings.languages:
        yield Entry(f"{home_of(language)}tutorials/index.html", partial(documents.index, language))
    for name, page in documents.pages.items():
        yield Entry(page.path, partial(documents.page, name), name)
    for name, path in documents.attachments.items():
        yield copy_of(site.sources[name], path)
