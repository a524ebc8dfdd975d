"""Checked answers that can be drawn, linked and played: our solutions, and anyone's attempts."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from sitegen._errors import SitegenError, UsageError, choose
from sitegen._limits import LARGEST_TEXT
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.answers import NUMBER, read_answer
from sitegen._puzzles.model import Answer, Phrase, Review, Trace, phrase
from sitegen._puzzles.puzzle import RULES, Puzzle

Say = Callable[[Sequence[Phrase]], str]


class Replay(ABC):
    """Step 0 is the untouched board."""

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


class Solution(Replay):
    """One of our own answers. Nothing is printed, drawn or published except through this."""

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


class Undrawable(UsageError):
    """The answer cannot be read, or is no square. It exits as a rejected answer does."""

    exit_status = 1


class Attempt(Replay):
    """Someone else's answer, right or wrong."""

    def __init__(self, puzzle: Puzzle, n: int, text: str, rules: str, say: Say) -> None:
        """Check `text`, in the judge's format. `say` words the reason if it cannot be drawn."""
        super().__init__(puzzle, n, choose("rules", rules, RULES))
        self.text = text
        fault = self.review.fault
        if fault and not self.review.trace:
            key = "figure.undrawable-line" if fault.line else "figure.undrawable"
            raise Undrawable(say([phrase(key, fault=fault.name, line=fault.line), *fault.why]))

    def __str__(self) -> str:
        return "this answer"

    @property
    def answer(self) -> Answer:
        return read_answer(self.text, most_lines=self.n**2 + 1).answer

    @cached_property
    def review(self) -> Review:
        return self.puzzle.check_text(self.n, self.text, self.rules)


def fragment_of(replay: Replay, step: int | str | None = None) -> str:
    """What makes the puzzle's check page play this answer."""
    fields = [f"n={replay.n}", f"answer={write_dotted(replay.answer)}"]
    if step is not None:
        fields.append(f"step={step}")
    if replay.rules != replay.puzzle.rules[0]:
        fields.append(f"rules={replay.rules}")
    return "#" + "&".join(fields)


def write_dotted(answer: Answer) -> str:
    """An answer as it stands in an address: . between its numbers, and _ between its lines."""
    return "_".join(".".join(map(str, line)) for line in answer)


def read_dotted(dotted: str) -> str:
    """From an answer in an address to its text in the judge's format."""
    if not all(map(NUMBER.fullmatch, re.split("[._]", dotted))):
        raise UsageError(
            "an answer in an address has . between its numbers and _ between its lines,"
            " as in 3.1.3.7.9_5.2.5"
        )
    return dotted.replace(".", " ").replace("_", "\n") + "\n"
