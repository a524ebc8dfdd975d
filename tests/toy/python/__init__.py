"""A toy puzzle: count along the rows, turning round at each end."""

from sitegen._puzzles.model import Fault, Review, Step, Trace, phrase
from sitegen._puzzles.puzzle import RULES, Puzzle


def snake(n, _rules):
    return [list(range(r * n + 1, r * n + n + 1))[:: -1 if r % 2 else 1] for r in range(n)]


def check(n, rows, _rules):
    path = [k for r, row in enumerate(rows) for k in (reversed(row) if r % 2 else row)]
    if [len(row) for row in rows] != [n] * n or path != list(range(1, n * n + 1)):
        return Review(Fault("not-a-snake", [phrase("snake.wrong")]))
    numbers = [k for row in rows for k in row]
    steps = [Step([phrase("snake.write", number=k)], [numbers.index(k) + 1]) for k in path]
    trace = Trace(n, fills=True, numbers=numbers, at=numbers, steps=steps)
    return Review(None, [phrase("snake.right")], trace=lambda: trace)


SNAKE = Puzzle(
    name="snake",
    judged_sizes=range(2, 6),
    example_size=3,
    rules=RULES[:1],
    methods={"rows": snake},
    slips={},
    check=check,
    meant_size=lambda _n, _rows: None,
    as_json=lambda rows: {"rows": rows},
    exercises=None,
    has_game=False,
)
