"""What a solution's pages and the galleries show without any script."""

import re
from math import dist
from xml.etree import ElementTree

import pytest
from PIL import Image

from sitegen._drawing.palette import INK
from support.pictures import Picture, dashed_cells
from support.projects import read
from support.rules import closed_form

PLANS = ["2/", "6/", "12/rings/", "13/shortest/", "40/", "41/shortest/", "100/", "100/rings/"]


def plan_at(folder):
    """N, and for each turn its K and the set that it removes. Other tests check the plan."""
    lines = [list(map(int, line.split())) for line in read(folder / "answer.txt").splitlines()]
    turns = [(moves, set(removed)) for moves, *removed in lines]
    return round(sum(len(removed) for _, removed in turns) ** 0.5), turns


def pictures_of(cells, n):
    return {row * n + column + 1 for row, column in cells}


def frames_in(html, n):
    """For each frame, the pictures that stand and those that are painted over them in red."""
    definitions = ElementTree.fromstring(re.search(r"<defs>.*?</defs>", html)[0])
    assert ".frame{stroke-dasharray:1}" in html

    def drawn(name):
        paths = definitions.find(f".//*[@id='{name}']").iter("path")
        return pictures_of([cell for path in paths for cell in dashed_cells(path.get("d"))], n)

    uses = re.findall(r'class="frame"[^>]*><use href="#(\w+)"/><use href="#(\w+)"/>', html)
    return [(drawn(standing), drawn(red)) for standing, red in uses]


def spelt_out(listed):
    numbers = []
    for part in listed.split("; "):
        named = list(map(int, re.findall(r"\d+", part)))
        if "–" in part:
            named = range(named[0], named[1] + 1)
        elif "…" in part:
            named = range(named[0], named[2] + 1, named[1] - named[0])
        numbers += named
    return sorted(numbers)


@pytest.mark.parametrize("address", PLANS)
def test_the_table_of_turns_and_the_boards_colours_tell_the_plan(site, address):
    folder = site / "copperfield" / address
    (n, turns), html = plan_at(folder), read(folder / "index.html")
    board = Picture(read(folder / "board.svg"))
    rows = re.findall(r'--c:(#\w+)"><a href="(.*?)">(\d+)</a><td>(\d+)<td>(\d+)<td>(\d+)', html)
    assert f'<h2 id="turns">{len(turns)} turns</h2>' in html
    there = set(range(1, n * n + 1))
    with Image.open(folder / "preview.png") as card:
        preview = card.convert("RGB")
    for turn, ((moves, removed), (colour, link, *row)) in enumerate(
        zip(turns, rows, strict=True), 1
    ):
        there -= removed
        assert list(map(int, row)) == [turn, moves, len(removed), len(there)]
        assert link == f"steps/index.html#step-{turn}"
        for down, across in (divmod(picture - 1, n) for picture in removed):
            assert board.tiles[down, across] == colour
            spot = int(150 + (across + 0.5) * 300 / n), int(7 + (down + 0.15) * 300 / n + 0.7)
            assert dist(preview.getpixel(spot), bytes.fromhex(colour[1:])) < 10
    assert pictures_of(board.boxed(INK), n) == there
    assert re.search(r'<g transform="scale.*?</g>', read(folder / "board.svg"))[0] in html


@pytest.mark.parametrize("address", ["magic/13", "magic/39", "copperfield/32", "copperfield/100"])
def test_a_large_boards_numbers_are_centred_in_their_cells(site, address):
    svg, n = read(site / address / "board.svg"), int(address.split("/")[1])
    board, html = Picture(svg), read(site / address / "index.html")
    rows = (
        closed_form(n)
        if "magic" in address
        else [range(r * n + 1, r * n + n + 1) for r in range(n)]
    )
    assert board.numbers(INK) == {(r, c): k for r in range(n) for c, k in enumerate(rows[r])}
    assert all(abs(x % 1 - 0.5) < 0.01 for _, x, _, _, ink in board.texts if ink == INK)
    assert re.findall("<text.*?</text>", svg) == re.findall("<text.*?</text>", html)


@pytest.mark.parametrize("address", PLANS[2:-1])
def test_a_plans_frames_and_lists_show_what_goes_and_what_stands(site, address):
    folder = site / "copperfield" / address
    (n, turns), html = plan_at(folder), read(folder / "steps/index.html")
    lists = dict(re.findall(r'id="step-(\d+)">[^<]*<details>.*?</summary>([^<]*)', html))
    there = set(range(1, n * n + 1))
    for turn, ((_, removed), frame) in enumerate(zip(turns, frames_in(html, n), strict=True), 1):
        assert frame == (there, removed)
        if len(removed) > 8:
            assert spelt_out(lists[str(turn)]) == sorted(removed)
        there -= removed


def test_a_squares_frames_add_a_run_at_a_time(site):
    numbers = [number for row in closed_form(11) for number in row]

    def holding(least, most):
        return {cell for cell, number in enumerate(numbers, start=1) if least <= number <= most}

    assert frames_in(read(site / "magic/11/steps/index.html"), 11) == [
        (holding(1, last), holding(last - 10, last)) for last in range(11, 122, 11)
    ]


def test_each_step_of_a_small_board_stands_under_its_own_picture(site):
    html = read(site / "zh/magic/3/steps/index.html")
    pairs = re.findall(r'src="[./]*magic/3/step-(\d)\.svg".*?id="step-(\d)"', html)
    assert pairs == [(str(step), str(step)) for step in range(10)]
    for step in range(10):
        shown = Picture(read(site / f"magic/3/step-{step}.svg")).numbers(INK)
        assert sorted(shown.values()) == list(range(1, step + 1))


@pytest.mark.parametrize(
    ("home", "anchor"), [("", "no-plan-is-shorter"), ("zh/", "轮数不可能更少")]
)
def test_only_the_shortest_plan_links_to_its_proof(site, home, anchor):
    link = f'{home}copperfield/lesson/index.html#{anchor}"'
    assert link in read(site / home / "copperfield/6/shortest/index.html")
    assert link not in read(site / home / "copperfield/6/index.html")


def test_a_gallery_compares_the_plans_at_a_few_sizes_and_links_to_every_solution(site):
    sections = read(site / "copperfield/index.html").split("<section")[1:]
    for section, folder in zip(sections, ["", "rings/", "shortest/"], strict=True):
        links = re.findall(r'href="\.\./([^"]*)index.html"[^>]*>(\d+)<', section)
        assert links == [(f"copperfield/{n}/{folder}", str(n)) for n in range(2, 101)]
        shown = r'"\.\./(\S*)index.html.*?"\.\./\1preview.png.*?>(\d+)×.*?>(\d+) turns'
        addresses = {n: f"copperfield/{n}/{folder}" for n in (4, 7, 15, 40, 100)}
        assert re.findall(shown, section) == [
            (address, str(n), str(len(plan_at(site / address)[1])))
            for n, address in addresses.items()
        ]


@pytest.mark.parametrize(("square", "plan"), [(1, 2), (5, 5), (7, 6), (9, 9), (39, 100)])
def test_home_shows_no_size_three_times(project, square, plan):
    project.write("sitegen.toml", f"[magic]\nmax_n = {square}\n[copperfield]\nmax_n = {plan}\n")
    html = project.entries()["index.html"].render().decode()
    walls = [re.findall(r"(\d+)×", wall) for wall in re.findall(r'"wall">.*?</ul>', html, re.S)]
    assert len(walls) == 2 and all(0 < len(wall) == len(set(wall)) for wall in walls)
    assert "5" not in walls[0] + walls[1]  # the size of the square that opens the page
