"""The pages written in Markdown, lessons and tutorials, and the files that lie beside them."""

import re
from collections.abc import Container, Iterator
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from sitegen._errors import UsageError
from sitegen._pages.entry import Entry
from sitegen._pages.site import Site, root_from
from sitegen._project.languages import LANGUAGES, home_of
from sitegen._project.sources import Source

if TYPE_CHECKING:
    from sitegen._markdown.address import Address
    from sitegen._markdown.document import Document

MARKDOWN = re.compile(r"(?i)\.(md|markdown)$")


class Documents:
    """Markdown's libraries load only when a page is asked for, in the worker that makes it."""

    def __init__(self, site: Site, built: Container[str]) -> None:
        self.site, self.built = site, built
        self.pages: dict[str, str] = {}  # from a source's name to its output path
        self.attachments: dict[str, str] = {}
        self._read: dict[str, Document] = {}
        lessons = [f"{puzzle}/lesson" for puzzle in site.settings.puzzles]
        for source, inner in self._content():
            path, stem = home_of(source.language or "en") + inner, MARKDOWN.sub("", inner)
            if stem == inner:
                self.attachments[source.name] = path
            elif source.language and (stem.startswith("tutorials/") or stem in lessons):
                self.pages[source.name] = MARKDOWN.sub("/index.html", path)
            else:
                folders = " or ".join(f"content/{language}/tutorials/" for language in LANGUAGES)
                site.warn(f"{source.name} has no page; a tutorial goes in {folders}")

    def _content(self) -> Iterator[tuple[Source, str]]:
        """Each file of a built language, or of none, with its path inside that folder."""
        for name, source in self.site.sources.items():
            if name.startswith("content/") and source.language in (
                None,
                *self.site.settings.languages,
            ):
                inner = name.split("/", 2 if source.language else 1)[-1]
                if inner != "messages.toml":
                    yield source, inner

    def read(self, name: str) -> "Document":
        from sitegen._markdown.document import read_document

        if name not in self._read:
            source = self.site.sources[name]
            words = self.site.words(self._language(name))
            text = source.read_text(self.site.warn)
            self._read[name] = read_document(text, name, words, partial(self._link, name))
        return self._read[name]

    def page(self, name: str) -> bytes:
        from sitegen._pages.links import Links

        document, language, folder = self.read(name), self._language(name), self._folder(name)
        links, section = Links(self, name), folder.split("/")[0]
        return self.site.page(
            "document.html",
            language,
            folder,
            title=document.title,
            description=document.description,
            puzzle=section if section in self.site.settings.puzzles else None,
            written_in=[o for o in LANGUAGES if f"{home_of(o)}{folder}index.html" in self.built],
            heading=links.resolve(document.heading),
            body=links.resolve(document.body),
            contents=document.contents,
        )

    def index(self, language: str) -> bytes:
        """Every tutorial in this language, then those that exist only in another."""
        words, root = self.site.words(language), root_from(f"{home_of(language)}tutorials/")
        listed = {}
        for name in sorted(self.pages, key=lambda n: (self._language(n) != language, natural(n))):
            folder = self._folder(name)
            if folder.startswith("tutorials/") and folder not in listed:
                listed[folder] = {
                    "title": self.read(name).title,
                    "description": self.read(name).description,
                    "language": self._language(name),
                    "href": root + quote(self.pages[name]),
                }
        return self.site.page(
            "tutorials.html",
            language,
            "tutorials/",
            title=words("nav.tutorials"),
            description=words("tutorials.intro"),
            tutorials=listed.values(),
        )

    def _language(self, name: str) -> str:
        return name.split("/")[1]

    def _folder(self, name: str) -> str:
        return (
            self.pages[name].removeprefix(home_of(self._language(name))).removesuffix("index.html")
        )

    def _link(self, name: str, address: "Address", required: bool) -> str | None:
        path = f"{home_of(self._language(name))}{address.folder}index.html"
        if path in self.built:
            return root_from(self.pages[name]) + path + address.anchor
        # Our own lessons must build under any settings, so their links fall back to plain text.
        if not required or self.site.sources[name].is_bundled:
            return None
        sizes, methods = self.site.settings.puzzles[address.folder.split("/")[0]]
        raise UsageError(
            f"that page is not built. This site has N from {sizes[0]} to {sizes[-1]},"
            f" by {', '.join(methods)}"
        )


def entries(site: Site, built: Container[str]) -> Iterator[Entry]:
    documents = Documents(site, built)
    for language in site.settings.languages:
        yield Entry(f"{home_of(language)}tutorials/index.html", partial(documents.index, language))
    for name, path in documents.pages.items():
        yield Entry(path, partial(documents.page, name), name)
    for name, path in documents.attachments.items():
        yield Entry(path, site.sources[name].read_bytes, name)


def natural(name: str) -> list[str]:
    """A sort key that puts part 2 before part 10."""
    return [
        part.zfill(12) if part.isdigit() else part.casefold() for part in re.split(r"(\d+)", name)
    ]
