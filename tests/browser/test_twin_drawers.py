"""The browser draws what Python draws, shape for shape. test_pictures.py tests Python's."""

import io
import json
from itertools import chain

import pytest
from PIL import Image, ImageChops

import sitegen
from sitegen._drawing.legend import marks_in
from sitegen._drawing.palette import CHESSBOARD, FINGER, MAY_BE_HERE, PAPER, REMOVED
from sitegen._drawing.view import View
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.replay import Attempt
from sitegen._wording.catalogue import bundled_words
from support.pictures import Picture, cell_at
from support.rules import closed_form, text_of, walked
from support.squares import DURER, wrong_squares

MODULES = "rules/checking", "puzzles/index", "board/scene", "board/draw", "board/table"
MODULES += "board/legend", "player/story"
DRAW = """([puzzle, n, text, steps, lens]) => {
  const { trace } = ours.checkText(ours.puzzleNamed(puzzle), n, text, "sgu");
  return steps.map((step) => {
    const scene = step === null ? ours.sceneOf(trace, null) : ours.sceneAt(trace, { step });
    return [ours.svgOf(scene, lens ?? undefined), ours.markdownTable(scene, "CAPTION", true)];
  });
}"""


def plan(n, method, turns=None):
    return text_of(sitegen.solve("copperfield", n, method=method)[:turns])


def square(rows):
    return "magic", len(rows), text_of(rows), range(len(rows) ** 2 + 1)


ANSWERS = {
    "right squares": [square(closed_form(n)) for n in (1, 3, 5)],
    "a large square": [("magic", 33, text_of(closed_form(33)), [18, 34, 1089])],
    "even squares": [square(DURER), square([[1, 2], [3, 4]])],
    "wrong squares": [square(rows) for rows in wrong_squares(12) if len(rows) <= 5],
    "zeros and long numbers": [square([[0, 1, 0], [-1234567, 0, 0], [0, 123456789012345, 2]])],
    "right plans": [
        ("copperfield", 6, plan(6, method), range(6))
        for method in ("diagonal", "rings", "shortest")
    ],
    "five tones": [("copperfield", n, plan(n, "diagonal"), [1, 2]) for n in (11, 12, 32)],
    "wrong plans": [
        ("copperfield", 3, "3 1 3 7 9\n5 2 5", range(3)),
        ("copperfield", 3, "3 1 3 7 9\n3 2", range(3)),
        ("copperfield", 3, "2 1", range(2)),
        ("copperfield", 3, "3 1 5 3\n5 4", range(3)),
        ("copperfield", 5, plan(5, "rings", turns=2), range(3)),
        ("copperfield", 4, plan(4, "plain-rings"), range(3)),
    ],
}


def shapes_of(svg):
    picture = Picture(svg)
    return picture.view, picture.tiles, sorted(picture.strokes), sorted(picture.rings)


def assert_same_texts(one, other):
    """Python rounds a row's place and a number's place in it apart."""
    pairs = zip(sorted(Picture(one).texts), sorted(Picture(other).texts), strict=True)
    for ours, theirs in pairs:
        assert ours == pytest.approx(theirs, abs=0.0021)


@pytest.fixture
def page(modules):
    return modules(*MODULES)


def test_pictures_and_tables_are_the_same_as_pythons(page):
    assert all(ANSWERS.values())
    for puzzle, n, text, numbered in chain(*ANSWERS.values()):
        steps = [None, *numbered]
        drawn = page.evaluate(DRAW, [puzzle, n, text, steps, None])
        for step, (svg, table) in zip(steps, drawn, strict=True):
            expected = sitegen.draw(puzzle, n, answer=text, step=step)
            assert shapes_of(svg) == shapes_of(expected), (text, step)
            assert_same_texts(svg, expected)
            markdown = sitegen.draw(puzzle, n, answer=text, step=step, format="markdown")
            parts = markdown.decode().strip().split("\n\n")
            assert table.strip().split("\n\n") == [parts[0], "CAPTION", *parts[2:]], (text, step)


@pytest.mark.parametrize(
    ("puzzle", "text", "step"),
    [("magic", text_of(closed_form(5)), 6), ("copperfield", plan(5, "rings"), 2)],
    ids=["square", "plan"],
)
def test_they_look_the_same_once_painted(page, puzzle, text, step):
    """Tiles and the grid are written differently, and this needs no reading of either."""
    [[svg, _]] = page.evaluate(DRAW, [puzzle, 5, text, [step], None])

    def painted(picture):
        page.evaluate("(svg) => { document.body.innerHTML = svg; }", picture)
        sized = "width:680px;height:680px" if puzzle == "magic" else "width:520px;height:520px"
        page.locator("svg").evaluate(f"(svg) => svg.setAttribute('style', {json.dumps(sized)})")
        return Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB")

    ours = painted(sitegen.draw(puzzle, 5, answer=text, step=step).decode())
    differences = ImageChops.difference(ours, painted(svg)).convert("L").histogram()
    assert sum(differences[24:]) < 300  # pixels; one line of the grid has a thousand


def test_a_lens_shows_its_part_of_the_whole(page):
    for corner in (0, 0), (0, 4), (3, 2), (6, 6):
        assert_a_true_lens(page, *corner)


def assert_a_true_lens(page, top, left):
    n, size = 11, 5
    lens = {"top": top, "left": left, "size": size}
    under = {(top + row, left + column) for row in range(size) for column in range(size)}
    for puzzle, text, steps in (
        ("magic", text_of(closed_form(n)), [2, 12, 25, 60]),
        ("copperfield", plan(n, "shortest"), [1, 7]),
    ):
        drawn = page.evaluate(DRAW, [puzzle, n, text, steps, lens])
        for step, (svg, _) in zip(steps, drawn, strict=True):
            part, whole = Picture(svg), Picture(sitegen.draw(puzzle, n, answer=text, step=step))
            assert part.tiles == {cell: whole.tiles[cell] for cell in under & whole.tiles.keys()}
            assert part.ringed() == whole.ringed() & under
            assert set(part.strokes) <= set(whole.strokes)
            inside = {s for s in whole.strokes if all(cell_at(*at) in under for at in s[2])}
            assert inside <= set(part.strokes)


def test_a_spectator_stands_at_the_end_of_the_way_it_came(page):
    svg = page.evaluate("""() => {
      const { trace } = ours.checkText(ours.puzzleNamed("copperfield"), 3, "3 1", "sgu");
      return ours.svgOf({ ...ours.sceneOf(trace, 0), spectator: 6, route: [1, 2, 5, 6] });
    }""")
    shown = Picture(svg)
    assert shown.arrows(FINGER) == {((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 2))}
    assert shown.numbers(PAPER) == {(1, 2): 6}
    assert f'<path fill="{FINGER}" d="M20.8 15a' in svg  # a disc, from its left edge


def test_a_box_on_an_empty_cell_has_a_halo_for_dark_pages(page):
    svg = page.evaluate("ours.svgOf({ ...ours.bareScene(1, ['']), boxed: [1] })")
    assert Picture(svg).boxed(PAPER) == {(0, 0)}


def test_an_overview_shows_what_goes_and_where_the_finger_may_be(modules):
    n, page = 20, modules(*MODULES, "board/overview")
    moves, *removed = sitegen.solve("copperfield", n)[0]
    paint = """([n, text]) => {
      const overview = new ours.Overview();
      const canvas = document.body.appendChild(overview.element).querySelector("canvas");
      const { trace } = ours.checkText(ours.puzzleNamed("copperfield"), n, text);
      overview.paint(ours.sceneOf(trace, 1));
      const middle = (index) => ((index + 0.5) * canvas.width) / n;
      const at = (x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      return Array.from({ length: n * n }, (_, i) => at(middle(i % n), middle(Math.floor(i / n))));
    }"""
    expected = dict.fromkeys(range(1, n * n + 1), CHESSBOARD[0])
    expected |= dict.fromkeys(walked(n, {1}, moves, set(expected)), MAY_BE_HERE)
    expected |= dict.fromkeys(removed, REMOVED[1])
    pixels = page.evaluate(paint, [n, plan(n, "diagonal")])
    assert [f"#{bytes(pixel).hex()}" for pixel in pixels] == list(expected.values())


def test_a_stepped_figure_has_the_caption_and_the_legend_of_a_still_one(page):
    told = """([puzzle, n, text]) => {
      const lines = text.trim().split("\\n").map((line) => line.split(" ").map(Number));
      const { trace, gists } = ours.puzzleNamed(puzzle).review(n, lines, "sgu").tell();
      const marks = (step) => ours.marksIn(ours.sceneAt(trace, { step }));
      return gists.map((gist, index) => [gist, marks(index + 1)]);
    }"""
    words = bundled_words("en")
    for kind in "right squares", "even squares", "wrong squares", "right plans", "wrong plans":
        for puzzle, n, text, _ in ANSWERS[kind]:
            attempt = Attempt(PUZZLES[puzzle], n, text, "sgu", words.say)
            views = [View(attempt, step + 1) for step in range(len(attempt.trace.steps))]
            expected = [[v.caption(words).split(": ", 1)[1], marks_in(v.scene())] for v in views]
            assert page.evaluate(told, [puzzle, n, text]) == expected
