"""What pictures and captions need of an answer, whether it is ours or anyone's."""

from abc import ABC, abstractmethod
from functools import cached_property

from sitegen._errors import UsageError
from sitegen._puzzles.model import Answer, Review, Trace
from sitegen._puzzles.puzzle import Puzzle


class Replay(ABC):
    """A checked answer that can be played step by step. Step 0 is the untouched board."""

    def __init__(self, puzzle: Puzzle, n: int, rules: str) -> None:
        self.puzzle, self.n = puzzle, n
        self.rules = rules if rules in puzzle.rules else puzzle.rules[0]

    @property
    @abstractmethod
    def answer(self) -> Answer: ...

    @property
    @abstractmethod
    def review(self) -> Review: ...

    @cached_property
    def trace(self) -> Trace:
        assert self.review.trace, "an answer of the right shape has a trace"
        return self.review.trace()

    def require_step(self, step: int | None) -> None:
        if step is None:  # a link to a whole solution need not solve it
            return
        last = len(self.trace.steps)
        if type(step) is not int or not 0 <= step <= last:
            raise UsageError(f"{self} has steps 1 to {last}, and 0 for the start, not {step!r}")
