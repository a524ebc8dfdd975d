import json
import random
from itertools import product

import pytest
from playwright.sync_api import expect

import sitegen
from sitegen._pages.report import verdict_data
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.output import check_output
from sitegen._wording.catalogue import bundled_words
from support.cases import CASES
from support.outputs import OUTPUTS
from support.rules import corridor, sweep, text_of, walked
from support.squares import DURER, assert_truthful, wrong_squares

CHECK = """(sent) => JSON.stringify(JSON.parse(sent).map(
  ([name, ...attempt]) => ours.checkText(ours.puzzleNamed(name), ...attempt)))"""


def mutated(answer, n, chance):
    """A right answer with a slip or two of the kinds that programs make."""
    for _ in range(chance.choice([0, 1, 1, 1, 2, 3])):
        line, other = chance.choice(answer), chance.choice(answer)
        i, j = chance.randrange(len(line)), chance.randrange(len(other))
        match chance.randrange(8):
            case 0:
                line[i] = chance.randint(-1, n * n + 1)
            case 1 | 2:
                line[i], other[j] = other[j], line[i]
            case 3 | 4 if i:
                other.append(line.pop(i))
            case 5:
                line[0] += chance.choice([-2, -1, 1, 2, 300])
            case 6 if len(answer) > 1:
                answer.remove(line)
            case 7:
                answer.reverse()
    return text_of(answer)


def mutations(puzzle):
    chance = random.Random(109)
    for n in [*chance.choices(PUZZLES[puzzle].sizes(11), k=400), 39, 39, 99]:
        answer = sitegen.solve(puzzle, n, method=chance.choice(list(PUZZLES[puzzle].methods)))
        rules = chance.choice(PUZZLES[puzzle].rules)
        for line in answer if rules == "neerc" else ():
            line[0] += 2 * n
        yield n, mutated(answer, n, chance), rules


def hand_made_plans():
    """Turns chosen at random among the safe ones, which cut the board into odd shapes."""
    chance = random.Random(1997)
    for n in chance.choices(range(3, 9), k=150):
        there, fingers, plan = set(range(1, n * n + 1)), {1}, []
        for moves in range(n, n + chance.randint(1, 8)):
            fingers = walked(n, fingers, moves, there)
            pool = sorted(there - fingers if chance.random() < 0.9 else there)
            plan.append([moves, *chance.sample(pool, min(len(pool), chance.randint(1, n)))])
            there.difference_update(plan[-1][1:])
        yield n, text_of(plan), "sgu"
    yield 4, text_of(sweep(20)[:5]), "sgu"
    yield 13, text_of([corridor(13), [14, 169], [200, 160]]), "sgu"


def hand_made_squares():
    for rows in [*wrong_squares(150), DURER, DURER[::-1][:3] + DURER[:1], [[1, 2], [0, 4]]]:
        yield len(rows), text_of(rows), "sgu"
    for twice in "16", "5", "9":
        yield 4, text_of(DURER).replace("10", twice), "sgu"
    yield 5, text_of(DURER), "sgu"


def for_other_sizes(puzzle):
    for n, size in product(PUZZLES[puzzle].sizes(7), repeat=2):
        answer = sitegen.solve(puzzle, size)
        yield n, text_of(answer), "sgu"
        yield n, text_of(answer[::-1]), "sgu"


def in_the_browser(page, puzzle, cases):
    return json.loads(page.evaluate(CHECK, json.dumps([(puzzle, *case) for case in cases])))


def in_python(puzzle, n, text, rules, language="en"):
    told = verdict_data(PUZZLES[puzzle].check_text(n, text, rules), bundled_words(language))
    return json.loads(json.dumps(told))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("puzzle", "faults", "hand_made"),
    [("magic", 5, hand_made_squares), ("copperfield", 9, hand_made_plans)],
)
def test_the_browser_agrees_with_python_word_for_word(modules, puzzle, faults, hand_made, language):
    cases = [(c.n, c.answer, c.rules) for c in CASES if c.puzzle == puzzle]
    cases += [*mutations(puzzle), *hand_made(), *for_other_sizes(puzzle)]
    results = in_the_browser(
        modules("rules/checking", "puzzles/index", language=language), puzzle, cases
    )
    for (n, text, rules), result in zip(cases, results, strict=True):
        expected = in_python(puzzle, n, text, rules, language)
        for trace in filter(None, [result["trace"], expected["trace"]]):
            trace["numbers"] = trace["numbers"] or list(range(1, n * n + 1))
        assert result == expected, (n, text, rules)
    assert len({result["fault"] for result in results}) == faults + 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_browser_reads_a_programs_output_as_python_does(modules, language):
    cases = [(each.puzzle, each.n, each.text, "sgu") for each in OUTPUTS]
    cases += [(each.puzzle, each.n, each.answer, each.rules) for each in CASES]
    page = modules("rules/output", "puzzles/index", language=language)
    results = page.evaluate(CHECK.replace("checkText", "checkOutput"), json.dumps(cases))
    for (puzzle, *case), result in zip(cases, json.loads(results), strict=True):
        expected = verdict_data(check_output(PUZZLES[puzzle], *case), bundled_words(language))
        assert bool(result.pop("trace")) == bool(expected.pop("trace")), case
        assert result == expected, case


def test_nothing_that_the_browser_says_of_a_wrong_square_contradicts_the_right_one(modules):
    squares = list(wrong_squares(400))
    cases = [(len(rows), text_of(rows), "sgu") for rows in squares]
    results = in_the_browser(modules("rules/checking", "puzzles/index"), "magic", cases)
    for rows, result in zip(squares, results, strict=True):
        assert_truthful(rows, result)


@pytest.mark.parametrize(("turns", "is_played"), [(1612, True), (1613, False)])
def test_a_plan_too_long_to_play_still_gets_its_verdict(modules, turns, is_played):
    n = 249
    every_fourth_row = [p for p in range(2, n * n, 2) if (p - 1) // n % 4 == 1]
    text = text_of([1000 + 2 * turn, every_fourth_row[turn]] for turn in range(turns))
    [result] = in_the_browser(
        modules("rules/checking", "puzzles/index"), "copperfield", [(n, text, "sgu")]
    )
    assert result == in_python("copperfield", n, text, "sgu")
    assert result["fault"] == "pictures-left" and bool(result["trace"]) == is_played
    assert ("too many turns" in result["message"]) != is_played


def test_a_finger_can_be_moved_by_any_number_of_moves_on_any_board(modules):
    page = modules("puzzles/copperfield/board")
    reach = """() => {
      const board = new ours.Board(4);
      board.remove([2, 6, 11], 1);
      return [0, 1, 2, 3, 4, 5, 6, 99].map((moves) => board.after(moves, [1, 16]));
    }"""
    there = set(range(1, 17)) - {2, 6, 11}
    expected = [sorted(walked(4, {1, 16}, moves, there)) for moves in [*range(7), 99]]
    assert page.evaluate(reach) == expected


def test_a_stranded_finger_is_told_once(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/check/index.html#n=4&answer=4.2.5")
    expect(page.locator("#player .caption")).to_contain_text("picture 1 with nowhere to move")
    assert page.inner_text("#player .caption").count("neighbour") == 1
