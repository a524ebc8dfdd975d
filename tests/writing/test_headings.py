"""A tutorial's title and headings, and their ids."""

import re

import pytest


@pytest.mark.parametrize("sections", ["开场白。\n\n# 题意\n\n# 做法", "# 题意\n\n## 做法"])
def test_a_title_heads_the_page_and_the_sections_stay(project, sections):
    html = project.tutorial(f"---\ntitle: 幻方\n---\n{sections}")
    assert re.findall("<h1.*?>(.*?)<", html) == ["幻方"]
    assert re.findall('<li><a href="#.*?">(.*?)<', html) == ["题意", "做法"]
    prose = html.partition('class="prose"')[2]
    assert re.findall(r"[\u4e00-\u9fff]+(?=[<。])", prose) == re.findall(r"\w+", sections)


def test_a_heading_that_says_part_of_the_title_does_not_replace_it(project):
    html = project.tutorial("---\ntitle: 幻方题解\n---\n# 题解")
    assert re.findall("<h1.*?>(.*?)<", html) == ["幻方题解"]


def test_a_deep_formula_can_head_a_page(project):
    assert project.tutorial("# $" + "\\sqrt" * 600 + "2$").count("<msqrt>") >= 600


def test_math_in_a_heading_is_math_in_the_page_and_text_in_the_tab(project):
    html = project.tutorial("# 到 $10^9$\n\n## $O(n^2)$ 做法")
    assert "<title>到 10⁹ ·" in html
    assert re.search('<li><a href="#on2-[^"]*"><math alttext="O', html)
    assert re.search("<h2><a [^>]*>到 <math", project.render("tutorials/index.html"))


@pytest.mark.parametrize(
    ("heading", "released"),
    [
        ("$O(n^2)$ 做法", "on2-做法"),
        ("一、题意：", "一题意"),
        ("C++ / C#", "c--c"),
        ("A &amp; B", "a--b"),
        ("1.&nbsp;Start", "1start"),
        ("![icon](//a.b/c.png) Notes", "notes"),
        ("vector<int> 用法", "vector-用法"),
        ("#include <map> 的用法", "include-的用法"),
        ("共 $3 $ 行，好", "共-3--行好"),
        ("*a* `b_c` [d](//e.f)", "a-b_c-d"),
    ],
)
def test_a_heading_has_the_id_that_it_always_had(project, heading, released):
    assert f'<h2 id="{released}">' in project.tutorial(f"## {heading}")


@pytest.mark.parametrize("given", ["{#rules}", "{ #rules }", "{: #rules}"])
def test_a_heading_may_name_its_id_and_keeps_the_released_one(project, given):
    released = "the-rules-" + given.strip("{}").replace(" ", "-").replace(":", "").replace("#", "")
    html = project.tutorial(f"# T\n\n[a](#rules) [b](#{released})\n\n## The rules {given}")
    assert f'<h2 id="rules">The rules <span id="{released}"></span></h2>' in html
    assert '<li><a href="#rules">The rules</a>' in html and project.warnings == []


def test_a_heading_keeps_its_id_when_another_is_added(project):
    assert '<h2 id="规则">' in project.tutorial("## 规则")
    html = project.tutorial("## 题目\n\n## 规则")
    assert '<h2 id="规则">' in html and 'href="#%E8%A7%84%E5%88%99"' in html
