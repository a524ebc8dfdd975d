"""A page of exercises, read as a pupil reads it."""

import re
from html import unescape

from sitegen._drawing.palette import ALERT, INK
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


def page_of_exercises(project, folder):
    """On a site that has every size which the exercises use."""
    project.write("sitegen.toml", "[magic]\nmax_n = 9\n[copperfield]\nmax_n = 6\n")
    return project.render(f"{folder}/exercises/index.html")
