"""Tutorial files: their encodings, titles, links and neighbours."""

import re

import pytest

import sitegen


def title_of(html):
    return re.search(r"<title>(.*) · ", html)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_bom_and_crlf_give_the_same_page(project, encoding):
    text = "---\ntitle: 幻方\n---\n# 规则\n\n- a\n- b\n\n```c\nint n;\n```\n"
    clean = project.tutorial(text)
    assert project.tutorial(f"\ufeff{text}".replace("\n", "\r\n").encode(encoding)) == clean
    assert project.warnings == []


@pytest.mark.parametrize("text", ["MZ’s", "GIF89a é", "%PDF-1.4", "é charset=gbk", "\x1b[1m幻"])
def test_utf_8_is_never_taken_for_something_else(project, text):
    assert text in project.prose(text) and project.warnings == []


@pytest.mark.parametrize(
    ("language", "text", "encoding"),
    [
        *(("zh", text, "GB18030") for text in ("神奇的幻方", "幻", "規則", "“a”")),
        *(("en", text, "GB18030") for text in ("神奇的幻方", "幻方 and " * 9 + "so on")),
        ("en", "A long sentence in English, " * 40 + "about a 幻方", "GB18030"),
        *(("en", text, "Windows-1252") for text in ("Café", "It’s fine", "5×5", "Größe – £5")),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_legacy_encoding_is_read_with_a_warning(project, language, text, encoding):
    assert title_of(project.tutorial(f"# {text}".encode(encoding), language)) == text
    assert project.warnings == [
        f"content/{language}/tutorials/t.md:1: not valid UTF-8, so it was read as {encoding}"
    ]


@pytest.mark.parametrize(
    ("language", "utf_8", "pasted"),
    [
        ("zh", "幻方", "神奇的幻方".encode("gbk")),
        ("en", "It’s fine", "Café".encode("cp1252")),
        ("en", "Café", "It’s fine".encode("cp1252")),
    ],
)
def test_a_file_in_two_encodings_is_a_mistake(project, language, utf_8, pasted):
    with pytest.raises(sitegen.SitegenError, match=r"t\.md:3: not valid UTF-8"):
        project.tutorial(f"# {utf_8}\n\n".encode() + pasted, language)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\ntitle: From YAML\ndate: 2015-11-07\ntags: [a, b]\n---\n# Heading", "From YAML"),
        ('+++\ntitle = "From TOML"\n+++\n# Heading', "From TOML"),
        ('---\ntitle: "SGU 109: Magic #1"\n---', "SGU 109: Magic #1"),
        ('---\ntitle: "$n \\times n$"\n---', "n×n"),
        ("---\ntitle: 1.10\n---", "1.10"),
        ("---\ntitle: no\n---", "no"),
        ("---\nTitle: C# tips\n---", "C# tips"),
        ("---\ntitle: >\n  Two\n  lines\n---", "Two lines"),
        ("---\n---\n# After empty", "After empty"),
        (
            "---\nauthor: someone\n---\nText\n\n## First *heading* & `x<y`",
            "First heading &amp; x&lt;y",
        ),
        ("Underlined\n===", "Underlined"),
        ("# In C#", "In C#"),
        ("---\n\nOnly a rule above.\n\n---", "t"),
        ("```\n# a comment\n```", "t"),
        ("", "t"),
        ("<!-- <h1>Old</h1> -->\n# After a comment", "After a comment"),
        ("<h1 align=center>Raw</h1>\n\n## Intro", "Raw"),
        ("---\nlast modified: A\ntitle: B\n---", "B"),
        ("# Up to $10^9$", "Up to 10⁹"),
    ],
)
def test_the_title(project, text, title):
    html = project.tutorial(text)
    assert title_of(html) == title and html.count("<h1") == 1


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (b"# ok\n\x81 \x8d", 2, "not valid UTF-8"),
        ("# a".encode("utf-16-le"), 1, "UTF-16"),
        ("---\nauthor: a\ntitle: SGU 109: Magic\n---", 3, "in quotes"),
        ("---\ntitle: Puzzle #1\n---", 2, "in quotes"),
        ("---\ntitle: [Draft]\n---", 2, "in quotes"),
        ("---\ntitle：幻方\n---", 2, "plain colon"),
        ("---\ntitle: a\n\nText", 1, "no closing ---"),
        ("+++\n\ntitle = a\n+++", 3, "front matter"),
        ("---\ntitle: a\n---\n\n![](puzzle:magic/4)", 5, "odd number from 1 to 249"),
        ("`puzzle:magic/5#step-26`\n\n[a](puzzle:magic/5#step-26)", 3, "steps 1 to 25"),
        ("```\n[a](puzzle:magic/7)\n```\n[a](puzzle:magic/7)", 4, "N from 1 to 5"),
        ("[a](puzzle:magic/5#step-2)\n\n[b](puzzle:magic/5#step-)", 3, "looks like"),
        ("![](puzzle:copperfield/4/ring)", 1, "Did you mean 'rings'"),
        ("![](puzzle:magic)", 1, "needs a size"),
        ("[a](puzzle:magic/5/mirrored#try)", 1, "opens in the checker"),
        ("about missing.md\n\n[a](missing.md)", 3, "no file or page missing.md"),
        ("\n![a](图%20一.png)", 2, "图 一.png"),
        ('\n\n<img src="gone.png">', 3, "gone.png"),
        ("[a][b]\n\n[b]: gone.md", 3, "gone.md"),
        ("[a](#nowhere)", 1, "no heading or id 'nowhere'"),
        ("[a](linking.md#nowhere)", 1, "linking.md has no heading"),
        ("[a](../../magic/5/steps/#step-26)", 1, "steps 1 to 25"),
        ("[a](../../../../../etc/passwd)", 1, "no file or page"),
        ("![a](C:/Users/me/a.png)", 1, "own disk"),
        ("\n$\\frac{1}{$", 2, "cannot read the formula"),
        ("\n$\\frac{1}$", 2, "Expected argument"),
        ("text\n\n$$\na +\n\\fraq{1}{2}\n$$", 4, 'Unknown command "\\fraq"'),
        ("\n\n$$\n\\foo a % note\n+ b\n$$", 4, "foo"),
        ("\n\n[x](puzzle:magic/lesson#nope)", 3, "no heading or id 'nope'"),
        ("See (pic_1.png).\n\n![](pic\\_1.png)", 3, "pic_1.png"),
        ("a\n\n    ![](puzzle:magic/4)\n\n![](puzzle:magic/4)", 5, "odd number"),
        ("\n![](puzle:magic/5)", 2, "did you mean puzzle:"),
        ("![](.assets/a.png)", 1, "hidden files"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(project, text, line, says):
    place = f"content/en/tutorials/t.md:{line}: "
    with pytest.raises(sitegen.SitegenError, match=f"^{place}.*{re.escape(says)}"):
        project.tutorial(text)


def test_images_and_links_follow_the_page(project):
    project.write("content/en/tutorials/my pic.png", b"picture")
    project.write("content/images/shared.svg", b"shared")
    project.write("content/en/tutorials/part/其他.md", "## Intro\n[back](../t.md)")
    html = project.prose(
        "![a](<my pic.png>) <img src='./my%20pic.png' width=9> ![b](../../images/shared.svg)\n"
        "[c](part/其他.md#intro) [d](/magic/5/) [e](../../magic/lesson/) [f](https://example.org/a.md)"
    )
    assert re.findall(r'(?:href|src)="(.*?)"', html) == [
        "../my%20pic.png",
        "../my%20pic.png",
        "../../images/shared.svg",
        "../part/%E5%85%B6%E4%BB%96/index.html#intro",
        "../../magic/5/index.html",
        "../../magic/lesson/index.html",
        "https://example.org/a.md",
    ]
    assert project.render("tutorials/my pic.png") == "picture"
    assert 'href="../../t/index.html"' in project.render("tutorials/part/其他/index.html")


def test_a_tutorial_may_exist_in_one_language(project):
    html = project.tutorial("# 只有中文", "zh")
    assert 'href="../../../index.html" hreflang="en"' in html
    assert "tutorials/t/index.html" not in project.entries()
    assert 'href="../zh/tutorials/t/index.html"' in project.render("tutorials/index.html")


def test_litter_is_not_published(project):
    before = set(project.entries())
    litter = ".DS_Store ._t.md .t.md.swp t.md~ #t.md# ~$t.md Thumbs.db desktop.ini t.md.bak"
    for name in [*litter.split(), "__MACOSX/t.md", ".obsidian/a.json", "t.md:Zone.Identifier"]:
        project.write(f"content/en/tutorials/{name}", b"\0\x81")
        project.write(f"templates/static/{name}", b"\0\x81")
    (project.folder / "content/en/tutorials/dangling.md").symlink_to("nowhere")
    (project.folder / "content/en/tutorials/circle").symlink_to("..")
    assert set(project.entries()) == before and project.warnings == []


def test_a_misplaced_tutorial_gets_a_warning(project):
    project.write("content/tutorials/t.md", "# Lost")
    assert "content/tutorials/t.md has no page" in project.build().err


@pytest.mark.parametrize(
    "names",
    [
        ["tutorials/a.md", "tutorials/a.markdown"],
        ["tutorials/a.md", "tutorials/a/index.html"],
        ["tutorials/a.md", "tutorials/A.markdown"],
        ["tutorials/a.md", "tutorials/a"],
        ["magic/5/Answer.txt"],
    ],
)
def test_two_sources_may_not_claim_one_path(project, names):
    for name in names:
        project.write(f"content/en/{name}", "x")
    with pytest.raises(sitegen.SitegenError, match="both claim") as error:
        project.entries()
    assert all(name in str(error.value) for name in names)
