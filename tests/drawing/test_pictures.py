"""What the marks on a picture show, against the puzzles' own rules."""

import io
import re
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

import sitegen
from sitegen._drawing.palette import ALERT, CHESSBOARD, FINGER, INK, LABEL, REMOVED, turn_colour
from sitegen._drawing.tiling import tiling
from support.pictures import Picture, cell_at, dashed_cells
from support.rules import closed_form, text_of, walked
from support.squares import DURER


def picture(*what, **how):
    return Picture(sitegen.draw(*what, **how))


def cells_of(pictures, n):
    return {divmod(number - 1, n) for number in pictures}


def places_in(square):
    return {k: (r, c) for r, row in enumerate(square) for c, k in enumerate(row)}


def pixels_of(colour, data, view):
    """Where a PNG, or a GIF's last frame, has this very colour, in cells."""
    image = Image.open(io.BytesIO(data))
    image.seek(image.n_frames - 1)
    differences = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour))
    left, top, side, _ = view
    same = re.finditer(b"\0", differences.convert("L").tobytes())
    spots = (divmod(match.start(), image.width) for match in same)
    return [(left + x * side / image.width, top + y * side / image.width) for y, x in spots]


def cells_with(colour, data, view):
    return {cell_at(*spot) for spot in pixels_of(colour, data, view)}


@pytest.mark.parametrize("n", [3, 5])
def test_an_arrow_leads_from_the_number_before_to_the_new_one(n):
    place = places_in(closed_form(n))
    for number in range(2, n * n + 1):
        shown = picture("magic", n, step=number)
        (row, column), here = place[number - 1], place[number]
        goes_down = number % n == 1
        down, right = (1, 0) if goes_down else (-1, 1)
        aim, origin = (row + down, column + right), (here[0] - down, here[1] - right)
        assert shown.arrows(ALERT) == {((row, column), aim), (origin, here)}
        assert shown.boxed(INK) == {here}
        if aim != here and number < n * n:
            assert shown.numbers(LABEL)[aim] == number

        corners = [
            points[1] for ink, width, points in shown.strokes if (ink, width) == (ALERT, 0.06)
        ]
        taken = {(row - 1, column + 1)} if goes_down and row > 0 else set()
        assert {(int(y), int(x)) for x, y in corners} == taken


@pytest.mark.parametrize("method", ["diagonal", "rings", "shortest"])
def test_a_turn_rings_the_fingers_and_strikes_what_goes(method):
    there, fingers = set(range(1, 37)), {1}
    assert picture("copperfield", 6, method=method, step=0).ringed() == {(0, 0)}
    for turn, (moves, *removed) in enumerate(sitegen.solve("copperfield", 6, method=method), 1):
        shown = picture("copperfield", 6, method=method, step=turn)
        fingers, gone = walked(6, fingers, moves, there), cells_of(removed, 6)
        assert shown.ringed() == cells_of(fingers, 6) and shown.slashed(ALERT) == gone
        assert shown.tiles == {
            cell: (REMOVED if cell in gone else CHESSBOARD)[sum(cell) % 2]
            for cell in cells_of(there, 6)
        }
        there -= set(removed)


@pytest.mark.parametrize(("puzzle", "n", "step"), [("magic", 3, 2), ("copperfield", 4, 2)])
def test_a_png_has_its_marks_where_the_svg_does(puzzle, n, step):
    shown = picture(puzzle, n, step=step)
    data = sitegen.draw(puzzle, n, step=step, format="png")
    red = {cell_at(x, y) for ink, _, p in shown.strokes if ink == ALERT for x, y in p}
    assert red and red <= cells_with(ALERT, data, shown.view)
    assert cells_with(FINGER, data, shown.view) == shown.ringed()
    ends = [end for ink, _, points in shown.strokes if ink == ALERT for end in points]
    painted = pixels_of(ALERT, data, shown.view)
    assert all(min(dist(spot, end) for end in ends) < 0.35 for spot in painted)
    assert all(min(dist(spot, end) for spot in painted) < 0.05 for end in ends)


@pytest.mark.parametrize("square", [DURER, [[1, 2], [4, 9]], closed_form(5)])
def test_any_square_shows_the_sum_of_each_line_at_its_end(square):
    n = len(square)
    rows, columns = list(map(sum, square)), list(map(sum, zip(*square, strict=True)))
    down, up = sum(square[i][i] for i in range(n)), sum(square[i][~i] for i in range(n))
    labels = picture("magic", n, answer=text_of(square)).numbers(LABEL)
    assert [labels[row, n] for row in range(n)] == rows
    assert [labels[-1, column] for column in range(n)] == columns
    assert (labels[n, n], labels[-1, n]) == (down, up)
    assert [labels[i, -1] for i in range(n)] == [labels[n, i] for i in range(n)]
    assert [labels[i, -1] for i in range(n)] == list(range(1, n + 1))
    for kind in "text", "markdown", "latex":
        table = sitegen.draw("magic", n, answer=text_of(square), format=kind).decode()
        sums = re.findall(r"(?:=|[↘↗]|arrow})(\d+)", table)
        assert list(map(int, sums)) == [*rows, *columns, down, up]


@pytest.mark.parametrize("is_whole", [True, False])
@pytest.mark.parametrize(
    ("puzzle", "answer", "last", "culprit", "cell"),
    [
        ("copperfield", "3 1 3 7 9\n5 2 5", 2, 5, (1, 1)),
        ("magic", "8 1 6\n3 5 7\n4 77 2", 9, 77, (2, 1)),
    ],
)
def test_every_format_marks_the_fault(puzzle, answer, last, culprit, cell, is_whole):
    def drawn(kind):
        return sitegen.draw(puzzle, 3, answer=answer, step=None if is_whole else last, format=kind)

    shown = Picture(drawn("svg"))
    assert shown.boxed(ALERT) == {cell}
    for kind in "png", "gif":
        red = pixels_of(ALERT, drawn(kind), shown.view)
        corner = (cell[1] + 0.08, cell[0] + 0.08)
        assert min(dist(spot, corner) for spot in red) < 0.05
    for kind, sign in ("text", r"\?"), ("markdown", " ✗"), ("latex", r"\\,\?"):
        table = drawn(kind).decode()
        assert re.findall(rf"(\d+)(?::\d|_{{\d}})?[])}}*~]*{sign}", table) == [str(culprit)]
        assert re.search(f"n{sign} = the fault", table)


def test_a_gif_too_small_for_numbers_still_marks_the_fault():
    data = sitegen.draw("copperfield", 40, answer="40 3", format="gif")
    assert cells_with(ALERT, data, (0, 0, 40, 40)) == {(0, 2)}


def test_zeros_are_empty_and_long_numbers_keep_to_their_cells():
    answer = "0 1 0\n-12345678 0 0\n0 123456789012345 2"
    shown = picture("magic", 3, answer=answer)
    expected = {(0, 1): 1, (1, 0): -12345678, (2, 1): 123456789012345, (2, 2): 2}
    assert shown.numbers(INK) == expected and shown.tiles.keys() == expected.keys()
    widest_digit = 0.65
    assert all(len(text) * size * widest_digit < 0.85 for text, _, _, size, _ in shown.texts)
    inked = pixels_of(INK, sitegen.draw("magic", 3, answer=answer, format="png"), shown.view)
    assert all((int(y), int(x)) in expected and 0.05 < x % 1 < 0.95 for x, y in inked)
    assert sitegen.draw("magic", 3, answer=answer, format="text").split()[:3] == [b".?", b"1", b"."]


def linear(colour):
    return [((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour[1:])]


def luminance(colour):
    red, green, blue = linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def cielab(colour):
    red, green, blue = linear(colour)
    x = ((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505) ** (1 / 3)
    y = luminance(colour) ** (1 / 3)
    z = ((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089) ** (1 / 3)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_neighbouring_turns_differ_and_their_numbers_are_legible():
    """A distance of about 2 in CIELAB is just noticeable."""
    for turns in range(2, 102):
        colours = [turn_colour(turn, turns) for turn in range(1, turns + 1)]
        seen = list(map(cielab, colours))
        for first in range(turns - 1):
            assert min(dist(*pair) for pair in combinations(seen[first : first + 5], 2)) > 6
        assert (min(map(luminance, colours)) + 0.05) / (luminance(INK) + 0.05) >= 4.5


@settings(max_examples=200)
@given(st.data(), st.integers(1, 7))
def test_any_set_of_cells_is_tiled_exactly(data, n):
    cells = data.draw(st.sets(st.integers(1, n * n)))
    if data.draw(st.booleans()):
        cells = set(range(1, n * n + 1)) - cells
    runs, path = tiling(list(cells), n)
    assert sorted(cell for run in runs for cell in run) == sorted(cells)
    assert sorted(dashed_cells(path)) == sorted(cells_of(cells, n))


def test_a_legend_names_only_what_the_table_shows():
    nothing_removed = sitegen.draw("copperfield", 3, answer="2 1", format="text")
    assert b"n:t" not in nothing_removed
    assert b"n:t" in sitegen.draw("copperfield", 3, answer="3 1", format="text")
