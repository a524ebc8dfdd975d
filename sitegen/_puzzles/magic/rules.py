"""The statement's four rules, word for word. The method uses a shorter form, and never these."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sitegen._puzzles.model import place


class Ruling(NamedTuple):
    """Where a number belongs, and why."""

    rule: int  # 0 for the number 1
    cell: int
    blocked: int | None = None

    @property
    def name(self) -> str:
        return f"rule-{self.rule}" + "-blocked" * (self.rule == 4 and self.blocked is not None)


def cells_by_number(n: int, numbers: Sequence[int]) -> list[int]:
    """At index k, the first cell that holds k, or 0 if none does."""
    cells = [0] * (n * n + 1)
    for cell, number in enumerate(numbers, start=1):
        if 1 <= number <= n * n and not cells[number]:
            cells[number] = cell
    return cells


def rulings(n: int, numbers: Sequence[int], cells: Sequence[int]) -> Iterator[Ruling | None]:
    """Where each of 1..n² belongs, given where this square has the smaller numbers.

    There is no ruling on a number whose predecessor is missing.
    """
    yield Ruling(0, n // 2 + 1)
    for number in range(2, n * n + 1):
        previous = cells[number - 1]
        row, column = place(previous, n)
        in_top_row, in_last_column = row == 0, column == n - 1
        below, up_right = previous + n, previous - n + 1
        if not previous:
            yield None
        elif in_top_row and not in_last_column:
            yield Ruling(1, (n - 1) * n + previous + 1)
        elif in_last_column and not in_top_row:
            yield Ruling(2, (row - 1) * n + 1)
        elif in_top_row and in_last_column:
            yield Ruling(3, below)
        elif not 1 <= numbers[up_right - 1] < number:
            yield Ruling(4, up_right)
        else:
            # Only a wrong square is ever blocked in the bottom row.
            yield Ruling(4, below, blocked=up_right) if below <= n * n else None
