"""A host's copy of one of our files works, or stops the build with its cause and a step."""

import re

import pytest

from sitegen import SitegenError
from support.programs import ROOT

PAGES = "", "magic/", "magic/3/", "magic/3/steps/", "magic/check/", "magic/lesson/", "tutorials/"


def ours(name):
    return (ROOT / "templates" / name).read_text("utf-8")


def changed(name, pattern, new):
    text, count = re.subn(pattern, new, ours(name))
    assert count, pattern
    return text


def render_pages(project):
    entries = project.entries()
    return [entries[f"{folder}index.html"].render().decode() for folder in PAGES]


def test_edited_copies_of_all_of_todays_files_work(project):
    for path in (ROOT / "templates").glob("*.html"):
        text = ours(path.name).replace("<h1>", '<h1 class="club">')
        project.write(f"templates/{path.name}", text.replace("\n", "\r\n"))
    project.write("templates/static/site.css", ours("static/site.css") + ".motto { color: red }")
    project.write("templates/static/js/steps.js", ours("static/js/steps.js"))
    assert '<h1 class="club">' in render_pages(project)[-1]
    assert project.warnings == []


def test_a_hosts_own_files_are_not_taken_for_copies(project):
    project.write("templates/tutorials.html", '<h1 class="ours lead">{{ title }}</h1>')
    project.write("templates/magic-note.html", "{{ title }}!")
    footer = (
        '{% block footer %}{% include puzzle ~ "-note.html" if puzzle else [] ignore missing %}'
        '<script src="https://example.org/static/a.js"></script>{% endblock %}'
    )
    project.write("templates/base.html", '{% extends "bundled/base.html" %}' + footer)
    project.write("templates/static/for-the-blog.js", 'alert("example.org")')
    project.write("templates/static/handout.css", ".hint, .lead, .button { color: red }")
    project.write("content/en/tutorials/t.md", "[Styles](../../static/handout.css)")
    project.write("templates/static/demo.css", ".hint, .lead, .button { color: red }")
    project.write("content/demo.html", '<link rel="stylesheet" href="static/demo.css">')
    assert "Magic squares!" in render_pages(project)[1]


STALE = {
    "an unknown name": ("check.html", ours("check.html") + "{% set a = gone.b %}", "'gone' is"),
    "a message": ("base.html", changed("base.html", "nav.skip", "nav.gone"), "no message"),
    "a versioned file": ("base.html", changed("base.html", "site.css", "a.css"), "no file"),
    "a plain link": (
        "base.html",
        changed("base.html", "</head>", '<script src="{{ root }}static/a.js"></script></head>'),
        "no file templates/static/a.js",
    ),
    "no sheet": ("base.html", changed("base.html", ".*~ '.css'.*", ""), "without static/js/"),
    "no words": ("base.html", changed("base.html", ".*'words.'.*", ""), "without static/words"),
    "a part that our page needs": ("byline.html", '<p class="byline hint">', "byline.*at our"),
    "an id": ("check.html", changed("check.html", 'id="answer"', 'id="a"'), "lacks #answer"),
    "no script": ("check.html", changed("check.html", ".*js/check.*", ""), "lacks js/check"),
    "a class": ("document.html", changed("document.html", 'class="prose"', ""), "lacks .prose"),
    "an unused template": ("cards.html", "{{ cards }}", "no page uses it"),
    "site.css": ("static/site.css", changed("static/site.css", "--wash:", "--a:"), "lacks --wash"),
    "an unused sheet": ("static/a.css", ".hint, .lead, .button { color: red }", "no page uses it"),
    "an unused script": ("static/a.js", 'say("player.play")', "no page uses it"),
    "a built script": ("static/js/steps.js", ours("static/js/steps.js") + ";", "another release"),
}  # fmt: skip


@pytest.mark.parametrize("kind", STALE)
def test_a_stale_copy_is_named_with_its_cause_and_the_step(project, kind):
    name, text, cause = STALE[kind]
    project.write(f"templates/{name}", text)
    with pytest.raises(SitegenError, match=f"(?s)^templates/{name}:.*{cause}.*Delete your copy"):
        render_pages(project)


def test_all_stale_copies_are_named_at_once(project):
    for kind in "an id", "site.css", "a built script", "an unused script":
        project.write(f"templates/{STALE[kind][0]}", STALE[kind][1])
    with pytest.raises(SitegenError) as refusal:
        project.entries()
    assert len(re.findall("(?m)^templates/", str(refusal.value))) == 4


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig"])
def test_style_sheets_are_published_however_they_were_saved(project, encoding):
    saved = "/* 颜色 */\r\n:root { --paper: #fff }".encode(encoding)
    for name in "site.css", "theme.css":
        project.write(f"templates/static/{name}", saved)
    entries = project.entries()
    assert entries["static/site.css"].render() == saved
    assert entries["static/theme.css"].render().startswith(saved)
