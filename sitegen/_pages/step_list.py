"""The list of a solution's steps, as HTML. It is joined here and not in Jinja, for speed.

The player reads each step's caption from it, as the text of `#step-N` outside any <details>.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from html import escape

from sitegen._drawing import large
from sitegen._drawing.geometry import SMALL
from sitegen._drawing.scene import Scene
from sitegen._drawing.tiling import tiling
from sitegen._layout.site import root_from
from sitegen._project.languages import home_of
from sitegen._puzzles.replay import Solution
from sitegen._wording.captions import opening
from sitegen._wording.catalogue import Words

NAMED = 8  # a step's sentence names up to this many cells, and more get a list
SPELT_OUT = 40  # on a board up to this size, a list has no "…"


class StepList:
    def __init__(self, solution: Solution, whole: Scene) -> None:
        self.solution, self.whole = solution, whole
        self.n, self.steps = solution.n, list(solution.trace.steps)

    def html(self, words: Words) -> str:
        """A section for each step of a small board, or each chapter of a large one."""
        if self.n <= SMALL:
            address = self.solution.address
            folder = root_from(f"{home_of(words.language)}{address}steps/") + address
            chapters = [range(step, step + 1) for step in range(len(self.steps) + 1)]
            shared, pictures = "", [image(folder, chapter[0]) for chapter in chapters]
        else:
            chapters = [range(1), *large.chapters(self.solution.trace)]
            shared, pictures = self._frames
        sections = [shared]
        for chapter, picture in zip(chapters, pictures, strict=True):
            items = "".join([self._item(step, words) for step in chapter])
            title = heading(words, self.solution.puzzle.name, chapter)
            sections.append(
                f'<section>{title}{picture}<ol start="{chapter[0]}">{items}</ol></section>\n'
            )
        return "".join(sections)

    def _item(self, number: int, words: Words) -> str:
        if number == 0:
            return f'<li id="step-0">{escape(opening(self.solution, words), quote=False)}'
        step = self.steps[number - 1]
        item = f'<li id="step-{number}">{escape(words.say(step.says), quote=False)}'
        if len(step.cells) <= NAMED:
            return item
        return f"{item}<details>{summary(words, len(step.cells))}{self._lists[number]}</details>"

    @cached_property
    def _lists(self) -> dict[int, str]:
        steps = enumerate(self.steps, start=1)
        return {k: listed(step.cells, self.n) for k, step in steps if len(step.cells) > NAMED}

    @cached_property
    def _frames(self) -> tuple[str, list[str]]:
        """They lie in <noscript>, so a browser that runs the player does not parse them."""
        shared, frames = large.frames(self.solution.trace, self.whole)
        hidden = [f"<noscript>{frame}</noscript>" for frame in frames]
        return f"<noscript>{shared}</noscript>", ["", *hidden]  # the start has no frame


@lru_cache(maxsize=4096)  # every size has the same ones
def heading(words: Words, puzzle: str, chapter: range) -> str:
    first, last = chapter[0], chapter[-1]
    if first == 0:
        text = words("steps.start")
    elif first == last:
        text = words(f"{puzzle}.step-name", step=first, last=last)
    else:
        text = words(f"{puzzle}.steps-name", step=first, last=last)
    return f'<h3><a href="#step-{first}">{escape(text)}</a></h3>'


@lru_cache(maxsize=4096)
def summary(words: Words, count: int) -> str:
    return f"<summary>{escape(words('steps.list', count=count))}</summary>"


def listed(cells: Sequence[int], n: int) -> str:
    if n <= SPELT_OUT:
        return " ".join(map(str, cells))
    return "; ".join([progression(run) for run in tiling(cells, n).runs])


def progression(run: range) -> str:
    if len(run) <= 4:
        return ", ".join(map(str, run))
    if run.step == 1:
        return f"{run[0]}–{run[-1]}"
    return f"{run[0]}, {run[1]}, …, {run[-1]}"


def image(folder: str, step: int) -> str:
    # The sentence beside it says the same, so the picture needs no text of its own.
    return f'<img src="{folder}step-{step}.svg" alt="" width="300" height="300" loading="lazy">'
