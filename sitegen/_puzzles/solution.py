"""One of our own answers, checked. Nothing is printed, drawn or published except through this."""

from functools import cached_property

from sitegen._errors import SitegenError, choose
from sitegen._limits import LARGEST_TEXT
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.model import Answer, Review
from sitegen._puzzles.puzzle import RULES, Puzzle
from sitegen._puzzles.replay import Replay


class Solution(Replay):
    def __init__(self, puzzle: Puzzle, n: int, method: str, rules: str = RULES[0]) -> None:
        super().__init__(puzzle, n, rules)
        self.method = method
        self.is_slip = method in puzzle.slips
        folder = "" if method == puzzle.default_method else f"{method}/"
        self.address = f"{puzzle.name}/{n}/{folder}"

    def __str__(self) -> str:
        return self.address.rstrip("/")

    @property
    def answer(self) -> Answer:
        return self._checked[0]

    @property
    def review(self) -> Review:
        return self._checked[1]

    @cached_property
    def line_count(self) -> int:
        """The answer's length, without the cost of checking it."""
        return len(self._solved())

    def _solved(self) -> Answer:
        methods = self.puzzle.slips if self.is_slip else self.puzzle.methods
        return methods[self.method](self.n, self.rules)

    @cached_property
    def _checked(self) -> tuple[Answer, Review]:
        puzzle, answer = self.puzzle, self._solved()
        review = puzzle.check(self.n, answer, self.rules)
        if review.fault and not self.is_slip:
            raise SitegenError(
                f"the {self.method} answer for {puzzle.name} {self.n} fails its check"
                f" ({review.fault.name}). This is a fault in sitegen; nothing was published."
            )
        return answer, review


def solution_of(name: str, n: int, method: str | None, rules: str) -> Solution:
    """The solution that a caller asked for, if there is such a one."""
    puzzle = puzzle_named(name)
    puzzle.require_size(n, LARGEST_TEXT, "text")
    return Solution(puzzle, n, puzzle.method_named(method), choose("rules", rules, RULES))
