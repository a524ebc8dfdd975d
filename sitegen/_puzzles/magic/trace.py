"""A square told number by number. It may be anyone's, and wrong.

Where a number belongs always comes from the right square. A rule and its arrow are given only
where the learner's own board shows what the rule speaks of.
"""

from collections import defaultdict

from sitegen._puzzles.magic.checker import line_sums, magic_sum, where
from sitegen._puzzles.magic.rules import Ruling, Square, ruling_on
from sitegen._puzzles.model import Fault, Move, Phrase, Step, Steps, Trace, phrase


def trace(own: Square, right: Square | None, fault: Fault | None) -> Trace:
    """There is no `right` square of even size, so its numbers are only pointed out."""
    n, last = own.n, own.n**2
    # A number out of range has no step of its own, and appears with the last. 0 is an empty cell.
    at = [number if 0 <= number <= last else last for number in own.numbers]
    extra = defaultdict(list)  # by step, the cells with a repeated or out-of-range number
    for cell, step in enumerate(at, start=1):
        if step and own.cells[step] != cell:
            extra[step].append(cell)

    def step_of(number: int) -> Step:
        first = [own.cells[number]] if own.cells[number] else []
        filled = first + extra.get(number, [])
        if number == last and fault:
            return Step(fault.why, sorted(filled), faulty=fault.cells, gist=fault.why[:2])
        step = compared(number, filled, own, right) if right else pointed_out(number, filled, n)
        if number < last:
            return step
        done = phrase("magic.step.done", count=last, sum=magic_sum(n))
        return step._replace(says=[*step.says, done])

    steps = Steps(step_of, last)
    return Trace(n, fills=True, numbers=own.numbers, at=at, steps=steps, sums=line_sums(own))


def pointed_out(number: int, filled: list[int], n: int) -> Step:
    return Step(naming("magic.step.at", number, filled, n), filled)


def compared(number: int, filled: list[int], own: Square, right: Square) -> Step:
    n, ruling = own.n, ruling_on(number, right)
    is_shown = shows_the_reason(number, ruling, own, right)
    if ruling.cell not in filled:
        return astray(number, filled, n, ruling, is_shown)
    strays = [cell for cell in filled if cell != ruling.cell]
    key = ruling.name if is_shown else "in-place"
    says = naming(f"magic.step.{key}", number, [ruling.cell, *strays], n)
    if not is_shown:
        return Step(says, filled, faulty=strays)
    move = move_to(ruling.cell, right.cells[number - 1], n)
    return Step(says, filled, move, ruling.blocked, ruling.rule, faulty=strays)


def shows_the_reason(number: int, ruling: Ruling, own: Square, right: Square) -> bool:
    """Is what the rule says of the right square true of the learner's board as well?"""
    if number > 1 and own.holds(right.cells[number - 1]) != number - 1:
        return False
    if ruling.blocked:
        return own.is_taken(ruling.blocked, number)
    return ruling.rule != 4 or not own.is_taken(ruling.cell, number)


def move_to(cell: int, previous: int, n: int) -> Move | None:
    if not previous:
        return None
    return Move(previous, 1, 0) if cell == previous + n else Move(previous, -1, 1)


def astray(number: int, filled: list[int], n: int, ruling: Ruling, is_shown: bool) -> Step:
    says = naming("magic.step.found", number, filled, n)
    says.append(phrase("magic.step.belongs", **where(ruling.cell, n)))
    gist = [says[0], says[-1]]
    if is_shown:
        says.append(phrase(f"magic.because.{ruling.name}", previous=number - 1))
    rule = ruling.rule if is_shown else None
    return Step(says, filled, rule=rule, faulty=[ruling.cell], gist=gist)


def naming(key: str, number: int, cells: list[int], n: int) -> list[Phrase]:
    """Names the first cell that holds a number, in the words of `key`, and a second if any."""
    if not cells:
        return [phrase("magic.step.missing", number=number)]
    says = [phrase(key, number=number, previous=number - 1, **where(cells[0], n))]
    if len(cells) > 1:
        says.append(phrase("magic.step.again", number=number, **where(cells[1], n)))
    return says
