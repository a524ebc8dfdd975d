"""Playing a solution by hand, under #try."""

import random
import re

import pytest
from playwright.sync_api import expect

from sitegen._drawing.palette import ALERT
from support.pages import (
    LAPTOP,
    PHONE,
    assert_uncrowded,
    cell_on_screen,
    expect_whole_in_view,
    numbers_on,
    press,
)
from support.paper import printed
from support.pictures import Picture
from support.rules import adjacent, closed_form

SQUARE, TRICK = "magic/5/steps/index.html#try", "copperfield/3/rings/steps/index.html#try"


def shown(page):
    return numbers_on(page.locator("#try .board"))


def status(page):
    return page.locator("#try .status")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tap(page, row, column, times=1):
    """Click a cell of the board, counting from 1."""
    x, y = cell_on_screen(page.locator("#try .board"), row - 1, column - 1)
    page.mouse.click(x, y, click_count=times)


def test_filling_the_square(new_page, on_disk):
    page = new_page(f"{on_disk}magic/3/steps/index.html#try")
    tap(page, 1, 2)
    expect(status(page)).to_contain_text("Where does 2 go? Right.")
    tap(page, 2, 2)
    expect(status(page)).to_contain_text("Not there. Rule 1")
    assert shown(page) == [1]
    keys(page, "ArrowDown", "ArrowRight", "Enter")
    assert shown(page) == [1, 2]
    press(page, "Show me")
    expect(status(page)).to_contain_text(
        "Where does 4 go? Rule 4: the cell up and right of 3 is taken"
    )
    for row, column in (3, 1), (2, 2), (1, 3), (2, 3), (1, 1), (3, 2):
        tap(page, row, column)
    expect(status(page)).to_contain_text("The square is complete.")
    assert shown(page) == [number for row in closed_form(3) for number in row]


def test_playing_the_trick(new_page, on_disk):
    page = new_page(on_disk + TRICK)
    keys(page, "ArrowLeft")
    expect(status(page)).to_contain_text("3 moves left Move to a picture beside your finger")
    keys(page, "ArrowRight")
    tap(page, 1, 3)
    expect(status(page)).to_contain_text("1 move left Your finger is on 3")
    keys(page, "ArrowDown")
    expect(status(page)).to_contain_text("Turn 2 of 2: 5 moves left You stopped on 6")
    keys(page, "ArrowUp")
    expect(status(page)).to_contain_text("still there: 5.")
    press(page, "Wander for me")
    expect(status(page)).to_contain_text("Caught: you are on 5!")


def test_the_arrows_work_after_any_button(new_page, on_disk):
    page = new_page(on_disk + SQUARE)
    press(page, "Show me")
    keys(page, "ArrowUp", "ArrowRight", "Enter")
    assert shown(page) == [1, 2]
    press(page, "Start again")
    keys(page, "ArrowRight", "ArrowRight", "Enter")
    assert shown(page) == [1]
    page.goto(on_disk + TRICK)
    press(page, "Start again")
    keys(page, "ArrowDown")
    expect(status(page)).to_contain_text("Your finger is on 4")


def test_the_cursor_shows_only_for_keys_and_gives_way_to_a_mistake(new_page, on_disk):
    page = new_page(on_disk + SQUARE)
    cursor = page.locator("#try .cursor")
    expect(cursor).to_have_count(0)
    keys(page, "Enter")
    expect(status(page)).to_contain_text("Row 1, column 1: empty.")
    expect(cursor).to_be_visible()
    keys(page, "Enter")
    expect(status(page)).to_contain_text("Not there.")
    expect(cursor).to_have_count(0)
    svg = page.locator("#try .board svg").evaluate("(svg) => svg.outerHTML")
    assert Picture(svg).boxed(ALERT) == {(0, 0)}


@pytest.mark.parametrize(
    ("path", "cells", "reply"),
    [
        (SQUARE, [(1, 3)], "Where does 2 go? Right."),
        (TRICK, [(1, 2)], "2 moves left Your finger is on 2"),
        # The last of these moves the lens from under the pointer.
        ("copperfield/39/steps/index.html#try", [(1, c) for c in range(2, 10)], "is on 9"),
    ],
)
def test_a_double_click_is_one_choice(new_page, on_disk, path, cells, reply):
    page = new_page(on_disk + path)
    for cell in cells:
        tap(page, *cell, times=2)
    expect(status(page)).to_contain_text(reply)
    tap(page, *cells[-1])  # some browsers count no clicks
    expect(status(page)).to_contain_text(reply)


@pytest.mark.parametrize(("puzzle", "column"), [("magic", 20), ("copperfield", 1)])
def test_starting_again_brings_the_lens_back(new_page, on_disk, puzzle, column):
    page = new_page(f"{on_disk}{puzzle}/39/steps/index.html#try")
    labels = page.locator("#try .board .labels text")  # a row's number, then a column's, in turn
    page.locator("#try .overview").click()
    expect(labels.first).not_to_have_text("1")
    press(page, "Start again")
    expect(labels.first).to_have_text("1")
    assert str(column) in labels.all_text_contents()[1::2]


@pytest.mark.parametrize(
    ("path", "moves", "english", "chinese"),
    [
        (SQUARE, [(1, 3), (5, 4), (4, 5)], "Where does 4 go?", "4 应该填在哪里"),
        (
            TRICK,
            [(1, 2), (2, 2), (2, 3), (2, 2)],
            "4 moves left Your finger is on 5",
            "还要走 4 步",
        ),
    ],
)
def test_progress_outlasts_a_reload_back_and_a_change_of_language(
    new_page, root, path, moves, english, chinese
):
    page = new_page(root + path)
    for cell in moves:
        tap(page, *cell)
    board = shown(page)
    page.reload()
    expect(status(page)).to_contain_text(english)
    page.locator(".path [data-stop=why]").click()
    page.go_back()
    expect(status(page)).to_contain_text(english)
    page.get_by_role("link", name="中文").first.click()
    expect(status(page)).to_contain_text(chinese)
    assert shown(page) == board
    press(page, "重新开始")
    page.reload()
    expect(status(page)).to_contain_text(re.compile("^(1 应该|第 1 轮)"))


@pytest.mark.parametrize("solution", ["magic/5", "magic/39", "copperfield/10", "copperfield/39"])
def test_board_question_and_reply_share_a_phones_screen(new_page, on_disk, solution):
    for width, height in (375, 667), (667, 375):
        page = new_page(f"{on_disk}{solution}/steps/index.html", width, height)
        page.locator(".path [data-stop=play]").click()
        for _ in "before a move", "after one":
            expect_whole_in_view(page, "#try .viewer", "#try .status", "#try .buttons")
            page.locator("#try .buttons button").first.dispatch_event("click")


@pytest.mark.parametrize("n", [5, 39])
def test_printing_gives_one_blank_square(new_page, on_disk, n):
    page = new_page(f"{on_disk}magic/{n}/steps/index.html#try")
    press(page, "Show me")
    (sheet,) = printed(page)
    assert "Name" in sheet and "Top right corner" in sheet
    labels = sheet.split("or else below")[1].split()
    assert sorted(map(int, labels)) == sorted(2 * list(range(1, n + 1)))
    expect(status(page)).to_contain_text("Where does 2 go?")


def test_printing_the_trick_gives_a_sheet_for_a_plan_and_watching_gives_the_steps(
    new_page, on_disk
):
    page = new_page(f"{on_disk}copperfield/6/steps/index.html#try")
    (sheet,) = printed(page)
    assert "Turn 7: K =" in sheet and "36" in sheet and "Remove pictures" not in sheet
    page.locator(".path [data-stop=watch]").click()
    steps = " ".join(printed(page))
    assert "Remove pictures" in steps and "Name" not in steps


# Tap each cell, counting from 0, and give what is said and drawn after it.
TAPS = """(cells) => cells.map(([row, column]) => {
  const board = document.querySelector("#try .board");
  const { x, y } = new DOMPoint(column * 10 + 5, row * 10 + 5)
    .matrixTransform(board.firstChild.getScreenCTM());
  board.dispatchEvent(new MouseEvent("click", { clientX: x, clientY: y }));
  const rules = [...document.querySelectorAll("#try .rules li")];
  const rule = rules.findIndex((item) => item.matches("[aria-current=true]")) + 1;
  return [document.querySelector("#try .status").textContent, board.innerHTML, rule];
})"""


def rule_after(n, cells, number):
    """Which rule places the next number, and the words that must explain it."""
    r, c = cells[number]
    if r == 0:
        return (1, "bottom row, one column to the right") if c < n - 1 else (3, "directly below it")
    if c == n - 1:
        return 2, "first column, one row up"
    return 4, "is empty" if cells[number + 1] == (r - 1, c + 1) else "is taken"


@pytest.mark.parametrize("n", [3, 5, 9])
def test_each_rule_is_told_when_first_needed_and_after_any_mistake(new_page, on_disk, n):
    page = new_page(f"{on_disk}magic/{n}/steps/index.html#try")
    expect(status(page)).to_contain_text(f"Place 1 to {n * n} so that")
    cells = {k: (r, c) for r, row in enumerate(closed_form(n)) for c, k in enumerate(row)}
    known = set()
    for k in range(1, n * n):
        wrong = k + 2 if k + 2 <= n * n else 1
        right, mistake = page.evaluate(TAPS, [cells[k], cells[wrong]])
        rule, words = rule_after(n, cells, k)
        for says, _, marked in [mistake] if words in known else [right, mistake]:
            assert f"Where does {k + 1} go?" in says and f"Rule {rule}" in says and words in says
            assert f" {k} is " in says and marked == rule
        if words in known:
            assert f"{k} goes in row {cells[k][0] + 1}, column {cells[k][1] + 1}" in right[0]
        assert ("already holds 1." if wrong == 1 else "Not there.") in mistake[0]
        known.add(words)
    [(says, _, _)] = page.evaluate(TAPS, [cells[n * n]])
    assert says.endswith(f"adds up to {n * (n * n + 1) // 2}.")


@pytest.mark.parametrize("solution", ["2", "4", "5/rings", "6/shortest"])
def test_the_trick_offers_every_legal_move_and_counts_truly(new_page, site, solution):
    folder = site / "copperfield" / solution
    lines = (folder / "answer.txt").read_text().splitlines()
    plan, n = [list(map(int, line.split())) for line in lines], int(solution[0])
    page = new_page((folder / "steps/index.html").as_uri() + "#try")
    chance, there, finger = random.Random(n), set(range(1, n * n + 1)), 1
    for turn, (moves, *removed) in enumerate(plan, start=1):
        for left in reversed(range(moves)):
            finger = chance.choice(sorted(adjacent(n, finger, there)))
            [(says, svg, _)] = page.evaluate(TAPS, [divmod(finger - 1, n)])
            if left:
                assert f"Turn {turn} of {len(plan)}: {left} move" in says
                assert says.endswith(f"is on {finger}.")
            else:
                there -= set(removed)
                assert f"stopped on {finger}." in says and f"removes {len(removed)} pic" in says
            picture, gone = Picture(svg), set() if left else set(removed)
            assert picture.ringed() == {divmod(p - 1, n) for p in adjacent(n, finger, there)}
            assert picture.slashed(ALERT) == {divmod(p - 1, n) for p in gone}
            assert set(picture.tiles) == {divmod(p - 1, n) for p in there | gone}
    assert says.startswith(f"Caught: you are on {finger}!")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
@pytest.mark.parametrize("path", ["magic/3", "zh/copperfield/3/rings"])
def test_try_opens_on_its_board_and_ends_on_the_way_to_watch(new_page, on_disk, path, screen):
    page = new_page(f"{on_disk}{path}/steps/index.html#try", **screen)
    main = page.locator("main .primary:visible")
    while main.get_attribute("href") is None:
        expect_whole_in_view(page, "#try .board", "#try .status", "main .primary:visible")
        assert_uncrowded(page)
        main.dispatch_event("click", {"detail": 1})
    expect_whole_in_view(page, "#try .board", "main .primary:visible")
    main.click()
    expect(page.locator("#try")).to_be_hidden()
    expect(page.locator("#player .controls")).to_be_visible()


def test_progress_outlasts_a_step_from_the_list(new_page, on_disk):
    page = new_page(on_disk + SQUARE)
    for _ in range(3):
        press(page, "Show me")
    page.goto(on_disk + SQUARE.replace("#try", "#step-7"))
    page.reload()
    page.goto(on_disk + SQUARE)
    page.reload()
    assert shown(page) == [1, 3, 2]
    page.goto(on_disk + SQUARE.replace("5", "3"))
    assert shown(page) == []
