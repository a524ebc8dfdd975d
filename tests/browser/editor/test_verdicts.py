"""How the editor shows verdicts. The verdicts themselves are tested in browser/judge/."""

import pytest
from playwright.sync_api import expect

from browser.editor import programs
from browser.editor.programs import python
from support.judging import Program, judged
from support.pages import assert_accessible, press


def cases(table):
    return pytest.mark.parametrize(("program", "expected"), table.values(), ids=table)


@cases({name: case for name, case in programs.RIGHT_AND_WRONG.items() if name.endswith("-py")})
def test_verdicts_equal_the_judges(editors, program, expected):
    editor = editors(program.puzzle)
    verdicts = editor.run(program)
    judges = judged(program)
    assert {n: verdicts[n] for n in judges} == judges
    passed = list(verdicts.values()).count("accepted")
    assert (passed == len(verdicts)) == expected
    expect(editor.score).to_have_text(f"{passed} of {len(verdicts)} sizes accepted.")
    expect(editor.page.locator(".next a")).to_have_count(int(expected))


FAILING = {
    "crash": (python("n = int(input())\n[0, 0, 0][n]  # HERE"), "outside its list"),
    "compile-error": (python("if True:\nn = 1  # HERE"), "must be indented"),
}


@cases(FAILING)
def test_a_failure_has_its_line_and_cause(editors, program, expected):
    editor = editors("magic")
    editor.run(program)
    expect(editor.verdict).to_contain_text(expected)
    assert "HERE" in editor.line_pointed_at()


def test_our_own_limit_is_not_blamed_on_the_program(editors):
    editor = editors("magic")
    assert editor.run_one(python("import numpy"), 3) == "This page could not judge the program."
    expect(editor.verdict).to_contain_text("no module numpy")
    expect(editor.verdict.locator(".rejected")).to_have_count(0)


def test_the_smallest_failure_is_shown_with_its_output(editors):
    editor = editors("magic")
    editor.run(programs.RIGHT_AND_WRONG["mirrored-py"][0])
    page = editor.page
    expect(page.get_by_text("Smallest failing case: N = 3")).to_be_visible()
    expect(page.locator("#streams pre")).to_have_text(["3", "6 1 8\n7 5 3\n2 9 4\n"])
    assert_accessible(page)
    page.get_by_role("radio", name="N = 1: Accepted").check()
    expect(page.locator("#streams pre")).to_have_text(["1", "1\n"])
    editor.box.press_sequentially("#")
    expect(page.get_by_text("from before your change")).to_be_visible()


def test_one_size_shows_all_that_it_prints_as_text(editors):
    editor, markup = editors("magic"), "<img src=x onerror=alert(1)>"
    text = f"import sys\nprint(input({markup!r}))\nprint('<b>n</b>', file=sys.stderr)"
    editor.run_one(Program("magic", "python", text), 7)
    expect(editor.page.locator("#streams pre")).to_have_text(["7", f"{markup}7", "<b>n</b>"])
    expect(editor.page.locator("#results :is(img, b)")).to_have_count(0)
    expect(editor.page.locator("#hints")).to_contain_text("input() with nothing inside")


def test_a_runaway_ends_after_three_sizes(editors):
    editor = editors("magic")
    verdicts = editor.run(python("while True: print('8 1 6' * 999)"))
    assert list(verdicts.values())[3:] == ["not-run"] * 17
    expect(editor.verdict).to_contain_text("printed more than")


def test_an_endless_loop_is_stopped_and_the_next_run_is_sound(editors):
    editor = editors("magic")
    editor.enter(python("n = int(input())\nwhile n > 1: pass"))
    press(editor.page, "Run")
    expect(editor.page.get_by_role("radio", name="N = 1: Accepted")).to_be_enabled(timeout=60_000)
    press(editor.page, "Stop")
    expect(editor.score).to_have_text("Stopped.")
    assert set(editor.run(python()).values()) == {"accepted"}
