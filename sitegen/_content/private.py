"""The files that only drafts use, and which therefore stay out of the site with them.

A draft may be in any generator's syntax, so every file name in its text counts. Of a published
page only the links count: a name in its prose or in a comment publishes nothing.
"""

import html
import posixpath
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from urllib.parse import unquote

from sitegen._content.content import Content
from sitegen._content.links import Targets
from sitegen._content.pages import DRAFT_NAME, DRAFTS_FOLDER, MARKDOWN, Page, folder_of, inner_name
from sitegen._errors import SitegenError
from sitegen._markdown.raw_html import ENDLESS_NUMBER
from sitegen._project.languages import home_of
from sitegen._project.sources import BUNDLED, Source

NAMES_FILES = re.compile(r"(?i)\.(html?|css|js|json|webmanifest|svg|xml)$")
ASKED_FOR = re.compile(  # by browsers, hosts and our own templates
    r"content/([^./]+|robots\.txt|favicon\.\w+)|templates/static/(logo\.\w+|theme\.css)"
)
AROUND_A_URL = re.compile(r"""[\s"'`()<>[\]{}=,;|]""")
LONGEST_URL = 500


def private_files(content: Content) -> list[str]:
    """The names of the copied files that a draft uses, and no published page or template does."""
    if not (content.drafts or any(map(DRAFTS_FOLDER.search, content.attachments))):
        return []
    files = [name for name in copied(content) if not is_the_sites_own(content.sources[name])]
    folders = tuple(own_folders(content))
    owned = {name for name in files if name.startswith(folders) or DRAFTS_FOLDER.search(name)}
    names = Names(content, files)
    for draft in content.drafts.values():
        owned.update(names.in_text(draft.text, draft.source.name, draft.path, loosely=True))
    owned = reached(owned, names.in_file)

    names = Names(content, owned)
    templates = (name for name in content.sources if name.startswith("templates/"))
    public = {*content.attachments, *templates} - owned
    for page in *content.pages, *content.homes.values():
        public.update(names.in_links(page))
    return sorted(owned - reached(public, names.in_file))


def copied(content: Content) -> dict[str, str]:
    """From each file's name to its output path."""
    static = (name for name in content.sources if name.startswith("templates/static/"))
    return content.attachments | {name: name.removeprefix("templates/") for name in static}


def is_the_sites_own(source: Source) -> bool:
    """A draft that speaks of such a file does not own it."""
    is_ours_or_replaces_it = source.is_bundled or (BUNDLED / source.name).is_file()
    return is_ours_or_replaces_it or bool(ASKED_FOR.fullmatch(source.name))


def former_paths(source: Source) -> Iterator[str]:
    """Where a draft or its file may lie in the output, from before it was renamed or marked."""
    moved = (DRAFTS_FOLDER.sub(folder, source.name) for folder in ("", "tutorials/"))
    for name in {source.name, *(DRAFT_NAME.sub("", name) for name in moved)}:
        earlier, home = source._replace(name=name), home_of(source.language or "en")
        with suppress(SitegenError):  # it could never have had a page
            if (folder := folder_of(earlier)) is not None:
                yield f"{home}{folder}index.html"
            elif not MARKDOWN.search(name):
                yield home + inner_name(earlier)


def own_folders(content: Content) -> Iterator[str]:
    """A draft's page bundle or asset folder, unless a published page lies in it too."""
    for name in content.drafts:
        stem = re.sub(r"/_?index(\.[a-z]{2})?$", "", posixpath.splitext(name)[0])
        for folder in f"{stem}/", f"{stem}.assets/":
            if not any(page.source.name.startswith(folder) for page in content.pages):
                yield folder


def reached(first: set[str], named_in: Callable[[str], Iterable[str]]) -> set[str]:
    found, unread = set(first), list(first)
    while unread:
        new = set(named_in(unread.pop())) - found
        found |= new
        unread += new
    return found


class Names:
    """Finds which of some files a text names."""

    def __init__(self, content: Content, files: Collection[str]) -> None:
        self.content, self.files = content, files
        self.by_path = {path: name for name, path in copied(content).items()}
        self.targets = Targets(content, self.by_path)

    def in_links(self, page: Page) -> Iterator[str]:
        text = spelt_out(page.text).casefold()
        if not any(posixpath.basename(name).casefold() in text for name in self.files):
            return  # so most pages need not be parsed here
        from sitegen._markdown.tokens import url_in, within

        for token in within(page.document.tokens):
            if url := url_in(token):
                yield from self._at(unquote(re.split("[?#]", url)[0]), page.source.name, page.path)
            elif token.type == "raw" and not token.meta["piece"].is_text:
                markup = "" if token.content.startswith("<!--") else token.content
                yield from self.in_text(markup, page.source.name, page.path)

    def in_file(self, name: str) -> Iterator[str]:
        """For a web page, a style sheet or a template of the host's own."""
        source = self.content.sources[name]
        if self.files and NAMES_FILES.search(name) and not source.is_bundled:
            path = self.content.attachments.get(name) or name.removeprefix("templates/")
            with suppress(SitegenError):  # it is no text
                yield from self.in_text(source.read_text(lambda _: None), name, path)

    def in_text(self, text: str, source: str, page: str, loosely: bool = False) -> Iterator[str]:
        """`loosely`, a name that leads nowhere from here means every file of that name."""
        text = spelt_out(text)
        folded = text.casefold()
        for name in self.files:
            last = posixpath.basename(name)
            if last.casefold() not in folded:
                continue
            for found in re.finditer(rf"(?ia)(?<![\w.-]){re.escape(last)}(?!\w)", text):
                before = text[max(0, found.start() - LONGEST_URL) : found.start()]
                typed = AROUND_A_URL.split(before)[-1] + found[0]
                meant = self._at(typed, source, page)
                if name in meant or (loosely and not meant):
                    yield name

    def _at(self, typed: str, source: str, page: str) -> list[str]:
        """A template names a file from the site's root, and any text may give its whole URL."""
        if path := self.targets.find(typed, source, page):
            return [self.by_path[path]]
        inner = typed.removeprefix(self.content.settings.base_url or "").lstrip("/")
        static = f"static/{inner}" if source.startswith("templates/") else ""  # for `versioned`
        return [self.by_path[path] for path in (inner, static) if path in self.by_path]


def spelt_out(text: str) -> str:
    """With URLs spelt as the names of files are."""
    text = ENDLESS_NUMBER.sub("", text)
    plain = unquote(html.unescape(re.sub(r"\\(?=[ _*()[\]])", "", text)))
    return unicodedata.normalize("NFC", plain).replace("\\", "/")
