"""What a post's addresses can lead to: the files in its folder, and the rest of its site."""

import os
import posixpath
import unicodedata
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sitegen._content.manuscripts import MARKDOWN
from sitegen._content.targets import beside, look_up
from sitegen._errors import SitegenError
from sitegen._export.post import Post
from sitegen._layout.entry import Entry
from sitegen._layout.site import Site
from sitegen._project.settings import Settings
from sitegen._project.sources import Source
from sitegen._site.site_map import SiteMap


class Found(NamedTuple):
    file: Source | None = None  # None for what the site makes, such as a page
    nearby: str | None = None  # its name from the post's folder, if it lies in or below that
    hosted: str | None = None  # its path in the site, if it is not nearby


class Surroundings:
    def __init__(self, post: Post, settings: Settings) -> None:
        self.post = post
        self.settings = settings._replace(project=post.project, run=())
        self.source_folder = posixpath.dirname(post.name)
        self.site_folder = posixpath.dirname(posixpath.dirname(post.page))

    def find(self, typed: str) -> Found | None:
        return look_up(typed, self.post.name, self.post.page, self._by_source, self._by_path)

    def once_published(self, typed: str) -> Found | None:
        """Where a link will lead, if it names a page that this copy of the site lacks."""
        if typed.startswith("/"):
            return Found(hosted=typed.lstrip("/"))
        if MARKDOWN.search(typed):
            return Found(hosted=MARKDOWN.sub("/", beside(f"{self.site_folder}/", typed)))
        return None

    def _by_source(self, name: str) -> Found | None:
        return self._nearby(name, self.source_folder) or in_site(self._by_origin.get(name))

    def _by_path(self, path: str) -> Found | None:
        return self._nearby(path, self.site_folder) or in_site(self._entries.get(path))

    def _nearby(self, name: str, folder: str) -> Found | None:
        if MARKDOWN.search(name) or not Path(name).is_relative_to(folder):
            return None
        inner = Path(name).relative_to(folder).as_posix()
        for spelt in inner, unicodedata.normalize("NFD", inner):  # as in a copy from macOS
            file = self.post.path.parent / spelt
            if os.path.isfile(file):
                return Found(Source(f"{self.source_folder}/{inner}", file), nearby=inner)
        return None

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        try:
            return SiteMap(Site(self.settings, lambda _: None)).entries
        except SitegenError as error:
            self.post.findings.warning(1, f"links into the site cannot be followed: {error}")
            return {}

    @cached_property
    def _by_origin(self) -> dict[str, Entry]:
        return {entry.origin: entry for entry in self._entries.values()}


def in_site(entry: Entry | None) -> Found | None:
    return Found(entry.copied, hosted=entry.path) if entry else None
