import io
import re

import pytest
from PIL import Image

import sitegen
from sitegen._drawing import palette
from support.pictures import Picture
from support.rules import closed_form, walked


def drawn(*what, **how):
    return sitegen.draw(*what, **how).decode()


def cells_in(text, kind, n):
    lines = [line for line in text.splitlines() if not line.startswith(("%", r"\begin"))]
    if kind == "markdown":
        return [line.strip("| ").split(" | ") for line in lines[2 : n + 2]]
    return [line.split(" & " if kind == "latex" else None) for line in lines[:n]]


def expected_numbers(puzzle, n, step):
    if puzzle == "magic":
        rows, last = enumerate(closed_form(n)), n * n if step is None else step
        return {(r, c): k for r, row in rows for c, k in enumerate(row) if k <= last}
    gone = {p for line in sitegen.solve(puzzle, n)[: (step or 1) - 1] for p in line[1:]}
    return {divmod(p - 1, n): p for p in range(1, n * n + 1) if p not in gone}


PICTURES = [
    *(("magic", 5, step) for step in (None, 0, 1, 2, 6, 16, 25)),
    *(("copperfield", 4, step) for step in (None, 0, 1, 3, 5)),
    ("magic", 1, 1),
    ("copperfield", 13, 7),
    ("copperfield", 35, None),  # its PNG is painted in strips
]


@pytest.mark.parametrize(("puzzle", "n", "step"), PICTURES)
def test_the_formats_agree_and_show_nothing_of_later_steps(puzzle, n, step):
    expected = expected_numbers(puzzle, n, step)
    svg = drawn(puzzle, n, step=step)
    picture = Picture(svg)
    tiles = picture.tiles
    assert picture.numbers(palette.INK) == expected and tiles.keys() == expected.keys()

    for kind in "text", "markdown", "latex":
        rows = cells_in(drawn(puzzle, n, step=step, format=kind), kind, n)
        found = {
            (r, c): re.search(r"\d+", cell)
            for r, row in enumerate(rows)
            for c, cell in enumerate(row)
        }
        assert {at: int(digits[0]) for at, digits in found.items() if digits} == expected

    png = Image.open(io.BytesIO(sitegen.draw(puzzle, n, step=step, format="png"))).convert("RGB")
    left, top, side, _ = picture.view
    for row in range(n):
        for column in range(n):
            at = (column + 0.32 - left, row + 0.24 - top)  # clear of the digits and the marks
            pixel = png.getpixel([round(length * png.width / side) for length in at])
            colour = bytes.fromhex(tiles.get((row, column), palette.PAPER)[1:])
            assert max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 6, (row, column)


@pytest.mark.parametrize("method", ["diagonal", "rings", "shortest"])
def test_the_finger_marks_are_the_cells_that_a_walk_can_reach(method):
    there, fingers = set(range(1, 37)), {1}
    for turn, (moves, *removed) in enumerate(sitegen.solve("copperfield", 6, method=method), 1):
        fingers = walked(6, fingers, moves, there)
        there -= set(removed)
        text = drawn("copperfield", 6, method=method, step=turn, format="text")
        assert set(map(int, re.findall(r"\((\d+)\)", text))) == fingers
        assert list(map(int, re.findall(r"x(\d+)", text))) == removed


@pytest.mark.parametrize(
    ("step", "says"),
    [
        (1, "middle of the top row: row 1, column 3"),
        (2, "row 5, column 4. Rule 1"),
        (3, "row 4, column 5. Rule 4: the cell up and right of 2 is empty"),
        (4, "row 3, column 1. Rule 2"),
        (6, "row 3, column 2. Rule 4: the cell up and right of 5 is taken"),
        (16, "row 2, column 5. Rule 3"),
        (25, "adds up to 65"),
    ],
)
def test_a_step_names_its_cell_and_rule(step, says):
    assert says in drawn("magic", 5, step=step, format="text")


@pytest.mark.parametrize(
    ("method", "step", "says"),
    [
        ("diagonal", 1, "They are all out of the finger’s reach"),
        ("diagonal", 2, "They are all light"),
        ("shortest", 1, "no dark picture, and the only light one among them is out of its reach"),
    ],
)
def test_a_turn_says_why_it_is_safe(method, step, says):
    assert says in drawn("copperfield", 4, method=method, step=step, format="text")


def test_a_standalone_svg_is_one_plain_line():
    svg = drawn("magic", 5, step=6, lang="zh").strip()
    assert "规则 4" in svg and not re.search(r"\n|<style|<use| id=", svg)


@pytest.mark.parametrize(
    ("puzzle", "n", "method", "step"),
    [
        ("magic", 99, None, None),
        ("copperfield", 100, "diagonal", 1),
        ("copperfield", 100, "rings", 2),
        ("copperfield", 100, "rings", None),
        ("copperfield", 100, "shortest", None),
    ],
)
def test_the_largest_png_is_opaque_and_light(puzzle, n, method, step):
    data = sitegen.draw(puzzle, n, method=method, step=step, format="png")
    assert len(data) < 500_000 and not Image.open(io.BytesIO(data)).has_transparency_data


@pytest.mark.parametrize(
    ("puzzle", "n", "step", "frames"),
    [
        ("magic", 3, None, 9),
        ("magic", 3, 4, 4),
        ("magic", 3, 0, 1),
        ("magic", 1, None, 1),
        ("magic", 39, None, 39),
        ("copperfield", 4, None, 5),
    ],
)
def test_a_gif_has_a_frame_for_each_step_or_run(puzzle, n, step, frames):
    gif = Image.open(io.BytesIO(sitegen.draw(puzzle, n, step=step, format="gif")))
    assert gif.n_frames == frames
