"""Exercises on the magic square, from the easiest to the hardest."""

from math import fmod

from sitegen._puzzles.exercise import Exercise, Sketch
from sitegen._puzzles.magic import MAGIC, parts
from sitegen._puzzles.magic.checker import magic_sum, where
from sitegen._puzzles.magic.rules import right_square, ruling_on
from sitegen._puzzles.model import Answer, Trace, phrase, place
from sitegen._puzzles.replay import Solution

FORMULAS = """\
h = (n − 1) ÷ 2
a = (r + c + h + 1) mod n
b = (r + 2c + 1) mod n
n × a + b + 1"""


def exercises() -> list[Exercise]:
    return [
        next_number(n=5, number=12),
        four_rules(n=7, first=28, last=31),
        whole_square(n=5),
        line_sum(n=9),
        remainder(n=5),
        one_cell(n=9, row=3, column=6),
        find_the_fault(n=5),
        even_size(n=4),
    ]


def next_number(n: int, number: int) -> Exercise:
    solution, ruling = siamese(n), ruling_on(number, right_square(n))
    return Exercise(
        "next-number",
        {
            "previous": number - 1,
            "number": number,
            **where(ruling.cell, n),
            "because": phrase(f"magic.because.{ruling.name}", previous=number - 1),
        },
        board=filled_to(solution.trace, number - 1),
        solved=filled_to(solution.trace, number)._replace(has_arrow=True),
        playback=(solution, number),
        parts=[parts.place(number, solution.trace), parts.rule(number, solution.trace)],
    )


def four_rules(n: int, first: int, last: int) -> Exercise:
    solution = siamese(n)
    numbers = range(first, last + 1)
    steps = [solution.trace.steps[number - 1] for number in numbers]
    return Exercise(
        "four-rules",
        {"first": first, "last": last, "rules": [step.rule for step in steps]},
        board=filled_to(solution.trace, first - 1),
        solved=filled_to(solution.trace, last)._replace(boxed=[step.cells[0] for step in steps]),
        playback=(solution, last),
        parts=[part(k, solution.trace) for k in numbers for part in (parts.place, parts.rule)],
        working=[step.says[0] for step in steps],
    )


def whole_square(n: int) -> Exercise:
    solution = siamese(n)
    steps = enumerate(solution.trace.steps, start=1)
    down = {number: step.cells[0] for number, step in steps if step.move and not step.move.right}
    return Exercise(
        "whole-square",
        {"n": n, "last": n * n, "down": list(down), "sum": magic_sum(n)},
        board=Sketch(solution.trace, 0),
        solved=Sketch(solution.trace, None, boxed=list(down.values()), has_sums=True),
        playback=(solution, 0),
        parts=[
            *(parts.place(number, solution.trace) for number in range(1, n * n + 1)),
            parts.add_up("row", solution.answer[0]),
            parts.went_down(list(down), n),
        ],
    )


def line_sum(n: int) -> Exercise:
    solution = siamese(n)
    numbers, centre = solution.trace.numbers, (n * n + 1) // 2
    anti_diagonal = range(n, n * n, n - 1)
    run = [numbers[cell - 1] for cell in anti_diagonal]
    only_the_run = solution.trace._replace(at=[k if k in run else 0 for k in numbers])
    return Exercise(
        "line-sum",
        {
            "n": n,
            "last": n * n,
            "total": sum(numbers),
            "sum": magic_sum(n),
            "centre": numbers[centre - 1],
            "low": min(run),
            "high": max(run),
        },
        board=Sketch(solution.trace, 0, boxed=[centre]),
        solved=Sketch(only_the_run, None, boxed=[centre]),
        playback=(solution, max(run)),
        parts=[parts.common_sum(n), parts.centre(n)],
    )


def remainder(n: int) -> Exercise:
    """The move from 1 to 2, with the + n left out. `fmod` keeps the sign, as C++ does."""
    solution, right = siamese(n), right_square(n)
    x, y = where(right.cells[1], n).values()
    rest = int(fmod(x - 2, n))
    return Exercise(
        "remainder",
        {"n": n, "x": x, "y": y, "rest": rest, "found": rest + 1, **where(right.cells[2], n)},
        board=filled_to(solution.trace, 1),
        solved=filled_to(solution.trace, 2)._replace(has_arrow=True),
        playback=(solution, 2),
        parts=parts.remainders(n, x, y),
        working=[phrase("exercises.magic.remainder.mended")],
        listing="x = (x-2)%n+1;\ny = y%n+1;",
    )


def one_cell(n: int, row: int, column: int) -> Exercise:
    solution, cell = siamese(n), (row - 1) * n + column
    number, (r, c) = solution.trace.numbers[cell - 1], place(cell, n)
    a, b = divmod(number - 1, n)
    givens = {"n": n, "row": row, "column": column, "r": r, "c": c, "h": n // 2}
    return Exercise(
        "one-cell",
        {**givens, "a": a, "b": b, "number": number},
        board=Sketch(solution.trace, 0, boxed=[cell]),
        solved=filled_to(solution.trace, number),
        playback=(solution, number),
        parts=parts.formulas(n, r, c),
        listing=FORMULAS,
    )


def find_the_fault(n: int) -> Exercise:
    square = below_the_blocker(n)
    trace, right = trace_of(square), right_square(n)
    number = next(number for number, step in enumerate(trace.steps, start=1) if step.faulty)
    (found,), ruling = trace.steps[number - 1].cells, ruling_on(number, right)
    assert ruling.blocked, "the slip shows only where a cell is taken"
    return Exercise(
        "find-the-fault",
        {
            "n": n,
            "number": number,
            "previous": number - 1,
            "blocker": right.holds(ruling.blocked),
            **where(ruling.cell, n),
        },
        board=Sketch(trace, None),
        solved=Sketch(trace, number, boxed=[found], faulty=[ruling.cell]),
        playback=(square, number),
        parts=parts.first_wrong(number, siamese(n).trace),
    )


def even_size(n: int) -> Exercise:
    square = MAGIC.methods["siamese"](n, MAGIC.rules[0])
    trace = trace_of(square)
    return Exercise(
        "even-size",
        {
            "n": n,
            "last": n * n,
            "sum": magic_sum(n),
            "rows": list(trace.sums[:n]),
            "columns": list(trace.sums[n : 2 * n]),
            "diagonals": list(trace.sums[2 * n :]),
        },
        board=filled_to(trace, 1),
        solved=Sketch(trace, None, has_sums=True),
        playback=(square, n * n),
        parts=[
            *(parts.place(number, trace) for number in range(2, n * n + 1)),
            parts.common_sum(n),
            parts.add_up("column", [row[0] for row in square]),
            parts.add_up("row", square[0]),
        ],
    )


def siamese(n: int) -> Solution:
    return Solution(MAGIC, n, "siamese")


def below_the_blocker(n: int) -> Answer:
    """A slip: going down from the cell that is taken, which is one step to the right."""
    square = [[0] * n for _ in range(n)]
    row, column = 0, n // 2
    for number in range(1, n * n + 1):
        square[row][column] = number
        up, right = (row - 1) % n, (column + 1) % n
        row, column = row if square[up][right] else up, right
    return square


def trace_of(square: Answer) -> Trace:
    review = MAGIC.check(len(square), square, MAGIC.rules[0])
    assert review.trace, "a square has a trace"
    return review.trace()


def filled_to(trace: Trace, number: int) -> Sketch:
    return Sketch(trace, number, boxed=trace.steps[number - 1].cells)
