"""Find one real walk, out of all that the checker followed, that ends on a given picture."""

from collections import deque
from collections.abc import Sequence

from sitegen._puzzles.copperfield.board import Reach
from sitegen._puzzles.model import Leg


def walk_to(picture: int, moves: Sequence[int], reach: Reach) -> list[Leg]:
    """Work backwards: each turn's leg starts at the nearest place the finger could have been."""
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
