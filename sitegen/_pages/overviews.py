"""The pages that show no solution: the checkers, the game, 404 and the sitemap."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from sitegen._drawing.scene import scene_of
from sitegen._drawing.svg import svg
from sitegen._layout.site import Context, Site
from sitegen._limits import LARGEST_FILE, LARGEST_PICTURE
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.replay import Solution
from sitegen._wording.catalogue import Words


def check(_site: Site, words: Words, name: str) -> Context:
    puzzle = PUZZLES[name]
    n = puzzle.example_size
    examples = zip(["right", "wrong"], [puzzle.default_method, *puzzle.slips], strict=False)
    return {
        "title": words(f"{name}.check-title"),
        "description": words(f"{name}.check-intro"),
        "n": n,
        # A square of even size has no rules to follow, but its numbers and sums can be checked.
        "sizes": range(puzzle.judged_sizes.start, LARGEST_PICTURE + 1),
        "rules": puzzle.rules,
        "largest_file": LARGEST_FILE,
        "blank": svg(scene_of(Solution(puzzle, n, puzzle.default_method).trace, 0)),
        "examples": {kind: write_answer(Solution(puzzle, n, how).answer) for kind, how in examples},
    }


def design(_site: Site, words: Words, _name: str) -> Context:
    return {"title": words("design.title"), "description": words("design.intro")}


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
            "homes": [home_of(each) for each in site.settings.languages if home_of(each)],
            "home": home_of(language),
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
