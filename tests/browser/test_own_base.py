"""Today's pages under a host's own base.html."""

from playwright.sync_api import expect

from support.playing import choose
from support.visiting import HOST, answer_from

PAGES = (
    "", "copperfield/", "copperfield/4/", "copperfield/check/", "copperfield/design/",
    "magic/exercises/", "magic/lesson/", "zh/tutorials/", "magic/3/steps/",
)  # fmt: skip


def test_a_whole_copy_of_the_base_of_release_1_2_works(new_page, project):
    project.restore("1.2")
    page = new_page(width=375, height=667)
    _, missing = answer_from(project, page)
    for path in PAGES:
        page.goto(HOST + path)
        expect(page.locator("html.ready")).to_be_attached()
        expect(page.locator("header .brand")).to_have_css("display", "flex")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    choose(page, "Last step")
    expect(page.locator("#player .caption")).to_contain_text("adds up to 15")
    page.locator('nav.path [data-stop="play"]').click()
    expect(page.locator("#try .board")).to_be_visible()
    page.get_by_label("Menu").click()
    expect(page.get_by_role("link", name="Tutorials")).to_be_visible()
    assert missing == [] and project.warnings == []


def test_a_hosts_own_names_logo_and_colours(new_page, project):
    project.write(
        "templates/base.html",
        '{% extends "bundled/base.html" %}{% block head %}'
        "<script>const box = 1, say = 2, TRACE = 3, WORDS = 4; var find, Player</script>"
        "{% endblock %}",
    )
    project.write("templates/static/theme.css", ":root { --accent: rgb(0, 100, 0) }")
    project.write("templates/static/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    page = new_page()
    answer_from(project, page)
    page.goto(HOST + "magic/3/steps/")
    expect(page.locator(".brand img")).to_have_js_property("src", f"{HOST}static/logo.svg")
    expect(page.locator(".controls .primary")).to_have_css("background-color", "rgb(0, 100, 0)")
