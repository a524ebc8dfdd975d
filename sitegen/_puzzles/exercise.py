"""An exercise: its givens are chosen, and all else is worked out by the puzzle's rules."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from sitegen._puzzles.model import Answer, Phrase, Trace
from sitegen._puzzles.solution import Solution


class Sketch(NamedTuple):
    """A picture of the board as a step leaves it, with only the marks that are named here."""

    trace: Trace
    step: int | None  # None for the whole answer
    boxed: Sequence[int] = ()
    fingers: Sequence[int] = ()
    crossed: Sequence[int] = ()  # of those that the step removes
    faulty: Sequence[int] = ()
    has_arrow: bool = False
    has_sums: bool = False


class Playback(NamedTuple):
    """Where to watch the answer: a step of one of our solutions, or of any other answer."""

    source: Solution | Answer
    step: int


class Exercise(NamedTuple):
    name: str  # its anchor, which is public, and the key of its messages
    values: Mapping[str, object]  # for its title, question, answer and reason
    board: Sketch  # to look at, and to write on
    solved: Sketch
    playback: Playback
    working: Sequence[Phrase] = ()  # lines that come before the reason
    listing: str = ""  # a plan or a piece of code that the question is about
    hands_on: Literal["try", "design"] | None = None  # where it can be done on the screen
