"""One of our own answers, checked. Nothing is printed, drawn or published except through this."""

from functools import cached_property

from sitegen._errors import SitegenError, UsageError
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.model import Answer, Review, Trace
from sitegen._puzzles.puzzle import Puzzle


class Solution:
    def __init__(self, puzzle: Puzzle, n: int, method: str) -> None:
        self.puzzle, self.n, self.method = puzzle, n, method

    @property
    def is_slip(self) -> bool:
        """Is this a wrong method, which only lessons draw?"""
        return self.method in self.puzzle.slips

    @property
    def address(self) -> str:
        method = "" if self.method == self.puzzle.default_method else f"{self.method}/"
        return f"{self.puzzle.name}/{self.n}/{method}"

    @property
    def answer(self) -> Answer:
        return self._checked[0]

    @cached_property
    def trace(self) -> Trace:
        trace = self._checked[1].trace
        assert trace, "an answer of the right shape has a trace"
        return trace()

    def require_step(self, step: int | None) -> None:
        if step is None:  # a link to a whole solution need not solve it
            return
        last = len(self.trace.steps)
        if type(step) is not int or not 1 <= step <= last:
            raise UsageError(f"{self.address.rstrip('/')} has steps 1 to {last}, not {step!r}")

    @cached_property
    def _checked(self) -> tuple[Answer, Review]:
        puzzle = self.puzzle
        answer = {**puzzle.methods, **puzzle.slips}[self.method](self.n)
        review = puzzle.check(self.n, answer, puzzle.rules[0])
        if review.fault and not self.is_slip:
            raise SitegenError(
                f"the {self.method} answer for {puzzle.name} {self.n} fails its check"
                f" ({review.fault.name}). This is a fault in sitegen; nothing was published."
            )
        return answer, review


def solution_of(name: str, n: int, method: str | None, largest: int, limit: str) -> Solution:
    """The solution that a caller asked for, if there is such a one."""
    puzzle = puzzle_named(name)
    puzzle.require_size(n, largest, limit)
    return Solution(puzzle, n, puzzle.method_named(method))
