"""`sitegen export`."""

import re
import subprocess

import pytest

import sitegen
from sitegen._export.export import Options, export
from sitegen._project.settings import load_settings
from support.programs import program, run
from support.projects import BASE_URL, contents_of

STEP, PICTURE = "puzzle:magic/3#step-2", "puzzle-magic-3-step-2.png"
URL = f"{BASE_URL}magic/3/steps/#step-2"


def exported(project, data, language="en"):
    post, folder = project.write("post.md", data), project.folder / "out"
    settings = load_settings(project.folder / "sitegen.toml", base_url=BASE_URL)
    export(post, folder, settings, Options("png", language), project.warnings.append)
    return (folder / "post.md").read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "![a](IMAGE) and [b](LINK).",
        "`![a](QUOTED)` ![a](IMAGE) `[b](QUOTED)`\n\n```\n![a](QUOTED)\n```\n\n    [b](QUOTED)",
        "---\ntitle: '[b](QUOTED)'\n---\nQUOTED \\[b](QUOTED) [b](LINK)",
        "![a]( <IMAGE> \"title\") [b](LINK '(c)') <LINK>",
        "[![a](IMAGE)](LINK) ![a [b](LINK)](IMAGE)",
        "> - one\n>\ttwo ![a\n>   b](\n>   IMAGE)\n\n# [b](LINK) #",
        "| [b](LINK) | `[b](QUOTED)` | [b](LINK) |\n|-|-|-|\n| $|x|$ | ![a](IMAGE) | ![a](IMAGE) |",
        "![a][one] [two] [b][two]\n\n[one]: IMAGE\n[two]:\n  <LINK> 'title'",
        ":::info[[b](LINK)]\n![a](IMAGE)\n:::\n\nA[^1]\n\n[^1]: [b](LINK)",
        "\u3000\n\u3000\u3000😀 [b](LINK) {% hexo %} $\\nosuch$ [c](gone.md)  \n\n\n",
    ],
)
@pytest.mark.parametrize(
    ("ending", "codec"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")]
)
def test_only_the_addresses_change(project, text, ending, codec):
    def saved(image, link):
        filled = text.replace("IMAGE", image).replace("LINK", link).replace("QUOTED", STEP)
        return filled.replace("\n", ending).encode(codec)

    assert exported(project, saved(STEP, STEP)) == saved(PICTURE, URL)


def test_an_image_and_a_link_may_share_a_definition(project):
    text = f"![a][s] ![s] ![s][] [b][s]\n\n[s]: {STEP}"
    expected = f"![a]({PICTURE}) ![s]({PICTURE}) ![s]({PICTURE}) [b][s]\n\n[s]: {URL}"
    assert exported(project, text).decode() == expected


def test_a_missing_caption_is_written_in_the_posts_own_encoding(project):
    text = exported(project, f"幻方 ![]({STEP})".encode("gb18030"), "zh").decode("gb18030")
    assert re.fullmatch(rf"幻方 !\[.*第 3 行.*第 3 列.*□ 刚填入.*\]\({PICTURE}\)", text)


def test_each_picture_is_a_file_and_the_posts_own_go_with_it(project):
    project.write("images/my pic.png", b"mine")
    answer = "puzzle:magic/2?answer=1.2_3.4"
    text = exported(project, f"![a]({STEP}) ![b]({answer}) ![c](images/my%20pic.png) [d]({answer})")
    first, second, _, link = re.findall(r"\((.*?)\)", text.decode())
    files = contents_of(project.folder / "out")
    assert files[first] == sitegen.draw("magic", 3, step=2, format="png")
    assert files[second] == sitegen.draw("magic", 2, answer="1 2\n3 4", format="png")
    assert files["images/my pic.png"] == b"mine"
    assert link == f"{BASE_URL}magic/check/#n=2&answer=1.2_3.4"


def test_the_command_takes_its_base_url_from_the_settings(project):
    project.configure(f'base_url = "{BASE_URL}"')
    post = project.write(
        "content/zh/tutorials/a.md", f"![a]({STEP}) [b]({STEP})\n[c](puzzle:magic/7)"
    )
    done = run("export", post, "-o", "out", "--format", "svg", cwd=project.folder)
    assert (
        done.returncode == 0 and "a.md:2: a gallery with these settings has no magic/7" in done.err
    )
    files = contents_of(project.folder / "out")
    assert f"[b]({BASE_URL}zh/magic/3/steps/#step-2)" in files["a.md"].decode()
    assert files["puzzle-magic-3-step-2.svg"] == sitegen.draw("magic", 3, step=2, lang="zh")


@pytest.mark.parametrize(
    ("text", "folder", "status", "says"),
    [
        (f"![a]({STEP})\n[b]({STEP})", "out", 2, r"post.md:2: .*--base-url"),
        (f"![a]({STEP})", ".", 2, "the post itself"),
        (f"![a]({STEP})", "sitegen.toml", 2, "cannot make the folder"),
        (f'![](puzzle:magic/4)\n<img src="{STEP}">', "out", 1, r":1: .*odd.*\n.*:2: .*raw HTML"),
    ],
)
def test_a_refusal_writes_nothing(project, text, folder, status, says):
    project.write("post.md", text)
    before = contents_of(project.folder)
    done = run("export", "post.md", "-o", folder, cwd=project.folder)
    assert done.returncode == status and re.search(says, done.err)
    assert contents_of(project.folder) == before


def test_in_hugo(project):
    hugo = program("hugo")
    project.write("index.md", f"---\ntitle: Magic\n---\n![]({STEP})\n\n[watch]({STEP})\n")
    project.write("blog/hugo.toml", 'baseURL = "https://blog.example/"')
    project.write("blog/layouts/_default/single.html", "{{ .Content }}")
    flags = "-o", "blog/content/posts/magic", "--base-url", BASE_URL
    assert run("export", "index.md", *flags, cwd=project.folder).returncode == 0
    subprocess.run([hugo, "--quiet"], cwd=project.folder / "blog", check=True)
    page = project.folder / "blog/public/posts/magic"
    html = (page / "index.html").read_text("utf-8")
    picture, caption = re.search(r'<img src="(.*?)" alt="(.*?)"', html).groups()
    assert (page / picture).read_bytes().startswith(b"\x89PNG") and "row 3, column 3" in caption
    assert f'<a href="{URL}">watch</a>' in html
