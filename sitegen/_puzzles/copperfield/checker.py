"""Play a plan against every possible spectator at once. Knows no method."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sitegen._puzzles.copperfield.board import Board, pictures_in
from sitegen._puzzles.copperfield.walk import Played, walk_to
from sitegen._puzzles.model import Answer, Fault, Fingers, phrase

FEW = 8  # as many pictures as a sentence can list
MOST_MOVES = 1_000_000  # past the judge's sizes; more moves than any board has pictures


class Game(NamedTuple):
    turns: list[Played]  # up to the fault, and with it if the finger moved in that turn
    fault: Fault | None
    survivor: int | None = None


def legal_moves(n: int, rules: str) -> range:
    if rules == "neerc":
        return range(2 * n, 10_001)
    return range(n, 300 if n <= 100 else MOST_MOVES + 1)


def fewest_turns(n: int, rules: str) -> int:
    """The lesson proves this bound."""
    return n if n == 2 or (rules == "neerc" and n % 2 == 0) else n - 1


def play(n: int, answer: Answer, rules: str) -> Game:
    board = Board(n)
    remaining, fingers, colour, stranded = board.everything, board.bits([1]), 0, 0
    turns: list[Played] = []
    used: dict[int, int] = {}

    def lost(name: str, picture: int | None = None, key: str = "", **values: object) -> Game:
        why = [phrase(f"copperfield.fault.{key or name}", picture=picture, **values)]
        cells = [picture] if picture and name != "no-such-picture" else []
        walk = walk_to(cells[0], n, turns) if name.startswith("finger-") else None
        return Game(turns, Fault(name, why, turn, turn, picture, cells, walk))

    legal = legal_moves(n, rules)
    for turn, line in enumerate(answer, start=1):
        moves, removed = line[0], line[1:]
        if moves not in legal:
            return lost("moves-out-of-range", moves=moves, least=legal[0], most=legal[-1])
        if used.setdefault(moves, turn) != turn:
            return lost("moves-repeated", moves=moves, earlier=used[moves])
        if not removed:
            return lost("empty-turn", moves=moves)
        if stranded:
            return lost("finger-stranded", stranded, earlier=turn - 1)
        if min(removed) < 1 or max(removed) > n * n:
            stray = next(picture for picture in removed if not 1 <= picture <= n * n)
            return lost("no-such-picture", stray, last=n * n)
        removal = board.bits(removed)
        if (removal & remaining).bit_count() < len(removed):
            picture, earlier = first_repeat([*(played.removed for played in turns), removed])
            key = "listed-twice" if earlier == turn else ""
            return lost("removed-twice", picture, key, earlier=earlier)

        starts, fingers = fingers, board.after(moves, fingers, remaining)
        colour = (colour + moves) % 2
        unreached = remaining & board.coloured[colour] ^ fingers
        too_far = (removal & unreached).bit_count()
        if too_far and not removal & board.after(moves - 1, starts, remaining):
            too_far = len(removed)  # those of the other colour could not even be passed over
        remaining ^= removal
        stranded = next(pictures_in(fingers & ~board.beside(remaining)), 0)
        places = fingers.bit_count()
        turns.append(
            Played(
                moves,
                removed,
                Fingers(colour, unreached),
                places=places,
                few_places=list(pictures_in(fingers)) if places <= FEW else [],
                too_far=too_far,
                stranded=stranded,
            )
        )
        if fingers & removal:
            may_be_on = Fingers(colour, unreached).test(n)
            picture = next(filter(may_be_on, removed))
            return lost("finger-removed", picture, moves=moves)

    left = list(islice(pictures_in(remaining), FEW))
    if len(left) > 1:
        count = remaining.bit_count()
        kind = "pictures-left" if count <= FEW else "many-pictures-left"
        why = phrase(f"copperfield.fault.{kind}", count=count, pictures=left)
        return Game(turns, Fault("pictures-left", [why]))
    return Game(turns, None, survivor=left[0])


def first_repeat(removals: Sequence[Sequence[int]]) -> tuple[int, int]:
    """The first picture named for a second time, and the turn that first removed it."""
    removed_in: dict[int, int] = {}
    for turn, removed in enumerate(removals, start=1):
        for picture in removed:
            if picture in removed_in:
                return picture, removed_in[picture]
            removed_in[picture] = turn
    raise AssertionError("no picture is repeated")
