"""Every state of each live figure, drawn and told, held to the independent rules."""

import re
from itertools import product

import pytest

from sitegen._drawing.palette import ALERT, INK
from support.pictures import Picture, subpaths
from support.programs import ROOT
from support.rules import adjacent, closed_form, sweep, walked

# A figure on a blank page, with ways to work it and to read it.
FIGURE = """([puzzle, name, stills]) => {
  const still = document.createElement("div");
  still.innerHTML = stills;
  const owner = ours.puzzleNamed(puzzle);
  const figure = ours.FIGURES[puzzle][name](still, owner);
  document.body.replaceChildren(figure);
  const all = (selector) => [...figure.querySelectorAll(selector)];
  self.press = (label) => all("button").find((each) => each.textContent === label).click();
  self.slide = (value) => {
    all("[type=range]")[0].value = value;
    all("[type=range]")[0].dispatchEvent(new Event("input"));
  };
  self.tap = ([row, column]) => {
    const [board] = all(".board");
    const { x, y } = new DOMPoint(column * 10 + 5, row * 10 + 5)
      .matrixTransform(board.firstChild.getScreenCTM());
    board.dispatchEvent(new MouseEvent("click", { clientX: x, clientY: y }));
  };
  self.read = () => ({
    boards: all(".board svg").map((svg) => svg.outerHTML),
    says: all(".readout")[0].textContent,
    parts: all("dd > :last-child, td, .bar, .spectator").map((part) => part.textContent),
    dial: all(".dial .counter")[0]?.textContent,
    marks: all("mark").map((mark) => mark.getAttribute("style").match(/#\\w+/)[0]),
    shares: all(".bar").map((bar) => Number(bar.style.getPropertyValue("--share"))),
    frontier: all(".frontier")[0]?.getAttribute("d"),
  });
}"""


@pytest.fixture
def figure(modules):
    def opened(puzzle, name, stills=""):
        page = modules("puzzles/index", "puzzles/figures")
        page.add_style_tag(path=ROOT / "templates/scripts/board/viewer.css")
        page.evaluate(FIGURE, [puzzle, name, stills])
        return page

    return opened


def after_each_tap(page, n):
    cells = list(product(range(n), repeat=2))
    seen = page.evaluate("(cells) => cells.map((cell) => (tap(cell), read()))", cells)
    return zip(cells, seen, strict=True)


def numbers_in(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def test_the_wrap_around_from_every_cell(figure):
    page = figure("magic", "wrap")
    for n in 3, 5, 7:
        page.evaluate("press", f"n = {n}")
        square = closed_form(n)
        for (r, c), seen in after_each_tap(page, n):
            picture, says = Picture(seen["boards"][0]), seen["says"]
            up, right = (r - 1) % n, (c + 1) % n
            assert picture.boxed(INK) == {(up, right)}
            leaving, arriving = ((r, c), (r - 1, c + 1)), ((up + 1, right - 1), (up, right))
            assert picture.arrows(ALERT) == {leaving, arriving}
            assert seen["parts"] == [
                f"= ({r + 1}-2+{n})%{n}+1 = {up + 1}",
                f"= {c + 1}%{n}+1 = {right + 1}",
            ]
            # In each formula, x or y has the colour of its cell, and so has the result.
            start, end = picture.tiles[r, c], picture.tiles[up, right]
            assert start != end and seen["marks"] == [start, start, end] * 2
            ways = {
                (False, False): "stays on the board",
                (True, False): "leaves by the top",
                (False, True): "leaves on the right",
                (True, True): "crosses both edges",
            }
            assert ways[r == 0, c == n - 1] in says
            assert numbers_in(says)[:4] == [r + 1, c + 1, up + 1, right + 1]
            number, found = square[r][c], picture.numbers(INK)[up, right]
            assert found == square[up][right] and "empty" not in says
            if number == n * n:
                assert f"{number} is the last number" in says
            elif found < number:
                assert f"{found} was placed there earlier, so {number + 1} goes below" in says
            else:
                assert f"{found} stands there, one move after {number}." in says


def test_the_split_square_along_every_line(figure):
    page = figure("magic", "runs")
    for n in 3, 5, 7, 9:
        page.evaluate("press", f"n = {n}")
        square = closed_form(n)
        lines = [
            *(("Row", f"row r = {i}", [(i, c) for c in range(n)]) for i in range(n)),
            *(("Column", f"column c = {i}", [(r, i) for r in range(n)]) for i in range(n)),
            ("Diagonal ↘", "", [(i, i) for i in range(n)]),
            ("Diagonal ↗", "", [(i, n - 1 - i) for i in range(n)]),
        ]
        choose = "(lines) => lines.map(([kind, , cells]) => (press(kind), tap(cells[1]), read()))"
        for (_, name, cells), seen in zip(lines, page.evaluate(choose, lines), strict=True):
            whole, runs, places = boards = [Picture(svg) for svg in seen["boards"]]
            assert [board.boxed(INK) for board in boards] == [set(cells)] * 3
            shown = [[board.numbers(INK)[cell] for cell in cells] for board in boards]
            numbers = [square[r][c] for r, c in cells]
            a, b = [(k - 1) // n for k in numbers], [(k - 1) % n for k in numbers]
            assert shown == [numbers, a, b]
            table = numbers_in(" ".join(seen["parts"]))
            assert table == [value for row in shown for value in (*row, sum(row))]
            # One colour for each value of a, and so for each run.
            assert whole.tiles == runs.tiles
            for board, values in (runs, a), (places, b):
                colours = {(board.tiles[cell], v) for cell, v in zip(cells, values, strict=True)}
                assert len(colours) == len(dict(colours)) == len(set(values))
            said = f"{spread('runs', a)} {spread('places', b)} "
            total = f"{name} adds up to {n} × {sum(a)} + {sum(b)} + {n} = {n * (n * n + 1) // 2}."
            assert seen["says"].startswith(said) and seen["says"].endswith(total)


def spread(what, values):
    taken = sorted(set(values))
    if len(taken) == len(values):
        return f"The {what} take every value once."
    if len(taken) == 1:
        return f"The {what} are all {taken[0]}."
    listed = ", ".join(map(str, taken))
    return f"The {what} take only the values {listed}, each {values.count(taken[0])} times."


def test_the_reach_of_every_k_and_the_reason_for_every_picture(figure):
    page, n = figure("copperfield", "reach"), 6
    board = set(range(1, n * n + 1))
    for moves in range(2 * n + 1):
        page.evaluate("slide", moves)
        places = {divmod(picture - 1, n) for picture in walked(n, {1}, moves, board)}
        for (r, c), seen in after_each_tap(page, n):
            picture, number = Picture(seen["boards"][0]), r * n + c + 1
            where, _, why = seen["says"].partition(". ")
            assert picture.ringed() == places and seen["dial"] == f"K = {moves}"
            if moves:
                assert f"{len(places)} {('light', 'dark')[moves % 2]} pictures" in where
            if (r, c) in places:
                spare = [moves - r - c] if moves > r + c else []
                assert numbers_in(why) == [number, r + c, *spare]
                assert_is_a_way(picture, (r, c))
            elif (r + c + moves) % 2:
                assert f"cannot be on {number}, which is {('light', 'dark')[(r + c) % 2]}" in why
            else:
                assert f"{number} has the right colour, but is {r + c} moves away" in why
            assert picture.boxed(ALERT) == {(r, c)} - places
        # The frontier parts each picture at the finger's furthest from its neighbours beyond.
        furthest = [(r, moves - r) for r in range(n) if 0 <= moves - r < n]
        assert {middle(*edge) for edge in subpaths(seen["frontier"])} == {
            *((c + 1, r + 0.5) for r, c in furthest if c < n - 1),
            *((c + 0.5, r + 1) for r, c in furthest if r < n - 1),
        }


def middle(start, end):
    return (start[0] + end[0]) / 20, (start[1] + end[1]) / 20


def assert_is_a_way(picture, end):
    """The arrows lead from picture 1 to the end, with no move wasted."""
    inks = {ink for ink, _, _ in picture.strokes}
    hops, at = dict(hop for ink in inks for hop in picture.arrows(ink)), (0, 0)
    assert len(hops) == sum(end)
    for _ in hops:
        at = hops[at]
    assert at == end


@pytest.mark.parametrize("n", [3, 4, 5, 8])
def test_the_spectators_walk_by_the_rules_and_their_bound_is_true(figure, n):
    plan = sweep(n)
    answer = "_".join(".".join(map(str, line)) for line in plan)
    data = f'data-puzzle="copperfield" data-method="diagonal" data-n="{n}" data-answer="{answer}"'
    page = figure("copperfield", "spectators", f'<div class="sitegen-figure" {data}></div>')
    there, before = set(range(1, n * n + 1)), (1, 1)
    for turn, (moves, *removed) in enumerate(plan, start=1):
        seen = page.evaluate("(turn) => (slide(turn), read())", turn)
        one, other, *bars = map(int, seen["parts"])
        for start, end in zip(before, (one, other), strict=True):
            assert end in (walked(n, {1}, moves, there) if turn == 1 else adjacent(n, start, there))
        (r, c), (other_r, other_c) = divmod(one - 1, n), divmod(other - 1, n)
        gap = abs(r - other_r) + abs(c - other_c)
        assert gap >= 2 * n - 4 - 2 * (turn - 1)
        assert bars[turn - 1 :] == list(range(gap, -1, -2))
        assert seen["shares"] == pytest.approx([bar / (2 * n - 2) for bar in bars])
        assert seen["dial"] == f"Turn {turn} of {len(plan)}"
        picture = Picture(seen["boards"][0])
        assert set(picture.tiles) == {divmod(p - 1, n) for p in there}
        assert picture.slashed(ALERT) == {divmod(p - 1, n) for p in removed}
        if gap:
            bound = f"at least {gap // 2} more turns" if gap > 2 else "at least one more turn"
            assert bound in seen["says"] and turn + gap // 2 <= len(plan)
            assert numbers_in(seen["says"])[:4] == [moves, one, other, gap]
        else:
            assert numbers_in(seen["says"])[:2] == [moves, one]
            met = bars.index(0) + 1
            assert f"It took {met} turns" in seen["says"]
        there, before = there - set(removed), (one, other)
