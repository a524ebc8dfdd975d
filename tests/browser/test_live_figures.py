"""The figures that a reader drives. What they should show comes from the rules."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from support.pages import PHONE, cell_on_screen, numbers_on
from support.rules import adjacent, closed_form, walked

# The cells in which one stroke of the drawing passes through all these points, from the centre.
MARKED = """(board, [points, n]) => {
  const paths = [...board.querySelectorAll("g[fill=none] path[stroke]")];
  const isMarked = (cell) => paths.some((path) => points.every(([x, y]) => path.isPointInStroke(
    new DOMPoint((cell - 1) % n * 10 + 5 + x, Math.floor((cell - 1) / n) * 10 + 5 + y))));
  return Array.from({ length: n * n }, (_, index) => index + 1).filter(isMarked);
}"""


@pytest.fixture
def lesson(new_page, on_disk):
    def opened(puzzle, home="", **options):
        options = {**PHONE, "has_touch": True, **options}
        return new_page(f"{on_disk}{home}{puzzle}/lesson/index.html", **options)

    return opened


def boxed(board, n):
    return board.evaluate(MARKED, [[[4.2, 0], [4.2, 4.2]], n])


def circled(board, n):
    return board.evaluate(MARKED, [[[4.2, 0], [-3, -3]], n])


def numbers_in(element):
    return [int(found) for found in re.findall(r"\d+", " ".join(element.all_inner_texts()))]


def tap(board, row, column):
    board.evaluate("(board) => board.scrollIntoView({ block: 'center' })")
    board.page.touchscreen.tap(*cell_on_screen(board, row, column))


def tap_button(figure, name):
    figure.get_by_role("button", name=name, exact=True).tap()


def test_a_step_figure_steps_in_place_and_returns(lesson):
    page = lesson("magic")
    figure = page.locator('.sitegen-figure[data-step="4"]')
    square = [number for row in closed_form(5) for number in row]
    board, own = figure.locator(".stepped-board"), figure.inner_text()
    tap_button(figure, "Next step")
    figure.get_by_role("button", name="Next step").press("ArrowRight")
    assert numbers_on(board) == [number for number in square if number <= 6]
    assert boxed(board, 5) == [square.index(6) + 1]
    assert "6 goes in row 3, column 2" in figure.inner_text()
    link = figure.get_by_role("link").get_attribute("href")
    assert link.endswith("magic/5/steps/index.html#step-6")

    for _ in range(7):
        page.keyboard.press("ArrowLeft")
    assert numbers_on(board) == [] and "0 / 25" in figure.inner_text()
    tap_button(figure, "Back to this figure’s own step")
    assert figure.inner_text() == own
    expect(board).to_be_hidden()


def test_anyones_answer_steps_to_its_fault(lesson):
    figure = lesson("copperfield").locator(".sitegen-figure[data-step]:not([data-method])")
    there = {2, 3, 4, 6, 7, 8}
    fingers = walked(3, walked(3, {1}, 3, set(range(1, 10))), 5, there)
    tap_button(figure, "Next step")
    board = figure.locator(".stepped-board")
    assert (set(numbers_on(board)), circled(board, 3)) == (there, sorted(fingers))
    link = figure.get_by_role("link").get_attribute("href")
    assert link.endswith("check/index.html#n=3&answer=3.1.5.9_5.2.4.6.8&step=2-moves")
    for _ in range(3):
        figure.get_by_role("button", name="Next step").press("Enter")
    assert "2 pictures left: 3, 7" in figure.inner_text()


@pytest.mark.parametrize("n", [3, 7])
def test_the_wrap_around_from_each_corner_and_edge(lesson, n):
    figure, square = lesson("magic").locator(".wrap"), closed_form(n)
    board = figure.locator(".board")
    tap_button(figure, f"n = {n}")
    for r, c in product([0, n // 2, n - 1], repeat=2):
        tap(board, r, c)
        up, right = (r - 1) % n, (c + 1) % n
        assert boxed(board, n) == [up * n + right + 1]
        worked = figure.locator("dd > :last-child").all_inner_texts()
        assert worked == [f"= ({r + 1}-2+{n})%{n}+1 = {up + 1}", f"= {c + 1}%{n}+1 = {right + 1}"]
        says, number = figure.locator(".readout").inner_text(), square[r][c]
        assert f"row {up + 1}, column {right + 1}." in says
        assert ("stays on the board" in says) == (r > 0 and c < n - 1)
        assert (f"{number + 1} goes below" in says) == (number % n == 0 and number < n * n)
    board.press("ArrowUp")
    assert boxed(board, n) == [(n - 3) * n + 1]


@pytest.mark.parametrize("n", [5, 9])
def test_the_split_square_adds_up_any_line(lesson, n):
    figure = lesson("magic").locator(".runs")
    square = [number for row in closed_form(n) for number in row]
    tap_button(figure, f"n = {n}")
    whole, runs, places = figure.locator(".board").all()
    assert numbers_on(whole) == square
    split = list(zip(numbers_on(runs), numbers_on(places), strict=True))
    assert split == [divmod(number - 1, n) for number in square]

    def assert_shows(cells):
        assert [boxed(board, n) for board in (whole, runs, places)] == [list(cells)] * 3
        numbers = [square[cell - 1] for cell in cells]
        a, b = zip(*(split[cell - 1] for cell in cells), strict=True)
        shown = [numbers_in(row.locator("td")) for row in figure.locator("tr").all()]
        assert shown == [[*values, sum(values)] for values in (numbers, a, b)]
        says = figure.locator(".readout").inner_text()
        assert f"{n} × {sum(a)} + {sum(b)} + {n} = {n * (n * n + 1) // 2}." in says
        assert says.count("every value once") == sum(len(set(values)) == n for values in (a, b))

    tap(places, 2, 3)
    assert_shows(range(2 * n + 1, 3 * n + 1))
    tap_button(figure, "Column")
    assert_shows(range(4, n * n + 1, n))
    runs.press("ArrowLeft")
    assert_shows(range(3, n * n + 1, n))
    tap_button(figure, "Diagonal ↘")
    assert_shows(range(1, n * n + 1, n + 1))
    tap_button(figure, "Diagonal ↗")
    assert_shows(range(n, n * n, n - 1))


def test_where_the_finger_can_be_for_each_k(lesson):
    figure = lesson("copperfield").locator(".reach")
    board, says = figure.locator(".board"), figure.locator(".readout")
    slider = figure.get_by_role("slider")
    slider.press("Home")
    for moves in range(13):
        places = walked(6, {1}, moves, set(range(1, 37)))
        assert circled(board, 6) == sorted(places)
        assert numbers_in(says) == [len(places)]
        slider.press("ArrowRight")

    slider.fill("5")
    tap_button(figure, "One more")
    for (r, c), reason in {
        (0, 1): "cannot be on 2, which is dark",
        (3, 5): "24 has the right colour, but is 8 moves away",
        (3, 3): "22 is at distance 6, so there is no move to spare",
        (1, 1): "8 is at distance 2. The other 4 moves",
    }.items():
        tap(board, r, c)
        assert reason in says.inner_text()


@pytest.mark.parametrize("method", ["Shortest", "Rings"])
def test_the_spectators_really_walk_and_meet_only_at_the_end(lesson, site, method):
    figure = lesson("copperfield").locator(".spectators")
    answer = (site / f"copperfield/6/{method.lower()}/answer.txt").read_text()
    plan = [[int(word) for word in line.split()] for line in answer.splitlines()]
    there, before = set(range(1, 37)), None
    tap_button(figure, method)
    for turn, (moves, *removed) in enumerate(plan, start=1):
        pair = [int(text) for text in figure.locator(".spectator").all_text_contents()]
        if before:
            assert all(to in adjacent(6, at, there) for at, to in zip(before, pair, strict=True))
        else:
            assert set(pair) <= walked(6, {1}, moves, there)
        (r, c), (other_r, other_c) = (divmod(picture - 1, 6) for picture in pair)
        gap = abs(r - other_r) + abs(c - other_c)
        assert gap == 2 * (len(plan) - turn)
        assert numbers_in(figure.locator(".bar")) == list(range(2 * len(plan) - 2, -1, -2))
        assert figure.locator(".bar.past").count() == turn
        said = [moves, *pair, gap] if gap else [moves, pair[0], turn]
        assert numbers_in(figure.locator(".readout"))[: len(said)] == said
        there, before = there - set(removed), pair
        figure.get_by_role("button", name="One more").press("Enter")


def test_the_spectators_hold_still_for_reduced_motion(lesson):
    page = lesson("copperfield", reduced_motion="no-preference")
    expect(page.locator(".spectator").first).to_have_css("animation-name", "arrive")
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".spectator").first).to_have_css("animation-name", "none")


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_paper_shows_what_a_browser_without_scripts_does(lesson, puzzle):
    plain, driven = lesson(puzzle, java_script_enabled=False), lesson(puzzle)
    assert plain.locator(".prose button").count() == 0
    for live in plain.locator(".live").all():
        expect(live.locator("svg").first).to_be_visible()
    expect(driven.locator(".live .sitegen-figure:visible")).to_have_count(0)

    driven.get_by_role("button", name="Next step").first.tap()
    for page in plain, driven:
        page.emulate_media(media="print")
    pictures = [page.locator(".prose svg:visible").count() for page in (plain, driven)]
    words = [page.inner_text(".prose").split() for page in (plain, driven)]
    assert pictures[0] == pictures[1] and words[0] == words[1]


@pytest.mark.parametrize("home", ["", "zh/"])
def test_no_formula_breaks_or_scrolls_on_a_phone(lesson, home):
    page = lesson("magic", home)
    misfits = page.locator(".prose :not(pre) > code, .formula, .working span").evaluate_all(
        """(all) => all.filter((formula) => {
          const { height } = formula.getBoundingClientRect();
          const isBroken = height > 2 * parseFloat(getComputedStyle(formula).fontSize);
          const isTooWide = formula.scrollWidth > formula.clientWidth;
          return isTooWide || (isBroken && !formula.matches(".formula"));
        }).map((formula) => formula.textContent)"""
    )
    assert misfits == [] and page.locator("code", has_text="(x-2+n)%n+1").count() == 2


def test_an_authors_figures_step_wherever_a_button_may_stand(new_page, project):
    project.write(
        "content/en/tutorials/mine.md",
        "In a sentence ![](puzzle:copperfield/3?answer=8.4.6_13.9&rules=neerc#step-0)"
        " and in [![a link](puzzle:magic/3#step-2)](https://example.org).\n\n"
        "![](puzzle:magic/13#step-168)\n\n"
        '<div class="live" data-figure="spectators">No plan is here.</div>\n',
    )
    project.build()
    page = new_page((project.output / "tutorials/mine/index.html").as_uri(), has_touch=True)
    inline, linked, large = page.locator(".sitegen-figure").all()
    tap_button(inline, "Next step")
    assert circled(inline.locator(".stepped-board"), 3) == [1, 3, 5, 7, 9]
    tap_button(large, "Next step")
    assert numbers_on(large.locator(".stepped-board")) == [
        n for row in closed_form(13) for n in row
    ]
    assert linked.get_by_role("button").count() == 0
    expect(page.get_by_text("No plan is here.")).to_be_visible()
