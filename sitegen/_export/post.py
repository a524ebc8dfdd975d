"""The post as its author saved it, and the place that it has or would have in a site."""

import os
from functools import cached_property
from pathlib import Path

from sitegen._content.pages import folder_of, marked_by_place
from sitegen._errors import Warn
from sitegen._export.formulas import formulas_of
from sitegen._markdown.comments import without_comments
from sitegen._markdown.document import Document
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import OPENING, FrontMatter, read_front_matter
from sitegen._markdown.syntax import parse
from sitegen._project.languages import LEGACY_ENCODINGS, home_of, languages_of
from sitegen._project.settings import Settings
from sitegen._project.sources import Source, name_of
from sitegen._project.text import read_saved, with_plain_lines


class Post:
    def __init__(self, path: Path, settings: Settings, language: str | None, warn: Warn) -> None:
        name_of(Path(path.name))  # refuses one that is not UTF-8, which no record could hold
        project, source = in_project(path) or (settings.project, None)
        language = language or (source and source.language) or settings.languages[0]
        self.path, self.project, self.language = path, project, language
        self.findings = Findings(str(path))
        legacy = LEGACY_ENCODINGS.get(language, ())
        saved, self.codec = read_saved(path, str(path), legacy, warn)
        self.about_front_matter = Findings(str(path))  # these matter only to a platform
        front = read_front_matter(with_plain_lines(saved), self.about_front_matter)
        self.saved = without_comments(saved, self.findings, lines_of(front, saved))
        # Its marks are those of the whole text, since a comment may be what calls it a draft.
        self.front = front
        self.read(read_front_matter(with_plain_lines(self.saved), Findings("")).body)

        # A post that has no page in any project is read as if its folder were tutorials/.
        self.name = f"content/{language}/tutorials/{path.name}"
        self.page = f"{home_of(language)}tutorials/{path.stem}/index.html"
        if source and source.language and (folder := folder_of(source)) is not None:
            self.name, self.page = source.name, f"{home_of(source.language)}{folder}index.html"
        is_shelved = "_drafts" in path.absolute().parts
        place = f"/_drafts/{path.name}" if is_shelved else self.name
        self.front = marked_by_place(self.front, Source(place, path))
        self.folder = self.name.rpartition("/")[0] + "/"

    def read(self, body: str) -> None:
        self.front, self.lines = self.front._replace(body=body), body.split("\n")
        self.tokens = parse(body)
        self.formulas = formulas_of(self.tokens)

    @cached_property
    def document(self) -> Document:
        """As on our own page, which gives it a title and its headings ids."""
        return Document(self.front, Findings(self.name))


def lines_of(front: FrontMatter, saved: str) -> range:
    """Those of the front matter itself, without the comments above it."""
    opening = OPENING.match(with_plain_lines(saved))
    first = opening[0].count("\n") - 1 if opening else 0
    return range(first, len(front.body) - len(front.body.lstrip("\n")))


def in_project(path: Path) -> tuple[Path, Source] | None:
    """The project under whose content/LANGUAGE/ this file lies, and the file as its source."""
    whole = Path(os.path.abspath(path))
    for project in (folder.parent for folder in whole.parents if folder.name == "content"):
        source = Source(whole.relative_to(project).as_posix(), path, languages_of(project))
        if source.language:
            return project, source
    return None
