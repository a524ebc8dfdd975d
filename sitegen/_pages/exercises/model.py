"""An exercise: its givens are chosen, and all else is worked out by the puzzle's rules."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from sitegen._drawing.scene import Scene
from sitegen._puzzles.model import Answer, Phrase
from sitegen._puzzles.solution import Solution


class Playback(NamedTuple):
    """Where to watch the answer: a step of one of our solutions, or of any other answer."""

    source: Solution | Answer
    step: int


class Exercise(NamedTuple):
    name: str  # its anchor, which is public, and the key of its messages
    values: Mapping[str, object]  # for its title, question, answer and reason
    board: Scene  # to look at, and to write on
    solved: Scene
    playback: Playback
    working: Sequence[Phrase] = ()  # lines that come before the reason
    listing: str = ""  # a plan or a piece of code that the question is about
    hands_on: Literal["try", "design"] | None = None  # where it can be done on the screen
