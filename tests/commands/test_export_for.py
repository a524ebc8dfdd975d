"""What export rewrites for Luogu, by its handbook, and what it warns of."""

import re

import pytest

from sitegen._export.export import Options, export
from sitegen._project.settings import load_settings
from support.blogs import recipe
from support.programs import run
from support.projects import BASE_URL, contents_of

PICTURES = "https://img.example.org/magic/"


def exported(project, text, platform=None, name="drafts/p.md", pictures_url=None):
    post, out = project.write(name, text), project.folder / "out"
    settings = load_settings(project.folder / "sitegen.toml", base_url=BASE_URL)
    options = Options(platform=platform, pictures_url=pictures_url)
    export(post, out, settings, options, project.warnings.append)
    return (out / "p.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("---\ntitle: T\n---\n# One\n\nTwo\n===\n\n*  a\n*  b", "# One\n\nTwo\n===\n\n*  a\n*  b"),
        ('!!! danger "Stop"\n    Text', ":::error[Stop]{open}\nText\n:::"),
        ("> [!TIP]- $x$\n> Text", ":::success[$x$]\nText\n:::"),
        ("??? note\n    ??? bug\n        Text", "::::info[Note]\n:::error[Bug]\nText\n:::\n::::"),
        (":::align{right}\nText\n:::", ":::align{right}\nText\n:::"),
        (":::epigraph[Me]\nText\n:::", ":::epigraph[Me]\nText\n:::"),
        (r"So \(a\), $ b $ and $$c$$ - $5", "So $a$, $b$ and\n\n$$\nc\n$$\n\n\\- \\$5"),
        ("```math\nx\n```", "$$\nx\n$$"),
        (r"$\gdef\a{1} \newcommand\b[1]{\a#1}$ $\b2$", r"$\def\b#1{\a#1}\gdef\a{1}\b2$"),
        ("```c++ lines=1-2\nx\n```", "```cpp lines=1-2\nx\n```"),
        ("![Mine](a.py)", "**Mine**\n\n```python\nprint(1)\n```"),
        ("A[^n] <!-- private -->\n\n[^n]: B", "A\\[1\\]\n\n---\n\n1. B"),
        ("Wow!https://example.org/ $1", "Wow\\![https://example.org/](https://example.org/) \\$1"),
        ('<div class="live">\n\nA<br>B\n\n</div>', "A  \nB"),
        ('<p>\n    <img src="//x.org/a.png"> N*N\n</p>', "![](//x.org/a.png) N\\*N"),
        ("![](bilibili:BV1)", "![](bilibili:BV1)"),
        (
            "::cute-table{tuack}\n\n|a|b|c|\n|-|:-:|-|\n|1|<|$|x|$|\n|2|3|^|",
            "::cute-table{tuack}\n\n| a | b | c |\n| --- | :-: | --- |\n"
            "| 1 | < | $\\vert x\\vert$ |\n| 2 | 3 | ^ |",
        ),
    ],
)
def test_for_luogu(project, typed, expected):
    project.write("drafts/a.py", "print(1)\n")
    assert exported(project, typed, "luogu") == expected + "\n"
    assert project.warnings == []


def test_the_manuals_recipe_for_luogu_from_a_post_in_gbk(project):
    project.write("post.md", "![第二步](puzzle:magic/3#step-2)\n\n![](图/a.png)".encode("gbk"))
    project.write("图/a.png", "mine")
    assert run(*recipe("Luogu")[0], "--lang", "zh", cwd=project.folder).returncode == 0
    files = contents_of(project.folder / "out")
    text = files["post.md"].decode()
    assert text.startswith(f":::align{{center}}\n![第二步]({PICTURES}puzzle-magic-3-step-2.png)")
    assert "\n*第二步* [" in text and f"![]({PICTURES}%E5%9B%BE/a.png)" in text
    assert files["图/a.png"] == b"mine"


def test_a_gbk_post_keeps_its_encoding_in_any_language(project):
    project.write("p.md", "幻方 ![](puzzle:magic/3)".encode("gbk"))
    done = run("export", "p.md", "-o", "out", cwd=project.folder)
    text = (project.folder / "out/p.md").read_bytes().decode("gbk")
    assert "read as GB18030" in done.err and text.startswith("幻方 ![The 3×3")


@pytest.mark.parametrize(
    "typed",
    [
        "![](URL#pic_center)",
        '![](URL?raw=true "title")',
        "[![](URL)](URL)",
        "![][p]\n\n[p]: URL",
        '> <img srcset="URL 1x, URL 2x">',
        'a <video poster="URL">b</video>',
    ],
)
def test_what_a_build_finds_is_copied_and_can_be_given_an_address(project, typed):
    project.write("drafts/img/q.png", "mine")
    text = typed.replace("URL", "img/q.png")
    assert exported(project, text) == text
    assert contents_of(project.folder / "out")["img/q.png"] == b"mine" and not project.warnings
    hosted = exported(project, text, pictures_url=PICTURES)
    assert hosted == typed.replace("URL", f"{PICTURES}img/q.png")


@pytest.mark.parametrize(
    ("address", "file", "copy"),
    [
        ("../img/p.png", "en/tutorials/img/p.png", "img/p.png"),
        (r"img\p.png", "en/tutorials/img/p.png", "img/p.png"),
        ("../../shared/p.png", "shared/p.png", "p.png"),
        ("/tutorials/p.png", "en/tutorials/p.png", "p.png"),
    ],
)
def test_a_picture_that_only_the_site_finds_is_copied_too(project, address, file, copy):
    project.write(f"content/{file}", "mine")
    text, name = f"![]({address})", "content/en/tutorials/p.md"
    assert exported(project, text, name=name) == text
    assert contents_of(project.folder / "out")[copy] == b"mine"
    assert f"is copied as {copy}" in project.warnings[0]
    assert exported(project, text, "hexo", name) == f"![]({copy})\n"


def test_a_name_that_macos_spelt_stays_as_it_is(project):
    project.write("drafts/e\u0301.png", "mine")
    assert exported(project, "![](e\u0301.png)") == "![](e\u0301.png)"
    assert (project.folder / "out/e\u0301.png").read_text() == "mine" and not project.warnings


@pytest.mark.parametrize(
    ("platform", "typed", "says"),
    [
        (None, "![](gone.png)", "no file or page gone.png"),
        (None, "![](../outside.png)", "outside the post's folder"),
        (None, r"![](C:\me\a.png)", "your own disk"),
        (None, "![Code](a.py)", "not a listing; add --for"),
        (None, "[x](linking.md)", "dead link elsewhere"),
        (None, "[x](/zh/magic/)", "dead link elsewhere"),
        (None, "<center>![](puzzle:magic/3)</center>", "within raw HTML"),
        (None, "??? note\n    Text", "box as raw text"),
        (None, r"\(x\)", "plain dollars"),
        (None, r"$\def\a{1}$ $\a$", "macros or labels"),
        (None, "N*N and M*M", "stars"),
        (None, "a vector<int>", "vanishes"),
        (None, "| $|x|$ |\n|-|", "a bar ends the cell"),
        (None, "a [spoiler]b\n\n![](puzzle:magic/3)[/spoiler]", "lines of its own"),
        (None, "[TOC]", "as it is typed"),
        ("luogu", "![](puzzle:magic/3)", "--pictures-url"),
        ("luogu", "<details open>a</details>", "no raw HTML"),
        ("luogu", "[up](#top)", "no anchors"),
        ("luogu", "{% asset_img a.png %}", "another generator"),
        ("hugo", "a <kbd>b</kbd>", "renderer.unsafe"),
        ("hugo", "<center>a</center>", "<center> is left out"),
        ("hugo", '<img src="//x.org/a.png" width="9">', "resize the picture"),
        ("hugo", "??? note\n    `{{< a >}}`", "quoted in a folded box"),
        ("hugo", "{{< /a >}}", "no opening tag"),
        ("hugo", "[x](beside.md)", "no page of your site"),
        ("hugo", "??? note\n    ??? note\n        Text", "within another"),
        ("hexo", r"$\nosuch$", "Unknown command"),
        ("luogu", r"$\nosuch$", "Unknown command"),
        ("hugo", "$50%$", "starts a comment"),
        ("hugo", "https://zh.wikipedia.org/zh-cn/幻方", "stops before 幻"),
    ],
)
def test_what_will_not_work_is_told_with_its_line(project, platform, typed, says):
    for name in "outside.png", "drafts/a.py", "drafts/beside.md":
        project.write(name, "mine")
    exported(project, f"Fine: **bold**, $a*b*c$ and `vector<int>`.\n\n{typed}", platform)
    told = [warning for warning in project.warnings if "passthrough" not in warning]
    assert len(told) == 1 and re.search(rf"p\.md:3: .*{says}", told[0])


def test_a_link_to_a_page_that_is_not_here_gets_the_address_it_would_have(project):
    text = exported(project, "[a](/zh/about/#us) [b](next.md)", "hugo")
    assert text == f"[a]({BASE_URL}zh/about/#us) [b]({BASE_URL}tutorials/next/)\n"
    assert len(project.warnings) == 2


@pytest.mark.parametrize("url", ["", "img.example.org/a", "https://example.org/?a"])
def test_a_pictures_url_must_be_a_folders_address(project, url):
    project.write("p.md", "")
    done = run("export", "p.md", "-o", "out", "--pictures-url", url, cwd=project.folder)
    assert done.returncode == 2 and "--pictures-url must be" in done.err


def test_a_post_in_a_hosts_own_language_gets_its_words_and_its_pages(project):
    project.configure('languages = ["en", "ru"]')
    project.write("content/ru/messages.toml", '[figure]\nopen = "Открыть"')
    text = exported(project, "![a](puzzle:magic/3)", "hugo", "content/ru/tutorials/p.md")
    assert f"[Открыть]({BASE_URL}ru/magic/3/)" in text


@pytest.mark.parametrize(
    ("platform", "typed", "top"),
    [
        ("hugo", "<!-- a -->\n---\ndraft: true\n---", "---\ndraft: true\n---"),
        ("hugo", "---\npublished: false\n...", "---\ndraft: true\n---"),
        ("hugo", "---\nstatus: draft\n---", "---\ndraft: true\nstatus: draft\n---"),
        ("hugo", "%% draft: true %%", "---\ndraft: true\n---"),
        ("hexo", "<!-- a -->\n+++\ndraft = true\n+++", "---\npublished: false\n---"),
        ("hexo", "---\ndraft: true\n\nNever closed", "---\npublished: false\n---"),
    ],
)
def test_a_draft_stays_one(project, platform, typed, top):
    assert exported(project, f"{typed}\n\nText", platform).startswith(top)


def test_a_title_with_a_formula_is_told_in_plain_text(project):
    exported(project, "---\ntitle: The $n^2$ cells\n---", "hexo")
    assert project.warnings[0].endswith("write it as The n² cells")


def test_a_themes_tabs_keep_the_comments_that_mark_them(project):
    tabs = "<!-- tab C++ -->\na\n<!-- endtab -->\n"
    assert exported(project, f"{tabs}b <!-- tab is the wrong key -->") == f"{tabs}b "


def test_hugo_gets_the_end_of_a_summary_in_its_own_spelling(project):
    assert exported(project, "a\n\n<!-- more -->\n\nb", "hugo") == "a\n\n<!--more-->\n\nb\n"
