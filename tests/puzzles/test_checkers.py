from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sitegen
from sitegen._puzzles import PUZZLES
from support.cases import CASES
from support.rules import (
    adjacent,
    assert_real_walk,
    brute_force,
    closed_form,
    corridor,
    plans,
    sweep,
    walked,
)
from support.squares import DURER


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case.text[:30]))
def test_known_verdicts(case):
    verdict = sitegen.check(case.puzzle, case.n, case.answer, rules=case.rules)
    assert (verdict.accepted, verdict.fault, verdict.line) == (
        not case.fault,
        case.fault,
        case.line,
    )
    assert case.says in verdict.message and len(verdict.message) < 400
    chinese = sitegen.check(case.puzzle, case.n, case.answer, rules=case.rules, lang="zh")
    assert chinese.fault == case.fault and "。" in chinese.message


@settings(max_examples=600)
@given(plans())
def test_the_checker_agrees_with_a_brute_force_walker(sized_plan):
    n, plan = sized_plan
    verdict = sitegen.check("copperfield", n, plan)
    assert (verdict.fault, verdict.turn) == brute_force(n, plan)
    # An unfinished plan is told of a stranded finger, as it would be if it went on.
    going_on = [*plan, [299, 1]]
    if verdict.fault in ("finger-removed", "finger-stranded"):
        assert_real_walk(n, plan, verdict)
    elif verdict.fault == "pictures-left" and brute_force(n, going_on)[0] == "finger-stranded":
        stranded = sitegen.check("copperfield", n, going_on)
        assert_real_walk(n, going_on, stranded)
        assert (verdict.picture, verdict.walk) == (stranded.picture, stranded.walk)
        assert verdict.message.startswith(stranded.message.partition(": ")[2])
    else:
        assert verdict.walk is None


def test_a_finger_is_followed_exactly_down_a_winding_corridor():
    n, faults = 13, set()
    opening = [corridor(n), [14, n * n]]
    for picture in range(1, n * n):
        plan = [*opening, [15, picture]]
        verdict = sitegen.check("copperfield", n, plan)
        assert (verdict.fault, verdict.turn) == brute_force(n, plan)
        if verdict.fault == "finger-removed":
            assert_real_walk(n, plan, verdict)
        faults.add(verdict.fault)
    assert faults == {"finger-removed", "removed-twice", "pictures-left"}


@pytest.mark.parametrize("text", ["3 1 3/5 2", "5 1 3 6 8 9/7 2 5", "4 17", "4 999999"])
def test_a_slip_or_an_unfinished_plan_is_not_taken_for_another_size(text):
    assert "N =" not in sitegen.check("copperfield", 4, text.split("/")).message


def test_the_beginning_of_a_plan_for_a_larger_board_names_its_size():
    assert "for N = 100." in sitegen.check("copperfield", 4, sweep(100)[:57]).message


@pytest.mark.parametrize("square", [closed_form(3), closed_form(5), DURER])
def test_of_a_repeated_number_the_wrong_copy_is_blamed(square):
    n = len(square)
    for (row, column), (r, c) in permutations(product(range(n), repeat=2), 2):
        rows = [list(line) for line in square]
        rows[row][column] = square[r][c]
        # In an even square, two copies in one line may both look wrong. They share the blame.
        if n % 2 or column != c:
            verdict = sitegen.check("magic", n, rows)
            assert (verdict.fault, verdict.line) == ("wrong-numbers", row + 1)


def test_an_even_square_only_has_to_be_magic():
    assert sitegen.check("magic", 4, DURER).as_dict()["sum"] == 34
    assert "a right answer for N = 4" in sitegen.check("magic", 5, DURER).message


@pytest.mark.parametrize("n", [4, 6, 20, 100])
def test_plain_rings_strand_a_finger_for_even_n(n):
    plan = PUZZLES["copperfield"].slips["plain-rings"](n, "sgu")
    verdict = sitegen.check("copperfield", n, plan)
    assert (verdict.fault, verdict.turn, verdict.picture) == ("finger-stranded", 2, n)
    assert_real_walk(n, plan, verdict)


@pytest.mark.parametrize("method", ["diagonal", "rings", "shortest"])
def test_a_walk_through_a_hundred_turns_is_real(method):
    plan = sitegen.solve("copperfield", 100, method=method)
    plan[-1] += set(range(1, 10_001)).difference(*(line[1:] for line in plan))
    verdict = sitegen.check("copperfield", 100, plan)
    assert (verdict.fault, verdict.turn) == ("finger-removed", len(plan))
    assert_real_walk(100, plan, verdict)


@pytest.mark.parametrize(("n", "rules"), [(2, "sgu"), (3, "sgu"), (2, "neerc"), (3, "neerc")])
def test_the_least_number_of_turns_matches_an_exhaustive_search(n, rules):
    least_moves = n if rules == "sgu" else 2 * n
    games = [(frozenset(range(1, n * n + 1)), {1}, [])]
    while not (won := [plan for there, _, plan in games if len(there) == 1]):
        games = [
            (there.difference(removed), reached, [*plan, [moves, *removed]])
            for there, fingers, plan in games
            if all(adjacent(n, finger, there) for finger in fingers)
            for moves in set(range(least_moves, least_moves + 6)) - {line[0] for line in plan}
            for reached in [walked(n, fingers, moves, there)]
            for count in range(1, len(there))
            for removed in combinations(there - reached, count)
        ]
    facts = sitegen.check("copperfield", n, won[0], rules=rules).as_dict()
    assert facts["turns"] == facts["fewest_turns"] == len(won[0])


SAVED_AS = {
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines after": lambda text: (text + "\n \n").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "aligned": lambda text: ("  " + text.replace(" ", "   ")).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_the_way_an_answer_is_saved_changes_nothing(save):
    for puzzle, n, text, *_, rules in CASES:
        clean = text.replace("/", "\n") + "\n"
        saved = sitegen.check(puzzle, n, save(clean), rules=rules)
        assert saved.as_dict() == sitegen.check(puzzle, n, clean, rules=rules).as_dict()


def test_a_prompt_from_a_chinese_console_is_quoted_legibly():
    assert "“请输入”" in sitegen.check("magic", 1, "请输入 1".encode("gbk")).message


NEARLY_ANSWERS = st.text("0123456789  \n\n\r\t-+,\ufeff").map(str.encode)


@settings(max_examples=500)
@given(
    st.sampled_from(list(PUZZLES)),
    st.binary() | NEARLY_ANSWERS,
    st.sampled_from([b"", b"\xff\xfe"]),
)
def test_any_bytes_get_a_short_verdict(puzzle, data, bom):
    verdict = sitegen.check(puzzle, 3, bom + data)
    assert verdict.accepted == (verdict.fault is None)
    assert 0 < len(verdict.message.encode()) < 400 and "\n" not in verdict.message


def test_short_rows_of_small_numbers_are_not_said_to_run_together():
    assert "run together" not in sitegen.check("magic", 3, "8 1\n3 5\n4 9").message
