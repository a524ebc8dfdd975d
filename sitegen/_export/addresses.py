"""What each address in a post becomes, once the post has left its site."""

import os
import posixpath
import unicodedata
from typing import NamedTuple
from urllib.parse import SplitResult, quote, unquote

from sitegen._content.manuscripts import MARKDOWN
from sitegen._content.targets import LISTED, ON_OWN_DISK, local_parts, with_urls
from sitegen._errors import UsageError
from sitegen._export.pictures import Pictures
from sitegen._export.post import Post
from sitegen._export.surroundings import Surroundings
from sitegen._markdown.address import Address, is_address, parse_address, problem_with
from sitegen._markdown.raw_html import Piece
from sitegen._project.settings import Settings
from sitegen._project.sources import Source
from sitegen._puzzles.solution import Solution

NO_BASE_URL = "a link needs the gallery's address: add --base-url, or base_url in sitegen.toml"


class Figure(NamedTuple):
    url: str
    caption: str  # the generated one
    page: str | None  # where it can be played, if anywhere


class Addresses:
    """A wrong address is noted among the post's findings, and comes back as it was typed."""

    def __init__(self, post: Post, settings: Settings, pictures: Pictures, rewrites: bool) -> None:
        """`rewrites` allows changes to the author's own addresses, as --for does."""
        self.post, self.findings, self.settings = post, post.findings, settings
        self.pictures, self.words, self.rewrites = pictures, pictures.words, rewrites
        self.surroundings = Surroundings(post, settings)

    def figure(self, typed: str, line: int) -> Figure:
        try:
            address = parse_address(typed, self.words)
            view = address.require_view()
        except UsageError as error:
            self.findings.mistake(line, problem_with(typed, error))
            return Figure(typed, "", None)
        url = self.pictures.before + self.pictures.draw(view)
        can_link = self.settings.base_url and address.has_page and self._is_built(address)
        page = self._hosted(address) if can_link and not view.is_still else None
        return Figure(url, view.caption(self.words), page)

    def listing(self, typed: str) -> Source | None:
        """The program that this image stands for, if it does."""
        if not LISTED.fullmatch(typed):
            return None
        found = self.surroundings.find(unquote(typed))
        if found and found.file:
            self.pictures.inputs.add(found.file.path)
        return found.file if found else None

    def link(self, typed: str, line: int) -> str:
        if not is_address(typed):
            return self.follow(typed, line, is_shown=False)
        try:
            address = parse_address(typed, self.words)
            address.require_page()
            if not self._is_built(address):
                missing = address.view.replay if address.view else address.folder
                self.findings.warning(line, f"a gallery with these settings has no {missing}")
            return self._hosted(address)
        except UsageError as error:
            self.findings.mistake(line, problem_with(typed, error))
            return typed

    def tag(self, tag: Piece, line: int) -> str:
        return with_urls(tag, lambda typed: self.follow(typed, line, is_shown=tag.tag != "a"))

    def follow(self, typed: str, line: int, *, is_shown: bool) -> str:
        """Any address but a puzzle: one. What the page shows goes with the post."""
        try:
            parts = local_parts(typed)
            if parts is None or not parts.path:
                return typed
            return self._local(parts, line, is_shown) or typed
        except UsageError as error:
            is_harmless = ON_OWN_DISK.match(unquote(typed))
            (self.findings.warning if is_harmless else self.findings.mistake)(line, str(error))
            return typed

    def _local(self, parts: SplitResult, line: int, is_shown: bool) -> str | None:
        """The new address, or None if the typed one stays."""
        path = unquote(parts.path)
        found = self.surroundings.find(path)
        if not found:
            self.findings.warning(line, self._not_found(path, is_shown))
            if is_shown or not (self.rewrites and self.settings.base_url):
                return None
            found = self.surroundings.once_published(path)
        if not found:
            return None
        if found.file and (found.nearby or is_shown):
            url = self._copy(found.file, found.nearby, path, line)
        elif self.rewrites:
            url = self._base_url() + quote(found.hosted or "").removesuffix("index.html")
        else:
            problem = f"{path} is in your site, so it is a dead link elsewhere"
            self.findings.warning(line, f"{problem}; add --for, or give its whole address")
            return None
        return url and parts._replace(path=url).geturl()

    def _copy(self, file: Source, nearby: str | None, path: str, line: int) -> str | None:
        spelt, wanted = posixpath.normpath(path), nearby or file.path.name
        if unicodedata.normalize("NFC", spelt) == nearby:
            wanted = spelt  # most disks tell the two spellings of é apart
        name = self.pictures.copy(file, wanted)
        if self.rewrites or self.pictures.before or name != wanted:
            return self.pictures.before + quote(name)
        if spelt != name:
            problem = f"{path} is copied as {name}, and its address may not find it there"
            self.findings.warning(line, f"{problem}; add --for, or change the address")
        return None

    def _not_found(self, path: str, is_shown: bool) -> str:
        if not os.path.isfile(self.post.path.parent / path.lstrip("/")):
            remedy = "put it beside the post" if is_shown else "give its whole address"
            return f"there is no file or page {path}; {remedy}"
        if MARKDOWN.search(path):
            return f"{path} is no page of your site yet; publish it, or give its whole address"
        return f"{path} is outside the post's folder, so it is not copied; put it beside the post"

    def _is_built(self, address: Address) -> bool:
        if address.view and isinstance(solution := address.view.replay, Solution):
            sizes, methods = self.settings.puzzles[solution.puzzle.name]
            return solution.n in sizes and solution.method in methods
        return bool(self.settings.run) or not address.folder.endswith("/write/")

    def _hosted(self, address: Address) -> str:
        url = address.url(self._base_url(), self.post.language)
        return url.replace("(", "%28").replace(")", "%29")

    def _base_url(self) -> str:
        if not self.settings.base_url:
            raise UsageError(NO_BASE_URL)
        return self.settings.base_url
