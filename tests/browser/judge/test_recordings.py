"""A recorded run opens at the step where a planted slip first shows."""

import re

import pytest

from browser.judge import slips, styles
from support.judging import Program
from support.programs import ROOT
from support.rules import closed_form


def cell_at(place, n):
    return place and (place[0] - 1) * n + place[1]


def shown_numbers(scene):
    return [
        number if tile else 0 for number, tile in zip(scene["numbers"], scene["tiles"], strict=True)
    ]


def assert_found(recording, slip):
    lines = ["", *slip.program.text.split("\n")]
    finding, moment = recording["finding"], recording["moments"][-1]
    earlier = finding.get("earlier")
    expected = {"slips": [], **slip.also}
    if earlier and "earlier" in expected:
        assert expected["earlier"] in lines[earlier["line"]]
    if slip.line is None:
        assert finding["line"] is None
    else:
        assert slip.line in lines[finding["line"]]
        assert moment["line"] == finding["line"]
        assert str(finding["line"]) in finding["sentence"]
    assert finding["kind"] == slip.kind
    assert [each["name"] for each in finding["slips"]] == expected["slips"]
    for name in {"chosen", "asked"} & set(expected):
        assert finding.get(name) == cell_at(expected[name], slip.n)
    variables = {each["name"]: each for each in moment["variables"]}
    for name, (value, line) in expected.get("values", {}).items():
        assert variables[name]["value"] == value
        assert line in lines[variables[name]["line"]]
    if "board" in expected:
        assert shown_numbers(moment["scene"]) == expected["board"]
    if slip.program.puzzle == "magic":
        assert recording["hasBoard"] == expected.get("hasBoard", True)
    assert not re.search("undefined|NaN", finding["sentence"] + finding["title"])


@pytest.mark.parametrize("name", slips.SQUARES)
def test_a_wrong_square_opens_at_its_faulty_line(judge, name):
    slip = slips.SQUARES[name]
    recording = judge.recorded(slip.program, slip.n)
    assert_found(recording, slip)
    assert not recording["isCut"]
    assert bool(recording["notes"]) != recording["hasBoard"]
    finding, scene = recording["finding"], recording["moments"][-1]["scene"]
    if finding.get("chosen") and finding.get("asked"):
        assert (scene["faulty"], scene["boxed"]) == ([finding["chosen"]], [finding["asked"]])


@pytest.mark.parametrize("name", slips.PLANS)
def test_a_wrong_plan_opens_at_the_line_that_printed_its_losing_turn(judge, name):
    slip = slips.PLANS[name]
    recording = judge.recorded(slip.program, slip.n)
    assert_found(recording, slip)
    finding, scene = recording["finding"], recording["moments"][-1]["scene"]
    if slip.kind in ("even-k", "finger-removed", "finger-stranded"):
        assert finding["walk"]
        assert scene["route"][-1] == scene["spectator"] == finding["chosen"]


@pytest.mark.parametrize("name", slips.LONG)
def test_a_long_run_keeps_the_lines_that_lead_up_to_its_fault(judge, name):
    slip = slips.LONG[name]
    recording = judge.recorded(slip.program, slip.n)
    assert_found(recording, slip)
    assert recording["isCut"]
    assert recording["notes"]
    assert not any(moment["followsGap"] for moment in recording["moments"])


@pytest.mark.parametrize("name", slips.ENDLESS)
def test_an_endless_loop_opens_at_its_head(judge, name):
    slip = slips.ENDLESS[name]
    assert_found(judge.recorded(slip.program, slip.n, isEndless=True), slip)


@pytest.mark.parametrize("program", [styles.HELPER, styles.RECURSIVE], ids=["python", "cpp"])
def test_an_accepted_square_fills_number_by_number_at_any_size(judge, program):
    for n in 3, 39:
        recording = judge.recorded(program, n)
        square = [number for row in closed_form(n) for number in row]
        end = recording["moments"][-1]
        assert recording["finding"] is None
        assert shown_numbers(end["scene"]) == square
        assert [int(word) for word in end["output"].split()] == square
        assert len(recording["stops"]) == n * n
        assert recording["writers"] == [recording["stops"][number - 1] for number in square[:25]]


def test_rows_that_are_one_list_name_the_line_that_made_them(judge):
    program = styles.LISTS.changed("a = [[0] * n for _ in range(n)]", "a: list = [[0] * n] * n")
    line = program.text[: program.text.index("a: list")].count("\n") + 1
    [slip] = judge.recorded(program, 3)["finding"]["slips"]
    assert slip["sentence"].startswith(f"Line {line} ")


def test_each_moment_has_its_line_its_values_and_its_output(judge):
    text = "n = int(input())\n\n# odd\nn += 1\nprint(n, 4)\nprint(5, 2, 3)\n"
    recording = judge.recorded(Program("copperfield", "python", text), 2)
    told = [
        (
            each["line"],
            [(it["name"], it["value"], it["line"]) for it in each["variables"]],
            each["output"],
        )
        for each in recording["moments"]
    ]
    assert told == [
        (1, [("n", "2", 1)], ""),
        (4, [("n", "3", 4)], ""),
        (5, [("n", "3", 4)], "3 4\n"),
        (6, [("n", "3", 4)], "3 4\n5 2 3\n"),
    ]
    assert [each["scene"]["crossed"] for each in recording["moments"]] == [[], [], [4], [2, 3]]
    assert (recording["stops"], recording["writers"]) == ([2, 3], [None, 3, 3, 2])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_slip_has_its_passage_in_a_lesson(language):
    every = {**slips.SQUARES, **slips.PLANS, **slips.ENDLESS}.values()
    for slip in every:
        lesson = (ROOT / "content" / language / slip.program.puzzle / "lesson.md").read_text()
        for name in slip.also.get("slips", []):
            assert f'id="{name}"' in lesson
