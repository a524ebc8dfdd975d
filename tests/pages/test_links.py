"""Links to pages that the settings leave out."""

import pytest

from sitegen import SitegenError
from support.programs import ROOT

LESSON, PAGE = "content/en/copperfield/lesson.md", "copperfield/lesson/index.html"


@pytest.mark.parametrize("edit", [b"", b"\nA word from the coach.\n"])
def test_a_copied_lesson_builds_under_narrow_settings(project, edit):
    project.write("sitegen.toml", '[copperfield]\nmax_n = 3\nmethods = ["diagonal"]')
    project.write(LESSON, (ROOT / LESSON).read_bytes() + edit)
    assert "/rings/" not in project.render(PAGE) and not project.warnings


@pytest.mark.parametrize(
    ("name", "page", "address", "says"),
    [
        (LESSON, PAGE, "copperfield/50", "not built"),
        ("content/en/tutorials/t.md", "tutorials/t/index.html", "copperfield/5", "not built"),
        ("content/en/tutorials/t.md", "tutorials/t/index.html", "magic/write", "`run` is set"),
        ("content/en/tutorials/t.md", "tutorials/t/index.html", "magic/mark", "`run` is set"),
    ],
)
def test_a_hosts_own_link_needs_its_page(project, name, page, address, says):
    project.write(name, f"[see](puzzle:{address})")
    with pytest.raises(SitegenError, match=says):
        project.render(page)
