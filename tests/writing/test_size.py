"""A small file cannot take the machine."""

import markdown
import pytest

from sitegen import SitegenError
from sitegen._export.export import Options, export
from sitegen._markdown import size
from sitegen._project.settings import load_settings
from support.markdown import rendered
from support.programs import capped, linux

MACRO = "$\\def\\m{" + "x" * 8000 + "}$ " + "$\\m$ " * 4000
DEFINITION = f"[a]: //a.b/{'c' * 48_000}\n\n" + "[a] " * 12_000
FIGURES = "".join(f"![](puzzle:copperfield/12#step-{n})\n\n" for n in range(1, 12))
LISTINGS = "![](a.txt)\n\n" * 20


@pytest.fixture
def low_limits(monkeypatch):
    """So that a test need not reach the real ones."""
    monkeypatch.setattr(size, "LARGEST_PAGE", 20_000)
    monkeypatch.setattr(size, "MOST_PARTS", 2000)


@linux
def test_a_build_names_each_costly_file_within_its_memory(project):
    costly = {"macro": MACRO, "definition": DEFINITION, "list": "- a\n" * 1_000_000}
    for name, text in costly.items():
        project.write(f"content/en/tutorials/{name}.md", text)
    errors = project.build(status=1, **capped("DATA", 500 * 2**20)).err
    assert all(f"{name}.md:1: the page is over the limit of" in errors for name in costly)


@pytest.mark.parametrize(
    "text",
    [
        FIGURES,
        LISTINGS,
        "```c\n" + "a+" * 1000 + "\n```",
        "- a\n" * 400,
        "a\n\n%%\n```\n%%\n" * 100,
        "*" * 3000 + "a",
        "![" + "*a* " * 1000 + "](//a.b)",
        "<div>" + "<br>" * 2000,
        "|a" * 30 + "\n" + "|-" * 30 + "\n" + ("|b" * 30 + "\n") * 30,
        "$\\def\\a#1{" + "#1" * 30 + "}\\def\\b{\\a}\\b{\\b{" + "x" * 2000 + "}}$",
        "$\\newcommand{\\a}{\\b\\b}\\def\\b{" + "x" * 3000 + "}\\let\\c=\\a$" + " $\\c$" * 200,
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_each_way_to_grow_is_refused_by_build_and_export(project, low_limits, text):
    project.write("content/en/tutorials/a.txt", "a" * 2000)
    with pytest.raises(SitegenError, match=r"tutorials/t\.md:1: the page is over the limit"):
        project.tutorial(text)
    post = project.folder / "content/en/tutorials/t.md"
    settings = load_settings(project.folder / "sitegen.toml")
    for platform in None, "hexo":
        with pytest.raises(SitegenError, match=r"t\.md:1: the page is over the limit"):
            export(post, project.output, settings, Options(platform=platform), print)
    assert not project.output.exists()


def test_the_extension_refuses_too(low_limits):
    with pytest.raises(SitegenError, match="over the limit"):
        markdown.markdown(FIGURES, extensions=["sitegen"])


def test_macros_that_are_used_as_people_use_them_pass():
    _, body, findings = rendered("$\\def\\f#1#2{#1^{#2}+#1}$ " + "$\\f{\\f ab}c$ " * 500)
    assert body.count("<msup>") == 3 * 500 and findings.mistakes == []


@pytest.mark.parametrize("html", ["<div>\n{}</div>", '\n<a title="{}">b</a>'])
def test_a_character_reference_without_end_is_a_mistake(html):
    _, _, findings = rendered(html.format(f"&#{'9' * 4301};"))
    assert findings.mistakes == ["t.md:2: &#999999999999999999… is no character"]
