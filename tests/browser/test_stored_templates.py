"""A host's copies of any release's templates, styles and scripts still give working pages."""

import pytest
from playwright.sync_api import expect

from support.playing import choose
from support.programs import RELEASES, released_files
from support.visiting import HOST, answer_from

PAGES = {
    "home.html": [""],
    "gallery.html": ["copperfield/"],
    "solution.html": ["copperfield/4/"],
    "steps.html": ["magic/3/steps/"],
    "exhibit.html": ["copperfield/4/", "magic/3/steps/"],
    "check.html": ["copperfield/check/"],
    "design.html": ["copperfield/design/"],
    "exercises.html": ["magic/exercises/"],
    "document.html": ["magic/lesson/"],
    "tutorials.html": ["tutorials/"],
    "404.html": ["404.html"],
}
EVERY_PAGE = [*dict.fromkeys(path for paths in PAGES.values() for path in paths)]
each_release = pytest.mark.parametrize("release", RELEASES)


def visit(page, project, paths):
    asked, missing = answer_from(project, page)
    for path in paths:
        asked.clear()
        page.goto(HOST + path)
        expect(page.locator("h1")).to_be_visible()
        expect(page.locator("header .brand")).to_have_css("display", "flex")
        loaded = [a for a in asked if "static/" in a.path and a.path.endswith((".js", ".css"))]
        assert all(a.query for a in loaded) and len(set(loaded)) == len(loaded), loaded
        use(page, path)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert missing == []
    return page


def use(page, path):
    if path.endswith("steps/"):
        expect(page.locator("#player .controls")).to_have_css("display", "flex")
        choose(page, "Last step")
        expect(page.locator("#player .caption")).to_contain_text("adds up to 15")
        page.locator('[data-stop="play"], :text-is("Fill it yourself"):visible').first.click()
        expect(page.locator("#try .board")).to_be_visible()
    elif path.endswith("check/"):
        page.get_by_role("button", name="Try a wrong answer").click()
        expect(page.locator("#verdict")).to_contain_text("finger-stranded")
        expect(page.locator("#player .board")).to_be_visible()
    elif path.endswith("design/"):
        page.get_by_role("button", name="Name K = 4").click()
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    elif path.endswith("exercises/"):
        expect(page.locator(".key")).to_be_hidden()
    elif path.endswith("4/"):
        page.click("#share summary")
        expect(page.locator("#share-link")).to_have_value(HOST + path)
    elif path == "copperfield/":
        picture = page.locator("main img").first.locator("..").bounding_box()
        assert picture["width"] < 400 and abs(picture["width"] - picture["height"]) < 40
    for block in page.locator(".code:has(> pre)").all():
        assert block.locator(".copy").count() == 1


@each_release
def test_the_whole_stored_folder_with_a_warning_for_each_retired_script(new_page, project, release):
    project.copy(release, "templates/", "content/")
    visit(new_page(), project, EVERY_PAGE)
    names = released_files("templates/static", release)
    retired = sorted(name for name in names if name.endswith(".js") and "/js/" not in name)
    assert sorted(warning.split()[0] for warning in project.warnings) == retired


@each_release
def test_a_stored_base_and_style_sheet_around_todays_pages(new_page, project, release):
    project.copy(release, "templates/base.html", "templates/static/site.css")
    visit(new_page(), project, EVERY_PAGE)
    assert project.warnings == []


@each_release
@pytest.mark.parametrize("stored", [PAGES.keys() - {"exhibit.html"}, {"exhibit.html"}], ids=len)
def test_stored_pages_within_todays_base(new_page, project, release, stored):
    """Only exhibit.html is extended by other pages, so these two cases cover any one copy."""
    project.copy(release, *(f"templates/{name}" for name in stored))
    visit(new_page(), project, sorted({path for name in stored for path in PAGES[name]}))
    assert project.warnings == []


@pytest.mark.parametrize("templates", [(), ("templates/",)], ids=["today's", "stored"])
def test_the_edits_in_a_stored_style_sheet_apply(new_page, project, templates):
    sheets = [
        f"templates/static/{name}.css" for name in ("site", "player", "solution", "exercises")
    ]
    project.copy("1.1", *sheets, *templates)
    site, player, solution, exercises = sheets
    css = (project.folder / site).read_text("utf-8")
    project.write(site, css.replace("--paper: #faf7f0", "--paper: rgb(1, 2, 3)"))
    project.append(player, ".controls { display: grid; }")
    project.append(solution, "h1 { color: rgb(0, 0, 9); }")
    project.append(exercises, "h1 { color: rgb(0, 9, 0); }")
    page = new_page()
    answer_from(project, page)
    for path, selector, name, value in [
        ("magic/3/steps/", "#player .controls", "display", "grid"),
        ("magic/3/", "h1", "color", "rgb(0, 0, 9)"),
        ("magic/exercises/", "h1", "color", "rgb(0, 9, 0)"),
        ("tutorials/", "h1", "color", "rgb(31, 36, 48)"),
        ("tutorials/", "body", "background-color", "rgb(1, 2, 3)"),
    ]:
        page.goto(HOST + path)
        expect(page.locator(selector)).to_have_css(name, value)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 24, 29)")
    assert ".legend" not in project.render("static/edited-player.css")


def test_a_hosts_own_names_logo_and_colours(new_page, project):
    project.write(
        "templates/base.html",
        '{% extends "bundled/base.html" %}{% block head %}'
        "<script>const box = 1, say = 2, TRACE = 3, WORDS = 4; var find, Player</script>"
        "{% endblock %}",
    )
    project.write("templates/static/theme.css", ":root { --accent: rgb(0, 100, 0) }")
    project.write("templates/static/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    page = visit(new_page(), project, ["magic/3/steps/"])
    expect(page.locator(".brand img")).to_have_js_property("src", f"{HOST}static/logo.svg")
    page.goto(HOST + "magic/3/steps/")
    expect(page.locator(".controls .primary")).to_have_css("background-color", "rgb(0, 100, 0)")
