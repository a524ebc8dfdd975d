"""`puzzle:` addresses, such as puzzle:copperfield/4/shortest#step-2."""

import re
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import parse_qsl

from sitegen._errors import UsageError, choose
from sitegen._limits import LARGEST_PICTURE
from sitegen._project.languages import home_of
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.attempt import Attempt, read_dotted
from sitegen._puzzles.puzzle import Puzzle
from sitegen._puzzles.replay import Replay
from sitegen._puzzles.solution import Solution
from sitegen._wording.catalogue import Words

SCHEME = "puzzle:"
SECTION = re.compile(
    r"(?P<puzzle>[\w-]+)(?P<page>/lesson|/check|/exercises|(?<=copperfield)/design)?"
    r"/?(?P<anchor>#[\w%.=&-]+)?"
)
BOARD = re.compile(
    r"(?P<puzzle>[\w-]+)/(?P<n>-?[0-9]{1,9})(?:/(?!steps\b)(?P<method>[\w-]+))?(?P<steps>/steps)?"
    r"/?(?:\?(?P<query>[^#]*))?(?P<anchor>#step-(?P<step>[0-9]{1,9})|#try)?"
)
NOT_IN_RAW_HTML = f"{SCHEME} works in Markdown links, not in raw HTML"


class Address(NamedTuple):
    folder: str  # from the root of a language
    anchor: str
    replay: Replay | None = None
    step: int | None = None
    dotted: str | None = None  # the answer, if the address gives one

    @property
    def has_page(self) -> bool:
        return not (isinstance(self.replay, Solution) and self.replay.is_slip)

    def url(self, base_url: str, language: str) -> str:
        return f"{base_url.rstrip('/')}/{home_of(language)}{self.folder}{self.anchor}"

    def require_page(self) -> None:
        if not self.has_page:
            raise UsageError("this method is wrong on purpose: it can be drawn, but has no page")

    def require_board(self) -> Replay:
        if self.replay is None:
            raise UsageError("a picture needs a size, as in puzzle:magic/5")
        return self.replay


def is_address(url: str) -> bool:
    return url.lower().startswith(SCHEME)


def resembles_address(url: str) -> bool:
    """Is its scheme a slip for ours, such as puzle:?"""
    scheme, colon, _ = url[:12].partition(":")
    is_close = colon and get_close_matches(scheme + colon, [SCHEME], cutoff=0.8)
    return bool(is_close) and not is_address(url)


def parse_address(url: str, words: Words) -> Address:
    typed = url[len(SCHEME) :].lstrip("/")
    if found := SECTION.fullmatch(typed):
        folder = f"{puzzle_named(found['puzzle']).name}{found['page'] or ''}/"
        return Address(folder, found["anchor"] or "")
    found = BOARD.fullmatch(typed)
    if not found:
        raise UsageError(
            "an address looks like puzzle:magic/5 or puzzle:copperfield/4/rings#step-2"
        )
    puzzle, n = puzzle_named(found["puzzle"]), int(found["n"])
    step = int(found["step"]) if found["step"] else None
    if found["query"] is None:
        return solution_at(puzzle, n, step, found)
    if found["method"] or found["anchor"] == "#try":
        raise UsageError("an answer takes no method and no #try")
    return attempt_at(puzzle, n, step, found["query"], words)


def solution_at(puzzle: Puzzle, n: int, step: int | None, found: re.Match[str]) -> Address:
    puzzle.require_size(n, LARGEST_PICTURE)
    solution = Solution(puzzle, n, puzzle.drawable_named(found["method"]))
    solution.require_step(step)
    anchor = (found["anchor"] or "") if step is None else f"#step-{step}"
    folder = f"{solution.address}steps/" if anchor or found["steps"] else solution.address
    return Address(folder, anchor, solution, step)


def attempt_at(puzzle: Puzzle, n: int, step: int | None, query: str, words: Words) -> Address:
    puzzle.require_board(n, LARGEST_PICTURE)
    pairs = parse_qsl(query, keep_blank_values=True)
    fields = {choose("field", key, ["answer", "rules"]): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise UsageError("a field is given twice")
    dotted, rules = fields.get("answer", ""), fields.get("rules", puzzle.rules[0])
    attempt = Attempt(puzzle, n, read_dotted(dotted), rules, words.say)
    attempt.require_step(step)
    return Address(attempt.address, attempt.fragment(step), attempt, step, dotted)


def problem_with(url: str, error: UsageError) -> str:
    shown = url if len(url) <= 80 else f"{url[:79]}…"
    return f"{shown}: {error}"
