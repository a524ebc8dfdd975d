"""A host's copies of the first release's templates, styles and scripts still give working pages."""

import mimetypes
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.programs import released_files

HOST = "http://127.0.0.1:1/"  # never reached: each request is answered from the site map
PAGES = {
    "home.html": [""],
    "gallery.html": ["copperfield/"],
    "shelf.html": ["magic/"],
    "solution.html": ["copperfield/4/"],
    "steps.html": ["magic/3/steps/"],
    "exhibit.html": ["copperfield/4/", "magic/3/steps/"],
    "check.html": ["copperfield/check/"],
    "document.html": ["magic/lesson/"],
    "tutorials.html": ["tutorials/"],
    "404.html": ["404.html"],
}
EVERY_PAGE = [*dict.fromkeys(path for paths in PAGES.values() for path in paths)]
EVERY_PAGE += ["copperfield/design/", "magic/exercises/"]


@pytest.fixture(scope="module")
def released():
    return released_files("templates")


def visit(new_page, project, paths):
    entries, page, missing, scripts = project.entries(), new_page(), [], []

    def answer(route):
        address = urlsplit(route.request.url)
        path = address.path[1:]
        if not path or path.endswith("/"):
            path += "index.html"
        if path.endswith(".js") and route.request.method == "GET":
            scripts.append(address)
        if path not in entries:
            missing.append(path)
            return route.abort()
        return route.fulfill(
            body=entries[path].render(), content_type=mimetypes.guess_type(path)[0]
        )

    page.route(f"{HOST}**", answer)
    for path in paths:
        scripts.clear()
        page.goto(HOST + path)
        expect(page.locator("h1")).to_be_visible()
        use(page, path)
        assert len(scripts) <= 4 and all(a.query for a in scripts if "static/" in a.path), scripts
    assert missing == []


def use(page, path):
    if path.endswith("steps/"):
        page.get_by_role("button", name="Last step").click()
        expect(page.locator("#player .caption")).to_contain_text("adds up to 15")
        page.get_by_role("button", name="Fill it yourself").click()
        expect(page.locator("#try .board")).to_be_visible()
    elif path.endswith("check/"):
        page.get_by_role("button", name="Try a wrong answer").click()
        expect(page.locator("#verdict")).to_contain_text("finger-stranded")
        expect(page.locator(".board")).to_be_visible()
    elif path.endswith("design/"):
        expect(page.locator("#design svg").first).to_be_visible()
    elif path.endswith("4/"):
        page.click("#share summary")
        expect(page.locator("#share-link")).to_have_value(HOST + path)
    for block in page.locator(".code:has(> pre)").all():
        assert block.locator(".copy").count() == 1


@pytest.mark.parametrize("name", [*PAGES, "base.html"])
def test_any_one_stored_template(new_page, project, released, name):
    project.write(f"templates/{name}", released[f"templates/{name}"])
    visit(new_page, project, PAGES.get(name, EVERY_PAGE))
    assert project.warnings == []


def test_the_whole_stored_folder_with_a_warning_for_each_script(new_page, project, released):
    for name, data in released.items():
        project.write(name, data)
    visit(new_page, project, EVERY_PAGE)
    scripts = sorted(name for name in released if name.endswith(".js"))
    assert sorted(warning.split()[0] for warning in project.warnings) == scripts


def test_a_hosts_own_names_logo_and_colours(new_page, project):
    project.write(
        "templates/base.html",
        '{% extends "bundled/base.html" %}{% block head %}'
        "<script>const box = 1, say = 2, TRACE = 3, WORDS = 4; var find, Player</script>"
        "{% endblock %}",
    )
    project.write("templates/static/theme.css", ":root { --accent: rgb(0, 100, 0) }")
    project.write("templates/static/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    pages = []

    def remembered():
        pages.append(new_page())
        return pages[0]

    visit(remembered, project, ["magic/3/steps/"])
    expect(pages[0].locator(".brand img")).to_have_js_property("src", f"{HOST}static/logo.svg")
    expect(pages[0].locator(".controls .primary")).to_have_css("background-color", "rgb(0, 100, 0)")
