"""Figures in Markdown, and the `sitegen` extension for other generators."""

import json
import re
import subprocess
import sys

import markdown
import pytest

import sitegen


def convert(text, **options):
    extensions = ["sitegen", "tables", "admonition", "fenced_code"]
    return markdown.markdown(text, extensions=extensions, extension_configs={"sitegen": options})


@pytest.mark.parametrize(
    "around", ["{}", "- {}", "| a |\n|---|\n| {} |", "!!! note\n    {}", "> {}", "Before {} after"]
)
def test_a_figure_works_anywhere_and_styles_itself(project, around):
    text = around.format("![Seven <goes> up](puzzle:magic/5#step-7)")
    for html in convert(text), project.prose(text):
        assert html.count("<svg") == 1 and ">7</tspan>" in html and ">8</tspan>" not in html
        assert re.search(r'class="sitegen-figure"[^>]* style=', html) and "<img" not in html
        assert not re.search(r"<p>(?:(?!</p>).)*<figure", html, re.S)


def test_a_figure_is_the_picture_that_the_command_draws():
    drawn = sitegen.draw("copperfield", 4, method="plain-rings").decode()
    shapes = drawn[drawn.index(">") :].strip()
    assert shapes in convert("![](puzzle:copperfield/4/plain-rings)")


def test_the_extension_writes_captions_and_links():
    assert "Shortest. The whole plan, coloured by its 3 turns.</fig" in convert(
        "![](puzzle:copperfield/4/shortest)"
    )
    html = convert("[a](puzzle:copperfield/4#step-2)", base_url="https://example.org/p", lang="zh")
    assert html == '<p><a href="https://example.org/p/zh/copperfield/4/steps/#step-2">a</a></p>'
    code = "`![](puzzle:magic/4)`\n\n```\n[a](puzzle:magic/4)\n```"
    assert convert(code) == markdown.markdown(code, extensions=["fenced_code"])
    with pytest.raises(sitegen.SitegenError, match=r"line 3: .*base_url"):
        convert("Text\n\n[a](puzzle:magic/5)")


def test_in_mkdocs(project):
    def mkdocs(page):
        project.write("docs/index.md", page)
        command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
        return subprocess.run(command, cwd=project.folder, capture_output=True, text=True)

    project.write(
        "mkdocs.yml",
        "site_name: x\nmarkdown_extensions:\n- sitegen:\n    base_url: https://example.org/p/\n",
    )
    done = mkdocs("![Seven](puzzle:magic/5#step-7)\n\n[watch](puzzle:magic/5#step-7)")
    assert done.returncode == 0, done.stderr
    html = (project.output / "index.html").read_text("utf-8")
    assert ">7</tspan>" in html and '"https://example.org/p/magic/5/steps/#step-7">watch' in html

    assert "sitegen:" not in html
    index = json.loads((project.output / "search/search_index.json").read_text("utf-8"))
    assert index["docs"][0]["text"].split() == ["Seven", "Open", "watch"]

    done = mkdocs("---\ntitle: T\n---\n\n`![](puzzle:magic/4)`\n\n![](puzzle:magic/4)")
    assert done.returncode and "Traceback" not in done.stderr
    assert (
        "index.md" in done.stderr and "line 7: puzzle:magic/4: N for magic must be" in done.stderr
    )


@pytest.mark.parametrize("kind", ["svg", "png", "gif", "markdown"])
def test_a_notebook_stores_a_picture_only_once(kind):
    """Beside the picture it stores the repr."""
    assert len(repr(sitegen.draw("magic", 5, format=kind))) < 50
