"""A solution's pages and files."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from sitegen._drawing import browser, large, palette, svg
from sitegen._drawing.geometry import SMALL
from sitegen._drawing.scene import Scene, scene_of
from sitegen._layout.assets import version_of
from sitegen._layout.entry import Entry
from sitegen._layout.site import Site
from sitegen._pages import listings
from sitegen._pages.step_list import StepList
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.replay import Solution
from sitegen._wording.captions import caption, name_of
from sitegen._wording.catalogue import Words

LEGIBLE = 12  # up to here a phone can show the whole board with its numbers
BANDED = 40  # above this, painting all the numbers at once is slow


def entries(site: Site, solution: Solution) -> Iterator[Entry]:
    address, key = solution.address, (solution.puzzle.name, solution.n, solution.method)

    def entry(path: str, part: Callable[..., bytes], *arguments: object) -> Entry:
        return Entry(path, lambda: part(exhibit(*key), *arguments))

    yield entry(f"{address}answer.txt", Exhibit.answer_file)
    yield entry(f"{address}board.svg", Exhibit.board_file)
    yield entry(f"{address}preview.png", Exhibit.preview_file)
    yield entry(f"{address}trace.js", Exhibit.trace_file)
    if solution.n <= SMALL:
        for step in range(len(solution.trace.steps) + 1):
            yield entry(f"{address}step-{step}.svg", Exhibit.step_file, step)
    for language in site.settings.languages:
        folder = home_of(language) + address
        yield entry(f"{folder}index.html", Exhibit.solution_page, site, language)
        yield entry(f"{folder}steps/index.html", Exhibit.steps_page, site, language)


@lru_cache(maxsize=1)  # a solution's files are asked for together
def exhibit(puzzle: str, n: int, method: str) -> "Exhibit":
    return Exhibit(solution_by(puzzle, n, method))


@lru_cache(maxsize=4)  # a page tells how many turns each method takes for its size
def solution_by(puzzle: str, n: int, method: str) -> Solution:
    return Solution(PUZZLES[puzzle], n, method)


class Exhibit:
    """A solution on show. It works out once what its files and languages share."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.trace, self.n = solution, solution.trace, solution.n
        self.puzzle = solution.puzzle.name

    def answer_file(self) -> bytes:
        return self._answer.encode()

    def board_file(self) -> bytes:
        return self._picture().encode()

    def step_file(self, step: int) -> bytes:
        return svg.svg(scene_of(self.trace, step)).encode()

    def preview_file(self) -> bytes:
        from sitegen._drawing.raster import preview

        return preview(self._scene)

    def trace_file(self) -> bytes:
        return self._trace_script

    def solution_page(self, site: Site, language: str) -> bytes:
        words, n = site.words(language), self.n
        described = caption(self.solution, None, words)
        about, method = f"{self.puzzle}.about-{n}", self.solution.method  # a size may be special
        return self._page(
            site,
            language,
            "",
            title=name_of(self.solution, words),
            description=described,
            about=words(about if about in words else f"{self.puzzle}.methods.{method}.about"),
            idea=self._idea(words),
            proof=self._proof(site, words),
            step_count=len(self.trace.steps),
            is_legible=n <= LEGIBLE,
            ramp=",".join(palette.STOPS),
            overview=self._large.overview if n > SMALL else "",
            board=self._large.bands if n > BANDED else self._picture(described),
            turn_rows=self._turn_rows,
            answer=self._answer,
        )

    def steps_page(self, site: Site, language: str) -> bytes:
        words = site.words(language)
        name = name_of(self.solution, words)
        return self._page(
            site,
            language,
            "steps/",
            title=words("steps.title", name=name),
            description=words(f"{self.puzzle}.steps-description", name=name),
            steps=self._step_list.html(words),
            run=site.settings.run,
            listing=listings.script_url(site, self.puzzle, self.solution.method, language),
        )

    def _idea(self, words: Words) -> str:
        """One sentence for a reader who has never heard of the puzzle."""
        if f"{self.puzzle}.idea" not in words:
            return words(f"{self.puzzle}.blurb")
        cells = self.n**2
        return words(f"{self.puzzle}.idea", count=cells, last=cells, **self.solution.review.facts)

    def _proof(self, site: Site, words: Words) -> dict[str, str] | None:
        """Where the lesson proves what this method claims, if it claims anything."""
        key = f"{self.puzzle}.methods.{self.solution.method}.proof"
        if key not in words or not site.content.lesson(self.puzzle, words.language):
            return None
        return {"name": words(key), "anchor": words(f"{key}-anchor")}

    def _page(
        self, site: Site, language: str, page: str, title: str, description: str, **context: Any
    ) -> bytes:
        solution, (sizes, methods) = self.solution, site.settings.puzzles[self.puzzle]

        def of_size(n: int) -> Solution | None:
            return Solution(solution.puzzle, n, solution.method) if n in sizes else None

        return site.page(
            "steps.html" if page else "solution.html",
            language,
            solution.address + page,
            title=title,
            description=description,
            puzzle=self.puzzle,
            image=f"{solution.address}preview.png",
            solution=solution,
            name=name_of(solution, site.words(language)),
            smaller=of_size(self.n - sizes.step),
            larger=of_size(self.n + sizes.step),
            methods=[solution_by(self.puzzle, self.n, method) for method in methods],
            trace_version=version_of(self._trace_script),
            is_small=self.n <= SMALL,
            is_judged=self.n in solution.puzzle.judged_sizes,
            **context,
        )

    @cached_property
    def _answer(self) -> str:
        return write_answer(self.solution.answer)

    @cached_property
    def _trace_script(self) -> bytes:
        return browser.script(TRACE=browser.trace_data(self.trace)).encode()

    @cached_property
    def _scene(self) -> Scene:
        return scene_of(self.trace, None)

    @cached_property
    def _large(self) -> large.LargeBoard:
        return large.LargeBoard(self._scene)

    def _picture(self, label: str = "") -> str:
        if self.n <= LEGIBLE:
            return svg.svg(self._scene, label=label)
        return self._large.standalone(label)

    @cached_property
    def _turn_rows(self) -> str:
        """Each turn's colour, link, moves and counts. Jinja would be slower at joining them."""
        rows, left = [], self.n**2
        for colour, cells, turn in self._scene.tiles:
            if turn:
                left -= len(cells)
                rows.append(
                    f'<tr><th style="--c:{colour}">'
                    f'<a href="steps/index.html#step-{turn}">{turn}</a>'
                    f"<td>{self.trace.steps[turn - 1].moves}<td>{len(cells)}<td>{left}"
                )
        return "".join(rows)

    @cached_property
    def _step_list(self) -> StepList:
        return StepList(self.solution, self._scene)
