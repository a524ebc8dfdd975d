"""What a puzzle supplies, and what follows from that for every puzzle alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sitegen._errors import UsageError, choose
from sitegen._limits import LARGEST_TEXT, LINES_FOR_A_GUESS, MOST_TURNS
from sitegen._puzzles.answers import Reading, read_answer
from sitegen._puzzles.exercise import Exercise
from sitegen._puzzles.model import Answer, Lines, Phrase, Review, phrase

RULES = ("sgu", "neerc")

Method = Callable[[int, str], Answer]  # of n and the rules


class Puzzle(NamedTuple):
    name: str
    judged_sizes: range
    example_size: int
    rules: tuple[str, ...]  # those of RULES that make a difference to it; the first is the default
    methods: Mapping[str, Method]  # the first is the default
    slips: Mapping[str, Method]  # wrong methods: they have no page, and open in the checker
    check: Callable[[int, Answer, str], Review]  # of n, the answer and the rules
    meant_size: Callable[[int, Answer], int | None]  # the N that a rejected answer seems made for
    as_json: Callable[[Answer], dict[str, object]]
    exercises: Callable[[], list[Exercise]] | None
    has_game: bool
    file_names: tuple[str, ...] = ()  # contest programs may open NAME.in and NAME.out
    is_compared_as_text: bool = False  # did its contest mind how the numbers are written?
    answer_among: Callable[[int, Lines], Lines] = lambda _n, lines: lines  # drops debug output
    takes_max_n: bool = False  # does the --max-n flag set its largest size?

    @property
    def default_method(self) -> str:
        return next(iter(self.methods))

    @property
    def sections(self) -> tuple[str, ...]:
        """The pages that its code gives it. A site may add a lesson, or leave some out."""
        exercises = ("exercises",) if self.exercises else ()
        game = ("design",) if self.has_game else ()
        return (*exercises, "write", "check", *game, "mark")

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
        """A method or a slip, or the default for None."""
        if method is None:
            return self.default_method
        return choose(f"{self.name} method", method, [*self.methods, *self.slips])

    def check_text(self, n: int, text: str, rules: str) -> Review:
        """Check an answer as someone saved it. A fault's line is then the file's own."""
        most_lines = min(n * n, MOST_TURNS) + 1  # by then any answer has gone wrong
        reading = read_answer(text, most_lines)
        review = self.check(n, reading.answer, rules)
        fault = review.fault
        # Turns above an unreadable line are played first, so a fault in one of them comes first.
        if reading.fault and not (fault and fault.turn):
            return Review(reading.fault)
        if not fault:
            return review
        line = reading.lines[fault.line - 1] if fault.line else None
        was_cut_short = len(reading.answer) == most_lines
        if was_cut_short and most_lines < LINES_FOR_A_GUESS:  # it may be for a larger board
            reading = read_answer(text, LINES_FOR_A_GUESS)
        why = [*fault.why, *self._other_size(n, reading, rules)]
        return review._replace(fault=fault._replace(line=line, why=why))

    def _other_size(self, n: int, reading: Reading, rules: str) -> list[Phrase]:
        """Say so if a rejected answer was made for another N."""
        size = self.meant_size(n, reading.answer)
        if size is None or size == n or not self.judged_sizes.start <= size <= LARGEST_TEXT:
            return []
        checked_with = phrase("check.with-n", n=n)
        if not reading.fault and not self.check(size, reading.answer, rules).fault:
            return [checked_with, phrase("check.other-n", n=size)]
        if size <= 2:  # any few small numbers look like an answer for the smallest board
            return []
        return [checked_with, phrase("check.seems-n", n=size)]
