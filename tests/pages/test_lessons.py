"""The bundled lessons and tutorial: their anchors, their two languages and what they claim."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest

from support.programs import ROOT
from support.rules import brute_force, closed_form, text_of

# As released. Other people's pages link to these.
ANCHORS = {
    "magic/lesson": "how-to-build-a-magic-square-and-why-it-works the-problem the-four-rules"
    " one-rule a-formula-for-every-cell why-every-line-has-the-same-sum the-usual-slips code"
    " why-one-rule-is-enough what-comes-next"
    " magic-squares-luogu-p2615-the-siamese-method-and-why-it-works",
    "copperfield/lesson": "how-copperfield-catches-a-finger-he-cannot-see the-problem"
    " the-colour-argument why-the-board-must-stay-connected three-methods the-stranded-corner"
    " no-plan-is-shorter code diagonals rings shortest what-comes-next"
    " copperfields-trick-sgu-109-catching-a-finger-by-parity",
    "tutorials/linking": "put-a-step-into-your-own-tutorial from-the-page by-address from-markdown",
    "zh/magic/lesson": "幻方怎么构造为什么正确 题目 四条规则 合并成一条规则 通项公式"
    " 为什么每条线的和都相等 常见错误 代码 为什么一条规则就够了 拓展"
    " p2615-神奇的幻方题解罗伯法及其证明",
    "zh/copperfield/lesson": "魔术师如何抓住看不见的手指 题目 黑白染色 为什么必须保持连通 三种方法"
    " 被困在角上的手指 轮数不可能更少 代码 对角线法 剥圈法 最少轮数法 拓展"
    " sgu-109-科波菲尔的魔术题解黑白染色与奇偶性",
    "zh/tutorials/linking": "把任意一步放进你的题解 在页面上操作 直接写地址 在-markdown-里",
}
DOCUMENTS = ["magic/lesson", "copperfield/lesson", "tutorials/linking"]
LANGUAGES = ["en", "zh"]


def html_of(site, page):
    return (site / page / "index.html").read_text("utf-8")


def source_of(language, document):
    return (ROOT / "content" / language / f"{document}.md").read_text("utf-8")


def table_after(start, text):
    """The numbers in each row of the table whose first line begins with `start`."""
    table = text[text.index(start) :].split("\n\n")[0]
    rows = [line.split("|", 2)[2] for line in table.splitlines()[2:]]
    return [[int(number) for number in re.findall(r"\d+", row)] for row in rows]


@pytest.mark.parametrize("page", ANCHORS)
def test_released_anchors_stay(site, page):
    ids = {unescape(found) for found in re.findall(r' id="([^"]+)"', html_of(site, page))}
    assert set(ANCHORS[page].split()) <= ids


@pytest.mark.parametrize("document", DOCUMENTS)
def test_both_languages_have_the_same_blocks_and_figures(site, document):
    """A change of language keeps the passage by counting them."""
    blocks = r"<(?:h[1-4]|p|li|pre|table|figure|summary)\b|class=\"formula"
    shape = re.compile(blocks + r'|data-(?:figure|n|method|step)="[^"]*"')
    english, chinese = (shape.findall(html_of(site, home + document)) for home in ("", "zh/"))
    assert english == chinese and "<h2" in english


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("magic/lesson", ["P2615", "Siamese"]),
        ("copperfield/lesson", ["SGU 109", "parity"]),
        ("zh/magic/lesson", ["P2615", "题解", "罗伯法"]),
        ("zh/copperfield/lesson", ["SGU 109", "题解", "黑白染色"]),
    ],
)
def test_titles_hold_what_pupils_search_for(site, page, words):
    title = re.search("<title>(.*)</title>", html_of(site, page))[1]
    assert [word for word in words if word not in title] == []


@pytest.mark.parametrize("home", ["", "zh/"])
@pytest.mark.parametrize(
    ("puzzle", "places"),
    [
        ("magic", ["5/steps", "exercises", "check"]),
        ("copperfield", ["4/steps", "exercises", "check", "design"]),
    ],
)
def test_a_lesson_leads_on(site, home, puzzle, places):
    prose = html_of(site, f"{home}{puzzle}/lesson").split('class="prose"')[1]
    hrefs = re.findall(r'href="([^"]+)"', prose)
    linked = {urljoin(f"/{home}{puzzle}/lesson/", href) for href in hrefs}
    assert {f"/{home}{puzzle}/{place}/index.html" for place in places} <= linked


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_a_lesson_opens_on_a_board_and_gives_the_code_before_any_proof(site, puzzle):
    prose = html_of(site, f"{puzzle}/lesson").split('class="prose"')[1]
    marks = ["<svg", "Input:", 'class="listing"', "slips", "all you need to be accepted", "∎"]
    places = [prose.lower().index(mark.lower()) for mark in marks]
    assert places == sorted(places)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_the_code_leads_to_the_editor_only_where_it_is_built(site, puzzle, language):
    assert f"](puzzle:{puzzle}/write)" in source_of(language, f"{puzzle}/lesson")
    assert "/write/" not in html_of(site, f"{'zh/' * (language == 'zh')}{puzzle}/lesson")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_formula_is_that_of_every_square(language):
    formulas = re.findall(r"\$\$[ab] = (.*) \\bmod n\$\$", source_of(language, "magic/lesson"))
    for n in 3, 5, 9:
        for r, row in enumerate(closed_form(n)):
            for c, number in enumerate(row):
                values = {"r": r, "c": c, "h": n // 2}
                a, b = (eval(each.replace("2c", "2*c"), values) % n for each in formulas)
                assert n * a + b + 1 == number


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tables_of_runs_are_those_of_the_square(language):
    text, square = source_of(language, "magic/lesson"), closed_form(5)
    split = [[part for number in row for part in divmod(number - 1, 5)] for row in square]
    pairs = re.findall(r"(?m)^\d & (.*)", text)
    assert [[int(number) for number in re.findall(r"\d", row)] for row in pairs] == split
    assert re.search(r"```text\n(.*?)```", text, re.S)[1] == text_of(closed_form(3))

    places = {number: (r, c) for r, row in enumerate(square) for c, number in enumerate(row)}
    lasts, rows, columns = table_after({"en": "| Run $a$", "zh": "| 组号 $a$"}[language], text)
    assert lasts == [5, 10, 15, 20, 25]
    assert list(zip(rows, columns, strict=True)) == [places[last] for last in lasts]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_plan_works_and_the_one_that_splits_the_board_does_not(language):
    text = source_of(language, "copperfield/lesson")
    sample = re.search(r"```text\n(.*?)```", text, re.S)[1].splitlines()
    split = re.search(r"answer=([\d._]+)", text)[1].replace(".", " ").split("_")
    verdicts = [
        brute_force(3, [[int(word) for word in line.split()] for line in plan])[0]
        for plan in (sample, split)
    ]
    assert verdicts == [None, "pictures-left"]
