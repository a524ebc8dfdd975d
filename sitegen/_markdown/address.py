"""`puzzle:` addresses, such as puzzle:copperfield/4/shortest#step-2."""

import re
from typing import NamedTuple

from sitegen._errors import UsageError
from sitegen._limits import LARGEST_PICTURE
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.solution import Solution

SCHEME = "puzzle:"
SECTION = re.compile(r"(?P<puzzle>[\w-]+)(?P<page>/lesson|/check)?/?(?P<anchor>#[\w-]+)?")
SOLUTION = re.compile(
    r"(?P<puzzle>[\w-]+)/(?P<n>-?[0-9]{1,9})(?:/(?!steps\b)(?P<method>[\w-]+))?(?P<steps>/steps)?"
    r"/?(?P<anchor>#step-(?P<step>[0-9]{1,9})|#try)?"
)


class Address(NamedTuple):
    folder: str  # from the root of a language
    anchor: str
    solution: Solution | None = None
    step: int | None = None


def is_address(url: str) -> bool:
    return url.lower().startswith(SCHEME)


def parse_address(url: str) -> Address:
    typed = url[len(SCHEME) :].lstrip("/")
    if found := SECTION.fullmatch(typed):
        folder = f"{puzzle_named(found['puzzle']).name}{found['page'] or ''}/"
        return Address(folder, found["anchor"] or "")
    found = SOLUTION.fullmatch(typed)
    if not found:
        raise UsageError(
            "an address looks like puzzle:magic/5 or puzzle:copperfield/4/rings#step-2"
        )

    puzzle, n = puzzle_named(found["puzzle"]), int(found["n"])
    puzzle.require_size(n, LARGEST_PICTURE)
    method = found["method"]
    if method not in puzzle.slips:
        method = puzzle.method_named(method)
    solution = Solution(puzzle, n, method)
    step = int(found["step"]) if found["step"] else None
    solution.require_step(step)
    anchor = f"#step-{step}" if step else found["anchor"] or ""
    return Address(
        solution.address + "steps/" * bool(anchor or found["steps"]), anchor, solution, step
    )
