"""The pages to browse: home, and each puzzle's gallery."""

from collections.abc import Iterable
from itertools import cycle

from sitegen._drawing.palette import STOPS
from sitegen._drawing.scene import scene_of
from sitegen._drawing.svg import svg
from sitegen._layout.path import play
from sitegen._layout.site import Context, Site
from sitegen._pages import tutorials
from sitegen._pages.documents import Documents
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.puzzle import Puzzle
from sitegen._puzzles.replay import Solution
from sitegen._wording.captions import name_of
from sitegen._wording.catalogue import Words

# The sizes whose pictures are shown, where a site has them.
ON_HOME = (9, 15, 25, 39)
FOR_ONE_METHOD = (3, 5, 9, 15, 25, 39)
FOR_EACH_METHOD = (4, 7, 15, 40, 100)


def home(documents: Documents, language: str) -> bytes:
    site, welcome = documents.site, tutorials.welcome(documents, language)
    words = site.words(language)
    first = site.first(next(iter(site.settings.puzzles)))
    cards = [
        {"puzzle": name, "samples": samples(site, name, but=first.puzzle.example_size)}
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


def samples(site: Site, name: str, but: int) -> list[Solution]:
    """A few sizes, with the methods taking turns. The showpiece has the size that is left out."""
    sizes, methods = site.settings.puzzles[name]
    shown = nearest_sizes(ON_HOME, [n for n in sizes if n != but])
    return [Solution(PUZZLES[name], n, method) for n, method in zip(shown, cycle(methods))]


def nearest_sizes(wanted: Iterable[int], built: Iterable[int]) -> list[int]:
    """Another built size for each that is wanted, while they last."""
    left, taken = list(built), []
    for size in wanted:
        if left:
            taken.append(min(left, key=lambda n: abs(n - size)))
            left.remove(taken[-1])
    return sorted(taken)


def gallery(site: Site, words: Words, name: str) -> Context:
    """A row of pictures for each method, in which a column has one size."""
    sizes, methods = site.settings.puzzles[name]
    shown = nearest_sizes(FOR_EACH_METHOD if len(methods) > 1 else FOR_ONE_METHOD, sizes)
    return {
        "title": words(f"{name}.title"),
        "description": words(f"{name}.blurb"),
        "image": site.nearest(name, ON_HOME[0]).address + "preview.png",
        "pictured": {m: [Solution(PUZZLES[name], n, m) for n in shown] for m in methods},
        "every_size": {m: [Solution(PUZZLES[name], n, m) for n in sizes] for m in methods},
        "ramp": ",".join(STOPS),
    }
