"""The site map. `build` calls every entry, and `serve` one for each request."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sitegen._errors import SitegenError
from sitegen._pages import overviews, solutions
from sitegen._pages.documents import Documents
from sitegen._pages.site import Site
from sitegen._pages.solutions import Exhibit
from sitegen._puzzles import PUZZLES
from sitegen._solution import Solution
from sitegen._sources import home_of

GENERATED = "the gallery"


class Entry(NamedTuple):
    path: str
    render: Callable[[], bytes]
    origin: str = GENERATED


class Table:
    """Entries come in batches that share work: all that is written by hand, or one size."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.entries: dict[str, Entry] = {}
        documents = Documents(site, self.entries)
        sizes = [(n, name) for name, part in site.settings.puzzles.items() for n in part.sizes]
        # Long batches first, so that no worker is left with one at the end.
        self.batches = [
            list(written(site, documents)),
            list(shared(site, self.entries)),
            *(list(size(site, name, n)) for n, name in sorted(sizes, reverse=True)),
        ]
        entries = [entry for batch in self.batches for entry in batch]
        refuse_clashes(entries)
        self.entries.update((entry.path, entry) for entry in entries)


def written(site: Site, documents: Documents) -> Iterator[Entry]:
    for language in site.settings.languages:
        yield Entry(f"{home_of(language)}tutorials/index.html", partial(documents.index, language))
    for name, path in documents.pages.items():
        yield Entry(path, partial(documents.page, name), name)
    for name, path in documents.attachments.items():
        yield Entry(path, site.sources[name].read_bytes, name)


def shared(site: Site, entries: dict[str, Entry]) -> Iterator[Entry]:
    yield Entry(".nojekyll", bytes)
    for name, source in site.sources.items():
        if name.startswith("templates/static/") and not name.endswith(".d.ts"):
            yield Entry(name.removeprefix("templates/"), source.read_bytes, name)
    for language in site.settings.languages:
        home = home_of(language)
        yield Entry(f"static/words.{language}.js", partial(overviews.words_script, site, language))
        yield Entry(f"{home}index.html", partial(overviews.home, site, language))
        yield Entry(f"{home}404.html", partial(overviews.not_found, site, language))
        for name in site.settings.puzzles:
            yield Entry(
                f"{home}{name}/index.html", partial(overviews.gallery, site, language, name)
            )
            if site.has_checker(name):
                check = partial(overviews.check, site, language, name)
                yield Entry(f"{home}{name}/check/index.html", check)
    if "en" not in site.settings.languages:  # a host still needs these two at the root
        yield Entry("index.html", partial(overviews.forward, site))
        yield Entry("404.html", partial(overviews.not_found, site, site.settings.languages[0]))
    if site.settings.base_url:
        yield Entry("sitemap.xml", partial(overviews.sitemap, site, entries))


def size(site: Site, name: str, n: int) -> Iterator[Entry]:
    for method in site.settings.puzzles[name].methods:
        yield from exhibited(site, Solution(PUZZLES[name], n, method))


def exhibited(site: Site, solution: Solution) -> Iterator[Entry]:
    address, key = solution.address, (solution.puzzle.name, solution.n, solution.method)

    def entry(path: str, part: Callable[..., bytes], *arguments: object) -> Entry:
        return Entry(path, lambda: part(solutions.exhibit(*key), *arguments))

    yield entry(f"{address}answer.txt", Exhibit.answer_file)
    yield entry(f"{address}board.svg", Exhibit.board_file)
    yield entry(f"{address}preview.png", Exhibit.preview_file)
    yield entry(f"{address}trace.js", Exhibit.trace_file)
    if solution.n <= solutions.SMALL:
        for step in range(1, len(solution.trace.steps) + 1):
            yield entry(f"{address}step-{step}.svg", Exhibit.step_file, step)
    for language in site.settings.languages:
        folder = home_of(language) + address
        yield entry(f"{folder}index.html", Exhibit.solution_page, site, language)
        yield entry(f"{folder}steps/index.html", Exhibit.steps_page, site, language)


def refuse_clashes(entries: list[Entry]) -> None:
    """No two may claim a path, even one that differs only in case, as a file or as a folder."""
    claims: dict[str, tuple[str, Entry]] = {}
    for entry in entries:
        path = entry.path
        while path:
            spelt, first = claims.setdefault(
                unicodedata.normalize("NFC", path).casefold(), (path, entry)
            )
            if first is not entry:
                if spelt == path and path not in (entry.path, first.path):
                    break  # a folder that they share
                case = "" if spelt == path else f" (or {path}: many disks ignore letter case)"
                raise SitegenError(f"{first.origin} and {entry.origin} both claim {spelt}{case}")
            path = path.rpartition("/")[0]
