"""A club's own site: its home, its name and its icon, with no copied template."""

import re

import pytest

import sitegen
from support.projects import dead_links


def write_weeks(project):
    for week in 2, 5, 1, 4, 3:
        front = f"title: Week {week}\ndate: 2026-10-0{week}"
        project.write(f"content/en/tutorials/w{9 - week}.md", f"---\n{front}\n---\nNotes.")


def test_home_opens_with_the_hosts_words_and_lists_the_newest_tutorials(project):
    write_weeks(project)
    project.write("content/en/tutorials/next.md", "---\ndraft: true\ndate: 2027-01-01\n---\n# Next")
    project.write("content/en/a b.png", b"")
    project.write(
        "content/en/home.md",
        "# Thursday <Club>\n\nBegin with [this](tutorials/w8.md).\n\n## Us\n\n![](<a b.png>)",
    )
    home = project.render("index.html")
    assert re.findall("<h1.*</h1>", home) == ["<h1>Thursday &lt;Club&gt;</h1>"]
    assert home.index('<a href="tutorials/w8/index.html">this') < home.index('id="showpiece"')
    assert 'src="a%20b.png"' in home
    assert re.findall(r">(Week \d|Next)<", home) == ["Week 5", "Week 4", "Week 3"]
    assert dead_links(project.entries(), "index.html", home) == set()
    chinese = project.render("zh/index.html")
    assert "Thursday" not in chinese and 'href="../tutorials/w4/index.html"' in chinese


def test_home_lists_no_tutorial_of_ours_and_no_draft_of_its_own(project):
    project.write("content/en/home.md", "---\ndraft: true\n---\nNot yet")
    home = project.render("index.html")
    assert "tutorials/linking" not in home and "Not yet" not in home
    assert project.warnings == ["content/en/home.md is a draft, so it is left out"]


@pytest.mark.parametrize(
    "home", ["[notes](gone.md) and $\\nonsense$", b"\xff\xfe\x00", "---\ntitle: ["]
)
def test_a_mistake_in_home_md_stops_the_build_as_any_other_does(project, home):
    project.write("content/en/home.md", home)
    with pytest.raises(sitegen.SitegenError, match=r"^content/en/home\.md:\d: "):
        project.render("index.html")


def test_a_title_for_each_language(project):
    project.write("content/ru/messages.toml", "")
    project.configure('languages = ["en", "zh", "ru"]\ntitle = { en = "Club", zh = "数学社" }')
    for home, title in ("", "Club"), ("zh/", "数学社"), ("ru/", "Club"):
        assert f"<h1>{title}</h1>" in project.render(f"{home}index.html")
        assert f" · {title}</title>" in project.render(f"{home}magic/3/index.html")
    project.configure('\ntitle = { en = "Club", cn = "数学社" }')
    with pytest.raises(sitegen.UsageError, match=r"toml:2: unknown language 'cn'.*en, zh, ru"):
        project.entries()


def test_the_icon_follows_the_logo_unless_the_host_has_one(project):
    def icon():
        return re.search(r'rel="icon" href="static/(.*?)"', project.render("index.html"))[1]

    assert icon() == "icon.svg"
    project.write("templates/static/logo.png", b"")
    assert icon() == "logo.png"
    project.write("templates/static/icon.svg", "<svg/>")
    assert icon() == "icon.svg"


@pytest.mark.parametrize("by_setting", [True, False])
def test_our_tutorial_can_be_left_out_in_silence(project, by_setting):
    if by_setting:
        project.configure('bundled_tutorial = false\nbase_url = "https://example.org/"')
    for language in () if by_setting else ("en", "zh"):
        project.write(f"content/{language}/tutorials/linking.md", "---\ndraft: true\n---\n")
    entries = project.entries()
    for path in [path for path in entries if path.endswith((".html", ".xml"))]:
        page = entries[path].render().decode()
        assert "tutorials/linking" not in page and dead_links(entries, path, page) == set()
        if "tutorials/" not in path:
            assert 'tutorials/index.html"' not in page, path
    assert "no tutorials yet" in project.render("tutorials/index.html")
    assert project.warnings == []
    write_weeks(project)
    assert 'tutorials/index.html"' in project.render("zh/magic/3/index.html")


def test_a_page_loads_the_words_that_its_script_says_and_few_more(project):
    entries = project.entries()

    def words_of(path):
        names = re.findall(r"static/words\.[\w.]+\.js", entries[path].render().decode())
        return "".join(entries[name].render().decode() for name in names)

    for path, key in [
        ("copperfield/design/index.html", '"design.title"'),
        ("magic/lesson/index.html", '"live.wrap.'),
        ("magic/exercises/index.html", '"answering.'),
    ]:
        assert key in words_of(path) and key not in words_of("magic/3/steps/index.html")
        assert '"write.' not in words_of(path) and '"exercises.' not in words_of(path)
