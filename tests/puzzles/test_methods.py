import sys
from subprocess import run

import pytest

import sitegen
from support.programs import ROOT
from support.rules import brute_force, closed_form, text_of

METHODS = ("diagonal", "rings", "shortest")


@pytest.mark.parametrize("n", range(1, 40, 2))
def test_the_square_is_the_closed_form_and_is_magic(n):
    square = sitegen.solve("magic", n)
    assert square == closed_form(n)
    diagonals = [[square[i][i] for i in range(n)], [square[i][~i] for i in range(n)]]
    lines = [*square, *zip(*square, strict=True), *diagonals]
    assert {sum(line) for line in lines} == {n * (n * n + 1) // 2}


@pytest.mark.parametrize(
    ("puzzle", "n", "method", "printed"),
    [
        ("magic", 3, None, "8 1 6/3 5 7/4 9 2"),
        ("copperfield", 3, "rings", "3 1 3 7 9/5 2 4 6 8"),
        ("copperfield", 4, None, "4 12 15 16/5 8 11 14/7 4 7 10 13/9 3 6 9/11 2 5"),
        ("copperfield", 4, "shortest", "4 4 12 13 15 16/5 1 3 8 9 11 14/7 2 5 7 10"),
        *(("copperfield", 2, method, "3 4/5 2 3") for method in METHODS),
    ],
)
def test_published_samples(puzzle, n, method, printed):
    assert text_of(sitegen.solve(puzzle, n, method=method)) == printed.replace("/", "\n") + "\n"


@pytest.mark.parametrize("method", METHODS)
def test_every_size_has_its_turn_count_and_survivor(method):
    for n in [*range(3, 103), 250]:
        plan = sitegen.solve("copperfield", n, method=method)
        middle = (n - 1) // 2 * (n + 1) + 1
        turns, survivor = {
            "diagonal": (n + 1, 1),
            "rings": (n - n % 2, middle),
            "shortest": (n - 1, n + 2),
        }[method]
        assert len(plan) == turns
        assert set(range(1, n * n + 1)).difference(*(line[1:] for line in plan)) == {survivor}
        assert sitegen.check("copperfield", n, plan).accepted
        assert n > 100 or all(n <= line[0] < 300 for line in plan)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("n", range(2, 15))
def test_plans_survive_a_brute_force_walk(n, method):
    assert brute_force(n, sitegen.solve("copperfield", n, method=method)) == (None, None)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_a_plan_under_the_neerc_rules(method):
    for n in [*range(2, 12), 99, 100]:
        plan = sitegen.solve("copperfield", n, method=method, rules="neerc")
        assert len(plan) == (2 * n - 2 if method == "diagonal" else n - n % 2)
        assert sitegen.check("copperfield", n, plan, rules="neerc").accepted
        assert n > 12 or brute_force(n, plan, "neerc") == (None, None)


def test_the_longest_neerc_plan_keeps_within_its_moves():
    assert sitegen.solve("copperfield", 1000, rules="neerc")[-1] == [5995, 2, 1001]


@pytest.mark.parametrize(
    ("puzzle", "sizes"), [("magic", range(1, 40, 2)), ("copperfield", range(2, 101))]
)
def test_the_lessons_own_programs_pass(puzzle, sizes):
    command = [sys.executable, "-S", ROOT / f"content/code/{puzzle}.py"]
    for n in sizes:
        printed = run(command, input=f"{n}\n".encode(), capture_output=True, check=True).stdout
        assert sitegen.check(puzzle, n, printed).accepted, n
