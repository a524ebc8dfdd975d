"""A square told number by number. It may be anyone's, and wrong."""

from collections import defaultdict

from sitegen._puzzles.magic.checker import lines_of, magic_sum, where
from sitegen._puzzles.magic.rules import Ruling, cells_by_number, rulings
from sitegen._puzzles.model import Answer, Fault, Move, Phrase, Step, Trace, phrase


def trace(n: int, square: Answer, fault: Fault | None) -> Trace:
    numbers = [number for row in square for number in row]
    cells = cells_by_number(n, numbers)
    # A number that is out of range has no step of its own, and appears with the last.
    filled = defaultdict(list)
    for cell, number in enumerate(numbers, start=1):
        filled[number if 1 <= number <= n * n else n * n].append(cell)

    steps = [
        by_the_rules(n, number, ruling, cells[number - 1], filled[number])
        if ruling and ruling.cell == cells[number]
        else astray(n, number, ruling, cells[number], filled[number])
        for number, ruling in enumerate(
            rulings(n, numbers, cells) if n % 2 else [None] * n**2, start=1
        )
    ]
    last = steps[-1]
    if fault:
        steps[-1] = Step(fault.why, last.cells, faulty=fault.cells)
    else:
        done = phrase("magic.step.done", count=n * n, sum=magic_sum(n))
        steps[-1] = last._replace(says=[*last.says, done])
    sums = [sum(numbers[cell - 1] for cell in line) for _, line in lines_of(n)]
    return Trace(n, fills=True, numbers=numbers, steps=steps, sums=sums)


def by_the_rules(n: int, number: int, ruling: Ruling, previous: int, filled: list[int]) -> Step:
    values = {"number": number, "previous": number - 1, **where(ruling.cell, n)}
    says = [Phrase(f"magic.step.{ruling.name}", values)]
    if ruling.rule == 0:
        return Step(says, filled, rule=0)
    goes_down = ruling.cell == previous + n
    move = Move(previous, 1, 0) if goes_down else Move(previous, -1, 1)
    return Step(says, filled, move, ruling.blocked, ruling.rule)


def astray(n: int, number: int, ruling: Ruling | None, cell: int, filled: list[int]) -> Step:
    if cell:
        says = [phrase("magic.step.found", number=number, **where(cell, n))]
    else:
        says = [phrase("magic.step.missing", number=number)]
    if ruling is None:
        return Step(says, filled)
    says.append(phrase("magic.step.belongs", **where(ruling.cell, n)))
    says.append(phrase(f"magic.because.{ruling.name}", previous=number - 1))
    return Step(says, filled, rule=ruling.rule, faulty=[ruling.cell])
