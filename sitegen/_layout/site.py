"""What every page needs: settings, sources, words, and templates to lay it out."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import Any, NamedTuple
from urllib.parse import quote

from sitegen._content.content import Content
from sitegen._errors import Warn
from sitegen._layout.assets import Assets
from sitegen._layout.copies import Copies, faults_in_loading
from sitegen._layout.path import BEGINNERS_SIZE, Stop, path_of, play
from sitegen._layout.templates import Templates
from sitegen._project.languages import LANGUAGES, home_of
from sitegen._project.settings import Settings
from sitegen._project.sources import find_sources
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.replay import Solution
from sitegen._wording.catalogue import Words, project_words
from sitegen._wording.own_language import OwnWords

Context = dict[str, Any]  # what a page gives its template


def root_from(path: str) -> str:
    """The way up to the site's root from a page, or from a folder that ends in a slash."""
    return "../" * path.count("/")


def right_to_left(page: bytes, styles: str) -> bytes:
    """Done to the finished page, so that it holds under a host's own base.html too."""
    page = page.replace(b"<html", b'<html dir="rtl"', 1)
    return page.replace(b"</head>", f"<style>{styles}</style>\n</head>".encode(), 1)


class Translation(NamedTuple):
    language: str
    name: str  # in that language
    href: str
    url: str | None  # absolute, if there is a base URL and this is the same page


class Site:
    def __init__(self, settings: Settings, warn: Warn) -> None:
        self.settings, self.warn = settings, warn
        self.sources = find_sources(settings.project)
        Copies(self.sources).refuse_stale()
        self.content = Content(self.sources, settings, warn)
        self.has_tutorials = bool(self.content.tutorials)
        self.templates = Templates(self.sources, warn)
        self.words = cache(self._read_words)
        self.assets = Assets(self.sources, settings.languages, self.words, bool(settings.run))
        self.own_pages = cache(self.content.own_pages)
        self.first = cache(partial(self.nearest, n=BEGINNERS_SIZE))  # a puzzle's first solution

    def _read_words(self, language: str) -> Words:
        read = project_words if language in LANGUAGES else OwnWords
        return read(language, self.sources, self.warn)

    def title(self, language: str) -> str:
        """The host's for this language, else for English, else for any; and failing those, ours."""
        titles = self.settings.titles
        fallback = titles.get("en") or next(iter(titles.values()), None)
        return titles.get(language) or fallback or self.words(language)("site.title")

    def nearest(self, puzzle: str, n: int) -> Solution:
        """The built solution that is closest to this size."""
        sizes, methods = self.settings.puzzles[puzzle]
        size = min(sizes, key=lambda built: abs(built - n))
        return Solution(PUZZLES[puzzle], size, methods[0])

    def url(self, path: str) -> str | None:
        return self.settings.base_url and self.settings.base_url + quote(path)

    def page(
        self,
        template: str,
        language: str,
        folder: str,
        *,
        title: str,
        description: str,
        puzzle: str | None = None,
        image: str | None = None,
        written_in: Sequence[str] | None = None,
        root: str | None = None,
        **context: object,
    ) -> bytes:
        """Lay out the page whose address is `folder`, from the root of its language."""
        words, own = self.words(language), home_of(language) + folder
        root = root_from(own) if root is None else root

        def translation(other: str) -> Translation:
            exists = written_in is None or other in written_in
            path = home_of(other) + (folder if exists else "")
            href = f"{root}{quote(path)}index.html"
            name = self.words(other)("language")
            return Translation(other, name, href, self.url(path) if exists else None)

        page = self.templates.render(
            template,
            t=words,
            language=language,
            site_title=self.title(language),
            title=title,
            description=description,
            folder=folder,
            root=root,
            home=root + home_of(language),
            base_url=self.settings.base_url,
            url=self.url(own) if written_in != () else None,
            image=self.url(image or self._image),
            translations=[translation(other) for other in self.settings.languages],
            puzzles=list(self.settings.puzzles),
            **self._place(puzzle, language, folder, context.get("solution")),
            own_pages=self.own_pages(language),
            versioned=self.assets.versioned,
            words_beside=self.assets.words_beside,
            is_partly_english=isinstance(words, OwnWords) and bool(words.untranslated),
            has_tutorials=self.has_tutorials,
            icon=self.assets.icon,
            logo=self.assets.logo,
            theme=self.assets.theme,
            **context,
        )
        if self.templates.own_files(template):
            for fault in faults_in_loading(page.decode(), root, language, self.assets):
                raise self.templates.failure(template, fault)
        if isinstance(words, OwnWords) and words.grammar.is_right_to_left:
            return right_to_left(page, self.templates.static_text("js/own-language.css"))
        return page

    def _place(
        self, puzzle: str | None, language: str, folder: str, shown: object
    ) -> dict[str, object]:
        """Where a page stands among its puzzle's pages. `shown` is its solution, if it has one."""
        if puzzle is None:
            return {"puzzle": None, "sections": [], "path": [], "next_puzzle": None}
        names, sections = list(self.settings.puzzles), self.sections(puzzle, language)
        following = names[(names.index(puzzle) + 1) % len(names)]
        solution = shown if isinstance(shown, Solution) else self.first(puzzle)
        return {
            "puzzle": puzzle,
            "sections": sections,
            "path": path_of(folder, solution, sections),
            "next_puzzle": Stop(following, play(self.first(following))),
        }

    def sections(self, puzzle: str, language: str) -> list[tuple[str, str]]:
        """A puzzle's pages for learners, as a name and a folder."""
        left_out = ["mark"] if self.settings.run else ["mark", "write"]
        names = [name for name in PUZZLES[puzzle].sections if name not in left_out]
        if self.content.lesson(puzzle, language):
            names.insert(0, "lesson")
        return [("gallery", f"{puzzle}/"), *((name, f"{puzzle}/{name}/") for name in names)]

    @cached_property
    def _image(self) -> str:
        puzzle = next(iter(self.settings.puzzles))
        return self.nearest(puzzle, PUZZLES[puzzle].example_size).address + "preview.png"
