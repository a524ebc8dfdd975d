"""Is this the square that the statement asks for? Decided from the rules, never from a method."""

from collections.abc import Callable

from sitegen._puzzles.magic.rules import Square, ruling_on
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
        (phrase("magic.anti-diagonal"), range(n, end - n + 1, max(n - 1, 1))),
    ]


def line_sums(square: Square) -> list[int]:
    return [sum(map(square.holds, cells)) for _, cells in lines_of(square.n)]


def where(cell: int, n: int) -> dict[str, int]:
    row, column = place(cell, n)
    return {"row": row + 1, "column": column + 1}


def first_fault(own: Square, right: Square | None) -> Fault | None:
    """The rules are for odd sizes. With no `right` square, any that is magic will do."""
    fault = wrong_numbers(own, right) or wrong_sum(own)
    if fault or not right:
        return fault
    return not_siamese(own, right)


def wrong_size(n: int, square: Answer) -> Fault | None:
    for line, row in enumerate(square[:n], start=1):
        if len(row) != n:
            why = [phrase("magic.fault.row-length", count=len(row), n=n)]
            if len(row) < n <= len("".join(map(str, row))) and max(row) > n * n:
                why.append(phrase("magic.fault.run-together"))
            return Fault("wrong-size", why, line)
    if len(square) > n:
        return Fault("wrong-size", [phrase("magic.fault.extra-row", n=n)], n + 1)
    if len(square) < n:
        return Fault("wrong-size", [phrase("magic.fault.row-count", count=len(square), n=n)])
    return None


def wrong_numbers(own: Square, right: Square | None) -> Fault | None:
    n = own.n
    for cell, number in enumerate(own.numbers, start=1):
        if not 1 <= number <= n * n:
            key = "magic.fault.outside" if number else "magic.fault.empty"
            why, faulty = [phrase(key, number=number, last=n * n, **where(cell, n))], [cell]
        elif own.cells[number] != cell:
            why, faulty = repeated(own, cell, right)
        else:
            continue
        why.append(phrase("magic.fault.missing", number=own.cells.index(0, 1)))
        return Fault("wrong-numbers", why, where(faulty[-1], n)["row"], cells=faulty)
    return None


def repeated(own: Square, second: int, right: Square | None) -> tuple[list[Phrase], list[int]]:
    """What to say of a number that stands in two cells, and which of them to blame."""
    number = own.holds(second)
    both = [own.cells[number], second]
    blamed = [cell for cell in both if not is_in_place(cell, own, right)] or both
    why = [phrase("magic.fault.repeated", number=number, **where(second, own.n))]
    if second not in blamed:
        why.append(phrase("magic.fault.first-astray", **where(blamed[0], own.n)))
    return why, blamed


def is_in_place(cell: int, own: Square, right: Square | None) -> bool:
    """With no `right` square to compare, a cell is trusted if its row and its column add up."""
    if right:
        return own.holds(cell) == right.holds(cell)
    (row, column), sums = place(cell, own.n), line_sums(own)
    return sums[row] == sums[own.n + column] == magic_sum(own.n)


def wrong_sum(own: Square) -> Fault | None:
    n = own.n
    for index, found in enumerate(line_sums(own)):
        if found != magic_sum(n):
            name, cells = lines_of(n)[index]
            why = phrase("magic.fault.sum", line=name, found=found, expected=magic_sum(n))
            return Fault("wrong-sum", [why], index + 1 if index < n else None, cells=cells)
    return None


def not_siamese(own: Square, right: Square) -> Fault | None:
    if own.numbers == right.numbers:
        return None
    number = next(k for k, cell in enumerate(right.cells) if own.cells[k] != cell)
    ruling = ruling_on(number, right)
    cell = where(ruling.cell, own.n)
    why = [
        phrase("magic.fault.not-siamese"),
        *(phrase(f"magic.fault.{name}") for name in SYMMETRIES if is_image(own, right, name)),
        phrase("magic.fault.differs", number=number, found=own.holds(ruling.cell), **cell),
        phrase(f"magic.because.{ruling.name}", previous=number - 1),
    ]
    return Fault("not-siamese", why, cell["row"], cells=[ruling.cell])


def is_image(own: Square, right: Square, symmetry: str) -> bool:
    n = own.n
    went = (SYMMETRIES[symmetry](row, column, n - 1) for row in range(n) for column in range(n))
    found = (own.numbers[row * n + column] for row, column in went)
    return all(a == b for a, b in zip(found, right.numbers, strict=True))
