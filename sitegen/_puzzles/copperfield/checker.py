"""Play a plan against every possible spectator at once. Knows no method."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sitegen._errors import UsageError
from sitegen._limits import MOST_TURNS
from sitegen._puzzles.copperfield.board import NEVER, Board, Reach, walk_to
from sitegen._puzzles.model import Answer, Fault, Fingers, phrase

MOST_MOVES = 1_000_000  # past the judge's sizes; more moves than any board has pictures
FEW = 8  # as many pictures as a sentence can list
# A turn's moves come before its removal, so a stranded finger is found before these faults.
REMOVAL_FAULTS = ("no-such-picture", "removed-twice")


class Played(NamedTuple):
    """What the checker saw in one turn."""

    moves: int
    removed: list[int]
    fingers: Fingers  # after the moves
    places: int  # how many pictures the finger may be on
    few_places: list[int]  # which, if they are few
    too_far: int  # how many of the removed are safe for lying beyond the finger's reach
    stranded: list[int]  # the pictures where the removal leaves a finger with no neighbour


class Playout(NamedTuple):
    turns: list[Played]  # each turn in which the finger moved
    fault: Fault | None
    survivor: int | None = None


def legal_moves(n: int, rules: str) -> range:
    if rules == "neerc":
        return range(2 * n, 10_001)
    return range(n, 300 if n <= 100 else MOST_MOVES + 1)


def fewest_turns(n: int, rules: str) -> int:
    """The lesson proves this bound."""
    return n if n == 2 or (rules == "neerc" and n % 2 == 0) else n - 1


def play(n: int, answer: Answer, rules: str) -> Playout:
    board = Board(n)
    broken = schedule(answer, rules, board)
    lawful = answer[: broken.turn - 1] if broken and broken.turn else answer
    if len(lawful) > MOST_TURNS:
        raise UsageError(f"the plan is over the limit of {MOST_TURNS:,} turns")

    reach, cut_off = Reach(board), board.cut_off()
    turns: list[Played] = []
    stranded: list[int] = []
    left = n * n

    def beaten(name: str, turn: int, picture: int, **values: object) -> Fault:
        walk = walk_to(picture, [played.moves for played in turns], reach)
        return fault(name, turn, picture, **values)._replace(walk=walk)

    def left_stranded() -> Fault:
        stuck = beaten("finger-stranded", len(turns) + 1, stranded[0], earlier=len(turns))
        return stuck._replace(cells=stranded)

    for turn, line in enumerate(lawful, start=1):
        if stranded:
            return Playout(turns, left_stranded())
        moves, removed = line[0], line[1:]
        reach.move(turn, moves)
        places = reach.places
        fingers = Fingers(reach.colour)
        if len(places) + len(reach.passed) < left:  # some pictures are still out of reach
            fingers = Fingers(reach.colour, partial(reach.beyond, turn, reach.colour))
        few_places = sorted(places) if len(places) <= FEW else []
        too_far = count_too_far(removed, reach)
        stranded = sorted(places.intersection(cut_off.get(turn, ())))
        turns.append(Played(moves, removed, fingers, len(places), few_places, too_far, stranded))
        if not places.isdisjoint(removed):
            picture = next(picture for picture in removed if picture in places)
            return Playout(turns, beaten("finger-removed", turn, picture, moves=moves))
        reach.passed.difference_update(removed)
        left -= len(removed)

    if broken and stranded and broken.name in REMOVAL_FAULTS:
        return Playout(turns, left_stranded())
    if broken:
        return Playout(turns, broken)
    if left > 1 and stranded:
        # No turn is left to fail in, but it is the stranded finger that rules out going on.
        stuck = left_stranded()
        why = [*stuck.why, *pictures_left(board).why]
        return Playout(turns, stuck._replace(name="pictures-left", why=why, line=None, turn=None))
    if left > 1:
        return Playout(turns, pictures_left(board))
    return Playout(turns, None, survivor=min(reach.places))


def schedule(answer: Answer, rules: str, board: Board) -> Fault | None:
    """Write on the board when each picture goes, as far as the first turn that breaks a rule."""
    legal, last, removed_in = legal_moves(board.n, rules), board.n**2, board.removed_in
    used: dict[int, int] = {}
    for turn, line in enumerate(answer, start=1):
        moves, removed = line[0], line[1:]
        if moves not in legal:
            return fault("moves-out-of-range", turn, moves=moves, least=legal[0], most=legal[-1])
        if moves in used:
            return fault("moves-repeated", turn, moves=moves, earlier=used[moves])
        if not removed:
            return fault("empty-turn", turn, moves=moves)
        used[moves] = turn
        for picture in removed:
            if picture < 1 or picture > last or removed_in[picture] != NEVER:
                return no_such_picture(turn, removed, last) or removed_twice(turn, picture, board)
            removed_in[picture] = turn
    return None


def no_such_picture(turn: int, removed: Sequence[int], last: int) -> Fault | None:
    for picture in removed:
        if not 1 <= picture <= last:
            return fault("no-such-picture", turn, picture, last=last)._replace(cells=())
    return None


def removed_twice(turn: int, picture: int, board: Board) -> Fault:
    earlier = board.removed_in[picture]
    if earlier == turn:
        return fault("listed-twice", turn, picture)._replace(name="removed-twice")
    return fault("removed-twice", turn, picture, earlier=earlier)


def fault(name: str, turn: int, picture: int | None = None, **values: object) -> Fault:
    why = [phrase(f"copperfield.fault.{name}", picture=picture, **values)]
    return Fault(name, why, turn, turn, picture, cells=[picture] if picture else [])


def count_too_far(removed: list[int], reach: Reach) -> int:
    """How many of the removed pictures a caption calls safe for their distance, not their colour.

    Those of the finger's own colour, or all of them if the others are out of reach too.
    """
    if reach.passed.issuperset(removed):
        return 0
    colours = reach.board.colours
    own_colour = [colours[picture] for picture in removed].count(reach.colour)
    return len(removed) if own_colour and reach.passed.isdisjoint(removed) else own_colour


def pictures_left(board: Board) -> Fault:
    left = [picture for picture in range(1, board.n**2 + 1) if board.removed_in[picture] == NEVER]
    kind = "pictures-left" if len(left) <= FEW else "many-pictures-left"
    why = phrase(f"copperfield.fault.{kind}", count=len(left), pictures=left[:FEW])
    # Many are not marked at all, since marking a few of them would make the rest look right.
    return Fault("pictures-left", [why], cells=left if len(left) <= FEW else [])
