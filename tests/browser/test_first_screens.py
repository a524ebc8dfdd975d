"""Home, a gallery and a solution each open on their board, with one main action."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import (
    LAPTOP,
    PHONE,
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    cell_on_screen,
    expect_whole_in_view,
    switch_language,
)
from support.rules import closed_form

SOLUTIONS = ["magic/1", "magic/9", "magic/39", "copperfield/2", "copperfield/6/shortest"]
SOLUTIONS += ["copperfield/12/rings", "copperfield/99/shortest"]


@pytest.fixture(params=["phone", "phone zh/", "laptop", "laptop zh/"])
def first_screen(request, new_page, on_disk):
    screen, _, home = request.param.partition(" ")
    page = new_page(**(PHONE if screen == "phone" else LAPTOP))

    def opened(folder):
        page.goto(f"{on_disk}{home}{folder}index.html")
        assert_uncrowded(page)
        expect(page.locator(".primary")).to_have_count(1)
        expect_whole_in_view(page, "h1", ".idea", ".primary")
        return page

    return opened


def expect_whole_board(page, selector):
    expect_whole_in_view(page, selector)
    assert page.locator(selector).bounding_box()["width"] >= 200


def test_home_shows_a_board_and_where_to_start(first_screen):
    page = first_screen("")
    expect_whole_board(page, "#showpiece svg")
    assert "65" in page.inner_text(".idea")
    start = page.locator(".primary").bounding_box()
    page.mouse.click(*cell_on_screen(page.locator("#showpiece"), 0, 0))
    expect_whole_in_view(page, "#showpiece figcaption")
    assert page.locator(".primary").bounding_box() == start


@pytest.mark.parametrize("screen", [PHONE, LAPTOP, {"width": 667, "height": 375}])
def test_a_gallery_fits_one_screen_and_any_solution_is_two_taps_away(new_page, on_disk, screen):
    page = new_page(**screen, has_touch=True)
    for gallery, method, solution in ("magic", 0, "magic/31"), ("zh/copperfield", 2, "57/shortest"):
        page.goto(f"{on_disk}{gallery}/index.html")
        expect_whole_in_view(page, "h1", ".wall li:visible", ".size-picker summary")
        assert_no_wider_than_the_screen(page)
        page.locator(".size-picker summary").nth(method).tap()
        page.get_by_role("link", name=re.search(r"\d+", solution)[0], exact=True).tap()
        expect(page).to_have_url(re.compile(f"{solution}/index.html$"))


def test_home_is_no_wider_than_the_narrowest_phone_whatever_it_adds_up(new_page, on_disk):
    page = new_page(f"{on_disk}index.html", 320, 480)
    for row in range(5):
        page.mouse.click(*cell_on_screen(page.locator("#showpiece"), row, row))
        expect(page.locator("#showpiece strong")).to_contain_text("= 65")
        assert_no_wider_than_the_screen(page)


def test_a_solution_shows_its_board_its_idea_and_the_way_to_its_steps(first_screen):
    for address in SOLUTIONS:
        page = first_screen(f"{address}/")
        expect_whole_board(page, ".whole > svg")
        expect(page.locator(".primary")).to_have_attribute("href", "steps/index.html")
        if address.startswith("magic"):
            total = sum(closed_form(int(address.split("/")[1]))[0])
            assert re.findall(r"\d+", page.inner_text(".idea"))[-1] == str(total)


@pytest.mark.parametrize(
    ("address", "problem", "limit"),
    [("magic/5", "Luogu P2615", "39"), ("copperfield/4", "SGU 109", "100")],
)
def test_a_solution_names_its_problem(new_page, on_disk, address, problem, limit):
    page = new_page(f"{on_disk}{address}/index.html", **PHONE, java_script_enabled=False)
    assert problem in page.title()
    page.locator("summary", has_text=problem).click()
    expect(page.locator("dt")).to_have_text(["Input", "Output"])
    expect(page.locator("dd").first).to_contain_text(limit)


def test_the_three_plans_are_compared_on_their_buttons(new_page, on_disk):
    page = new_page(**PHONE)
    for n in 6, 7:
        page.goto(f"{on_disk}copperfield/{n}/rings/index.html")
        counts = [n + 1, n - n % 2, n - 1]
        expect(page.locator(".methods small")).to_have_text([f"{k} turns" for k in counts])


def test_each_tap_on_home_adds_up_another_line_through_the_cell(new_page, on_disk):
    page, square = new_page(f"{on_disk}index.html", **PHONE), closed_form(5)
    board = page.locator("#showpiece")

    def expect_line(name, cells):
        terms = [square[row][column] for row, column in cells]
        said = f"{' + '.join(map(str, terms))} = {sum(terms)}"
        expect(board.locator("strong")).to_have_text(said)
        expect(board.locator("figcaption")).to_contain_text(name)
        veiled = board.locator(".veil").evaluate_all(
            "all => all.map(({ x, y }) => [y.baseVal.value / 10, x.baseVal.value / 10])"
        )
        lit = [(r, c) for r in range(5) for c in range(5) if [r, c] not in veiled]
        assert lit == cells

    for (row, column), name, cells in [
        ((1, 3), "Row 2", [(1, c) for c in range(5)]),
        ((1, 3), "Column 4", [(r, 3) for r in range(5)]),
        ((1, 3), "Diagonal", [(r, 4 - r) for r in range(5)]),
        ((0, 1), "Row 1", [(0, c) for c in range(5)]),
        ((4, 0), "Column 1", [(r, 0) for r in range(5)]),
        ((3, 3), "Diagonal", [(r, r) for r in range(5)]),
    ]:
        page.mouse.click(*cell_on_screen(board, row, column))
        expect_line(name, cells)
    page.get_by_role("application").press("ArrowDown")
    expect_line("Row 5", [(4, c) for c in range(5)])
    switch_language(page)
    expect_line("第 5 行", [(4, c) for c in range(5)])


def test_a_phones_menu_holds_the_places_and_closes_again(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/4/index.html", **PHONE)
    places, menu = page.locator(".places a"), page.get_by_label("Menu")
    expect(places.first).to_be_hidden()
    for leave in lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(5, 600):
        menu.click()
        expect_whole_in_view(page, ".places a")
        leave()
        expect(places.first).to_be_hidden()
    menu.click()
    page.get_by_role("link", name="Be the magician").click()
    expect(page.locator(".path [aria-current]")).to_have_text("Practise")
