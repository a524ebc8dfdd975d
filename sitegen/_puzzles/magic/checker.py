"""Is this the square that the statement asks for? Decided from the rules, never from a method."""

from collections.abc import Callable

from sitegen._puzzles.magic.rules import Ruling, cells_by_number, rulings
from sitegen._puzzles.model import Answer, Fault, Phrase, phrase, place

# How a square may come from the right one: where its (row, column) went, with `last` = n - 1.
SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "mirrored": lambda row, column, last: (row, last - column),
    "flipped": lambda row, column, last: (last - row, column),
    "transposed": lambda row, column, last: (column, row),
    "anti-transposed": lambda row, column, last: (last - column, last - row),
    "rotated-right": lambda row, column, last: (column, last - row),
    "rotated-half": lambda row, column, last: (last - row, last - column),
    "rotated-left": lambda row, column, last: (last - column, row),
}


def magic_sum(n: int) -> int:
    return n * (n * n + 1) // 2


def lines_of(n: int) -> list[tuple[Phrase, range]]:
    """Every line that must add up, with its cells: rows, columns, diagonal, anti-diagonal."""
    end = n * n + 1
    return [
        *((phrase("magic.row", row=r + 1), range(r * n + 1, r * n + n + 1)) for r in range(n)),
        *((phrase("magic.column", column=c), range(c, end, n)) for c in range(1, n + 1)),
        (phrase("magic.diagonal"), range(1, end, n + 1)),
        (phrase("magic.anti-diagonal"), range(n, end - n + 1, n - 1 or 1)),
    ]


def where(cell: int, n: int) -> dict[str, int]:
    row, column = place(cell, n)
    return {"row": row + 1, "column": column + 1}


def first_fault(n: int, square: Answer) -> Fault | None:
    numbers = [number for row in square for number in row]
    return (
        wrong_size(n, square)
        or wrong_numbers(n, numbers)
        or wrong_sum(n, numbers)
        or not_siamese(n, numbers)
    )


def wrong_size(n: int, square: Answer) -> Fault | None:
    for line, row in enumerate(square[:n], start=1):
        if len(row) != n:
            why = phrase("magic.fault.row-length", count=len(row), n=n)
            return Fault("wrong-size", [why], line)
    if len(square) > n:
        return Fault("wrong-size", [phrase("magic.fault.extra-row", n=n)], n + 1)
    if len(square) < n:
        return Fault("wrong-size", [phrase("magic.fault.row-count", count=len(square), n=n)])
    return None


def wrong_numbers(n: int, numbers: list[int]) -> Fault | None:
    cells = cells_by_number(n, numbers)
    for cell, number in enumerate(numbers, start=1):
        if not 1 <= number <= n * n:
            why = phrase("magic.fault.outside", number=number, last=n * n, **where(cell, n))
            faulty = [cell]
        elif cells[number] != cell:
            why = phrase("magic.fault.repeated", number=number, **where(cell, n))
            faulty = [cells[number], cell]
        else:
            continue
        missing = phrase("magic.fault.missing", number=cells.index(0, 1))
        return Fault("wrong-numbers", [why, missing], where(cell, n)["row"], cells=faulty)
    return None


def wrong_sum(n: int, numbers: list[int]) -> Fault | None:
    for index, (name, cells) in enumerate(lines_of(n)):
        found = sum(numbers[cell - 1] for cell in cells)
        if found != magic_sum(n):
            why = phrase("magic.fault.sum", line=name, found=found, expected=magic_sum(n))
            return Fault("wrong-sum", [why], index + 1 if index < n else None, cells=cells)
    return None


def not_siamese(n: int, numbers: list[int]) -> Fault | None:
    broken = first_broken_rule(n, numbers) if n % 2 else None  # there are no rules for even n
    if broken is None:
        return None
    number, ruling = broken
    cell = where(ruling.cell, n)
    why = [
        phrase("magic.fault.not-siamese"),
        *(phrase(f"magic.fault.{name}") for name in SYMMETRIES if is_ours(n, numbers, name)),
        phrase("magic.fault.differs", number=number, found=numbers[ruling.cell - 1], **cell),
        phrase(f"magic.because.{ruling.name}", previous=number - 1),
    ]
    return Fault("not-siamese", why, cell["row"], cells=[ruling.cell])


def first_broken_rule(n: int, numbers: list[int]) -> tuple[int, Ruling] | None:
    cells = cells_by_number(n, numbers)
    for number, ruling in enumerate(rulings(n, numbers, cells), start=1):
        if ruling and ruling.cell != cells[number]:
            return number, ruling
    return None


def is_ours(n: int, numbers: list[int], symmetry: str) -> bool:
    """Does undoing the symmetry give a square that keeps every rule?"""
    went = (SYMMETRIES[symmetry](row, column, n - 1) for row in range(n) for column in range(n))
    return first_broken_rule(n, [numbers[row * n + column] for row, column in went]) is None
