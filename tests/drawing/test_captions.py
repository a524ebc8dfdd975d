"""Every sentence under a picture of a solution, held to the independent rules."""

import re

import pytest

import sitegen
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.replay import Solution
from sitegen._wording.captions import caption
from sitegen._wording.catalogue import bundled_words
from sitegen._wording.verdicts import tell_walk
from support.exercises import numbers_in
from support.rules import adjacent, closed_form, walked

SHADES = ["light", "dark"]


def captions(puzzle, n, method, rules="sgu", language="en"):
    """Of the whole, of the start, and of each step."""
    solution, words = Solution(PUZZLES[puzzle], n, method, rules), bundled_words(language)
    steps = [None, *range(len(solution.trace.steps) + 1)]
    return [caption(solution, step, words) for step in steps]


def shade(picture, n):
    return SHADES[sum(divmod(picture - 1, n)) % 2]


@pytest.mark.parametrize("n", [3, 5, 7, 9, 15])
def test_each_number_is_told_with_its_cell_and_its_rule(n):
    square = closed_form(n)
    at = {k: (r, c) for r, row in enumerate(square, 1) for c, k in enumerate(row, 1)}
    whole, start, first, *later = captions("magic", n, "siamese")
    assert numbers_in(whole) == [n, n, 1, n * n] and numbers_in(start)[-3:] == [1, n * n, 1]
    assert numbers_in(first)[2:] == [1, n * n, 1, *at[1]]
    for number, told in enumerate(later, start=2):
        row, column = at[number - 1]
        rule = {(True, False): 1, (False, True): 2, (True, True): 3}.get((row == 1, column == n), 4)
        ending = [n * n, sum(square[0])] if number == n * n else []
        expected = [number, n * n, number, *at[number], rule, number - 1, *ending]
        assert numbers_in(told)[2:] == expected
        assert ("directly below" in told) == (at[number] == (row + 1, column))
        assert ("is taken" in told) == (rule == 4 and square[row - 2][column] < number)


@pytest.mark.parametrize("rules", ["sgu", "neerc"])
@pytest.mark.parametrize("method", ["diagonal", "rings", "shortest"])
@pytest.mark.parametrize("n", [2, 3, 4, 5, 6, 9, 12])
def test_each_turn_tells_where_the_finger_is_what_goes_and_why(n, method, rules):
    plan = sitegen.solve("copperfield", n, method=method, rules=rules)
    whole, _, *turns = captions("copperfield", n, method, rules)
    assert numbers_in(whole)[-1] == len(plan) == len(turns)
    there, fingers = set(range(1, n * n + 1)), {1}
    for turn, ((moves, *removed), told) in enumerate(zip(plan, turns, strict=True), start=1):
        _, which, where, goes, why, left = told.split(". ")
        passed = walked(n, fingers, moves - 1, there)
        fingers = walked(n, passed, 1, there)
        there -= set(removed)
        own = shade(min(fingers), n)

        assert numbers_in(which) == [turn, len(plan)]
        count = [len(fingers)] if len(fingers) > 1 else []
        assert numbers_in(where) == [moves, *count, *(sorted(fingers) if len(fingers) <= 8 else [])]
        assert re.findall("light|dark", where) == [own]
        summary = [len(removed), min(removed), max(removed)]
        assert numbers_in(goes) == (removed if len(removed) <= 8 else summary)
        assert_a_true_reason(why, [shade(p, n) for p in removed], own, passed & set(removed))
        assert numbers_in(left) == (list(there) if len(there) == 1 else [len(there)])
        assert len(there) == 1 or all(adjacent(n, finger, there) for finger in fingers)


def assert_a_true_reason(why, shades, own, passed_over):
    named, (other,) = re.findall("light|dark", why), set(SHADES) - {own}
    if "reach" not in why:
        assert named == [other] and own not in shades
    elif named:
        assert named == [other, own] and other in shades
        assert (numbers_in(why) or [1]) == [shades.count(own)]
    else:
        assert not passed_over


@pytest.mark.parametrize(
    ("puzzle", "n", "method"),
    [("magic", 5, "siamese"), ("copperfield", 4, "shortest"), ("copperfield", 9, "diagonal")],
)
def test_chinese_gives_the_same_numbers_and_colours(puzzle, n, method):
    english, chinese = (captions(puzzle, n, method, language=each) for each in ("en", "zh"))
    for one, other in zip(english[2:], chinese[2:], strict=True):
        assert set(numbers_in(one)) - {1} == set(numbers_in(other)) - {1}
        colours = other.replace("浅色", "light").replace("深色", "dark")
        assert sorted(re.findall("light|dark", one)) == sorted(re.findall("light|dark", colours))


@pytest.mark.parametrize("n", [4, 6, 8])
def test_a_losing_walk_is_told_move_for_move(n):
    plan = sitegen.solve("copperfield", n)
    plan[-1] = [plan[-1][0], 1]  # the finger ends on picture 1
    text = "\n".join(" ".join(map(str, line)) for line in plan)
    walk = sitegen.check("copperfield", n, text).walk
    told = tell_walk(PUZZLES["copperfield"].check_text(n, text, "sgu"), bundled_words("en"))
    if len(plan) > 5:
        assert numbers_in(told.pop(2)) == [3, len(plan) - 2]
    turns = [numbers_in(line)[0] for line in told]
    assert turns == ([1, 2, n, n + 1] if len(plan) > 5 else [1, 2, 3, 4, 5])
    for turn, line in zip(turns, told, strict=True):
        going, _, rocking = line.partition(":")[2].partition("back and forth")
        route, touched = numbers_in(going), walk[turn - 1]
        assert numbers_in(line)[1] == plan[turn - 1][0] and touched[: len(route)] == route
        if rocking:
            end, beside, *spare = numbers_in(rocking)
            assert touched[-2:] == [beside, end]
            assert spare == ([len(touched) - len(route)] if route else [])
