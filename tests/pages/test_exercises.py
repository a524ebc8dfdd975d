"""The pages of exercises: their anchors, their two languages, their key and their links."""

import re
from urllib.parse import parse_qs

import pytest

from support.exercises import exercises_in, numbers_in, page_of_exercises
from support.projects import Project

# Lessons and teachers link to these. Add to them, but never change them.
ANCHORS = {
    "magic": "next-number four-rules whole-square line-sum remainder one-cell find-the-fault "
    "even-size",
    "copperfield": "where-is-the-finger out-of-reach what-may-go stranded last-turn "
    "find-the-fault own-plan two-spectators",
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("exercises"))
    folders = [home + puzzle for home in ("", "zh/") for puzzle in ANCHORS]
    return {folder: page_of_exercises(project, folder) for folder in folders}


@pytest.mark.parametrize("puzzle", ANCHORS)
def test_both_languages_have_the_anchors_and_the_same_numbers(pages, puzzle):
    english, chinese = exercises_in(pages[puzzle]), exercises_in(pages[f"zh/{puzzle}"])
    assert list(english) == list(chinese) == ANCHORS[puzzle].split()
    for one, other in zip(english.values(), chinese.values(), strict=True):
        assert one.result == other.result
        assert set(one.given) - {1} == set(other.given) - {1}


@pytest.mark.parametrize("folder", ["magic", "copperfield", "zh/magic", "zh/copperfield"])
def test_a_pictures_label_reads_its_numbers_out_row_by_row(pages, folder):
    for it in exercises_in(pages[folder]).values():
        for board in it.board, it.solved:
            n, read = board.n, []
            for row in range(n):
                cells = range(row * n + 1, row * n + n + 1)
                read += [row + 1, *(board.numbers[cell] for cell in cells if cell in board.numbers)]
            assert numbers_in(board.label) == (read if board.numbers else [n, n])


def test_the_printed_key_repeats_each_answer_and_its_picture(pages):
    for html in pages.values():
        worksheet, key = html.split('class="key ')
        assert re.findall('"result">.*', worksheet) == re.findall('"result">.*', key)
        assert re.findall("<figure>.*", worksheet)[1::2] == re.findall("<figure>.*", key)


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
