"""What the exercises on magic squares ask on the screen, and the mistake behind each wrong reply.

Where two mistakes give the same reply, the one written later wins.
"""

from collections.abc import Sequence
from math import fmod

from sitegen._puzzles.exercise import Part
from sitegen._puzzles.magic.checker import magic_sum, where
from sitegen._puzzles.model import Phrase, Trace, phrase


def ask(name: str, **values: object) -> Phrase:
    return phrase(f"exercises.magic.ask.{name}", **values)


def wrong(name: str, **values: object) -> Phrase:
    return phrase(f"exercises.magic.wrong.{name}", **values)


def cell_of(number: int, trace: Trace) -> int:
    return trace.numbers.index(number) + 1


def moved(cell: int, down: int, right: int, n: int) -> int:
    row, column = divmod(cell - 1, n)
    return (row + down) % n * n + (column + right) % n + 1


def place(number: int, trace: Trace) -> Part:
    if number == 1:
        mistakes = dict.fromkeys(range(1, trace.n + 1), wrong("not-middle"))
        otherwise = wrong("not-top")
    else:
        mistakes, otherwise = wrong_moves(number - 1, trace), no_move(number - 1, trace)
    right = [cell_of(number, trace)]
    mistakes.pop(right[0], None)
    return Part("cell", ask("cell", number=number), right, mistakes, otherwise, writes=number)


def wrong_moves(previous: int, trace: Trace) -> dict[int, Phrase]:
    n, start = trace.n, cell_of(previous, trace)
    ahead = moved(start, -1, 1, n)
    blocker = trace.numbers[ahead - 1]
    ways = {"up-left": (-1, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}
    mistakes = {moved(start, *way, n): wrong(name, previous=previous) for name, way in ways.items()}
    if blocker < previous:
        mistakes[moved(ahead, 1, 0, n)] = wrong("below-blocker", blocker=blocker)
    mistakes |= {cell_of(number, trace): wrong("taken") for number in range(1, previous + 1)}
    if blocker < previous:
        mistakes[ahead] = wrong("blocked", previous=previous, blocker=blocker)
    return mistakes


def no_move(previous: int, trace: Trace) -> Phrase:
    row, column = where(cell_of(previous, trace), trace.n).values()
    edges = {(True, False): "top", (False, True): "last", (True, True): "corner"}
    edge = edges.get((row == 1, column == trace.n), "inside")
    if edge == "corner" and trace.n % 2 == 0:  # the four rules are for odd sizes
        edge = "top"
    return wrong(f"from-{edge}", previous=previous)


def rule(number: int, trace: Trace) -> Part:
    right, start = trace.steps[number - 1].rule or 0, where(cell_of(number - 1, trace), trace.n)
    others = [other for other in (1, 2, 3, 4) if other != right]
    mistakes = {other: wrong(f"rule-{other}", previous=number - 1, **start) for other in others}
    return Part("number", ask("rule", number=number), [right], mistakes, wrong("no-rule"))


def add_up(line: str, numbers: Sequence[int]) -> Part:
    n, total = len(numbers), sum(numbers)
    mistakes = {total - number: wrong("left-out", n=n) for number in numbers}
    if total != magic_sum(n):
        mistakes[magic_sum(n)] = wrong("should-be")
    too_small, too_large = wrong("adds-to-more", n=n), wrong("adds-to-less", n=n)
    return Part("number", ask(line), [total], mistakes, too_small, too_large)


def went_down(down: Sequence[int], n: int) -> Part:
    mistakes = {k: wrong("more-down" if k in down else "went-up") for k in range(2, n * n + 1)}
    return Part("numbers", ask("down"), down, mistakes, wrong("no-move", last=n * n), can_tap=True)


def common_sum(n: int) -> Part:
    right = magic_sum(n)
    mistakes = {n * right: wrong("total"), 2 * right: wrong("doubled")}
    too_small, too_large = wrong("sum-small", n=n, last=n * n), wrong("sum-large", n=n, last=n * n)
    return Part("number", ask("sum"), [right], mistakes, too_small, too_large)


def centre(n: int) -> Part:
    total = magic_sum(n)
    return Part(
        "number",
        ask("centre"),
        right=[total // n],
        otherwise=wrong("centre-small", n=n, sum=total),
        too_large=wrong("centre-large", n=n, sum=total),
    )


def remainders(n: int, x: int, y: int) -> list[Part]:
    """What (x-2)%n+1 and y%n+1 give in C++ from the top row, and what the first lacks."""
    rest, otherwise = int(fmod(x - 2, n)), wrong("inside-out")
    wrong_x = {
        rest: wrong("no-plus-one"),
        abs(rest) + 1: wrong("sign-dropped"),
        (x - 2) % n + 1: wrong("as-python"),
    }
    too_little = {added: wrong("lands-in", row=(x - 2 + added) % n + 1) for added in range(1, n)}
    still_negative, too_much = wrong("still-negative"), wrong("smaller-will-do")
    return [
        Part("number", ask("x"), [rest + 1], wrong_x, otherwise),
        Part("number", ask("y"), [y % n + 1], {y % n: wrong("no-plus-one")}, otherwise),
        Part("number", ask("mend", n=n), [n], too_little, still_negative, too_much),
    ]


def formulas(n: int, r: int, c: int) -> list[Part]:
    def remainder(name: str, inside: int, inside_from_one: int) -> Part:
        mistakes = dict.fromkeys(range(n), wrong("other-remainder"))
        mistakes |= {inside_from_one % n: wrong("from-one"), inside: wrong("no-mod")}
        del mistakes[inside % n]
        otherwise = wrong("no-remainder", n=n, most=n - 1)
        return Part("number", ask(name), [inside % n], mistakes, otherwise)

    h = n // 2
    run = remainder("a", r + c + h + 1, (r + 1) + (c + 1) + h + 1)
    place_in_run = remainder("b", r + 2 * c + 1, (r + 1) + 2 * (c + 1) + 1)
    a, b = run.right[0], place_in_run.right[0]
    mistakes = {n * a + b: wrong("no-plus-one"), n * b + a + 1: wrong("swapped")}
    otherwise = wrong("substitute", n=n, a=a, b=b)
    return [run, place_in_run, Part("number", ask("number"), [n * a + b + 1], mistakes, otherwise)]


def first_wrong(number: int, right: Trace) -> list[Part]:
    """Which number is the first out of place, and where it belongs."""
    mistakes = dict.fromkeys(range(1, number), wrong("is-right"))
    mistakes |= dict.fromkeys(range(number + 1, right.n**2 + 1), wrong("earlier"))
    return [
        Part("number", ask("first-wrong"), [number], mistakes, wrong("not-there"), can_tap=True),
        place(number, right)._replace(asks=ask("belongs", number=number), writes=None),
    ]
