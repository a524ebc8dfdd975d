"""What a puzzle supplies, and what follows from that for every puzzle alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sitegen._errors import UsageError, choose
from sitegen._puzzles.answers import read_answer
from sitegen._puzzles.model import Answer, Review

RULES = ("sgu", "neerc")

Method = Callable[[int], Answer]


class Puzzle(NamedTuple):
    name: str
    judged_sizes: range
    methods: Mapping[str, Method]  # the first is the default
    check: Callable[[int, Answer, str], Review]  # of n, the answer and the rules
    as_json: Callable[[Answer], dict[str, object]]
    slips: Mapping[str, Method] = {}  # wrong methods that lessons draw; never published
    rules: tuple[str, ...] = RULES[:1]
    example_size: int = 5

    @property
    def default_method(self) -> str:
        return next(iter(self.methods))

    def sizes(self, largest: int) -> range:
        return range(self.judged_sizes.start, largest + 1, self.judged_sizes.step)

    def require_size(self, n: int, largest: int, limit: str = "") -> None:
        self._require_among(self.sizes(largest), n, largest, limit)

    def require_board(self, n: int, largest: int, limit: str = "") -> None:
        """Someone's own answer may be drawn on any board, such as a square of even size."""
        self._require_among(range(self.judged_sizes.start, largest + 1), n, largest, limit)

    def _require_among(self, sizes: range, n: int, largest: int, limit: str) -> None:
        if type(n) is not int or n not in sizes:
            kind = "an odd number" if sizes.step == 2 and sizes.start % 2 else "a whole number"
            why = f" (the limit for {limit} is {largest})" if limit else ""
            raise UsageError(
                f"N for {self.name} must be {kind} from {sizes[0]} to {sizes[-1]}, not {n!r}{why}"
            )

    def method_named(self, method: str | None) -> str:
        if method is None:
            return self.default_method
        return choose(f"{self.name} method", method, self.methods)

    def examine(self, n: int, text: str, rules: str) -> Review:
        """Check an answer as someone saved it. A fault's line is then the file's own."""
        reading = read_answer(text, most_lines=n * n + 1)  # by then any answer has gone wrong
        review = self.check(n, reading.answer, rules)
        fault = review.fault
        # Turns above an unreadable line are played first, so a fault in one of them comes first.
        if reading.fault and not (fault and fault.turn):
            return Review(reading.fault)
        if fault and fault.line:
            return review._replace(fault=fault._replace(line=reading.lines[fault.line - 1]))
        return review
