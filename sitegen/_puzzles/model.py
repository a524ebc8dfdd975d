"""The plain data that every puzzle speaks. docs/architecture.md has the glossary."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

TOLD_TURNS = 5  # of a walk
TOLD_PICTURES = 9  # of a leg

Answer = list[list[int]]
Lines = Mapping[int, list[int]]  # an output's lines of numbers, by where they stand in it


class Phrase(NamedTuple):
    """A message key and its values, which a catalogue turns into a sentence."""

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


def walk_phrases(walk: Sequence[Leg]) -> list[Phrase]:
    """A losing walk told in a few phrases, with the middle of a long one left out."""
    told = [leg_phrase(turn, leg) for turn, leg in enumerate(walk, start=1)]
    if len(told) > TOLD_TURNS:
        told[2:-2] = [phrase("walk.skipped", first=3, last=len(walk) - 2)]
    return told


def leg_phrase(turn: int, leg: Leg) -> Phrase:
    route = [str(picture) for picture in leg.route]
    if len(route) > TOLD_PICTURES:
        route[4:-4] = ["…"]
    going = "go-and-rock" if leg.spare_moves else "go"
    return phrase(
        "walk.rock" if len(route) == 1 else f"walk.{going}",
        turn=turn,
        moves=leg.moves,
        route=" → ".join(route),
        end=leg.route[-1],
        beside=leg.beside,
        spare=leg.spare_moves,
    )


class Fault(NamedTuple):
    name: str
    why: Sequence[Phrase]
    line: int | None = None
    turn: int | None = None
    picture: int | None = None
    cells: Sequence[int] = ()  # where to look on the board
    walk: Sequence[Leg] = ()  # a spectator's walk that beats the plan


class Fingers(NamedTuple):
    """Where the finger may be: on each remaining cell of `colour`, except those `beyond` reach."""

    colour: int
    beyond: Callable[[], Sequence[int]] = lambda: ()  # called only when the turn is shown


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
    gist: Sequence[Phrase] = ()  # a figure's short caption, unless that is the last of `says`


class Steps(Sequence[Step]):
    """Steps that are made when they are asked for, since a square may have a million."""

    def __init__(self, make: Callable[[int], Step], count: int) -> None:
        self._make = lru_cache(maxsize=2048)(make)  # all the steps of any judged size
        self._numbers = range(1, count + 1)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: int) -> Step:  # type: ignore[override]  # no slices
        return self._make(self._numbers[index])


class Trace(NamedTuple):
    """An answer told step by step. Each cell changes at most once."""

    n: int
    fills: bool  # steps fill an empty board, or else clear a full one
    numbers: Sequence[int]  # what each cell shows, row by row
    at: Sequence[int]  # for each cell, the step that changes it, or 0 if none does
    steps: Sequence[Step]
    sums: Sequence[int] = ()  # rows, columns, diagonal, anti-diagonal

    def places(self, step: int) -> list[int]:
        """Where the finger may be after a step's moves."""
        fingers = self.steps[step - 1].fingers
        if not fingers:
            return []
        there, beyond = self.standing(step - 1), set(fingers.beyond())
        return [c for c in there if colour(c, self.n) == fingers.colour and c not in beyond]

    def standing(self, step: int) -> list[int]:
        """The cells that the steps up to this one have not changed."""
        return [cell for cell, at in enumerate(self.at, start=1) if at == 0 or at > step]


class Review(NamedTuple):
    """What a checker finds. The trace is made only when someone wants to watch."""

    fault: Fault | None
    praise: Sequence[Phrase] = ()
    facts: Mapping[str, int] = {}
    trace: Callable[[], Trace] | None = None
