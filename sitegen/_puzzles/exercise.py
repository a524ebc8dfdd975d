"""An exercise: its givens are chosen, and all else is worked out by the puzzle's rules."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from sitegen._puzzles.model import Answer, Phrase, Trace

if TYPE_CHECKING:
    from sitegen._puzzles.replay import Solution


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


class Part(NamedTuple):
    """One thing that an exercise asks on the screen, and what to say of each wrong reply.

    cell     tap one cell
    number   type a number; any of `right` will do
    numbers  type all of `right`. One that is left out has its reason in `mistakes` too
    answer   type a whole answer, for the puzzle's checker

    In a reason, {given} stands for the reader's number.
    """

    kind: Literal["cell", "number", "numbers", "answer"]
    asks: Phrase
    right: Sequence[int] = ()
    mistakes: Mapping[int, Phrase] = {}
    otherwise: Phrase | None = None  # for a reply that is not in `mistakes`
    too_large: Phrase | None = None  # in place of `otherwise`, above all that are right
    can_tap: bool = False  # a tap on a cell types its number
    writes: int | None = None  # the number that then stands in the right cell


class Exercise(NamedTuple):
    name: str  # its anchor, which is public, and the key of its messages
    values: Mapping[str, object]  # for its title, question, answer and reason
    board: Sketch  # to look at, and to write on
    solved: Sketch
    playback: tuple["Solution | Answer", int]  # what to watch, and at which step
    parts: Sequence[Part]
    working: Sequence[Phrase] = ()  # lines that come before the reason
    listing: str = ""  # a plan or a piece of code that the question is about
    suits_game: bool = False  # it can be done in the puzzle's game too
