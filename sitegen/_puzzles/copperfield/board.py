"""The pictures, and where a finger can go among them. Lists go by picture, so 0 is unused."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from sitegen._puzzles.model import Leg

NEVER = 10**9  # later than any turn


class Board:
    """It holds all the turns of a plan at once."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.removed_in = [NEVER] * (n * n + 1)
        from_light = bytes([0, 1]) * n
        rows = from_light[:n], from_light[1 : n + 1]
        self.colours = b"\0" + b"".join(rows[row % 2] for row in range(n))
        # What to add to a picture to get its neighbours, in rising order.
        self.strides: list[tuple[int, ...]] = [()]
        for row in range(n):
            up, down = [-n] if row > 0 else [], [n] if row < n - 1 else []
            inner = [(*up, -1, 1, *down)] * (n - 2)
            self.strides += [(*up, 1, *down), *inner, (*up, -1, *down)]

    def ways(self, picture: int, turn: int) -> Iterator[int]:
        """Where a finger can go from a picture during a turn."""
        for stride in self.strides[picture]:
            if self.removed_in[picture + stride] >= turn:
                yield picture + stride

    def cut_off(self) -> dict[int, list[int]]:
        """The pictures that outlast all their neighbours, by the turn that removes the last."""
        removed_in, found = self.removed_in, defaultdict(list)
        for picture, strides in enumerate(self.strides[1:], start=1):
            own = removed_in[picture]
            for stride in strides:
                if removed_in[picture + stride] >= own:
                    break
            else:
                found[max(removed_in[picture + stride] for stride in strides)].append(picture)
        return found


class Reach:
    """Where the finger may be, for every possible spectator at once.

    A finger can rock to a neighbour and back, so a picture that it has once reached stays within
    its reach. It may be on each reached picture of the colour that its moves add up to. One
    breadth-first search therefore serves the whole plan: each turn carries it on for K more moves.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.colour = 0  # of the picture under the finger
        self.reached_in = [NEVER] * (board.n**2 + 1)
        self._remaining: tuple[set[int], set[int]] = (set(), set())  # reached, by colour
        self._frontier: list[int] = []  # first reached by the latest move

    @property
    def places(self) -> set[int]:
        """Where the finger may be now."""
        return self._remaining[self.colour]

    @property
    def passed(self) -> set[int]:
        """Where it may have been one move ago."""
        return self._remaining[1 - self.colour]

    def move(self, turn: int, moves: int) -> None:
        """Play the next turn's moves. No finger may be stranded."""
        if turn == 1:
            self._cross_full_board(moves)
        else:
            self._spread(turn, moves)
        self.colour = (self.colour + moves) % 2

    def beyond(self, turn: int, colour: int) -> list[int]:
        """The pictures of a colour that were there in a turn, and out of reach."""
        n, removed_in, reached_in = self.board.n, self.board.removed_in, self.reached_in
        return [
            picture
            for row in range(n)
            for picture in range(row * n + 1 + (row + colour) % 2, row * n + n + 1, 2)
            if reached_in[picture] > turn and removed_in[picture] >= turn
        ]

    def _cross_full_board(self, moves: int) -> None:
        """Turn 1 needs no search: on a full board a picture is row + column moves away."""
        n = self.board.n
        for row in range(min(n, moves + 1)):
            reached = range(row * n + 1, row * n + 1 + min(n, moves - row + 1))
            self.reached_in[reached.start : reached.stop] = [1] * len(reached)
            self._remaining[row % 2].update(reached[0::2])
            self._remaining[1 - row % 2].update(reached[1::2])
            if moves - row < n:
                self._frontier.append(reached[-1])
        self.reached_in[1] = 0  # before any turn

    def _spread(self, turn: int, moves: int) -> None:
        strides, removed_in, reached_in = self.board.strides, self.board.removed_in, self.reached_in
        for move in range(1, moves + 1):
            if not self._frontier:
                return
            further = []
            for picture in self._frontier:
                for stride in strides[picture]:
                    neighbour = picture + stride
                    if reached_in[neighbour] > turn and removed_in[neighbour] >= turn:
                        reached_in[neighbour] = turn
                        further.append(neighbour)
            self._remaining[(self.colour + move) % 2].update(further)
            self._frontier = further


def walk_to(picture: int, moves: Sequence[int], reach: Reach) -> list[Leg]:
    """One real walk that ends on `picture`, found backwards from its last turn."""
    legs: list[Leg] = []
    for turn in range(len(moves), 0, -1):
        colour = (reach.board.colours[picture] + moves[turn - 1]) % 2
        route = nearest_route(picture, turn, colour, reach)
        beside = route[-2] if len(route) > 1 else next(reach.board.ways(picture, turn))
        legs.append(Leg(moves[turn - 1], route, beside))
        picture = route[0]
    return legs[::-1]


def nearest_route(end: int, turn: int, colour: int, reach: Reach) -> list[int]:
    """The shortest way to `end` from where the finger, on `colour`, may have begun the turn."""

    def is_start(picture: int) -> bool:
        return reach.reached_in[picture] < turn and reach.board.colours[picture] == colour

    towards_end = {end: end}
    queue = deque([end])
    while not is_start(queue[0]):
        picture = queue.popleft()
        for neighbour in reach.board.ways(picture, turn):
            if neighbour not in towards_end:
                towards_end[neighbour] = picture
                queue.append(neighbour)
    route = [queue[0]]
    while route[-1] != end:
        route.append(towards_end[route[-1]])
    return route
