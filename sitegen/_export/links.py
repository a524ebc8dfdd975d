"""What each URL in a post becomes, once the post has left its site."""

import os
import posixpath
import unicodedata
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote, unquote

from sitegen._content.links import ON_OWN_DISK, beside, local_parts, why_not_built, with_urls
from sitegen._content.listings import LISTED
from sitegen._content.pages import MARKDOWN, OTHER_PAGES, unbuilt_draft
from sitegen._drawing.legend import legend_in_words
from sitegen._errors import SitegenError, UsageError
from sitegen._export.pictures import Pictures
from sitegen._export.platforms.platform import Platform
from sitegen._export.post import Post
from sitegen._layout.site import Site
from sitegen._markdown.address import Address, is_address, parse_address, problem_with
from sitegen._markdown.raw_html import Piece
from sitegen._project.settings import Settings
from sitegen._project.sources import Source
from sitegen._site.site_map import SiteMap

NO_BASE_URL = "a link needs the gallery's address: add --base-url, or base_url in sitegen.toml"


class Target(NamedTuple):
    path: str  # from the site's root; empty for a file that was found beside the post
    file: Source | None = None  # None for what the site makes, such as a page


class Figure(NamedTuple):
    url: str
    caption: str  # the generated one
    page: str | None  # where it can be played, if anywhere
    legend: str = ""


class Links:
    """A wrong URL is noted among the post's findings, and comes back as it was typed."""

    def __init__(
        self, post: Post, settings: Settings, pictures: Pictures, platform: Platform | None
    ) -> None:
        """Only for a platform are the author's own URLs changed at will."""
        self.post, self.findings, self.settings = post, post.findings, settings
        self.pictures, self.words, self.platform = pictures, pictures.words, platform
        self.lacks_base_url = False

    def figure(self, typed: str, line: int) -> Figure:
        try:
            address = parse_address(typed, self.words)
            view = address.require_view()
        except UsageError as error:
            self.findings.mistake(line, problem_with(typed, error))
            return Figure(typed, "", None)
        url = self.pictures.before + self.pictures.draw(view)
        can_link = self.settings.base_url and not why_not_built(address, self.settings)
        page = self._hosted(address) if can_link and not view.is_still else None
        return Figure(
            url, view.caption(self.words), page, legend_in_words(view.scene(), self.words)
        )

    def listing(self, typed: str) -> Source | None:
        """The program that this image stands for, if it does."""
        found = self._find(unquote(typed)) if LISTED.fullmatch(typed) else None
        if found and found.file:
            self.pictures.inputs.add(found.file.path)
        return found.file if found else None

    def link(self, typed: str, line: int) -> str:
        if not is_address(typed):
            return self.follow(typed, line, is_shown=False)
        try:
            address = parse_address(typed, self.words)
            if why_not_built(address, self.settings):
                missing = address.view.replay if address.view else address.folder
                self.findings.warning(line, f"a gallery with these settings has no {missing}")
            return self._hosted(address)
        except UsageError as error:
            self.findings.mistake(line, problem_with(typed, error))
            return typed

    def tag(self, tag: Piece, line: int) -> str:
        return with_urls(tag, lambda typed: self.follow(typed, line, is_shown=tag.tag != "a"))

    def follow(self, typed: str, line: int, *, is_shown: bool) -> str:
        """Any URL but a puzzle: address. What the page shows goes with the post."""
        try:
            parts = local_parts(typed)
            url = self._local(unquote(parts.path), line, is_shown) if parts and parts.path else None
            return parts._replace(path=url).geturl() if parts and url else typed
        except UsageError as error:
            is_harmless = ON_OWN_DISK.match(unquote(typed))
            (self.findings.warning if is_harmless else self.findings.mistake)(line, str(error))
            return typed

    def _local(self, path: str, line: int, is_shown: bool) -> str | None:
        """The URL's new path, or None if the typed one stays."""
        found = self._find(path)
        if found and found.file and self.platform and self.platform.page_files.search(path):
            if not (found := self._in_site(path)):
                problem = f"{self.platform.name} would take {path} for a post, so it is not copied"
                self.findings.warning(line, f"{problem}; put it in static/, and link to it there")
                return None
            found = Target(found.path)
        if not found:
            self.findings.warning(line, self._not_found(path, is_shown))
            is_page = not is_shown and (path.startswith("/") or MARKDOWN.search(path))
            if not (is_page and self.platform and self.settings.base_url):
                return None
            future = MARKDOWN.sub("/", beside(posixpath.dirname(self.post.page), path))
            found = Target(path.lstrip("/") if path.startswith("/") else future)
        if found.file and (is_shown or found.file.name.startswith(self.post.folder)):
            return self._copy(found.file, path, line)
        if self.platform:
            return self._base_url() + quote(found.path).removesuffix("index.html")
        problem = f"{path} is in your site, so it is a dead link elsewhere"
        self.findings.warning(line, f"{problem}; add --for, or give its whole address")
        return None

    def _find(self, path: str) -> Target | None:
        """As a build would. The post's folder counts too, since it may lie in no project."""
        post = self.post
        from_page = posixpath.relpath(f"/{beside(post.page, path)}", f"/{post.page}/../..")
        return self._nearby(path) or self._in_site(path) or self._nearby(from_page)

    def _nearby(self, path: str) -> Target | None:
        name = beside(self.post.name, path)
        if name.startswith(self.post.folder) and not MARKDOWN.search(name):
            inner = name.removeprefix(self.post.folder)
            for spelt in inner, unicodedata.normalize("NFD", inner):  # as in a copy from macOS
                if os.path.isfile(file := self.post.path.parent / spelt):
                    source = Source(name, file)
                    return None if unbuilt_draft(source) else Target("", source)
        return None

    def _in_site(self, path: str) -> Target | None:
        try:
            found = self._site.documents.targets.find(path, self.post.name, self.post.page)
        except SitegenError as error:
            self.findings.warning(1, f"links into the site cannot be followed: {error}")
            return None
        return Target(found, self._site.entries[found].copied) if found else None

    @cached_property
    def _site(self) -> SiteMap:
        settings = self.settings._replace(project=self.post.project, run=())
        return SiteMap(Site(settings, lambda _: None))

    def _copy(self, file: Source, path: str, line: int) -> str | None:
        is_nearby, spelt = file.name.startswith(self.post.folder), posixpath.normpath(path)
        wanted = file.name.removeprefix(self.post.folder) if is_nearby else file.path.name
        if unicodedata.normalize("NFC", spelt) == wanted:
            wanted = spelt  # most disks tell the two spellings of é apart
        name = self.pictures.copy(file, wanted)
        if self.platform or self.pictures.before or name != wanted:
            return self.pictures.before + quote(name)
        if spelt != name:
            problem = f"{path} is copied as {name}, and its address may not find it there"
            self.findings.warning(line, f"{problem}; add --for, or change the address")
        return None

    def _not_found(self, path: str, is_shown: bool) -> str:
        if not os.path.isfile(self.post.path.parent / path.lstrip("/")):
            remedy = "put it beside the post" if is_shown else "give its whole address"
            return f"there is no file or page {path}; {remedy}"
        if MARKDOWN.search(path) or OTHER_PAGES.search(path):
            return f"{path} is no page of your site yet; publish it, or give its whole address"
        return f"{path} is outside the post's folder, so it is not copied; put it beside the post"

    def _hosted(self, address: Address) -> str:
        url = address.url(self._base_url(), self.post.language)
        return url.replace("(", "%28").replace(")", "%29")

    def _base_url(self) -> str:
        if not self.settings.base_url:
            self.lacks_base_url = True
            raise UsageError(NO_BASE_URL)
        return self.settings.base_url
