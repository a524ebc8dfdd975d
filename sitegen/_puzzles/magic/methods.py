"""Building a magic square of odd size."""

from sitegen._puzzles.model import Answer


def siamese(n: int) -> Answer:
    """Start at the top middle. Go up and right, around the edges; if that is taken, go down."""
    square = [[0] * n for _ in range(n)]
    row, column = 0, n // 2
    for number in range(1, n * n + 1):
        square[row][column] = number
        up, right = (row - 1) % n, (column + 1) % n
        if square[up][right]:
            row = (row + 1) % n  # only an even board, which an exercise tries, wraps here
        else:
            row, column = up, right
    return square


def mirrored(n: int) -> Answer:
    """A slip: going up and left. The square is magic, but it is not the one asked for."""
    return [row[::-1] for row in siamese(n)]
