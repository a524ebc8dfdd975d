"""Anyone's own answer: its address, its captions and its figures."""

import pickle
import re

import pytest

import sitegen
from sitegen._pages.report import verdict_data
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.replay import Attempt, fragment_of, read_dotted
from sitegen._wording.catalogue import bundled_words
from support.programs import run
from support.rules import closed_form, text_of
from support.squares import DURER, assert_truthful, wrong_squares

WORDS = bundled_words("en")
LOSING = "3 1 3 7 9\n5 2 5\n"


def attempt(puzzle, n, text, rules="sgu"):
    return Attempt(PUZZLES[puzzle], n, text, rules, WORDS.say)


def as_text(puzzle, n, **options):
    return sitegen.draw(puzzle, n, format="text", **options).decode()


def test_an_answer_goes_into_an_address_and_comes_back():
    assert read_dotted("3.1.3.7.9_5.2.5") == LOSING
    plan = attempt("copperfield", 3, " 3 1  3 07 9\r\n\r\n+5 2 5")
    assert fragment_of(plan) == "#n=3&answer=3.1.3.7.9_5.2.5"
    plan = attempt("copperfield", 3, read_dotted("7.-1"), "neerc")
    assert fragment_of(plan, 0) == "#n=3&answer=7.-1&step=0&rules=neerc"


@pytest.mark.parametrize("dotted", ["", "3..1", "3.1_", "3,1", "3 1", "3.1\n", "٣", "1" * 16])
def test_a_damaged_address_is_refused(dotted):
    with pytest.raises(sitegen.UsageError, match="between its numbers"):
        read_dotted(dotted)


def test_nothing_said_of_a_wrong_square_contradicts_the_right_one():
    faults = set()
    for rows in wrong_squares(400):
        told = verdict_data(PUZZLES["magic"].check_text(len(rows), text_of(rows), "sgu"), WORDS)
        assert_truthful(rows, told)
        faults.add(told["fault"])
    assert faults == {"wrong-numbers", "wrong-sum", "not-siamese"}


def test_a_square_of_even_size_is_judged_by_its_sums_alone():
    square = attempt("magic", 4, text_of(DURER))
    assert square.review.fault is None and square.trace.sums == [34] * 10
    told = [as_text("magic", 4, answer=DURER, step=step) for step in [None, *range(17)]]
    assert "adds up to 34" in told[0] and "7 is in row 3, column 3." in told[8]
    assert not re.search("rule|belongs|top row", " ".join(told), re.IGNORECASE)
    assert "Row 1 adds up to 3, but should add up to 5" in as_text("magic", 2, answer="1 2\n3 4")


@pytest.mark.parametrize("kind", ["svg", "png", "gif", "markdown", "latex", "text"])
@pytest.mark.parametrize(
    ("puzzle", "n", "answer"),
    [
        ("copperfield", 3, LOSING),
        ("copperfield", 3, "1 1"),
        ("copperfield", 3, "3 1\n5 1"),
        ("copperfield", 2, "2 9"),
        ("magic", 1, "0"),
        ("magic", 2, "-7 1\n1 999999999999999"),
        ("magic", 3, "0 1 0\n3 0 0\n0 0 2"),
    ],
)
def test_a_wrong_answer_is_drawn_at_every_step_in_every_format(puzzle, n, answer, kind):
    last = len(attempt(puzzle, n, answer).trace.steps)
    steps = {None, 0, 1, last}
    drawn = {step: sitegen.draw(puzzle, n, answer=answer, step=step, format=kind) for step in steps}
    assert drawn[0] != drawn[last] and drawn[0] != drawn[None]


def test_our_own_answer_brought_by_someone_else_is_drawn_the_same():
    own = sitegen.draw("magic", 5, answer=closed_form(5), step=7, format="png")
    assert own == sitegen.draw("magic", 5, step=7, format="png")


def test_a_figure_states_the_verdict_under_the_rules_asked_for():
    assert "Turn 2: Picture 5 is removed" in as_text("copperfield", 3, answer=LOSING)
    assert "must be from 6 to 10000" in as_text("copperfield", 3, answer=LOSING, rules="neerc")
    assert "K = 7 moves" in as_text("copperfield", 3, rules="neerc", step=1)
    assert "nowhere to move" in as_text("copperfield", 4, method="plain-rings")
    assert "mirrored left to right" in as_text("magic", 3, method="mirrored")


def test_figure_draws_a_wrong_answer_and_refuses_an_unreadable_one(tmp_path):
    command = "figure", "copperfield", 3, "--answer", "-", "--format", "text"
    done = run(*command, given=LOSING.encode("utf-16"))
    assert (done.returncode, done.err) == (0, "") and "Picture 5 is removed" in done.out

    saved = tmp_path / "square.txt"
    for text, says in ("8,1,6", "(format, line 1)"), ("8 1 6", "(wrong-size)"):
        saved.write_text(text)
        done = run("figure", "magic", 3, "--answer", saved, "-o", tmp_path / "a.svg")
        assert (done.returncode, done.err.count("\n")) == (1, 1) and says in done.err
    assert run("figure", "magic", 3, "--answer", saved, "-o", saved).returncode == 2
    assert list(tmp_path.iterdir()) == [saved] and saved.read_text() == "8 1 6"


@pytest.mark.parametrize(
    ("kind", "hook", "start"),
    [
        ("svg", "_repr_svg_", "<svg"),
        ("png", "_repr_png_", b"\x89PNG"),
        ("gif", "_repr_html_", '<img alt="" src="data:image/gif;base64,R0lGOD'),
        ("markdown", "_repr_markdown_", "|"),
    ],
)
def test_a_figure_shows_itself_in_a_notebook_and_is_still_bytes(kind, hook, start, tmp_path):
    drawn = sitegen.draw("magic", 3, format=kind)
    copy = pickle.loads(pickle.dumps(drawn))
    assert getattr(copy, hook)().startswith(start)
    (tmp_path / "figure").write_bytes(drawn)
    assert isinstance(drawn, bytes) and {drawn} == {copy, (tmp_path / "figure").read_bytes()}


@pytest.mark.parametrize(("n", "plan", "marked"), [(3, "3 1 3 7 9", 5), (4, "5 1", 0)])
def test_the_pictures_left_are_all_marked_or_else_none(n, plan, marked):
    table = sitegen.draw("copperfield", n, answer=plan, format="markdown").decode()
    assert table.split("\n\n")[0].count("✗") == marked
