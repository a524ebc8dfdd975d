"""The pages written in Markdown, and the files that lie beside them."""

from collections.abc import Container, Iterator
from functools import partial

from sitegen._content.links import Targets
from sitegen._content.pages import Page
from sitegen._content.private import former_paths, private_files
from sitegen._content.prose import Prose
from sitegen._errors import SitegenError
from sitegen._layout.entry import Entry, copy_of
from sitegen._layout.site import Site
from sitegen._project.languages import home_of


class Documents:
    def __init__(self, site: Site, built: Container[str]) -> None:
        """`built` holds every output path, and is filled before any page is rendered."""
        self.site, self.content, self.built = site, site.content, built
        self.targets = Targets(site.content, built)
        self.private_files = private_files(site.content)
        for name in self.private_files:
            site.warn(f"{name} belongs only to a draft, so it is left out")

    def entries(self) -> Iterator[Entry]:
        """Without our own lessons: they link to no tutorial, so their batch can be kept."""
        yield from (self._entry(page) for page in self.content.pages if not is_our_lesson(page))
        for name, path in self.content.attachments.items():
            if name not in self.private_files:
                yield copy_of(self.site.sources[name], path)

    def private_paths(self) -> dict[str, str]:
        """Where an earlier build may have published what is private now, and from which file."""
        names = [*self.content.drafts, *self.private_files]
        return {path: name for name in names for path in former_paths(self.site.sources[name])}

    def our_lessons(self) -> Iterator[Entry]:
        return (self._entry(page) for page in self.content.pages if is_our_lesson(page))

    def _entry(self, page: Page) -> Entry:
        return Entry(page.path, partial(self._page, page), page.source.name)

    def _page(self, page: Page) -> bytes:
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

    def html(self, page: Page) -> tuple[str, str]:
        """The heading and the rest, with a warning for each finding."""
        html = Prose(page, self.targets, self.site.words).html()
        if page.mistakes and not self.site.settings.keep_going:
            self._refuse(page)
        for finding in [*page.mistakes, *page.findings.warnings]:
            self.site.warn(finding)
        return html

    def _refuse(self, page: Page) -> None:
        """A build tells of every mistake in every file, and a preview of those on its page."""
        found = []
        every = [*self.content.homes.values(), *self.content.pages]
        for other in [page] if self.site.settings.preview else every:
            Prose(other, self.targets, self.site.words).html()
            found += other.mistakes
        mistakes = list(dict.fromkeys(found))  # a borrowed lesson has them again
        if len(mistakes) > 1 and not self.site.settings.preview:
            mistakes.append(f"{len(mistakes)} mistakes. To publish despite them, add --keep-going.")
        raise SitegenError("\n".join(mistakes))


def is_our_lesson(page: Page) -> bool:
    return page.is_lesson and page.source.is_bundled
