"""The page on which a coach marks a class, with the editor's judge."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from sitegen._layout.entry import Entry
from sitegen._layout.site import Site, root_from
from sitegen._pages import runtimes, write
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES


def entries(site: Site) -> Iterator[Entry]:
    puzzles = site.settings.puzzles if site.settings.run else {}
    for language, name in product(site.settings.languages, puzzles):
        path = f"{home_of(language)}{name}/mark/index.html"
        yield Entry(path, partial(page, site, language, name))


def page(site: Site, language: str, name: str) -> bytes:
    words, folder = site.words(language), f"{name}/mark/"
    return site.page(
        "mark.html",
        language,
        folder,
        title=words("mark.title", puzzle=words(f"{name}.title")),
        description=words("mark.description"),
        puzzle=name,
        file_name=next(iter(PUZZLES[name].file_names), name),
        licences=runtimes.LICENCES,
        setup=write.script_data(site, language, name, root_from(home_of(language) + folder)),
    )
