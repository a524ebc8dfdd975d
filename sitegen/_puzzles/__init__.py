"""The puzzles: their methods, checkers and traces. No I/O, HTML or sentences."""

from sitegen._errors import choose
from sitegen._puzzles.copperfield import COPPERFIELD
from sitegen._puzzles.magic import MAGIC
from sitegen._puzzles.puzzle import Puzzle

PUZZLES = {puzzle.name: puzzle for puzzle in [MAGIC, COPPERFIELD]}


def puzzle_named(name: str) -> Puzzle:
    return PUZZLES[choose("puzzle", name, PUZZLES)]
