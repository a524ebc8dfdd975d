"""What a report shows to a reader without scripts."""

import html
import re

import pytest

from sitegen._pages.report import report
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.model import Fault, Review, phrase
from sitegen._wording.catalogue import bundled_words
from support.programs import run

WORDS = bundled_words("en")


def main_of(page):
    return re.search(r"<main>(.*)</main>", page.decode(), re.DOTALL)[1]


def reported(puzzle, n, text, rules="sgu"):
    review = PUZZLES[puzzle].check_text(n, text, rules)
    return main_of(report(puzzle, n, review, WORDS, text=text, rules=rules))


def listed(main):
    """Each line of the answer's text, by its number, and the number of the marked one."""
    first, items = re.search(r'<ol [^>]*start="(\d+)"(.*)</ol>', main, re.DOTALL).groups()
    found = dict(enumerate(re.findall(r"<li([^>]*)>(.*)</li>", items), start=int(first)))
    marked = [number for number, (mark, _) in found.items() if mark]
    return {number: html.unescape(line) for number, (_, line) in found.items()}, marked


def test_a_report_has_the_verdict_the_rules_and_the_text(tmp_path):
    page = tmp_path / "report.html"
    run("check", "copperfield", 3, "--rules", "neerc", "--report", page, given=b"7 1  3\r\n\r\n9 5")
    main = main_of(page.read_bytes())
    assert re.search("<h2>Rejected: .+ <code>finger-removed</code>", main)
    assert "Line 3, turn 2: Picture 5" in main and "Turn 2 (9 moves)" in main
    assert "2N ≤ K ≤ 10000" in main
    assert listed(main) == ({1: "7 1  3", 2: "", 3: "9 5"}, [3])


@pytest.mark.parametrize(
    ("puzzle", "n", "text", "says"),
    [
        ("magic", 1, "1", "<h2>Accepted</h2>"),
        ("magic", 1, "1", "NOIP 2015"),
        ("magic", 1, " \n", "Nothing was printed"),
        ("copperfield", 100, "1", "N ≤ K &lt; 300"),
        ("copperfield", 101, "1", "limit of 300 on K lifted"),
    ],
)
def test_what_a_report_says(puzzle, n, text, says):
    assert says in reported(puzzle, n, text)


def test_the_text_stays_text():
    main = reported("magic", 3, "</ol><b>\x1b[2J")
    assert "<b>" not in main and "\x1b" not in main and listed(main)[0][1].startswith("</ol><b>")


def test_a_flood_is_shortened_around_its_fault():
    main = reported("magic", 3, "\n" * 9000 + ("x" * 1000 + "\n") * 5000)
    lines, marked = listed(main)
    assert marked == [9001] and lines[9001].startswith("xxx")
    assert len(main) < 600_000 and "left out or shortened" in main


def test_a_program_that_gave_no_answer_has_a_report_too():
    review = Review(Fault("timeout", [phrase("judge.timeout", seconds=2)]))
    main = main_of(report("magic", 3, review, WORDS, text="", rules="sgu"))
    assert "<code>timeout</code>" in main and "still running after 2 s" in main
