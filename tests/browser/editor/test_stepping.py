"""From a verdict to the learner's own line beside the board. Python serves for every language."""

import re

import pytest
from playwright.sync_api import expect

from browser.editor.programs import PLAN_PY
from browser.editor.using import PATIENCE_MS
from support.judging import Program
from support.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_no_wider_than_the_screen,
    cell_on_screen,
    expect_whole_in_view,
    numbers_on,
    press,
)

RIGHT = Program(
    "magic",
    "python",
    """n = int(input())
a = [[0] * n for _ in range(n)]
r, c = 0, n // 2
for k in range(1, n * n + 1):
    a[r][c] = k  # <b>store</b>
    if k % n == 0:
        r = (r + 1) % n
    else:
        r = (r - 1) % n
        c = (c + 1) % n
for row in a:
    print(*row)
""",
)
STORE = "a[r][c] = k  # <b>store</b>"
# At N = 3 it puts 2 in the bottom left corner, where the rules ask for the bottom right.
MIRRORED = RIGHT.changed("c + 1", "c - 1")
MIDDLE = """(mark) => {
  const { x, y, width, height } = mark.getBBox();
  return [y + height / 2, x + width / 2];
}"""


class Stepping:
    def __init__(self, editor, button="Show me where"):
        press(editor.page, button)
        self.section = editor.page.get_by_role("region", name="Step by step")
        self.line = editor.page.locator("[aria-current=step]")
        self.board = self.section.locator(".board")
        self.sentence = self.section.locator(".status")
        self.variables = self.section.get_by_role("list", name="Variables")
        expect(self.board).to_be_visible(timeout=PATIENCE_MS)

    def choose(self, name, option):
        self.section.get_by_role("combobox", name=name).select_option(label=option)

    def expect_numbers(self, *numbers):
        """Row by row, without the empty cells."""
        expect(self.board.locator(".numbers text")).to_have_text([str(each) for each in numbers])

    def cell_marked(self, mark):
        """The row and column, from 0, of the middle of a mark."""
        box = self.board.locator(f"g.{mark}").evaluate(MIDDLE)
        return tuple(int(middle // 10) for middle in box)


@pytest.fixture
def editor(editors):
    editor = editors("magic")
    editor.page.set_viewport_size(LAPTOP)
    return editor


def test_a_wrong_square_opens_at_the_line_that_misplaced_a_number(editor):
    editor.run(MIRRORED)
    stepping = Stepping(editor)
    expect(stepping.line).to_have_text(STORE)
    expect(stepping.sentence).to_contain_text("Line 5")
    stepping.expect_numbers(1, 2)
    expect(stepping.board.get_by_text("0", exact=True)).to_have_count(0)
    assert (stepping.cell_marked("faulty"), stepping.cell_marked("boxed")) == ((2, 0), (2, 2))
    for variable in "c = 0 line 10", "r = 2 line 9", "k = 2 line 4":
        expect(stepping.variables).to_contain_text(variable)
    assert stepping.line.bounding_box()["x"] + 300 < stepping.board.bounding_box()["x"]
    expect_whole_in_view(stepping.section, "[aria-current=step]", ".board", ".status", ".controls")
    assert_accessible(editor.page)

    editor.page.keyboard.press("ArrowLeft")
    expect(stepping.line).to_contain_text("for k in")
    stepping.expect_numbers(1)
    press(stepping.section, "Back to where it goes wrong")
    press(stepping.section, "Edit")
    editor.page.keyboard.type("#")
    editor.expect_program(MIRRORED.text.replace(STORE, f"#{STORE}"))
    expect(editor.page.get_by_text("from before your change")).to_be_visible()


def test_a_phone_has_the_line_the_board_and_the_sentence_on_one_screen(editor):
    editor.page.set_viewport_size(PHONE)
    editor.run(MIRRORED.changed("r, c = 0", "\n" * 30 + "r, c = 0"))
    stepping = Stepping(editor)
    expect(stepping.line).to_have_text(STORE)
    expect_whole_in_view(stepping.section, "[aria-current=step]", ".board", ".status", ".controls")
    assert_no_wider_than_the_screen(editor.page)
    editor.page.go_back()
    expect(stepping.section).to_be_hidden()
    expect(editor.page.get_by_role("button", name="Show me where")).to_be_in_viewport()


def test_an_accepted_program_steps_by_number_or_line_at_any_size(editor):
    editor.run_one(RIGHT, 5)
    stepping = Stepping(editor, "Step through it")
    stepping.choose("Size", "N = 3")
    expect(stepping.section.get_by_role("slider")).to_have_attribute("max", re.compile("^(9|10)$"))
    for _ in range(3):
        press(stepping.section, "Next step")
    stepping.expect_numbers(1, 3, 2)
    stepping.choose("Step by", "By line")
    press(stepping.section, "Next step")
    expect(stepping.line).to_have_text("if k % n == 0:")

    editor.page.mouse.click(*cell_on_screen(stepping.board, 1, 2))
    stepping.expect_numbers(1, 6, 3, 5, 7, 4, 2)
    expect(stepping.line).to_have_text(STORE)
    stepping.section.get_by_role("slider").press("End")
    expect(stepping.section.locator(".printed pre")).to_have_text("8 1 6\n3 5 7\n4 9 2")


def test_a_crash_is_noted_at_its_line_and_steps_to_its_values(editor):
    editor.run_one(RIGHT.changed("(c + 1) % n", "c + 1"), 3)
    noted = editor.box.locator(".error")
    expect(noted).to_have_text(STORE)
    expect(noted).to_have_attribute("data-note", re.compile("index", re.I))
    stepping = Stepping(editor)
    expect(stepping.line).to_have_text(STORE)
    expect(stepping.variables).to_contain_text("c = 3 line 10")
    assert numbers_on(stepping.board) == [1, 2]

    editor.run_one(RIGHT.changed("(c + 1) % n", "c + 1").changed("n // 2", "n - 1"), 3)
    stepping = Stepping(editor)
    expect(stepping.sentence).to_contain_text("The run fails here")
    press(stepping.section, "Go to an earlier mistake", exact=False)
    expect(stepping.sentence).to_contain_text("1 starts in the wrong cell")
    assert stepping.cell_marked("faulty") == (0, 2)


def test_a_usual_slip_links_to_the_lessons_passage(editor):
    editor.run_one(RIGHT.changed("[[0] * n for _ in range(n)]", "[[0] * n] * n"), 3)
    link = Stepping(editor).section.get_by_role("link", name="See the lesson").first
    lesson, _, passage = link.evaluate("(link) => link.href").partition("#")
    assert f'id="{passage}"' in editor.page.request.get(lesson).text()


def test_a_program_that_does_not_compile_is_shown_in_the_editor(editor):
    editor.run(RIGHT.changed("else:", "else"))
    press(editor.page, "Show me where")
    expect(editor.page.locator("[aria-current=step]")).to_have_text("else")
    expect(editor.box).to_be_focused()
    editor.page.keyboard.press("End")
    editor.page.keyboard.type(":")
    expect(editor.box.locator("[data-note]")).to_have_count(0)


def test_padding_and_debug_output_are_named_and_standard_error_is_shown(editor):
    editor.run_one(RIGHT.changed("print(*row)", "print(*[f'{k:3}' for k in row])"), 3)
    expect(editor.page.locator("#sizes input")).to_have_attribute("data-verdict", "presentation")
    expect(Stepping(editor).line).to_contain_text("print(")
    editor.run_one(RIGHT.changed("r, c = 0", "print('n is', n)\nr, c = 0"), 3)
    expect(editor.verdict).to_contain_text("sys.stderr")
    debugging = "import sys\nprint('n is', n, file=sys.stderr)\nr, c = 0"
    assert editor.run_one(RIGHT.changed("r, c = 0", debugging), 3) == "N = 3: Accepted"
    expect(editor.page.get_by_role("figure", name="Standard error")).to_contain_text("n is 3")


def test_a_wrong_plan_opens_at_the_line_that_printed_the_losing_turn(editors):
    editor = editors("copperfield")
    editor.run_one(PLAN_PY.changed("k += 2", "k += 1"), 3)
    stepping = Stepping(editor)
    expect(stepping.line).to_contain_text("print(k,")
    expect(stepping.variables).to_contain_text("k = 6")
    expect(stepping.section.locator(".losing-walk li")).to_have_count(3)
    # Its third turn removes pictures 3, 5 and 7, and one spectator ends on the first.
    expect(stepping.sentence).to_contain_text("Picture 3")
    assert stepping.cell_marked("faulty") == (0, 2)
