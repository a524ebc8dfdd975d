"""`puzzle:` addresses, such as puzzle:copperfield/4/shortest#step-2."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from sitegen._drawing.view import View, view_of
from sitegen._errors import UsageError, choose
from sitegen._limits import LARGEST_PICTURE
from sitegen._project.languages import home_of
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.replay import Attempt, Solution, fragment_of, read_dotted
from sitegen._wording.catalogue import Words

SCHEME = "puzzle:"
SECTION = re.compile(r"(?P<puzzle>[\w-]+)(?:/(?P<section>[a-z]+))?/?(?P<anchor>#[\w%.=&-]+)?")
BOARD = re.compile(
    r"""(?P<puzzle>[\w-]+) / (?P<n>-?[0-9]{1,9})
    (?: / (?!steps\b) (?P<method>[\w-]+) )?
    (?P<steps> /steps )? /?
    (?: \? (?P<query>[^\#]*) )?
    (?: \#step-(?P<position>[\w-]+) | (?P<try>\#try) )?""",
    re.VERBOSE,
)


class Address(NamedTuple):
    folder: str  # from the root of a language
    anchor: str  # all that follows the page's name, so with the query if there is one
    view: View | None = None

    def url(self, base_url: str, language: str) -> str:
        return f"{base_url.rstrip('/')}/{home_of(language)}{self.folder}{self.anchor}"

    @property
    def needs_runtimes(self) -> bool:
        return self.folder.endswith(("/write/", "/mark/"))

    def require_view(self) -> View:
        if self.view is None:
            raise UsageError("a picture needs a size, as in puzzle:magic/5")
        return self.view


def is_address(url: str) -> bool:
    return url.lower().startswith(SCHEME)


def parse_address(url: str, words: Words) -> Address:
    typed = url[len(SCHEME) :].lstrip("/")
    if found := SECTION.fullmatch(typed):
        puzzle, section = puzzle_named(found["puzzle"]), found["section"]
        folder = f"{puzzle.name}/"
        if section:
            folder += choose(f"{puzzle.name} page", section, ["lesson", *puzzle.sections]) + "/"
        return Address(folder, found["anchor"] or "")
    found = BOARD.fullmatch(typed)
    if not found:
        raise UsageError(
            "an address looks like puzzle:magic/5 or puzzle:copperfield/4/rings#step-2"
        )
    fields = fields_in(found["query"] or "")
    if fields.keys() & {"answer", "rules"}:
        return attempt_at(found, fields, words)
    return solution_at(found, fields)


def fields_in(query: str) -> dict[str, str]:
    pairs = parse_qsl(query, keep_blank_values=True)
    known = ["answer", "rules", "still", "code"]
    fields = {choose("field", key, known): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise UsageError("a field is given twice")
    if fields.get("still"):
        raise UsageError("still takes no value")
    return fields


@lru_cache(maxsize=1)  # a page often shows many steps of one
def solution_named(puzzle: str, n: int, method: str) -> Solution:
    return Solution(puzzle_named(puzzle), n, method)


def solution_at(found: re.Match[str], fields: dict[str, str]) -> Address:
    puzzle, n = puzzle_named(found["puzzle"]), int(found["n"])
    puzzle.require_size(n, LARGEST_PICTURE)
    solution = solution_named(puzzle.name, n, puzzle.method_named(found["method"]))
    view = view_of(solution, found["position"], "still" in fields)
    if solution.is_slip:
        if found["try"] or "code" in fields:
            raise UsageError("a wrong method opens in the checker, so takes no code and no #try")
        return in_the_checker(view)
    anchor = f"#step-{view.position}" if view.position else found["try"] or ""
    if "code" in fields:
        anchor = f"?code={choose('code', fields['code'], ['python', 'cpp'])}{anchor}"
    folder = f"{solution.address}steps/" if anchor or found["steps"] else solution.address
    return Address(folder, anchor, view)


def attempt_at(found: re.Match[str], fields: dict[str, str], words: Words) -> Address:
    puzzle, n = puzzle_named(found["puzzle"]), int(found["n"])
    if found["method"] or found["try"] or "code" in fields:
        raise UsageError("an answer takes no method, no code and no #try")
    puzzle.require_board(n, LARGEST_PICTURE)
    dotted, rules = fields.get("answer", ""), fields.get("rules", puzzle.rules[0])
    attempt = Attempt(puzzle, n, read_dotted(dotted), rules, words.say)
    return in_the_checker(view_of(attempt, found["position"], "still" in fields))


def in_the_checker(view: View) -> Address:
    replay = view.replay
    return Address(f"{replay.puzzle.name}/check/", fragment_of(replay, view.position), view)


def problem_with(url: str, error: Exception) -> str:
    shown = url if len(url) <= 80 else f"{url[:79]}…"
    return f"{shown}: {error}"
