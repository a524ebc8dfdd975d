"""The exercises, answered on the screen."""

import pytest
from playwright.sync_api import expect

from support.pages import (
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    expect_url_to_end,
    switch_language,
)
from support.rules import sweep, text_of

# A fold reports its toggle some time after the click.
CLICK_AND_AWAIT_THE_TOGGLE = """(summary) => new Promise((done) => {
  summary.parentElement.addEventListener("toggle", done);
  summary.click();
})"""


@pytest.fixture
def sheet(new_page, on_disk):
    return lambda folder, **options: new_page(
        f"{on_disk}{folder}/exercises/index.html", 375, 667, **options
    )


class Exercise:
    def __init__(self, page, anchor):
        self.section = page.locator(f"section:has(> div h2#{anchor})")
        self.field, self.feedback = map(self.section.get_by_role, ["textbox", "status"])

    def cell(self, cell):
        return self.section.get_by_role("gridcell").nth(cell - 1)

    def type(self, text):
        self.field.fill(text)
        self.section.locator("form button").first.click()


@pytest.mark.parametrize("folder", ["magic", "zh/magic", "copperfield", "zh/copperfield"])
def test_a_phone_opens_on_a_whole_board_and_what_to_do_with_it(sheet, folder):
    page = sheet(folder)
    for part in ".cells", ".prompt":
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
    assert page.locator(".cells").first.bounding_box()["width"] >= 200
    assert_uncrowded(page)
    assert_no_wider_than_the_screen(page)


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_every_exercise_can_be_solved(sheet, puzzle):
    """tests/pages/test_exercise_reasons.py holds these right replies to the rules."""
    page = sheet(puzzle)
    tasks = page.evaluate("self[Symbol.for('sitegen')].TASKS")
    for anchor, task in tasks.items():
        it = Exercise(page, anchor)
        for part in task["parts"]:
            if part["kind"] == "cell":
                it.cell(part["right"][0]).dispatch_event("click")
            elif part["kind"] == "answer":
                it.type(text_of(sweep(task["n"])).replace(" ", "，"))
            else:
                it.type(
                    "、".join(map(str, part["right"][: None if part["kind"] == "numbers" else 1]))
                )
        expect(it.feedback).to_contain_text("Solved")
    assert len(tasks) == page.locator(".solved").count() == 8
    expect(page.locator(".result:visible")).to_have_count(0)
    expect(page.locator(".next a")).to_be_visible()


def test_a_cell_lies_over_its_number_and_a_wrong_tap_gets_its_own_reason(sheet):
    page = sheet("magic", has_touch=True)
    it = Exercise(page, "next-number")

    def tap(number, down=0, right=0):
        box = it.section.locator("figure").first.get_by_text(number, exact=True).bounding_box()
        side = it.cell(1).bounding_box()["width"] + 2
        page.touchscreen.tap(
            box["x"] + box["width"] / 2 + right * side, box["y"] + box["height"] / 2 + down * side
        )

    tap("10")
    expect(it.feedback).to_contain_text("already in that cell")
    tap("11", right=1)
    expect(it.feedback).to_contain_text("straight to the right from 11")
    expect(it.feedback).to_be_in_viewport(ratio=0.99)
    tap("11", down=-1, right=1)
    expect(it.cell(17)).to_have_text("12")
    it.type("9")
    expect(it.feedback).to_contain_text("There is no rule 9")


def test_taps_and_typing_make_one_reply_and_the_keyboard_works_the_board(sheet):
    it = Exercise(sheet("copperfield"), "where-is-the-finger")
    it.type("２，４")
    expect(it.feedback).to_contain_text("there are more")
    expect(it.cell(4)).to_have_attribute("aria-selected", "true")
    it.cell(4).click()
    for key in "ArrowRight", "Enter":
        it.section.page.keyboard.press(key)
    expect(it.field).to_have_value("2 5")
    it.field.press("Enter")
    expect(it.feedback).to_contain_text("Picture 5 is light")
    it.type("<b>2</b>")
    expect(it.feedback).to_contain_text("type whole numbers")


def test_a_plan_of_ones_own_gets_the_checkers_reason_and_leads_to_the_game(sheet):
    it = Exercise(sheet("copperfield"), "own-plan")
    it.type("5 2")
    expect(it.feedback).to_contain_text("Picture 2 is removed, but the finger can be on it")
    it.section.get_by_role("link", name="Be the magician").click()
    expect_url_to_end(it.section.page, "design/index.html#n=5")


def test_progress_outlasts_a_reload_a_language_and_the_tab(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/exercises/index.html")
    it = Exercise(page, "line-sum")
    it.type("3,321")
    expect(it.feedback).to_contain_text("total of all the numbers")
    it.type("３６９")
    it.type("40")
    it.section.locator("summary").evaluate(CLICK_AND_AWAIT_THE_TOGGLE)
    page.reload()
    expect(it.feedback).to_contain_text("With 40 in the middle")
    expect(it.section.locator(".result")).to_be_visible()
    switch_language(page)
    expect(it.feedback).to_contain_text("中间是 40")
    expect(it.section.locator(".result")).to_be_visible()
    assert "369" not in page.url

    it = Exercise(other := page.context.new_page(), "line-sum")
    other.goto(f"{on_loopback}magic/exercises/index.html")
    expect(it.field).to_have_value("40")
    it.section.get_by_role("button", name="Start again").click()
    expect(it.section).to_contain_text("What must each row add up to?")
    expect(it.field).to_have_value("")


def test_a_typed_plan_is_measured_and_comes_back_in_every_tab(new_page, on_loopback):
    address = f"{on_loopback}copperfield/exercises/index.html"
    page = new_page(address)
    older = page.context.new_page()
    older.goto(address)
    plan = sweep(5)
    Exercise(page, "own-plan").type(text_of(plan))
    Exercise(page, "two-spectators").type("8")
    expect(Exercise(older, "two-spectators").section).to_contain_text("must the whole plan have?")
    expect(Exercise(older, "two-spectators").feedback).to_have_text("Right.")
    Exercise(older, "two-spectators").type("5 turns")

    page.reload()
    it = Exercise(page, "own-plan")
    expect(it.feedback).to_contain_text(f"{len(plan)} turns; the least possible is 4")
    expect(it.section.locator(".given b")).to_have_text(text_of(plan))
    expect(Exercise(page, "two-spectators").section.locator(".given b")).to_have_text(
        ["8", "5 turns"]
    )


def test_the_keyboard_is_led_from_part_to_part_and_on_to_the_answer(sheet):
    page = sheet("magic")
    it = Exercise(page, "next-number")
    it.cell(16).focus()
    for key in "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(it.field).to_be_focused()
    page.keyboard.type("rule 4\n")
    expect(it.section.locator("summary")).to_be_focused()


def test_a_double_click_is_one_reply(sheet):
    it = Exercise(sheet("magic"), "next-number")
    it.cell(17).dblclick()
    expect(it.feedback).to_have_text("Right.")


def test_a_link_to_an_exercise_shows_its_heading_below_the_header(sheet):
    page = sheet("copperfield")
    page.goto(f"{page.url}#stranded")
    header, heading = (page.locator(each).bounding_box() for each in ("header", "#stranded"))
    assert 0 <= heading["y"] - header["height"] < 40


def test_numbers_are_read_as_people_type_them(modules):
    one = {"5,050": 5050, "５，０５０": 5050, "5 050": 5050, " K = 9。": 9, "−1": -1, "07": 7}
    one |= {"Rule 4": 4, "rule #4": 4, "Rule: 4": 4, "5 turns": 5, "五": 5}
    one |= dict.fromkeys(
        ["", "3²", "4,5", "4 5", "1.5", "5,05", "1e3", "not 4", "4n", "0x10", "十五", "1五", "4:5"]
    )
    many = {"2，4、6；8": [2, 4, 6, 8], "20和24": [20, 24], "2,4,\u3000６": [2, 4, 6], "2 x": None}
    many |= {"1, 3 and 5.": [1, 3, 5], "2.4": None, "5,050 7": [5050, 7]}
    many |= {"pictures 2 and 4": [2, 4]}
    page = modules("features/exercises/typed")
    for reader, cases in ("readNumber", one), ("readNumbers", many):
        read = page.evaluate(f"(all) => all.map((text) => ours.{reader}(text) ?? null)", [*cases])
        assert dict(zip(cases, read, strict=True)) == cases
    chinese = modules("features/exercises/typed", language="zh")
    fours = ["规则4", "第 4 条", "4号", "rule 4", "规则四", "第四条规则", "规则：4", "走4步"]
    assert set(chinese.evaluate("all => all.map(ours.readNumber)", fours)) == {4}
