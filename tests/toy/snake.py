"""A toy puzzle: count along the rows, turning round at each end."""

from sitegen._puzzles.model import Fault, Review, Step, Trace, phrase
from sitegen._puzzles.puzzle import Puzzle


def snake(n):
    return [list(range(r * n + 1, r * n + n + 1))[:: -1 if r % 2 else 1] for r in range(n)]


def review(n, rows, _rules):
    path = [k for r, row in enumerate(rows) for k in (reversed(row) if r % 2 else row)]
    if len(rows) != n or path != list(range(1, n * n + 1)):
        return Review(Fault("not-a-snake", [phrase("snake.wrong")]))
    numbers = [k for row in rows for k in row]
    steps = [Step([phrase("snake.write", number=k)], [numbers.index(k) + 1]) for k in path]
    return Review(None, [phrase("snake.right")], trace=lambda: Trace(n, True, numbers, steps))


SNAKE = Puzzle("snake", range(2, 13), {"rows": snake}, review, lambda rows: {"rows": rows})
