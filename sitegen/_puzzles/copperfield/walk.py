"""Find one real walk, out of all that the checker followed, that ends on a given picture."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sitegen._puzzles.model import Fingers, Leg


class Played(NamedTuple):
    """What the checker saw in one turn."""

    moves: int
    removed: list[int]
    fingers: Fingers  # after the moves
    places: int  # how many pictures the finger may be on
    few_places: list[int]  # which, if they are few
    too_far: int  # how many of the removed are safe for lying beyond the finger's reach
    stranded: int  # a picture where the removal leaves a finger with no neighbour, or 0


def walk_to(picture: int, n: int, turns: list[Played]) -> list[Leg]:
    """Work backwards: each turn's leg starts at the nearest place the finger could have been."""
    gone = {removed for turn in turns for removed in turn.removed}
    legs: list[Leg] = []
    for index in reversed(range(len(turns))):
        gone.difference_update(turns[index].removed)
        is_start = turns[index - 1].fingers.test(n) if index else lambda start: start == 1
        route = nearest_route(picture, is_start, n, gone)
        beside = route[-2] if len(route) > 1 else next(neighbours(picture, n, gone))
        legs.append(Leg(turns[index].moves, route, beside))
        picture = route[0]
    return legs[::-1]


def nearest_route(end: int, is_start: Callable[[int], bool], n: int, gone: set[int]) -> list[int]:
    towards_end = {end: end}
    queue = deque([end])
    while not is_start(picture := queue.popleft()):
        for neighbour in neighbours(picture, n, gone):
            if neighbour not in towards_end:
                towards_end[neighbour] = picture
                queue.append(neighbour)
    route = [picture]
    while route[-1] != end:
        route.append(towards_end[route[-1]])
    return route


def neighbours(picture: int, n: int, gone: set[int]) -> Iterator[int]:
    column = (picture - 1) % n
    for neighbour, on_board in (
        (picture - n, picture > n),
        (picture - 1, column > 0),
        (picture + 1, column < n - 1),
        (picture + n, picture + n <= n * n),
    ):
        if on_board and neighbour not in gone:
            yield neighbour
