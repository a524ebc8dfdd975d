"""A page of exercises, read as a pupil reads it."""

import re
from html import unescape
from unittest.mock import patch

from sitegen._drawing.palette import ALERT, INK, LABEL
from sitegen._puzzles.copperfield import COPPERFIELD
from sitegen._puzzles.copperfield import exercises as trick
from sitegen._puzzles.magic import exercises as magic
from sitegen._puzzles.replay import Solution
from support.pictures import Picture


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
        around = picture.numbers(LABEL)
        ends = [*((row, n) for row in range(n)), *((-1, column) for column in range(n))]
        self.sums = [around[end] for end in ends] if around.keys() >= set(ends) else []
        self.label = re.search('aria-label="(.*?)"', svg)[1]
        self.arrows = picture.arrows(ALERT)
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
        self.watched_step = numbers_in(self.playback)[-1]
        self.given, self.result = numbers_in(self.question), numbers_in(self.answer)


def exercises_in(html):
    sections = re.findall(r'<section class="exercise".*?<h2 id="(.*?)">(.*?)</section>', html, re.S)
    return {anchor: Exercise(section) for anchor, section in sections}


def magic_sheet(n):
    """The same exercises on other boards."""
    corner = n * (n + 1) // 2
    return [
        magic.next_number(n, n + 1),
        magic.four_rules(n, corner, corner + 3),
        magic.whole_square(n),
        magic.line_sum(n),
        magic.remainder(n),
        magic.one_cell(n, n - 1, n),
        magic.find_the_fault(n),
        magic.even_size(n + 1),
    ]


def trick_sheet(n):
    diagonal, shortest = (Solution(COPPERFIELD, n, each) for each in ("diagonal", "shortest"))
    by_the_corner = [n * n - n, n * n - 1]
    return [
        trick.where_is_the_finger(diagonal),
        trick.out_of_reach(diagonal),
        trick.what_may_go(diagonal),
        trick.stranded(n, n + n % 2, [2, n + 1, *by_the_corner]),
        trick.last_turn(shortest),
        trick.find_the_fault(diagonal),
        trick.own_plan(shortest),
        trick.two_spectators(shortest),
    ]


SHEETS = {
    "magic": [magic.exercises, lambda: magic_sheet(7), lambda: magic_sheet(9)],
    "copperfield": [trick.exercises, lambda: trick_sheet(5), lambda: trick_sheet(6)],
}


def rendered(project, puzzle, sheet):
    with patch(f"sitegen._puzzles.{puzzle}.exercises.exercises", sheet):
        return exercises_in(page_of_exercises(project, puzzle))


def page_of_exercises(project, folder):
    """On a site that has every size which the exercises use."""
    project.write("sitegen.toml", "[magic]\nmax_n = 9\n[copperfield]\nmax_n = 6\n")
    return project.render(f"{folder}/exercises/index.html")
