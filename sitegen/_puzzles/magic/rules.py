"""The statement's four rules, word for word. The method uses a shorter form, and never these."""

from collections.abc import Sequence
from typing import NamedTuple

from sitegen._puzzles.model import place


class Ruling(NamedTuple):
    """Where a number belongs, and why."""

    rule: int  # 0 for the number 1
    cell: int
    blocked: int | None = None

    @property
    def name(self) -> str:
        return "rule-4-blocked" if self.blocked else f"rule-{self.rule}"


class Square(NamedTuple):
    n: int
    numbers: Sequence[int]  # row by row
    cells: Sequence[int]  # at index k, the first cell that holds k, or 0 if none does

    def holds(self, cell: int) -> int:
        return self.numbers[cell - 1]

    def is_taken(self, cell: int, number: int) -> bool:
        """Is the cell filled by the time that `number` is placed?"""
        return 1 <= self.numbers[cell - 1] < number


def square_of(n: int, numbers: Sequence[int]) -> Square:
    cells = [0] * (n * n + 1)
    for cell, number in enumerate(numbers, start=1):
        if 1 <= number <= n * n and not cells[number]:
            cells[number] = cell
    return Square(n, numbers, cells)


def right_square(n: int) -> Square:
    """What the rules give on an empty board, for odd n."""
    numbers, cells = [0] * (n * n), [0] * (n * n + 1)
    square = Square(n, numbers, cells)
    for number in range(1, n * n + 1):
        cell = ruling_on(number, square).cell
        numbers[cell - 1], cells[number] = number, cell
    return square


def ruling_on(number: int, right: Square) -> Ruling:
    """Where a number goes, in a square whose smaller numbers are all in their right cells."""
    n = right.n
    if number == 1:
        return Ruling(0, n // 2 + 1)
    previous = right.cells[number - 1]
    row, column = place(previous, n)
    in_top_row, in_last_column = row == 0, column == n - 1
    below, up_right = previous + n, previous - n + 1
    if in_top_row and not in_last_column:
        return Ruling(1, (n - 1) * n + previous + 1)
    if in_last_column and not in_top_row:
        return Ruling(2, (row - 1) * n + 1)
    if in_top_row and in_last_column:
        return Ruling(3, below)
    if right.is_taken(up_right, number):
        return Ruling(4, below, blocked=up_right)
    return Ruling(4, up_right)
