"""What a host stored with a release opens whole in this one."""

import re
import tomllib

import pytest

from sitegen._puzzles import PUZZLES
from sitegen._wording.catalogue import PLACEHOLDER, bundled_words
from support.programs import RELEASES, ROOT, released_files
from support.projects import dead_links
from support.releases import fingerprints

each_release = pytest.mark.parametrize("release", RELEASES)
SETTINGS = {
    "default": "",
    "one method": '[copperfield]\nmethods = ["diagonal"]',
    "few": 'languages = ["zh"]\n[magic]\nmax_n = 1\n[copperfield]\nmax_n = 2\nmethods = ["rings"]',
}
# Other sizes add nothing but time.
LEFT_OUT = re.compile(r"/(?!(?:1|2|13)/)\d+/")


def pages_of(project):
    entries = project.entries()
    paths = [path for path in entries if path.endswith(".html") and not LEFT_OUT.search(path)]
    pages = {path: entries[path].render().decode() for path in paths}
    assert {link for path in paths for link in dead_links(entries, path, pages[path])} == set()
    return pages


def unexpected(project):
    """1.0's scripts cannot be replaced any more, and each gets a warning."""
    return [text for text in project.warnings if "no longer has" not in text]


@each_release
@pytest.mark.parametrize("settings", SETTINGS)
def test_a_whole_copy_builds(project, release, settings):
    project.copy(release, "content/", "templates/")
    project.write("sitegen.toml", SETTINGS[settings])
    assert "zh/copperfield/lesson/index.html" in pages_of(project)
    assert unexpected(project) == []


@each_release
def test_an_edited_copy_shows_its_edits(project, release):
    project.copy(release, "content/", "templates/")
    project.write("sitegen.toml", SETTINGS["few"])
    project.append("content/zh/copperfield/lesson.md", "\n我们的补充。\n")
    project.append("content/code/copperfield.py", "# our own line\n")
    for name, old, new in [
        ("content/zh/messages.toml", 'lesson = "', 'lesson = "我们的'),
        ("templates/base.html", "<footer>", "<footer>Our club. "),
    ]:
        project.write(name, (project.folder / name).read_text("utf-8").replace(old, new, 1))
    lesson = pages_of(project)["zh/copperfield/lesson/index.html"]
    for edit in "我们的补充。", "our own line", ">我们的", "Our club.":
        assert edit in lesson
    assert unexpected(project) == []


@each_release
def test_copied_content_builds_under_todays_templates(project, release):
    project.copy(release, "content/")
    project.write("sitegen.toml", released_files("sitegen.toml", release)["sitegen.toml"])
    pages_of(project)
    assert project.warnings == []


@each_release
def test_every_released_message_keeps_its_key_and_its_placeholders(release):
    def flat(table, prefix=""):
        for key, value in table.items():
            is_table = isinstance(value, dict)
            yield from flat(value, f"{prefix}{key}.") if is_table else [(prefix + key, value)]

    for language in "en", "zh":
        text = released_files("content", release)[f"content/{language}/messages.toml"].decode()
        today = bundled_words(language).messages
        for key, message in flat(tomllib.loads(text)):
            allowed = today[key] + today.get(key.removesuffix("-one"), "")
            assert set(PLACEHOLDER.findall(message)) <= set(PLACEHOLDER.findall(allowed)), key


def test_an_old_header_has_a_name_for_every_section():
    for section in {section for puzzle in PUZZLES.values() for section in puzzle.sections}:
        assert f"nav.{section}" in bundled_words("en")


def test_scripts_that_another_release_built_are_never_published(project):
    project.copy("1.1", "templates/static/js/")
    project.append("templates/static/js/steps.js", "alert(1)")
    project.write("templates/static/js/check.js", "// all my own")
    for name in "steps", "design":
        ours = (ROOT / f"templates/static/js/{name}.js").read_text("utf-8")
        assert project.render(f"static/js/{name}.js") == ours
    assert project.render("static/js/check.js") == "// all my own"
    assert set(project.warnings) == {
        "templates/static/js/steps.js was built for another release of sitegen, and is left out"
    }


def test_an_edited_shelf_still_shows_a_gallerys_pictures(project):
    project.copy("1.1", "templates/shelf.html")
    project.append("templates/shelf.html", "Ours: {{ shelf | map(attribute='n') | join }}")
    gallery = project.render("magic/index.html")
    assert "Ours: 135" in gallery and 'id="siamese-sizes"' in gallery


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig"])
def test_style_sheets_are_published_however_they_were_saved(project, encoding):
    edit = 'h1::after { content: "社"; }'
    released = released_files("templates", "1.1")["templates/static/site.css"].decode()
    saved = (released + edit).replace("\n", "\r\n").encode(encoding, "replace")
    project.write("templates/static/site.css", saved)
    theme = "/* 颜色 */ :root { --paper: #fff }".encode(encoding)
    project.write("templates/static/theme.css", theme)
    entries, plain = project.entries(), encoding.removesuffix("-sig")
    assert entries["static/site.css"].render() == saved
    assert entries["static/edited-site.css"].render() == edit.encode(plain)
    assert "颜色".encode(plain) in entries["static/theme.css"].render()


def test_copied_programs_are_still_acted_out(project):
    project.copy("1.1", "content/code/")
    for path, entry in project.entries().items():
        if path.startswith("static/listings/"):
            assert b'"isOurs":true' in entry.render() and b'"isOurs":false' not in entry.render()


@pytest.mark.parametrize("home", ["[notes](gone.md) and $\\nonsense$", b"\xff\xfe\x00", "---\n: ["])
def test_a_home_md_that_had_no_page_cannot_stop_the_build(project, home):
    project.write("content/en/home.md", home)
    assert "<h1>" in project.render("index.html")
    assert all(warning.startswith("content/en/home.md") for warning in project.warnings)


def test_the_list_of_released_rules_is_that_of_the_releases():
    assert (ROOT / "templates/released.txt").read_text() == fingerprints()
