"""The board is the largest thing on its page, and any of its cells can be read."""

import re

import pytest
from playwright.sync_api import expect

import sitegen
from support.pages import LAPTOP, PHONE, assert_accessible, expect_whole_in_view, numbers_on, press
from support.playing import choose
from support.rules import closed_form
from support.visiting import HOST, answer_from

WINDOWS = [(1920, 1080), (1366, 657), (1280, 800), (768, 1024), (667, 375), (375, 667)]
# The part of each that is in the window, as [width, height].
IN_SIGHT = """(selectors) => selectors.map((selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.width, Math.min(box.bottom, innerHeight) - Math.max(box.top, 0)];
})"""
SMALLEST_DIGITS = """() => Math.min(...[...document.querySelectorAll(".board text")].map(
  (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def under_the_lens(page):
    return numbers_on(page.locator("#player .board"))


def spot_of(picture, row, column, n):
    """The middle of a cell, from 1, in a picture that has no margins."""
    side = picture.bounding_box()["width"]
    return {"x": (column - 0.5) * side / n, "y": (row - 0.5) * side / n}


def assert_the_board_leads(page, whole):
    page.evaluate(NEXT_FRAME)
    page.locator(".player").evaluate("player => player.parentElement.scrollIntoView()")
    (side, height), *others = page.evaluate(IN_SIGHT, [whole, ".program", ".status"])
    window = page.viewport_size
    assert height == pytest.approx(side, abs=1), window
    assert side >= 0.69 * min(window.values()), window
    assert all(across * down < side * side for across, down in others), window


@pytest.mark.parametrize("solution", ["magic/3", "magic/39", "copperfield/100"])
def test_the_board_is_the_largest_thing_in_every_window(new_page, on_disk, solution):
    page = new_page(f"{on_disk}{solution}/steps/index.html?code#step-3")
    expect(page.locator(".runs").first).to_be_visible()
    whole = ".board" if solution == "magic/3" else ".overview"
    for _ in "with the code", "without":
        for width, height in WINDOWS:
            page.set_viewport_size({"width": width, "height": height})
            assert_the_board_leads(page, whole)
        press(page, "Code")


def test_on_a_wall_the_board_and_its_numbers_are_large_and_the_clicker_works(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/30/steps/index.html#step-3", 1920, 1080)
    press(page, "Full screen")
    expect_whole_in_view(page, ".board", ".legend", ".caption", ".runs")
    for step, part in enumerate([".output pre", ".program .code", ".picker input"], start=4):
        page.click(part)
        page.keyboard.press("PageDown")
        page.keyboard.press("PageDown")
        expect(page).to_have_url(re.compile(f"#step-{step}$"))
    for _ in "with the code", "without":
        assert_the_board_leads(page, ".overview")
        assert page.locator(".overview").bounding_box()["width"] > 900
        assert page.evaluate(SMALLEST_DIGITS) >= 20
        press(page, "Code")


@pytest.mark.parametrize(
    ("n", "screen", "is_whole"),
    [(12, (375, 812), True), (12, (320, 568), False), (20, (1280, 800), True)],
)
def test_digits_are_legible_or_else_there_is_a_lens(new_page, on_disk, n, screen, is_whole):
    page = new_page(f"{on_disk}copperfield/{n}/steps/index.html", *screen)
    assert (len(under_the_lens(page)) == n * n) == is_whole == page.is_hidden(".overview")
    assert page.evaluate(SMALLEST_DIGITS) >= (11 if is_whole else 10)


def test_a_thumb_takes_the_lens_to_any_cell_and_its_labels_follow(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/100/steps/index.html#step-60", **PHONE, has_touch=True)
    overview, lens = page.locator(".overview"), page.locator(".board")
    assert set(under_the_lens(page)) & set(sitegen.solve("copperfield", 100)[59][1:])
    choose(page, "First step")
    overview.tap(position=spot_of(overview, 20, 80, 100))
    expect(overview.locator(".tip")).to_have_text("1980 row 20, column 80")
    labels = sorted(map(int, lens.locator(".labels text").all_text_contents()))
    assert labels == [19, 20, 21, 79, 80, 81]
    digits = lens.get_by_text("2081").bounding_box()
    page.touchscreen.tap(digits["x"] + 5, digits["y"] + 5)
    expect(overview.locator(".tip")).to_have_text("2081 row 21, column 81")
    assert page.evaluate(SMALLEST_DIGITS) >= 11
    press(page, "Next step")
    expect(page.locator(".picked")).to_have_count(0)
    assert 2081 not in under_the_lens(page)


def test_the_lens_never_covers_what_it_shows(new_page, on_disk):
    page = new_page(f"{on_disk}magic/39/steps/index.html?code", **PHONE)
    covered = """() => [...Array(160).keys()].filter(() => {
      document.querySelector(".forward").click();
      const boxOf = (part) => document.querySelector(part).getBoundingClientRect();
      const [a, b] = [boxOf(".outline"), boxOf(".board")];
      const [x, y] = [a.x + a.width / 2, a.y + a.height / 2];
      return x > b.left && x < b.right && y > b.top && y < b.bottom;
    })"""
    assert page.evaluate(covered) == []


@pytest.mark.parametrize(
    ("solution", "screen"), [("magic/39", (375, 667)), ("copperfield/41/rings", (667, 375))]
)
def test_where_a_phone_has_room_the_lens_leaves_the_board(new_page, on_disk, solution, screen):
    page = new_page(f"{on_disk}{solution}/steps/index.html#step-9", *screen)
    expect_whole_in_view(page, ".overview", ".board", ".controls", ".more", ".caption")
    whole, lens = (page.locator(part).bounding_box() for part in (".overview", ".board"))
    assert any(lens[edge] >= whole[edge] + whole["width"] for edge in "xy")


def test_a_pointer_and_the_keys_read_the_players_board(new_page, on_disk):
    page, square = new_page(f"{on_disk}magic/39/steps/index.html#step-1520"), closed_form(39)
    overview = page.locator(".overview")
    tip = overview.locator(".tip")
    overview.hover(position=spot_of(overview, 7, 30, 39))
    expect(tip).to_have_text(f"{square[6][29]} row 7, column 30")
    assert square[6][29] in under_the_lens(page)
    overview.click(position=spot_of(overview, 39, 20, 39))
    expect(tip).to_have_text("Empty row 39, column 20")
    page.keyboard.press("ArrowRight")  # a click leaves the arrows to the player
    expect(page.locator(".counter")).to_have_text("Step 1521 of 1521")

    page.get_by_role("application").focus()
    for key in "ArrowUp", "ArrowUp", "ArrowLeft":
        page.keyboard.press(key)
    expect(tip).to_have_text(f"{square[37][18]} row 38, column 19")
    expect(page.locator(".counter")).to_have_text("Step 1521 of 1521")
    assert_accessible(page)


def test_the_finders_link_opens_with_its_picture_marked_under_the_lens(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/100/index.html", **PHONE)
    page.get_by_label("Find a number").fill("7777")
    page.get_by_role("link", name="Turn 1 removes it").click()
    for _ in "followed", "reloaded":
        expect_whole_in_view(page, ".board .picked")
        mark = page.locator(".board .picked").bounding_box()
        digits = page.locator(".board").get_by_text("7777", exact=True).first.bounding_box()
        assert 0 < digits["y"] - mark["y"] < mark["height"] and abs(digits["x"] - mark["x"]) < 9
        page.reload()
    press(page, "Next step")
    page.reload()
    expect(page.locator(".counter")).to_have_text("Turn 2 of 101")
    expect(page.locator(".picked")).to_have_count(0)


def test_a_solutions_big_picture_tells_its_numbers(new_page, on_disk):
    page = new_page(f"{on_disk}magic/39/index.html", **LAPTOP)
    whole, square = page.locator(".whole"), closed_form(39)
    whole.hover(position=spot_of(whole, 1, 39, 39))
    expect(whole.locator(".tip")).to_have_text(f"{square[0][38]} row 1, column 39")
    expect_whole_in_view(page, ".whole .tip")
    page.mouse.move(0, 0)
    for key in "ArrowDown", "ArrowDown", "ArrowRight":
        whole.press(key)
    expect(page.locator(".found")).to_contain_text(f"Step {square[1][1]} places it")


def test_any_figures_cells_can_be_read(new_page, project):
    figures = ["magic/39?still", "copperfield/30#step-1", "magic/3?answer=8.1.6_3.5.7_4.-77777.2"]
    project.write("content/en/tutorials/a.md", "\n\n".join(f"![](puzzle:{f})" for f in figures))
    page = new_page()
    answer_from(project, page)
    page.goto(f"{HOST}tutorials/a/")
    square, plan, wrong = page.locator(".sitegen-figure").all()

    def expect_tip(figure, keys, text):
        for key in keys.split():
            figure.get_by_role("application").press(f"Arrow{key}")
        expect(figure.locator(".tip:visible")).to_have_text(text)

    expect_tip(square, "Up Down Right Right", f"{closed_form(39)[1][2]} row 2, column 3")
    expect_tip(wrong, "Up Down Down Right", "-77777 row 3, column 2")
    expect_tip(plan, "Up Down", "31 row 2, column 1")
    press(plan, "Next step")
    expect(plan.locator(".legend")).to_have_text("the finger may be here")
    picture = plan.get_by_role("application")
    picture.hover(position=spot_of(picture, 29, 29, 30))
    expect(picture.locator(".tip")).to_have_text("Empty row 29, column 29")
