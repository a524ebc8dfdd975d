"""The pages about more than one solution: home, galleries, checkers, 404 and the sitemap."""

from collections.abc import Iterable
from itertools import cycle
from urllib.parse import urlsplit

from sitegen._drawing.scene import scene_of
from sitegen._drawing.svg import svg
from sitegen._layout.path import play
from sitegen._layout.site import Site
from sitegen._limits import LARGEST_FILE, LARGEST_PICTURE
from sitegen._pages import tutorials
from sitegen._pages.documents import Documents
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.puzzle import Puzzle
from sitegen._puzzles.solution import Solution
from sitegen._wording.captions import name_of
from sitegen._wording.catalogue import Words

SAMPLE_SIZES = (9, 15, 25, 39)
FEATURED_SIZES = (3, 5, 9, 15, 25, 100)


def home(documents: Documents, language: str) -> bytes:
    site, welcome = documents.site, tutorials.welcome(documents, language)
    words = site.words(language)
    first = site.first(next(iter(site.settings.puzzles)))
    cards = [
        {"puzzle": name, "samples": samples(site, name, SAMPLE_SIZES)}
        for name in site.settings.puzzles
    ]
    return site.page(
        "home.html",
        language,
        "",
        title="",
        description=welcome.description or words("site.description"),
        cards=cards,
        first=first,
        starts={name: play(site.first(name)) for name in site.settings.puzzles},
        showpiece=showpiece(first.puzzle, words),
        headline=site.title(language) if site.settings.titles else words("site.headline"),
        welcome=welcome,
        newest=tutorials.newest(documents, language),
    )


def showpiece(puzzle: Puzzle, words: Words) -> dict[str, object]:
    """The board that opens the site. It hides its sums, for a tap to tell."""
    solution = Solution(puzzle, puzzle.example_size, puzzle.default_method)
    scene = scene_of(solution.trace, None)._replace(axes=False, sums=())
    return {
        "picture": svg(scene, label=name_of(solution, words)),
        "numbers": solution.trace.numbers,
        "facts": solution.review.facts,
    }


def samples(site: Site, name: str, sizes: Iterable[int]) -> list[Solution]:
    """The solutions nearest to these sizes, each once, with the methods taking turns."""
    methods = cycle(site.settings.puzzles[name].methods)
    nearest = (site.nearest(name, n, next(methods)) for n in sizes)
    return list({solution.address: solution for solution in nearest}.values())


def gallery(site: Site, language: str, name: str) -> bytes:
    words, (sizes, methods) = site.words(language), site.settings.puzzles[name]
    return site.page(
        "gallery.html",
        language,
        f"{name}/",
        title=words(f"{name}.title"),
        description=words(f"{name}.blurb"),
        puzzle=name,
        image=site.nearest(name, SAMPLE_SIZES[0]).address + "preview.png",
        featured=samples(site, name, FEATURED_SIZES),
        shelves={m: [Solution(PUZZLES[name], n, m) for n in sizes] for m in methods},
    )


def check(site: Site, language: str, name: str) -> bytes:
    words, puzzle = site.words(language), PUZZLES[name]
    n = puzzle.example_size
    return site.page(
        "check.html",
        language,
        f"{name}/check/",
        title=words(f"{name}.check-title"),
        description=words(f"{name}.check-intro"),
        puzzle=name,
        n=n,
        # A square of even size has no rules to follow, but its numbers and sums can be checked.
        sizes=range(puzzle.judged_sizes.start, LARGEST_PICTURE + 1),
        rules=puzzle.rules,
        largest_file=LARGEST_FILE,
        blank=svg(scene_of(Solution(puzzle, n, puzzle.default_method).trace, 0)),
        examples={
            kind: write_answer(Solution(puzzle, n, method).answer)
            for kind, method in puzzle.examples.items()
        },
    )


def design(site: Site, language: str, name: str) -> bytes:
    words = site.words(language)
    return site.page(
        "design.html",
        language,
        f"{name}/design/",
        title=words("design.title"),
        description=words("design.intro"),
        puzzle=name,
    )


def not_found(site: Site, language: str) -> bytes:
    """It is shown at any depth, so its links start from the host's root."""
    words = site.words(language)
    held = {
        name: {
            "name": words(f"{name}.title"),
            "sizes": list(sizes),
            "methods": {m: "" if m == PUZZLES[name].default_method else f"{m}/" for m in methods},
        }
        for name, (sizes, methods) in site.settings.puzzles.items()
    }
    others = [home_of(other) for other in site.settings.languages if other != language]
    return site.page(
        "404.html",
        language,
        "",
        title=words("not-found.title"),
        description=words("not-found.text"),
        written_in=(),
        words_of=site.words,
        root=urlsplit(site.settings.base_url or "/").path,
        holdings={
            "puzzles": held,
            "others": [home for home in others if home],
            "nearest": words("not-found.nearest"),
        },
    )


def forward(site: Site) -> bytes:
    language = site.settings.languages[0]
    title, target = site.title(language), f"{home_of(language)}index.html"
    return site.templates.render("forward.html", language=language, title=title, target=target)


def sitemap(site: Site, paths: Iterable[str]) -> bytes:
    folders = [
        path.removesuffix("index.html") for path in paths if f"/{path}".endswith("/index.html")
    ]
    return site.templates.render("sitemap.xml", urls=[site.url(path) for path in sorted(folders)])
