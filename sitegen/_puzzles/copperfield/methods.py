"""Three plans for the trick.

Colour the board like a chessboard. An odd number of moves changes the finger's colour, so
pictures of the colour that it left are safe to remove, provided that the rest stay connected.
The methods differ in the shape that they shrink.

picture  its number, 1 to n², row by row; rows and columns count from 0
turn     the spectator's number of moves, and the pictures then removed
"""

from collections.abc import Callable, Iterable
from itertools import count

from sitegen._puzzles.model import Answer

Planner = Callable[[int], Answer]


def diagonal(n: int) -> Answer:
    """Drop the corner that n moves cannot reach, then sweep the anti-diagonals back to 1."""
    if n == 2:  # two moves reach everything
        return rings(2)
    out_of_reach = [p for d in range(n + 1, 2 * n - 1) for p in anti_diagonal(n, d)]
    sweep = [anti_diagonal(n, d) for d in range(n, 0, -1)]
    return [[n, *sorted(out_of_reach)], *odd_turns(n + 1, sweep)]


def shortest(n: int) -> Answer:
    """Close in on the picture at (1, 1), one distance a turn. No plan is shorter."""
    if n == 2:
        return rings(2)
    at_distance = layers(n, centre=1)
    far = [p for pictures in at_distance[n - 1 :] for p in pictures]
    return [[n, *sorted(far)], *odd_turns(n + 1, at_distance[n - 2 : 0 : -1])]


def rings(n: int) -> Answer:
    """Peel ring after ring, light pictures first, without cutting off a corner."""
    removals = peel(n)
    if n % 2 == 0:
        # Two corners of each ring are dark, and a finger may be on them while the light
        # pictures go. Spare a neighbour of each until the next ring's light turn.
        for depth in range(n // 2 - 1):
            last = n - 1 - depth
            for spared in picture(n, depth + 1, last), picture(n, last, depth + 1):
                removals[2 * depth].remove(spared)
                removals[2 * depth + 2].append(spared)
    return odd_turns(n, removals)


def plain_rings(n: int) -> Answer:
    """A slip: the rings with nothing spared. From n = 4, every even n strands a finger."""
    return odd_turns(n, peel(n))


# Under NEERC's rules K is at least 2n, so the first turn reaches everything and only colour helps.


def neerc_diagonal(n: int) -> Answer:
    """Sweep every anti-diagonal, from the far corner back to 1."""
    return odd_turns(2 * n, [anti_diagonal(n, d) for d in range(2 * n - 2, 0, -1)])


def neerc_shortest(n: int) -> Answer:
    """Close in on the middle, one distance a turn. No plan is shorter."""
    return odd_turns(2 * n, layers(n, centre=(n - 1) // 2)[:0:-1])


def for_neerc(method: Planner) -> Planner:
    """A plan that goes by colour alone needs only larger odd numbers."""
    return lambda n: odd_turns(2 * n, [removed for _moves, *removed in method(n)])


def layers(n: int, centre: int) -> list[list[int]]:
    """The pictures at each distance from (centre, centre), which is not past the middle."""
    offsets = [abs(index - centre) for index in range(n)]
    at_distance: list[list[int]] = [[] for _ in range(2 * offsets[-1] + 1)]
    for row, down in enumerate(offsets):
        for p, across in enumerate(offsets, start=picture(n, row, 0)):
            at_distance[down + across].append(p)
    return at_distance


def peel(n: int) -> list[list[int]]:
    """Each ring's light pictures and then its dark ones, all but the picture at the centre."""
    removals: list[list[int]] = []
    for depth in range(n // 2):
        around = ring(n, depth)
        removals += [around[0::2], around[1::2]]
    if n % 2 == 0:  # no centre: the top left of the last four stays
        del removals[-2][0]
    return removals


def ring(n: int, depth: int) -> list[int]:
    """The pictures `depth` in from the edge, clockwise from their top left corner."""
    first, last = depth, n - 1 - depth
    top_left, top_right = picture(n, first, first), picture(n, first, last)
    bottom_left, bottom_right = picture(n, last, first), picture(n, last, last)
    return [
        *range(top_left, top_right),
        *range(top_right, bottom_right, n),
        *range(bottom_right, bottom_left, -1),
        *range(bottom_left, top_left, -n),
    ]


def anti_diagonal(n: int, d: int) -> range:
    """The pictures with row + column = d. Each is n - 1 more than the one above it."""
    top, bottom = max(0, d - n + 1), min(d, n - 1)
    return range(picture(n, top, d - top), picture(n, bottom, d - bottom) + 1, n - 1)


def odd_turns(fewest_moves: int, removals: Iterable[Iterable[int]]) -> Answer:
    """Give each removal the next odd number of moves."""
    odd_numbers = count(fewest_moves if fewest_moves % 2 else fewest_moves + 1, step=2)
    return [[next(odd_numbers), *sorted(removed)] for removed in removals]


def picture(n: int, row: int, column: int) -> int:
    return row * n + column + 1
