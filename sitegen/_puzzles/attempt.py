"""Someone else's answer, right or wrong, ready to be drawn and linked like one of ours."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from sitegen._errors import UsageError, choose
from sitegen._puzzles.answers import NUMBER, read_answer
from sitegen._puzzles.model import Answer, Phrase, Review, phrase
from sitegen._puzzles.puzzle import RULES, Puzzle
from sitegen._puzzles.replay import Replay

Say = Callable[[Sequence[Phrase]], str]


class Undrawable(UsageError):
    """The answer cannot be read, or is no square. It exits as a rejected answer does."""

    exit_status = 1


class Attempt(Replay):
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
