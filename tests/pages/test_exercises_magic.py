"""Each exercise on magic squares, worked out again by the independent rules."""

import re

import pytest

from support.exercises import SHEETS, numbers_in, rendered
from support.projects import Project
from support.rules import closed_form


@pytest.fixture(scope="module", params=SHEETS["magic"])
def magic(request, tmp_path_factory):
    return rendered(Project(tmp_path_factory.mktemp("exercises")), "magic", request.param)


def square(n, last=None):
    numbers = (number for row in closed_form(n) for number in row)
    return {cell: k for cell, k in enumerate(numbers, start=1) if last is None or k <= last}


def cell_of(number, n):
    return next(cell for cell, held in square(n).items() if held == number)


def row_and_column(cell, n):
    return [index + 1 for index in divmod(cell - 1, n)]


def rule_for(number, n):
    row, column = row_and_column(cell_of(number - 1, n), n)
    return {(True, False): 1, (False, True): 2, (True, True): 3}.get((row == 1, column == n), 4)


def test_each_answer_is_watched_at_the_last_number_of_its_picture(magic):
    for name, it in magic.items():
        assert it.watched_step == (0 if name == "whole-square" else max(it.solved.numbers.values()))


def test_only_the_answers_about_a_whole_square_show_its_sums(magic):
    for name, it in magic.items():
        n, numbers = it.n, it.solved.numbers
        rows = [[numbers.get(r * n + c + 1, 0) for c in range(n)] for r in range(n)]
        sums = [sum(line) for line in [*rows, *zip(*rows, strict=True)]]
        assert it.solved.sums == (sums if name in ("whole-square", "even-size") else [])
        assert not it.board.sums


def test_the_next_number(magic):
    it = magic["next-number"]
    number, n = it.given[-1], it.n
    assert it.board.numbers == square(n, number - 1) and it.solved.numbers == square(n, number)
    assert it.result == row_and_column(cell_of(number, n), n)
    assert numbers_in(it.reason)[:2] == [rule_for(number, n), number - 1]
    assert it.board.boxed == {cell_of(number - 1, n)} and it.solved.boxed == {cell_of(number, n)}
    assert not it.board.arrows
    assert it.solved.arrows == {tuple(divmod(cell_of(k, n) - 1, n) for k in (number - 1, number))}


def test_the_four_rules(magic):
    it = magic["four-rules"]
    (first, last), n = it.given, it.n
    asked = range(first, last + 1)
    assert it.board.numbers == square(n, first - 1) and it.solved.numbers == square(n, last)
    assert it.result == [rule_for(number, n) for number in asked]
    assert it.solved.boxed == {cell_of(number, n) for number in asked}
    for number, line in zip(asked, it.working, strict=True):
        assert numbers_in(line)[:3] == [number, *row_and_column(cell_of(number, n), n)]


def test_the_whole_square(magic):
    it = magic["whole-square"]
    n = it.n
    down = [k for k in range(2, n * n + 1) if cell_of(k, n) == cell_of(k - 1, n) + n]
    assert it.board.numbers == {} and it.solved.numbers == square(n)
    assert it.result == [sum(closed_form(n)[0]), *down]
    assert it.solved.boxed == {cell_of(number, n) for number in down}
    assert it.given == [1, n * n] and numbers_in(it.reason) == [n, n]


def test_the_sum_of_a_line(magic):
    it = magic["line-sum"]
    rows, (centre,) = closed_form(it.n), it.board.boxed
    diagonal = [row[-1 - index] for index, row in enumerate(rows)]
    assert it.result == [sum(rows[0]), square(it.n)[centre]]
    assert it.solved.numbers == {cell_of(number, it.n): number for number in diagonal}
    n, line, total = it.n, sum(rows[0]), sum(map(sum, rows))
    working = [line, n, square(n)[centre]]
    assert numbers_in(it.reason) == [1, n * n, total, n, *working, min(diagonal), max(diagonal)]
    assert centre == (n * n + 1) // 2 and not it.board.numbers


def test_the_remainder(magic):
    it = magic["remainder"]
    n, x, y = it.given[-3:]
    rest = x - 2 - int((x - 2) / n) * n  # C++ rounds a quotient towards zero
    row, column = row_and_column(cell_of(2, n), n)
    assert [x, y] == row_and_column(cell_of(1, n), n) and f"is {rest}," in it.reason
    assert it.result == [rest + 1, column, row]
    assert eval(re.fullmatch("x = (.*);", it.working[0])[1], {"x": x, "n": n}) == row


def test_one_cell_by_its_formulas(magic):
    it = magic["one-cell"]
    n, row, column = it.given[-3:]
    *steps, last = (
        it.listing.translate(str.maketrans("−×÷", "-*/")).replace("mod", "%").replace("2c", "2*c")
    ).splitlines()
    values = {"n": n, "r": row - 1, "c": column - 1}
    exec("\n".join(steps), values)
    number = closed_form(n)[row - 1][column - 1]
    assert it.result == [number] == [eval(last, values)]
    r, c, h, a, b = (int(values[name]) for name in "rchab")
    working = [0, r, c, h], [r, c, h, 1, n, a], [r, 2, c, 1, n, b], [n, a, b, 1, number]
    assert numbers_in(it.reason) == [each for line in working for each in line]
    assert it.board.boxed == it.solved.boxed == {cell_of(number, n)}


def test_the_fault_in_a_square(magic):
    it = magic["find-the-fault"]
    n, cells = it.n, {number: cell for cell, number in it.board.numbers.items()}
    first = min(number for number, cell in cells.items() if cell != cell_of(number, n))
    assert it.result == [first, *row_and_column(cell_of(first, n), n)]
    assert it.solved.faulty == {cell_of(first, n)} and not it.board.faulty
    assert it.solved.boxed == {cells[first]}
    previous, blocker, *rest = numbers_in(it.reason)
    assert previous == first - 1 and rest == [first, previous, blocker]
    assert cells[previous] - n + 1 == cells[blocker] == cells[first] - n


def test_a_square_of_even_size(magic):
    it = magic["even-size"]
    n, places = it.n, {k: divmod(cell - 1, it.n) for cell, k in it.solved.numbers.items()}
    assert it.board.numbers.items() < it.solved.numbers.items()
    for number in range(1, n * n):
        row, column = places[number]
        down, right = (-1, 1) if number % n else (1, 0)
        assert places[number + 1] == ((row + down) % n, (column + right) % n)
    lines = [lambda _, c, i=i: c == i for i in range(n)]
    lines += [lambda r, _, i=i: r == i for i in range(n)]
    lines += [lambda r, c: r == c, lambda r, c: r + c == n - 1]
    sums = [sum(k for k, at in places.items() if is_on(*at)) for is_on in lines]
    assert it.result == [*sums, sum(places) // n]
    assert set(sums[:n]) == {it.result[-1]} and it.result[-1] not in sums[n:]
