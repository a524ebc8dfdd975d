"""What the exercises accept on the screen, and what they say of each wrong reply.

A claim is a function named after a reason's message. It says, by the independent rules, whether
that message is true of the reply `it.given`, with the message's values as its other arguments.
"""

import inspect
import json
import re
from itertools import combinations
from types import SimpleNamespace

import pytest

from sitegen._pages.exercises import part_data
from sitegen._wording.catalogue import bundled_words
from support.exercises import SHEETS
from support.rules import adjacent, brute_force, closed_form, walked


def reason_for(given, part):
    is_too_large = part.too_large and given > max(part.right)
    return part.mistakes.get(given) or (part.too_large if is_too_large else part.otherwise)


def true_sum(n):
    return sum(range(n * n + 1)) // n


class Magic:
    """An exercise's square, and the number that a part is about."""

    def __init__(self, exercise, part):
        self.n = n = exercise.board.trace.n
        self.rows = closed_form(n) if n % 2 else exercise.playback[0]
        self.at = {k: (r, c) for r, row in enumerate(self.rows) for c, k in enumerate(row)}
        self.asked, self.values = part.asks.key.rpartition(".")[2], exercise.values
        self.number = part.asks.values.get("number")
        self.printed = [k for row in self.rows for k in row]
        if exercise.name == "find-the-fault":
            self.printed = [k for row in exercise.playback[0] for k in row]

    def cell(self, number, down=0, right=0):
        row, column = self.at[number]
        return (row + down) % self.n * self.n + (column + right) % self.n + 1

    def holds(self, cell):
        return self.rows[(cell - 1) // self.n][(cell - 1) % self.n]

    def rule(self, previous):
        row, column = self.at[previous]
        return [[4, 2], [1, 3]][row == 0][column == self.n - 1]

    def line(self):
        return self.rows[0] if self.asked == "row" else [row[0] for row in self.rows]

    def bracket(self, first=0):
        r, c = self.values["row"] - 1 + first, self.values["column"] - 1 + first
        return r + c + self.n // 2 + 1 if self.asked == "a" else r + 2 * c + 1

    def first_wrong(self):
        return min(k for k in self.at if self.printed[self.cell(k) - 1] != k)

    def in_the_cell(self):
        return self.rows[self.values["row"] - 1][self.values["column"] - 1]

    def right(self):
        n = self.n
        answers = {
            "cell": lambda: self.cell(self.number),
            "belongs": lambda: self.cell(self.number),
            "rule": lambda: self.rule(self.number - 1),
            "row": lambda: sum(self.line()),
            "column": lambda: sum(self.line()),
            "sum": lambda: true_sum(n),
            "centre": lambda: self.rows[n // 2][n // 2],
            "x": lambda: 0,
            "y": lambda: self.at[2][1] + 1,
            "mend": lambda: next(k for k in range(1, 99) if (k - 1) % n + 1 == n),
            "a": lambda: (self.in_the_cell() - 1) // n,
            "b": lambda: (self.in_the_cell() - 1) % n,
            "number": self.in_the_cell,
            "first-wrong": self.first_wrong,
        }
        if self.asked == "down":
            return {k for k in range(2, n * n + 1) if self.cell(k) == self.cell(k - 1, 1)}
        return {answers[self.asked]()}


def went(down, right):
    return lambda it, previous: (
        previous == it.number - 1 and it.given == it.cell(previous, down, right)
    )


def stands(*rules):
    return lambda it, previous: previous == it.number - 1 and it.rule(previous) in rules


def is_not_rule(rule):
    def claim(it, previous, row, column):
        is_there = previous == it.number - 1 and it.at[previous] == (row - 1, column - 1)
        return is_there and it.given == rule != it.rule(previous)

    return claim


def blocks(it, blocker):
    return blocker == it.holds(it.cell(it.number - 1, -1, 1)) < it.number


def stopped_early(it):
    return {it.given + 1} == it.right() and it.asked in ("x", "y", "number")


MAGIC = {
    "not-top": lambda it: it.given > it.n,
    "not-middle": lambda it: it.given <= it.n,
    "taken": lambda it: it.holds(it.given) < it.number,
    "blocked": lambda it, previous, blocker: (
        blocks(it, blocker) and it.given == it.cell(blocker) == it.cell(previous, -1, 1)
    ),
    "down": lambda it, previous: (
        went(1, 0)(it, previous) and it.cell(previous, -1, 1) == it.cell(it.number)
    ),
    "up-left": went(-1, -1),
    "up": went(-1, 0),
    "right": went(0, 1),
    "below-blocker": lambda it, blocker: blocks(it, blocker) and it.given == it.cell(blocker, 1),
    "from-top": lambda it, previous: (
        stands(1)(it, previous) or (it.n % 2 == 0 and stands(3)(it, previous))
    ),
    "from-last": stands(2),
    "from-corner": stands(3),
    "from-inside": stands(4),
    **{f"rule-{rule}": is_not_rule(rule) for rule in (1, 2, 3, 4)},
    "no-rule": lambda it: it.given not in (1, 2, 3, 4),
    "left-out": lambda it, n: it.given in map(sum, combinations(it.line(), n - 1)),
    "should-be": lambda it: it.given == true_sum(it.n),
    "adds-to-more": lambda it, n: sum(it.line()) > it.given and n == it.n,
    "adds-to-less": lambda it, n: sum(it.line()) < it.given and n == it.n,
    "went-up": lambda it: it.cell(it.given) == it.cell(it.given - 1, -1, 1),
    "no-move": lambda it, last: not 2 <= it.given <= last and last == it.n**2,
    "more-down": lambda it: it.given in it.right(),
    "total": lambda it: it.given == sum(it.at),
    "doubled": lambda it: it.given * it.n == 2 * sum(it.at),
    "sum-small": lambda it, n, last: n * it.given < sum(range(last + 1)) == sum(it.at),
    "sum-large": lambda it, n, last: n * it.given > sum(range(last + 1)) == sum(it.at),
    "centre-small": lambda it, n, sum: n * it.given < sum == true_sum(it.n),
    "centre-large": lambda it, n, sum: n * it.given > sum == true_sum(it.n),
    "as-python": lambda it: it.given == (1 - 2) % it.n + 1,
    "sign-dropped": lambda it: it.given == abs(1 - 2) % it.n + 1,
    "no-plus-one": stopped_early,
    "inside-out": lambda it: it.asked in ("x", "y"),
    "lands-in": lambda it, row: it.given > 0 and (1 - 2 + it.given) % it.n + 1 == row != it.n,
    "still-negative": lambda it: 1 - 2 + it.given < 0,
    "smaller-will-do": lambda it: it.given > it.n,
    "from-one": lambda it: it.given == it.bracket(first=1) % it.n,
    "no-mod": lambda it: it.given == it.bracket(),
    "no-remainder": lambda it, n, most: not 0 <= it.given <= most and most + 1 == n == it.n,
    "other-remainder": lambda it: it.given != it.bracket() % it.n,
    "swapped": lambda it: divmod(it.given - 1, it.n)[::-1] == divmod(it.in_the_cell() - 1, it.n),
    "substitute": lambda it, n, a, b: (a, b) == divmod(it.in_the_cell() - 1, n),
    "is-right": lambda it: it.printed[it.cell(it.given) - 1] == it.given,
    "earlier": lambda it: it.first_wrong() < it.given <= it.n**2,
    "not-there": lambda it: it.given not in it.printed,
}


class Trick:
    """An exercise's plan, walked as far as the turn that it is about."""

    def __init__(self, exercise, part):
        self.n = n = exercise.board.trace.n
        source, self.turn = exercise.playback
        self.plan = source if isinstance(source, list) else source.answer
        self.asked = part.asks.key.rpartition(".")[2]
        self.whole, self.turns = set(range(1, n * n + 1)), []
        there, fingers = self.whole, {1}
        for moves, *removed in self.plan[: self.turn]:
            starts, fingers = fingers, walked(n, fingers, moves, there)
            self.turns.append(SimpleNamespace(moves=moves, is_safe=fingers.isdisjoint(removed)))
            self.there, there = there, there - set(removed)
        self.starts, self.fingers, self.left = starts, fingers, there
        self.moves, self.removed = moves, set(removed)

    def apart(self, one, other, there=None):
        board = there or self.whole
        return next(k for k in range(99) if other in walked(self.n, {one}, k, board))

    def shade(self, picture):
        return ["copperfield.light", "copperfield.dark"][sum(divmod(picture - 1, self.n)) % 2]

    def has_the_colour(self, picture):
        return self.shade(picture) == self.shade(min(self.fingers))

    def alone(self):
        return {picture for picture in self.left if not adjacent(self.n, picture, self.left)}

    def gap(self):
        return max(
            abs(a // self.n - b // self.n) + abs(a % self.n - b % self.n)
            for a, b in combinations([p - 1 for p in self.fingers], 2)
        )

    def will_do(self, moves):
        earlier = [turn.moves for turn in self.turns[:-1]]
        ends = walked(self.n, self.starts, min(moves, 4 * self.n + moves % 2), self.there)
        return moves not in earlier and ends.isdisjoint(self.removed)

    def right(self):
        return {
            "places": lambda: self.fingers,
            "too-far": lambda: set(filter(self.has_the_colour, self.whole - self.fingers)),
            "safe": lambda: self.there - self.fingers,
            "alone": self.alone,
            "trap": lambda: self.alone() & self.fingers,
            "moves": lambda: set(filter(self.will_do, range(self.n, 300))),
            "removed": lambda: self.there - self.fingers,
            "turn": lambda: {brute_force(self.n, self.plan)[1]},
            "hit": lambda: self.removed & self.fingers,
            "apart": lambda: {self.gap()},
            "fewest": lambda: {1 + self.gap() // 2},
        }[self.asked]()


def is_left_out(it):
    return it.given in it.right()


TRICK = {
    "no-picture": lambda it: it.given not in it.whole,
    "gone": lambda it: it.given in it.whole - it.there,
    "parity": lambda it, colour, moves: (
        colour.key == it.shade(it.given) and not it.has_the_colour(it.given) and moves == it.moves
    ),
    "too-far": lambda it, distance, moves: distance == it.apart(1, it.given) > moves == it.moves,
    "more-near": lambda it: is_left_out(it) and it.apart(1, it.given) < it.moves,
    "more-far": lambda it, moves: it.apart(1, it.given) == moves == it.moves,
    "other-colour": lambda it, colour: (
        colour.key == it.shade(it.given) and not it.has_the_colour(it.given)
    ),
    "in-reach": lambda it, start, distance: (
        start in it.starts
        and it.given in it.fingers
        and distance == it.apart(start, it.given, it.there) <= it.moves
    ),
    "more-out": is_left_out,
    "more-safe": lambda it: is_left_out(it) and not it.has_the_colour(it.given),
    "is-removed": lambda it: it.given in it.removed,
    "has-neighbour": lambda it, neighbour: neighbour in adjacent(it.n, it.given, it.left),
    "more-alone": is_left_out,
    "not-alone": lambda it, alone: it.given not in alone and set(alone) == it.alone(),
    "range": lambda it, least, most: (least, most) == (it.n, 299) and not least <= it.given <= most,
    "used": lambda it: it.given in [turn.moves for turn in it.turns[:-1]],
    "even": lambda it: (
        it.given % 2 == 0 and len({it.shade(p) for p in it.starts | it.removed}) == 1
    ),
    "under-finger": lambda it: {it.given} == it.fingers,
    "more-left": is_left_out,
    "turn-is-safe": lambda it, moves: (
        vars(it.turns[it.given - 1]) == {"moves": moves, "is_safe": True}
    ),
    "turn-is-late": lambda it: brute_force(it.n, it.plan)[1] < it.given <= len(it.plan),
    "no-turn": lambda it, turns: turns == len(it.plan) and not 1 <= it.given <= turns,
    "not-removed": lambda it, turn: it.given not in it.plan[turn - 1][1:] and turn == it.turn,
    "odd-gap": lambda it: it.given % 2 == 1,
    "gap-small": lambda it: it.given < it.gap(),
    "gap-large": lambda it, moves: it.given > it.gap() and moves == it.moves,
    "first-turn": lambda it: 2 * it.given == it.gap(),
    "one-mover": lambda it: it.given - 1 == it.gap(),
    "few-turns": lambda it, apart: 2 * (it.given - 1) < apart == it.gap(),
    "many-turns": lambda it, apart: 2 * (it.given - 2) >= apart == it.gap(),
}
PUZZLES = {"magic": (Magic, MAGIC), "copperfield": (Trick, TRICK)}


def replies_to(part, n):
    if part.kind == "cell":
        return range(1, n * n + 1)
    near = [reply + off for reply in [*part.right, *part.mistakes] for off in (-1, 0, 1)]
    return {*range(-2, n * n + 2), *near, 5050}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_right_replies_are_those_of_the_rules_and_every_reason_is_true(puzzle):
    (situation, claims), said = PUZZLES[puzzle], set()
    for exercise in (exercise for sheet in SHEETS[puzzle] for exercise in sheet()):
        for part in (part for part in exercise.parts if part.kind != "answer"):
            it = situation(exercise, part)
            assert set(part.right) == it.right(), (exercise.name, part.asks)
            for given in replies_to(part, it.n):
                it.given = given
                if it.given in part.right and part.kind != "numbers":
                    continue
                key, values = reason_for(it.given, part)
                name = key.rpartition(".")[2]
                wanted = list(inspect.signature(claims[name]).parameters)[1:]
                is_true = claims[name](it, *(values[each] for each in wanted))
                assert is_true, (exercise.name, it.n, part.asks, it.given, name, values)
                said.add(key)
    prefix = f"exercises.{puzzle}.wrong."
    assert said == {key for key in bundled_words("en").messages if key.startswith(prefix)}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_both_languages_word_every_reason_with_the_same_numbers(puzzle):
    for part in (part for exercise in SHEETS[puzzle][0]() for part in exercise.parts):
        english, chinese = (
            json.dumps(part_data(part, bundled_words(language)), ensure_ascii=False)
            for language in ("en", "zh")
        )
        numbers = re.compile(r"\d+|\{given\}")
        assert set(numbers.findall(english)) - {"1"} == set(numbers.findall(chinese)) - {"1"}
