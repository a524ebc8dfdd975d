"""The site map. `build` calls every entry, and `serve` one for each request."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product

from sitegen._errors import SitegenError
from sitegen._layout.entry import Batch, Entry, Inputs
from sitegen._layout.site import Context, Site
from sitegen._pages import (
    exercises,
    galleries,
    listings,
    overviews,
    runtimes,
    solutions,
    tutorials,
    untranslated,
    write,
)
from sitegen._pages.documents import Documents
from sitegen._project.languages import home_of
from sitegen._project.sources import Source
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.replay import Solution

SECTION_PAGES = {
    "gallery": galleries.gallery,
    "exercises": exercises.worksheet,
    "check": overviews.check,
    "design": overviews.design,
}
JUDGING_PAGES = {"write": write.editor, "mark": write.marking}


class SiteMap:
    """Entries come in batches that share work. One that names its inputs may be kept."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.entries: dict[str, Entry] = {}
        sizes = [(n, name) for name, part in site.settings.puzzles.items() for n in part.sizes]
        self.documents = documents = Documents(site, self.entries)
        inputs = all_but_tutorials(site)
        # These pages state the sizes of the runtimes, which `inputs` lacks, so are never kept.
        editors = section_pages(site, JUDGING_PAGES) if site.settings.run else ()
        for note in untranslated.notes(site):
            site.warn(note)
        self.batches = [
            *runtimes.batches(site.settings),
            Batch([*documents.entries(), *front(documents, self.entries), *editors]),
            Batch([*documents.our_lessons(), *listings.entries(site)], inputs),
            Batch(list(section_pages(site, SECTION_PAGES)), inputs),
        ]
        # The largest first, so that no worker is left with a long batch at the end.
        for n, name in sorted(sizes, reverse=True):
            methods = site.settings.puzzles[name].methods
            shown = [Solution(PUZZLES[name], n, method) for method in methods]
            files = [entry for solution in shown for entry in solutions.entries(site, solution)]
            self.batches.append(Batch(files, inputs, len(methods)))
        entries = [entry for batch in self.batches for entry in batch.entries]
        refuse_clashes(entries)
        self.entries.update((entry.path, entry) for entry in entries)


def front(documents: Documents, entries: dict[str, Entry]) -> Iterator[Entry]:
    """The files that the whole site shares, and each language's first pages."""
    site = documents.site
    yield Entry(".nojekyll", bytes)
    yield from (file for file in site.assets.entries if file.origin not in documents.private_files)
    for language in site.settings.languages:
        home = home_of(language)
        yield Entry(f"{home}index.html", partial(galleries.home, documents, language))
        yield Entry(f"{home}tutorials/index.html", partial(tutorials.index, documents, language))
        yield Entry(f"{home}404.html", partial(overviews.not_found, site, language))
    if "en" not in site.settings.languages:  # a host still needs these two at the root
        yield Entry("index.html", partial(overviews.forward, site))
        yield Entry("404.html", partial(overviews.not_found, site, site.settings.languages[0]))
    if site.settings.base_url:
        yield Entry("sitemap.xml", partial(overviews.sitemap, site, entries))


def section_pages(site: Site, pages: Mapping[str, Callable[..., Context]]) -> Iterator[Entry]:
    def render(section: str, language: str, folder: str, name: str) -> bytes:
        context = pages[section](site, site.words(language), name)
        return site.page(f"{section}.html", language, folder, puzzle=name, **context)

    for language, name in product(site.settings.languages, site.settings.puzzles):
        for section in filter(pages.get, ["gallery", *PUZZLES[name].sections]):
            folder = f"{name}/" if section == "gallery" else f"{name}/{section}/"
            path = f"{home_of(language)}{folder}index.html"
            yield Entry(path, partial(render, section, language, folder, name))


def all_but_tutorials(site: Site) -> Inputs:
    """What the generated pages depend on. Naming the exceptions is safer than naming the rest.

    Whatever the header learns from the tutorials must be among the facts.
    """
    sources = tuple(
        source
        for source in site.sources.values()
        if not is_of_tutorials(source) and not is_home(source)
    )
    settings = site.settings._asdict()
    del settings["project"], settings["output"]  # a site is the same wherever it lies
    # A date that has come ends a draft, with no change to any file.
    drafts = [name for name in site.content.drafts if not is_of_tutorials(site.sources[name])]
    return Inputs(sources, facts=repr((settings, site.has_tutorials, drafts)))


def is_home(source: Source) -> bool:
    return source.name == f"content/{source.language}/home.md"


def is_of_tutorials(source: Source) -> bool:
    """A tutorial in any language, or a file that lies among them."""
    top, *folders, _ = source.name.split("/")
    return top == "content" and folders[1:2] == ["tutorials"]


def refuse_clashes(entries: list[Entry]) -> None:
    """No two may claim a path, even one that differs only in case, as a file or as a folder."""
    claims: dict[str, tuple[str, Entry]] = {}
    for entry in entries:
        path = entry.path
        while path:
            folded = unicodedata.normalize("NFC", path).casefold()
            spelt, first = claims.setdefault(folded, (path, entry))
            if first is not entry:
                if spelt == path and path not in (entry.path, first.path):
                    break  # a folder that they share
                case = "" if spelt == path else f" (or {path}: many disks ignore letter case)"
                raise SitegenError(f"{first.origin} and {entry.origin} both claim {spelt}{case}")
            path = path.rpartition("/")[0]
