"""The wrong methods, and what a figure says of any answer: its marks, legend and caption."""

import json
import re
from urllib.parse import unquote

import markdown
import pytest
from click.testing import CliRunner

import sitegen
from sitegen._cli.answers import solve
from sitegen._drawing.legend import legend_in_words
from sitegen._drawing.palette import ALERT, FINGER, INK, PAPER
from sitegen._drawing.view import view_of
from sitegen._puzzles.replay import solution_of
from sitegen._wording.catalogue import bundled_words
from support.pictures import Picture
from support.rules import adjacent, closed_form, walked


def convert(text, **options):
    return markdown.markdown(text, extensions=["sitegen"], extension_configs={"sitegen": options})


def test_a_wrong_method_is_solved_like_a_right_one():
    mirrored = [row[::-1] for row in closed_form(5)]
    assert sitegen.solve("magic", 5, method="mirrored") == mirrored
    done = CliRunner().invoke(solve, ["magic", "5", "--method", "mirrored", "--json"])
    assert json.loads(done.output)["square"] == mirrored
    plan = sitegen.solve("copperfield", 4, method="plain-rings")
    assert plan[0] == [5, 1, 3, 8, 9, 14, 16]
    assert sitegen.check("copperfield", 4, plan).fault == "finger-stranded"


def test_its_link_and_its_figure_open_it_in_the_checker():
    checker = "/p/magic/check/#n=3&amp;answer=6.1.8_7.5.3_2.9.4"
    assert f'href="{checker}"' in convert("[a](puzzle:magic/3/mirrored)", base_url="/p")
    figure = convert("![](puzzle:magic/3/mirrored#step-2)", base_url="/p")
    assert f'href="{checker}&amp;step=2"' in figure


@pytest.mark.parametrize(
    ("n", "plan"),
    [
        (4, sitegen.solve("copperfield", 4, method="plain-rings")),
        (3, [[3, 1, 3, 5, 7, 9], [5, 2]]),
        (5, [[9, *range(1, 26, 2)]]),
    ],
)
def test_every_stranded_finger_is_marked(n, plan):
    moves, *removed = plan[0]
    board = set(range(1, n * n + 1))
    fingers = walked(n, {1}, moves, board)
    stranded = {p for p in fingers if not adjacent(n, p, board - set(removed))}
    assert len(stranded) > 1
    for step in 1, None:
        shown = Picture(sitegen.draw("copperfield", n, answer=plan, step=step))
        assert shown.boxed(ALERT) == {divmod(picture - 1, n) for picture in stranded}


def test_a_wrong_plans_step_shows_the_walk_that_beats_it():
    shown = Picture(sitegen.draw("copperfield", 3, answer="4 2 3", step=1))
    assert shown.arrows(FINGER) == {((0, 0), (0, 1)), ((0, 1), (0, 2))}
    assert shown.numbers(PAPER) == {(0, 2): 3}
    assert FINGER not in convert("![](puzzle:copperfield/3?answer=4.2.3&still#step-1)")


def legend_in(html):
    entries = re.findall(r"url\(data:image/svg\+xml,(.*?)\)\"></span>(.*?)</span>", html)
    return {name: unquote(sample) for sample, name in entries}


def test_a_legend_shows_each_mark_of_its_figure_and_no_other():
    cell = {(0, 0)}
    legend = legend_in(convert("![](puzzle:copperfield/4/plain-rings#step-1)"))
    assert Picture(legend.pop("the finger may be here")).ringed() == cell
    assert Picture(legend.pop("removed now")).slashed(ALERT) == cell
    assert Picture(legend.pop("the fault")).boxed(ALERT) == cell
    assert f'fill="{FINGER}"' in legend.pop("this spectator’s finger")
    assert Picture(legend.pop("its path in this turn")).arrows(FINGER) and not legend
    legend = legend_in(convert("![](puzzle:magic/5#step-6)"))
    assert list(legend) == ["just placed", "the move", "already taken"]
    assert Picture(legend["just placed"]).boxed(INK) == cell
    assert legend_in(convert("![](puzzle:magic/3/mirrored?still)")) == {}


def caption_of(address, lang="en"):
    return re.search(r"<figcaption.*?>(.*?)<", convert(f"![](puzzle:{address})", lang=lang))[1]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_caption_is_one_or_two_short_sentences(lang):
    plans = ["4", "12/shortest", "6/plain-rings", "3?answer=3.1.3.7.9_3.2", "3?answer=3.1_5.2.5"]
    squares = ["3", "3/mirrored", "2?answer=1.1_0.9", "3?answer=8.1.6_3.5.7_4.2.2"]
    for board in [f"copperfield/{p}" for p in plans] + [f"magic/{s}" for s in squares]:
        last = "#step-1-moves" if "copperfield" in board else "#step-4"
        for step in "", "#step-0", "#step-1", "#step-2", last:
            caption = caption_of(board + step, lang)
            sentences = len(re.findall(r"[.?](?: |$)|[。？]", caption))
            assert 1 <= sentences <= 2 and len(caption) < 170, caption


def test_a_caption_tells_what_matters_most():
    assert caption_of("copperfield/4/plain-rings#step-1") == (
        "Turn 1: After K = 5 moves, remove pictures 1, 3, 8, 9, 14, 16."
        " But a finger on any of these pictures now has no neighbour: 4, 13."
    )
    assert caption_of("magic/5/mirrored").endswith("mirrored left to right.")


def test_an_exported_figure_names_its_marks_in_words():
    scene = view_of(solution_of("copperfield", 4, "plain-rings", "sgu"), 2).scene()
    assert legend_in_words(scene, bundled_words("en")) == (
        "● this spectator’s finger · red □ the fault"
    )
