"""The rules that can be checked on paper, without following a finger."""

from collections.abc import Sequence

from sitegen._puzzles.copperfield.board import NEVER, Board
from sitegen._puzzles.model import Answer, Fault, phrase

MOST_MOVES = 1_000_000  # past the judge's sizes; more moves than any board has pictures


def legal_moves(n: int, rules: str) -> range:
    if rules == "neerc":
        return range(2 * n, 10_001)
    return range(n, 300 if n <= 100 else MOST_MOVES + 1)


def fewest_turns(n: int, rules: str) -> int:
    """The lesson proves this bound."""
    return n if n == 2 or (rules == "neerc" and n % 2 == 0) else n - 1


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
