"""A solution's pages and files. Jinja lays them out; the long lists are joined here, for speed."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from html import escape

from sitegen._drawing import browser, large, palette, svg
from sitegen._drawing.scene import Scene, scene_of
from sitegen._pages.entry import Entry
from sitegen._pages.site import Site, root_from
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.solution import Solution
from sitegen._wording.captions import caption, name_of
from sitegen._wording.catalogue import Words

SMALL = 10  # up to here a board fits a phone, and every step has its own picture
BANDED = 40  # above this, painting all the numbers at once is slow
LISTED = 8  # a step's sentence names up to this many cells


def entries(site: Site, name: str, n: int) -> Iterator[Entry]:
    for method in site.settings.puzzles[name].methods:
        yield from exhibited(site, Solution(PUZZLES[name], n, method))


def exhibited(site: Site, solution: Solution) -> Iterator[Entry]:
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
    return Exhibit(Solution(PUZZLES[puzzle], n, method))


class Exhibit:
    """Holds what a solution's files and languages share."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.trace, self.n = solution, solution.trace, solution.n
        self.puzzle = solution.puzzle.name

    def answer_file(self) -> bytes:
        return self._answer.encode()

    def board_file(self) -> bytes:
        return svg.svg(self._scene).encode()

    def step_file(self, step: int) -> bytes:
        return svg.svg(scene_of(self.trace, step)).encode()

    def preview_file(self) -> bytes:
        from sitegen._drawing.raster import preview

        return preview(self._scene)

    def trace_file(self) -> bytes:
        return browser.script(TRACE=browser.trace_data(self.trace)).encode()

    def solution_page(self, site: Site, language: str) -> bytes:
        words, n, sums = site.words(language), self.n, self.trace.sums
        described = caption(self.solution, None, words)
        about, method = f"{self.puzzle}.about-{n}", self.solution.method  # a size may be special
        lines = {"rows": sums[:n], "columns": sums[n : 2 * n], "diagonals": sums[2 * n :]}
        return self._page(
            site,
            language,
            "",
            title=name_of(self.solution, words),
            description=described,
            about=words(about if about in words else f"{self.puzzle}.methods.{method}.about"),
            ramp=",".join(palette.STOPS),
            overview=self._overview,
            board=self._bands if n > BANDED else svg.svg(self._scene, label=described),
            sums={name: sorted(set(totals)) for name, totals in lines.items() if totals},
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
            steps=self._steps(words),
        )

    def _page(
        self, site: Site, language: str, page: str, title: str, description: str, **context: object
    ) -> bytes:
        solution, (sizes, methods) = self.solution, site.settings.puzzles[self.puzzle]

        def beside(n: int, method: str) -> Solution | None:
            return Solution(solution.puzzle, n, method) if n in sizes else None

        return site.page(
            "steps.html" if page else "solution.html",
            language,
            solution.address + page,
            title=title,
            description=description,
            puzzle=self.puzzle,
            image=f"{solution.address}preview.png",
            written_in=None,
            root=None,
            solution=solution,
            name=name_of(solution, site.words(language)),
            smaller=beside(self.n - sizes.step, solution.method),
            larger=beside(self.n + sizes.step, solution.method),
            methods=[beside(self.n, method) for method in methods],
            is_small=self.n <= SMALL,
            is_judged=self.n in solution.puzzle.judged_sizes,
            has_exercise=site.has_exercise(self.puzzle),
            **context,
        )

    @cached_property
    def _answer(self) -> str:
        return write_answer(self.solution.answer)

    @cached_property
    def _scene(self) -> Scene:
        return scene_of(self.trace, None)

    @cached_property
    def _overview(self) -> str:
        return large.overview(self._scene) if self.n > SMALL else ""

    @cached_property
    def _bands(self) -> str:
        return large.bands(self._scene)

    @cached_property
    def _turn_rows(self) -> str:
        """For each turn: its colour and link, its moves, how many it removes and leaves."""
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

    def _steps(self, words: Words) -> str:
        """A section for each step of a small board, or each chapter of a large one."""
        count = len(self.trace.steps)
        if self.n <= SMALL:
            chapters = [range(step, step + 1) for step in range(1, count + 1)]
            up = root_from(home_of(words.language) + self.solution.address + "steps/")
            shared, pictures = "", [step_image(up + self.solution.address, c[0]) for c in chapters]
        else:
            chapters, (shared, pictures) = large.chapters(self.trace), self._frames
        sections = [shared, self._start(words)]
        for chapter, picture in zip(chapters, pictures, strict=True):
            first, last = chapter[0], chapter[-1]
            key = "step-name" if first == last else "steps-name"
            heading = escape(words(f"{self.puzzle}.{key}", step=first, last=last))
            items = "".join([self._step(step, words) for step in chapter])
            sections.append(
                f'<section><h3><a href="#step-{first}">{heading}</a></h3>{picture}'
                f'<ol start="{first}">{items}</ol></section>\n'
            )
        return "".join(sections)

    def _start(self, words: Words) -> str:
        rules = escape(words(f"{self.puzzle}.start", n=self.n, last=self.n**2), quote=False)
        up = root_from(home_of(words.language) + self.solution.address + "steps/")
        picture = step_image(up + self.solution.address, 0) if self.n <= SMALL else ""
        return (
            f'<section><h3><a href="#step-0">{escape(words("steps.start"))}</a></h3>{picture}'
            f'<ol start="0"><li id="step-0">{rules}</li></ol></section>\n'
        )

    def _step(self, number: int, words: Words) -> str:
        step = self.trace.steps[number - 1]
        text = escape(words.say(step.says), quote=False)
        if len(step.cells) > LISTED:
            summary = escape(words("steps.list", count=len(step.cells)))
            text += f"<details><summary>{summary}</summary>{self._lists[number - 1]}</details>"
        return f'<li id="step-{number}">{text}</li>'

    @cached_property
    def _lists(self) -> list[str]:
        numerals = svg.numerals(self.n**2)
        return [" ".join([numerals[cell] for cell in step.cells]) for step in self.trace.steps]

    @cached_property
    def _frames(self) -> tuple[str, list[str]]:
        """In <noscript>, a browser that has the player spends no time on them."""
        shared, frames = large.frames(self.trace, self._scene)
        return f"<noscript>{shared}</noscript>", [f"<noscript>{f}</noscript>" for f in frames]


def step_image(folder: str, step: int) -> str:
    # The sentence beside it says the same, so the picture needs no text of its own.
    return f'<img src="{folder}step-{step}.svg" alt="" width="300" height="300" loading="lazy">'
