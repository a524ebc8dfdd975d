"""A host's whole folder of writing: its mistakes, drafts, dates and own pages."""

import re

import pytest

import sitegen

PLAN = "3.1.3.7.9_5.2.5"


def write_four_mistakes(project):
    project.write("content/en/tutorials/a.md", "# A\n[one](gone.md)\n$\\two$ <i>kept</i>")
    project.write("content/zh/tutorials/b.md", "![<3](puzzle:magic/4)\n\n[four](#gone\x1b[2J)")


def places(output):
    return re.findall(r"tutorials/(\w\.md:\d)", output)


def test_one_run_lists_every_mistake(project):
    write_four_mistakes(project)
    project.write("content/zh/tutorials/b.md", "![](puzzle:magic/4)\n\n[four](<#gone\x1b[2J>)")
    errors = project.build(status=1).err
    assert places(errors)[:4] == ["a.md:2", "a.md:3", "b.md:1", "b.md:3"]
    assert "--keep-going" in errors and "\x1b" not in errors
    assert not (project.output / "index.html").exists()


def test_keep_going_publishes_the_source_of_each_mistake(project):
    write_four_mistakes(project)
    project.write("content/en/tutorials/c.md", b"\x81 \x8d")
    warnings = project.build("--keep-going").err
    assert {"a.md:2", "a.md:3", "b.md:1", "c.md:1"} <= set(places(warnings))
    english, chinese = (
        (project.output / path / "index.html").read_text("utf-8")
        for path in ("tutorials/a", "zh/tutorials/b")
    )
    assert "[one](gone.md)" in english and "$\\two$" in english and "<i>kept</i>" in english
    assert "![&lt;3](puzzle:magic/4)" in chinese


def test_half_a_character_is_a_mistake_at_its_line(project):
    keys = "title", "description", "author"
    for key in keys:
        assert "😀" in project.tutorial(f'---\n{key}: "\\ud83d\\ude00"\n---')
    for key in keys:
        project.write(f"content/en/tutorials/{key}.md", f'---\na: b\n{key}: "\\ud800"\n---')
    warnings = project.build("--keep-going").err
    assert all(f"{key}.md:3: front matter: " in warnings for key in keys)


def test_dated_tutorials_come_first_and_newest_first(project):
    dates = {"a": "2015-11-07", "b": "2021/3/4 10:00:00", "c": "", "d": "2021-03-04T18:00:00+08:00"}
    for name, date in dates.items():
        project.write(f"content/en/tutorials/{name}.md", f"---\ndate: {date}\nauthor: <Li>\n---")
    index = project.render("tutorials/index.html")
    assert re.findall(r'<h2><a href="../tutorials/(\w)/', index) == ["d", "b", "a", "c"]
    for html in index, project.render("tutorials/b/index.html"):
        assert '&lt;Li&gt; · <time datetime="2021-03-04">' in html


def test_a_date_that_could_mean_two_days_is_not_guessed(project):
    assert "<time" not in project.tutorial("---\ndate: 01/02/2024\n---")
    assert "t.md:2: front matter: the date is not shown" in project.warnings[0]


def test_a_page_of_ones_own_is_named_in_its_languages_header(project):
    project.write("content/en/pages/about us.md", "# About <us> & you\n![](me.png)")
    project.write("content/en/pages/me.png", b"picture")
    project.write("content/zh/pages/about us.md", "# 关于")
    link = '<a href="../../about%20us/index.html">About &lt;us&gt; &amp; you</a>'
    assert link in project.render("magic/3/index.html")
    assert 'zh/about%20us/index.html">关于' in project.render("zh/index.html")
    page = project.render("about us/index.html")
    assert 'aria-current="page">About' in page and 'src="../pages/me.png"' in page
    assert 'href="../zh/about%20us/index.html" hreflang="zh"' in page
    assert "about%20us" not in project.render("tutorials/index.html").partition("<main")[2]


def test_a_page_may_not_take_an_address_of_the_gallery(project):
    project.write("content/en/pages/magic.md", "# Mine")
    with pytest.raises(sitegen.SitegenError, match=r"pages/magic\.md: .* rename"):
        project.entries()


@pytest.mark.parametrize(
    ("address", "href"),
    [
        (
            f"copperfield/3?answer={PLAN}#step-2",
            f"copperfield/check/index.html#n=3&amp;answer={PLAN}&amp;step=2",
        ),
        (
            f"copperfield/3?answer={PLAN}&rules=neerc",
            f"copperfield/check/index.html#n=3&amp;answer={PLAN}&amp;rules=neerc",
        ),
        ("magic/3#step-0", "magic/3/steps/index.html#step-0"),
        ("copperfield/design", "copperfield/design/index.html"),
    ],
)
def test_links_to_answers_and_pages(project, address, href):
    assert f'<a href="../../{href}">x</a>' in project.prose(f"[x](puzzle:{address})")


def test_a_figure_of_any_answer_says_what_it_shows(project):
    html = project.prose(f"![](puzzle:copperfield/3?answer={PLAN}#step-2)")
    drawn = sitegen.draw("copperfield", 3, answer="3 1 3 7 9\n5 2 5", step=2).decode()
    assert drawn[drawn.index(">") :].strip() in html
    assert f'data-answer="{PLAN}" data-n="3" data-puzzle="copperfield" data-step="2"' in html
