"""Each exercise is read as a pupil reads it, and worked out again by the independent rules."""

import re
from html import unescape
from itertools import combinations
from urllib.parse import parse_qs

import pytest

from sitegen._drawing.palette import ALERT, INK
from support.pictures import Picture
from support.projects import Project
from support.rules import adjacent, brute_force, closed_form, walked

# Lessons and teachers link to these. Add to them, but never change them.
ANCHORS = {
    "magic": "next-number four-rules whole-square line-sum remainder one-cell find-the-fault "
    "even-size",
    "copperfield": "where-is-the-finger out-of-reach what-may-go stranded last-turn "
    "find-the-fault own-plan two-spectators",
}


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class Board:
    """A picture's numbers and marks, by cell from 1."""

    def __init__(self, svg):
        picture = Picture(svg)
        left, _, side, _ = picture.view
        self.n = n = int(side + 2 * left + 0.01)  # less its margins

        def cells(places):
            return {row * n + column + 1 for row, column in places}

        self.numbers = {r * n + c + 1: number for (r, c), number in picture.numbers(INK).items()}
        self.ringed, self.crossed = cells(picture.ringed()), cells(picture.slashed(ALERT))
        self.boxed, self.faulty = cells(picture.boxed(INK)), cells(picture.boxed(ALERT))


class Exercise:
    def __init__(self, html):
        def texts(pattern):
            return [unescape(text).replace("\xa0", " ") for text in re.findall(pattern, html, re.S)]

        self.question, self.reason = texts("<p>([^<]+)</p>")
        (self.answer,) = texts('<p class="result">(.*?)</p>')
        self.working, self.listing = texts("<li>(.*?)</li>"), "".join(texts("<pre>(.*?)</pre>"))
        self.board, self.solved = map(Board, re.findall("<svg.*?</svg>", html))
        self.n, self.playback = self.board.n, texts('href="(.*?)"')[-1]
        self.given, self.result = numbers_in(self.question), numbers_in(self.answer)


def exercises_in(html):
    sections = re.findall(
        r'<section class="exercise">.*?<h2 id="(.*?)">(.*?)</section>', html, re.S
    )
    return {anchor: Exercise(section) for anchor, section in sections}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("exercises"))
    project.write("sitegen.toml", "[magic]\nmax_n = 9\n[copperfield]\nmax_n = 6\n")
    folders = [home + puzzle for home in ("", "zh/") for puzzle in ANCHORS]
    return {folder: project.render(f"{folder}/exercises/index.html") for folder in folders}


@pytest.fixture(scope="module")
def magic(pages):
    return exercises_in(pages["magic"])


@pytest.fixture(scope="module")
def trick(pages):
    return exercises_in(pages["copperfield"])


@pytest.mark.parametrize("puzzle", ANCHORS)
def test_both_languages_have_the_anchors_and_the_same_numbers(pages, puzzle):
    english, chinese = exercises_in(pages[puzzle]), exercises_in(pages[f"zh/{puzzle}"])
    assert list(english) == list(chinese) == ANCHORS[puzzle].split()
    for one, other in zip(english.values(), chinese.values(), strict=True):
        assert one.result == other.result
        assert set(one.given) - {1} == set(other.given) - {1}


def test_the_printed_key_repeats_each_answer_and_its_picture(pages):
    for html in pages.values():
        worksheet, key = html.split('class="key ')
        assert re.findall('"result">.*', worksheet) == re.findall('"result">.*', key)
        assert re.findall("<figure>.*", worksheet)[1::2] == re.findall("<figure>.*", key)


def square(n, last=None):
    numbers = (number for row in closed_form(n) for number in row)
    return {cell: k for cell, k in enumerate(numbers, start=1) if last is None or k <= last}


def cell_of(number, n):
    return next(cell for cell, held in square(n).items() if held == number)


def row_and_column(cell, n):
    return [index + 1 for index in divmod(cell - 1, n)]


def rule_for(number, n):
    row, column = row_and_column(cell_of(number - 1, n), n)
    return {(True, False): 1, (False, True): 2, (True, True): 3}.get((row == 1, column == n), 4)


def test_the_next_number(magic):
    it = magic["next-number"]
    number, n = it.given[-1], it.n
    assert it.board.numbers == square(n, number - 1) and it.solved.numbers == square(n, number)
    assert it.result == row_and_column(cell_of(number, n), n)
    assert it.reason.startswith(f"Rule {rule_for(number, n)}")


def test_the_four_rules(magic):
    it = magic["four-rules"]
    (first, last), n = it.given, it.n
    asked = range(first, last + 1)
    assert it.board.numbers == square(n, first - 1) and it.solved.numbers == square(n, last)
    assert it.result == [rule_for(number, n) for number in asked]
    assert sorted(it.result) == [1, 2, 3, 4]
    for number, line in zip(asked, it.working, strict=True):
        assert numbers_in(line)[:3] == [number, *row_and_column(cell_of(number, n), n)]


def test_the_whole_square(magic):
    it = magic["whole-square"]
    n = it.n
    down = [k for k in range(2, n * n + 1) if cell_of(k, n) == cell_of(k - 1, n) + n]
    assert it.board.numbers == {} and it.solved.numbers == square(n)
    assert it.result == [sum(closed_form(n)[0]), *down]
    assert it.solved.boxed == {cell_of(number, n) for number in down}


def test_the_sum_of_a_line(magic):
    it = magic["line-sum"]
    rows, (centre,) = closed_form(it.n), it.board.boxed
    diagonal = [row[-1 - index] for index, row in enumerate(rows)]
    assert it.result == [sum(rows[0]), square(it.n)[centre]]
    assert it.solved.numbers == {cell_of(number, it.n): number for number in diagonal}
    assert numbers_in(it.reason)[-2:] == [min(diagonal), max(diagonal)]


def test_the_remainder(magic):
    it = magic["remainder"]
    n, x, y = it.given[-3:]
    rest = x - 2 - int((x - 2) / n) * n  # C++ rounds a quotient towards zero
    row, column = row_and_column(cell_of(2, n), n)
    assert [x, y] == row_and_column(cell_of(1, n), n) and f"is {rest}," in it.reason
    assert it.result == [rest + 1, column, row]
    assert eval(re.fullmatch("x = (.*);", it.working[0])[1], {"x": x, "n": n}) == row


def test_one_cell_by_its_formulas(magic):
    it = magic["one-cell"]
    n, row, column = it.given[-3:]
    *steps, last = (
        it.listing.translate(str.maketrans("−×÷", "-*/")).replace("mod", "%").replace("2c", "2*c")
    ).splitlines()
    values = {"n": n, "r": row - 1, "c": column - 1}
    exec("\n".join(steps), values)
    number = closed_form(n)[row - 1][column - 1]
    assert it.result == [number] == [eval(last, values)]
    assert numbers_in(it.reason)[-5:] == [n, values["a"], values["b"], 1, number]
    assert it.board.boxed == it.solved.boxed == {cell_of(number, n)}


def test_the_fault_in_a_square(magic):
    it = magic["find-the-fault"]
    n, cells = it.n, {number: cell for cell, number in it.board.numbers.items()}
    first = min(number for number, cell in cells.items() if cell != cell_of(number, n))
    assert it.result == [first, *row_and_column(cell_of(first, n), n)]
    assert it.solved.faulty == {cell_of(first, n)} and not it.board.faulty
    previous, blocker = numbers_in(it.reason)[:2]
    assert cells[previous] - n + 1 == cells[blocker] == cells[first] - n


def test_a_square_of_even_size(magic):
    it = magic["even-size"]
    n, places = it.n, {k: divmod(cell - 1, it.n) for cell, k in it.solved.numbers.items()}
    assert it.board.numbers.items() < it.solved.numbers.items()
    for number in range(1, n * n):
        row, column = places[number]
        down, right = (-1, 1) if number % n else (1, 0)
        assert places[number + 1] == ((row + down) % n, (column + right) % n)
    lines = [lambda _, c, i=i: c == i for i in range(n)]
    lines += [lambda r, _, i=i: r == i for i in range(n)]
    lines += [lambda r, c: r == c, lambda r, c: r + c == n - 1]
    sums = [sum(k for k, at in places.items() if is_on(*at)) for is_on in lines]
    assert it.result == [*sums, sum(places) // n]


def whole(n):
    return set(range(1, n * n + 1))


def apart(one, other, n):
    """By walking, and not by a formula."""
    return next(k for k in range(2 * n) if other in walked(n, {one}, k, whole(n)))


def walk_ends(it):
    """Where each line of a told walk stops."""
    return [int(re.search(r"(\d+)(\.$| and )", line)[1]) for line in it.working]


def test_where_the_finger_is(trick):
    it = trick["where-is-the-finger"]
    places = walked(it.n, {1}, it.given[0], whole(it.n))
    assert set(it.result) == it.solved.ringed == places and it.board.ringed == {1}
    assert it.answer.endswith("dark." if it.given[0] % 2 else "light.")


def test_what_is_out_of_reach(trick):
    it = trick["out-of-reach"]
    n, moves = it.n, it.given[0]
    places = walked(n, {1}, moves, whole(n))
    assert set(it.result) == walked(n, {1}, moves + 2 * n, whole(n)) - places != set()
    assert it.solved.ringed == places
    assert {apart(1, picture, n) for picture in it.result} == {numbers_in(it.reason)[0]}


def test_what_may_go(trick):
    it = trick["what-may-go"]
    n, (_, first, *gone, _, second) = it.n, it.given
    there = whole(n) - set(gone)
    places = walked(n, walked(n, {1}, first, whole(n)), second, there)
    assert set(it.board.numbers) == there and not it.board.ringed
    assert set(it.result) == there - places and it.solved.ringed == places


def test_the_stranded_finger(trick):
    it = trick["stranded"]
    n, (_, moves, *removed) = it.n, it.given
    there, places = whole(n) - set(removed), walked(n, {1}, moves, whole(n))
    alone = sorted(picture for picture in there if not adjacent(n, picture, there))
    (trap,) = places.intersection(alone)
    assert it.board.crossed == set(removed) and places.isdisjoint(removed)
    assert it.result == [*alone, trap] and it.solved.faulty == {trap} and not it.board.faulty
    assert walk_ends(it) == [trap]


def test_the_last_turn(trick):
    it = trick["last-turn"]
    least, most, example, *removed = it.result
    there = set(it.board.numbers)
    assert (least, most) == (it.n, 299) and example not in it.given and example % 2
    for moves in range(least, least + 6):
        places = walked(it.n, it.board.ringed, moves, there)
        assert places == (there - set(removed) if moves % 2 else it.board.ringed)
    assert len(there) == len(removed) + 1 and it.solved.crossed == set(removed)


def test_the_fault_in_a_plan(trick):
    it = trick["find-the-fault"]
    plan = [numbers_in(line) for line in it.listing.splitlines()]
    turn, picture, *mended = it.result
    assert brute_force(it.n, plan) == ("finger-removed", turn)
    assert picture in plan[turn - 1][1:] and walk_ends(it)[turn - 1 :] == [picture]
    assert it.solved.faulty == {picture} <= it.solved.ringed
    repaired = [[moves, *line[1:]] for moves, line in zip(mended, plan, strict=True)]
    assert brute_force(it.n, repaired) == (None, None)


def test_a_plan_of_ones_own(trick):
    it = trick["own-plan"]
    plan = [numbers_in(line)[1:] for line in it.working]
    assert brute_force(it.n, plan) == (None, None) and len(plan) == it.given[-1] == it.n - 1
    assert whole(it.n).difference(*(line[1:] for line in plan)) == set(it.result) == it.solved.boxed


def test_the_two_spectators(trick):
    it = trick["two-spectators"]
    n, (gap, one, other, turns) = it.n, it.result
    places = walked(n, {1}, it.given[-1], whole(n))
    assert gap == apart(one, other, n) == max(apart(*pair, n) for pair in combinations(places, 2))
    assert it.solved.ringed == {one, other} <= places and turns == 1 + gap // 2


@pytest.mark.parametrize("puzzle", ANCHORS)
def test_links_hold_on_a_site_with_few_sizes_and_methods(project, puzzle):
    project.write(
        "sitegen.toml", '[magic]\nmax_n = 3\n[copperfield]\nmax_n = 3\nmethods = ["shortest"]\n'
    )
    html = project.render(f"{puzzle}/exercises/index.html")
    assert set(re.findall(r'<a href="\.\./\.\./([^"#]*)', html)) <= project.entries().keys()
    for it in exercises_in(html).values():
        page, fragment = it.playback.split("#")
        assert page.endswith(f"{puzzle}/check/index.html")
        assert parse_qs(fragment)["n"] == [str(it.n)]
