"""The plain data that every puzzle speaks.

cell     a place on the n×n board, numbered row by row from 1
answer   lines of whole numbers, as a judge reads them
fault    the first thing wrong with an answer
trace    an answer told step by step; each cell changes at most once
phrase   a message key and its values, which a catalogue turns into a sentence
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, overload

Answer = list[list[int]]


class Phrase(NamedTuple):
    key: str
    values: Mapping[str, object] = {}


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


def place(cell: int, n: int) -> tuple[int, int]:
    """A cell's row and column, from 0."""
    return divmod(cell - 1, n)


def colour(cell: int, n: int) -> int:
    """A cell's chessboard colour: 0 (light) like cell 1, or 1 (dark)."""
    return sum(place(cell, n)) % 2


class Leg(NamedTuple):
    """One turn of a walk: follow `route`, then rock to `beside` and back until the moves end."""

    moves: int
    route: list[int]
    beside: int

    @property
    def spare_moves(self) -> int:
        return self.moves - (len(self.route) - 1)

    def touched(self) -> list[int]:
        return self.route + [self.beside, self.route[-1]] * (self.spare_moves // 2)


class Fault(NamedTuple):
    name: str
    why: Sequence[Phrase]
    line: int | None = None
    turn: int | None = None
    picture: int | None = None
    cells: Sequence[int] = ()  # where to look on the board
    walk: Sequence[Leg] | None = None


class Fingers(NamedTuple):
    """Where the finger may be: on each remaining cell of `colour`, except those `beyond` it.

    This is the exact set in a small form, since on most turns no cell is out of reach.
    """

    colour: int
    beyond: Callable[[], Sequence[int]]  # rising; found on demand, since a plan may be long

    @property
    def unreached(self) -> int:
        """The cells beyond reach as one number, in which bit p stands for cell p."""
        cells = self.beyond()
        packed = bytearray(cells[-1] // 8 + 1 if cells else 0)
        for cell in cells:
            packed[cell >> 3] |= 1 << (cell & 7)
        return int.from_bytes(packed, "little")

    def among(self, remaining: Sequence[int], n: int) -> list[int]:
        beyond = set(self.beyond())
        return [cell for cell in remaining if colour(cell, n) == self.colour and cell not in beyond]


class Move(NamedTuple):
    """An arrow from a cell towards a neighbour. Past an edge it comes in on the other side."""

    cell: int
    down: int
    right: int


class Step(NamedTuple):
    says: Sequence[Phrase]
    cells: Sequence[int] = ()  # filled, or removed, by this step
    move: Move | None = None
    blocked: int | None = None  # the cell that the move would have gone to
    rule: int | None = None
    moves: int | None = None
    fingers: Fingers | None = None
    leg: Leg | None = None  # this turn's part of a losing walk
    faulty: Sequence[int] = ()


class Steps(Sequence[Step]):
    """Steps that are made when they are asked for, since a square may have a million."""

    def __init__(self, make: Callable[[int], Step], numbers: range) -> None:
        self._make = lru_cache(maxsize=2048)(make)  # all the steps of any judged size
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Step]:
        return map(self._make, self._numbers)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> "Steps": ...
    def __getitem__(self, index: int | slice) -> "Step | Steps":
        if isinstance(index, slice):
            return Steps(self._make, self._numbers[index])
        return self._make(self._numbers[index])


class Trace(NamedTuple):
    n: int
    fills: bool  # steps fill an empty board, or else clear a full one
    numbers: Sequence[int]  # what each cell shows, row by row
    steps: Sequence[Step]
    sums: Sequence[int] = ()  # rows, columns, diagonal, anti-diagonal
    at: list[int] | None = None  # changed_at, if it is known without making every step

    def changed_at(self) -> list[int]:
        """For each cell, row by row, the step that changes it, or 0 if none does."""
        if self.at is not None:
            return self.at
        at = [0] * (self.n**2 + 1)
        for number, step in enumerate(self.steps, start=1):
            for cell in step.cells:
                at[cell] = number
        return at[1:]

    def places(self, step: int) -> list[int]:
        """Where the finger may be after a step's moves."""
        fingers = self.steps[step - 1].fingers
        return fingers.among(self.standing(step - 1), self.n) if fingers else []

    def standing(self, step: int) -> list[int]:
        """The cells that the steps up to this one have not changed."""
        return [cell for cell, at in enumerate(self.changed_at(), start=1) if at == 0 or at > step]

    def unchanged(self) -> list[int]:
        """The cells that no step changes."""
        at, cells, cell = self.changed_at(), [], 0
        for _ in range(at.count(0)):
            cell = at.index(0, cell) + 1
            cells.append(cell)
        return cells


class Review(NamedTuple):
    """A checker's opinion of an answer. The trace is made only when someone wants to watch."""

    fault: Fault | None
    praise: Sequence[Phrase] = ()
    facts: Mapping[str, int] = {}
    trace: Callable[[], Trace] | None = None
