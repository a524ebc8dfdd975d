"""The figures that a reader drives. What they should show comes from the rules."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import PHONE, cell_on_screen, numbers_on, switch_language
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
        page = new_page(f"{on_disk}{home}{puzzle}/lesson/index.html", **options)
        page.locator(".prose details").evaluate_all("(all) => all.map((fold) => fold.open = true)")
        return page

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
    expect(figure).to_contain_text("picture 3 with nowhere to move")


def test_thumb_and_keys_pick_a_cell(lesson):
    page = lesson("magic")
    board = page.locator(".wrap .board")
    tap(board, 2, 2)
    board.press("ArrowUp")
    assert boxed(board, 5) == [4]
    figure = page.locator(".runs")
    board = figure.locator(".board").last
    tap_button(figure, "Diagonal ↘")
    tap(board, 2, 2)
    assert boxed(board, 5) == [1, 7, 13, 19, 25]
    board.press("ArrowLeft")
    assert boxed(board, 5) == [11, 12, 13, 14, 15]


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_settings_outlast_a_link_a_reload_and_a_change_of_language(lesson, puzzle):
    page = lesson(puzzle)

    def boards():
        page.wait_for_selector(".ready", timeout=5000)
        shown = page.locator(".driven .board, .away .stepped-board")
        return shown.evaluate_all("(all) => all.map((board) => board.innerHTML)")

    before = boards()
    for control in page.locator(".driven :is(.chips, .dial) > button:last-child").all():
        control.dispatch_event("click")
    page.locator(".stepper .count + button").first.dispatch_event("click")
    changed = boards()
    assert len(changed) == len(before) + 1 and set(changed).isdisjoint(before)
    page.locator(".contents a").last.dispatch_event("click")
    page.reload()
    assert boards() == changed
    switch_language(page)
    assert boards() == changed


def test_the_terms_of_the_longest_line_stay_apart_on_the_narrowest_phone(lesson):
    figure = lesson("magic", width=320).locator(".runs")
    tap_button(figure, "n = 9")
    gaps = figure.locator("tr:first-child td:not(.total)").evaluate_all("""(cells) =>
      cells.map((cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return cell.clientWidth - text.getBoundingClientRect().width;
      })""")
    assert len(gaps) == 9 and min(gaps) >= 8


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
    misfits = page.locator(".prose :not(pre) > code, .formula, .wrapping span").evaluate_all(
        """(all) => all.filter((formula) => {
          const { height } = formula.getBoundingClientRect();
          const isBroken = height > 2 * parseFloat(getComputedStyle(formula).fontSize);
          const isTooWide = formula.scrollWidth > formula.clientWidth;
          return isTooWide || (isBroken && !formula.matches(".formula"));
        }).map((formula) => formula.textContent)"""
    )
    assert misfits == [] and page.locator("code", has_text="(x-2+n)%n+1").count() >= 2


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
