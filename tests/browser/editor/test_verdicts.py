"""Real CPython and Clang in Chromium, held to `sitegen judge`."""

import pytest
from playwright.sync_api import expect

from browser.editor import programs
from browser.editor.programs import cpp, python
from support.judging import Program, judged
from support.pages import assert_accessible, press


def cases(table):
    return pytest.mark.parametrize(("program", "expected"), table.values(), ids=table)


@cases(programs.FOR_EVERY_ENGINE)
def test_verdicts_equal_the_judges(editors, program, expected):
    editor = editors(program.puzzle)
    verdicts = editor.run(program)
    judges = judged(program)
    assert {n: verdicts[n] for n in judges} == judges
    passed = list(verdicts.values()).count("accepted")
    assert (passed == len(verdicts)) == expected
    expect(editor.score).to_have_text(f"{passed} of {len(verdicts)} sizes accepted.")
    expect(editor.page.locator(".next a")).to_have_count(int(expected))


@pytest.mark.parametrize("program", programs.RIGHT.values(), ids=programs.RIGHT)
def test_a_right_program_passes_as_people_write_it(editors, program):
    editor = editors("magic")
    editor.run(program)
    expect(editor.score).to_contain_text("20 of 20")


@cases(programs.FAILING)
def test_a_crash_is_the_judges_and_has_its_line_and_cause(editors, program, expected):
    editor = editors("magic")
    assert editor.run(program) == judged(program)
    expect(editor.verdict).to_contain_text(expected)
    assert "HERE" in editor.line_pointed_at()


@cases(programs.NOT_COMPILING)
def test_a_compile_error_has_its_line_and_cause(editors, program, expected):
    editor = editors("magic")
    editor.run(program)
    expect(editor.score).to_contain_text("0 of 20")
    expect(editor.verdict).to_contain_text(expected)
    assert "HERE" in editor.line_pointed_at()


@cases(programs.BEYOND_US)
def test_our_own_limit_is_not_blamed_on_the_program(editors, program, expected):
    editor = editors("magic")
    assert editor.run_one(program, 3) == "N = 3: A limit of this page"
    expect(editor.verdict).to_contain_text(expected)
    expect(editor.verdict.locator(".rejected")).to_have_count(0)


def test_the_smallest_failure_is_shown_with_its_output(editors):
    editor = editors("magic")
    editor.run(programs.FOR_EVERY_ENGINE["mirrored-py"][0])
    page = editor.page
    expect(page.get_by_text("Smallest failing case: N = 3")).to_be_visible()
    expect(page.locator("#streams pre")).to_have_text(["3", "6 1 8\n7 5 3\n2 9 4\n"])
    assert_accessible(page)
    page.get_by_role("radio", name="N = 1: Accepted").check()
    expect(page.locator("#streams pre")).to_have_text(["1", "1\n"])
    editor.box.press_sequentially("#")
    expect(page.get_by_text("from before your change")).to_be_visible()


@pytest.mark.parametrize(
    "program",
    [
        python("n = int(input())  # not magic.in, and not magic.out\n1 / (n - 1)"),
        python(
            "import sys\nn = int(open('magic.in').read())\n1 / (n - 1)\n"
            "sys.stdout = open('magic.out', 'w')"
        ),
    ],
    ids=["standard", "files"],
)
def test_a_crash_at_the_first_size_does_not_hide_where_a_program_reads(editors, program):
    assert list(editors("magic").run(program).values()) == ["crash", *["accepted"] * 19]


def test_one_size_shows_all_that_it_prints_as_text(editors):
    editor, markup = editors("magic"), "<img src=x onerror=alert(1)>"
    text = f"import sys\nprint(input({markup!r}))\nprint('<b>n</b>', file=sys.stderr)"
    editor.run_one(Program("magic", "python", text), 7)
    expect(editor.page.locator("#streams pre")).to_have_text(["7", f"{markup}7", "<b>n</b>"])
    expect(editor.page.locator("#results :is(img, b)")).to_have_count(0)
    expect(editor.page.locator("#hints")).to_contain_text("input() with nothing inside")


RUNAWAYS = {
    "output-py": (python("while True: print('8 1 6' * 999)"), "printed more than"),
    "memory-py": (python("a = []\nwhile True: a.append([0] * 99999)"), "ran out of memory"),
    "output-cpp": (cpp('for (;;) puts("8 1 6 3 5 7 4 9 2");'), "printed more than"),
    "memory-cpp": (cpp("for (;;) { int *volatile a = new int[999999]; }"), "ran out of memory"),
}


@cases(RUNAWAYS)
def test_a_runaway_ends_after_three_sizes(editors, program, expected):
    editor = editors("magic")
    assert list(editor.run(program).values())[3:] == ["not-run"] * 17
    expect(editor.verdict).to_contain_text(expected)


ENDLESS = {
    "python": (python("n = int(input())\nwhile n == 3: pass  # HERE"), python()),
    "cpp": (cpp("while (n == 3) {} // HERE"), cpp()),
}


@cases(ENDLESS)
def test_an_endless_loop_times_out_or_is_stopped_and_the_next_run_is_sound(
    editors, program, expected
):
    editor = editors("magic")
    assert editor.run(program) == dict.fromkeys(range(1, 40, 2), "accepted") | {3: "timeout"}
    assert "HERE" in editor.line_pointed_at()

    press(editor.page, "Run")
    expect(editor.page.get_by_role("radio", name="N = 1: Accepted")).to_be_enabled(timeout=60_000)
    press(editor.page, "Stop")
    expect(editor.score).to_have_text("Stopped.")
    assert set(editor.run(expected).values()) == {"accepted"}


def test_a_program_has_no_network(editors, host):
    editor, address = editors("magic"), f"{host.root}asked-by-a-program"
    for text in (
        f"import urllib.request\nurllib.request.urlopen({address!r})",
        f"import js\njs.fetch({address!r})",
    ):
        editor.run_one(Program("magic", "python", text), 1)
        expect(editor.verdict).to_contain_text("has no network")
    assert not any("asked-by-a-program" in path for path in host.asked)
