"""No command destroys a byte that sitegen did not write."""

import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sitegen import UsageError
from sitegen._export.export import Options, export
from sitegen._project.settings import load_settings
from support.programs import COMMAND, ROOT, posix, run
from support.projects import contents_of


def exported(post, folder):
    warnings = []
    export(post, folder, load_settings(), Options("svg"), warnings.append)
    return warnings


def shown(post):
    """The bytes of each picture that a post shows."""
    addresses = re.findall(r'(?:\]\(|src=")(.*?)[)"]', post.read_text())
    return [(post.parent / unquote(address)).read_bytes() for address in addresses]


def held(folder):
    """What each file holds, and where each link points."""
    return {
        path: os.readlink(path) if path.is_symlink() else path.read_bytes()
        for path in folder.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def test_a_file_in_the_way_is_kept_under_another_name(project):
    project.write("drafts/README.md", "the post")
    project.write("README.md", "the folder's own")
    done = run("export", "drafts/README.md", "-o", ".", cwd=project.folder)
    files = contents_of(project.folder)
    assert done.returncode == 0 and "kept as README.md.~1~" in done.err
    assert (files["README.md"], files["README.md.~1~"]) == (b"the post", b"the folder's own")


def test_backups_neither_overwrite_each_other_nor_pile_up(project):
    out = project.folder / "out"
    for version, edit in enumerate([None, None, "one", None, "two", "one", None]):
        if edit:
            project.write("out/p.md", edit)
        project.write("fig.png", f"picture {version}")
        warnings = exported(project.write("p.md", f"{version} ![](fig.png)"), out)
        assert len(warnings) == bool(edit)
    assert {path.name: path.read_text() for path in out.glob("[!.]*")} == {
        "p.md": "6 ![](fig.png)",
        "fig.png": "picture 6",
        "p.md.~1~": "one",
        "p.md.~2~": "two",
    }


def test_a_folder_that_has_no_record_needs_no_flag(project):
    """With the second post's picture over the first's."""
    out = project.folder / "out"
    for name in "ab":
        project.write(f"{name}/fig.png", name)
        project.write(f"{name}/{name}.md", "![](fig.png)")
        project.write(f"out/{name}.md", "![](fig.png)")
    project.write("out/fig.png", "b")
    assert exported(project.folder / "b/b.md", out) == []
    exported(project.folder / "a/a.md", out)
    assert (shown(out / "a.md"), shown(out / "b.md")) == ([b"a"], [b"b"])


def test_two_answers_never_share_a_picture(project):
    answers = ["3.1.3.7.9_5.2.5", "3.1.3.7.9_5.2.4", "3.1.3.7.9_5.2"]
    names = set()
    for number, answer in enumerate(answers):  # apart, as their pictures may meet on one host
        out = project.folder / f"out{number}"
        exported(project.write("p.md", f"![a](puzzle:copperfield/3?answer={answer})"), out)
        names |= {path.name for path in out.glob("*.svg")}
    assert len(names) == len(answers)


@pytest.mark.parametrize(
    ("folder", "says"), [("new/..", "the post itself"), ("img", "one of the post's own files")]
)
def test_the_post_and_its_pictures_are_never_the_output(project, folder, says):
    project.write("p.md", "![](a.png) ![](img/a.png)")
    project.write("a.png", "one")
    project.write("img/a.png", "other")
    before = contents_of(project.folder)
    done = run("export", "p.md", "-o", folder, cwd=project.folder)
    assert done.returncode == 2 and says in done.err
    assert contents_of(project.folder) == before


def test_a_build_and_an_export_may_share_a_folder(built_project):
    exported(built_project.write("p.md", "the post"), built_project.output)
    built_project.build()
    assert (built_project.output / "p.md").read_text() == "the post"


PICTURES = ["fig.png", "fig-2.png", "img/fig.png", "my pic.png"]
POSTS = ["a.md", "b.md", "c.md"]
PLACES = st.sampled_from([*POSTS, *PICTURES, "img", "a.md.~1~", "puzzle-magic-1.svg"])
EXPORT = st.tuples(
    st.just("export"),
    st.sampled_from(POSTS),
    st.dictionaries(st.sampled_from(PICTURES), st.integers(0, 2), max_size=3),
)
MEDDLING = st.tuples(st.sampled_from(["write", "link", "forget"]), PLACES, st.integers(0, 2))


@posix
@settings(max_examples=60)
@given(st.lists(EXPORT | EXPORT | MEDDLING, min_size=2, max_size=9))
def test_any_sequence_of_exports_loses_nothing(actions):
    with tempfile.TemporaryDirectory() as scratch:
        out, away = Path(scratch, "out"), Path(scratch, "away")
        for folder in out, away:
            folder.mkdir()
        (away / "file").write_text("elsewhere")
        wanted = {}  # the pictures that each post in the folder should show
        for action, name, what in actions:
            if action != "export":
                meddle(action, out / name, what, away)
                wanted.clear()
                continue
            post, pictures = write_post(Path(scratch, name), what)
            before = held(out)
            try:
                exported(post, out)
            except UsageError:
                assert held(out) == before
                is_blocked = (out / "img").is_symlink() or (out / "img").is_file()
                assert is_blocked and "img/fig.png" in what
                continue
            after = held(out)
            theirs = {data for data in before.values() if is_theirs(data)}
            assert theirs <= set(after.values())
            assert held(away) == {away / "file": b"elsewhere"}
            wanted[name] = pictures
            for other, own in wanted.items():
                assert shown(out / other)[1:] == own
            exported(post, out)
            assert held(out) == after


def write_post(folder, versions):
    pictures = {name: f"{name} {version}".encode() for name, version in versions.items()}
    text = "![a](puzzle:magic/1)\n"
    for number, (name, data) in enumerate(pictures.items()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        text += f'\n<img src="{name}">\n' if number == 1 else f"\n![]({name})\n"
    folder.mkdir(exist_ok=True)
    (folder / folder.name).write_text(text)
    return folder / folder.name, list(pictures.values())


def meddle(action, place, version, away):
    """What the folder's owner might do between two exports."""
    if action == "forget":
        for record in away.parent.glob("out/.sitegen-*"):
            record.unlink()
    elif place.parent.is_dir() and not place.parent.is_symlink() and not place.is_dir():
        place.unlink(missing_ok=True)
        if action == "write":
            place.write_text(f"theirs: {place.name} {version}")
        else:
            place.symlink_to(away if place.name == "img" else away / ["file", "gone"][version % 2])


def is_theirs(data):
    return isinstance(data, str) or data.startswith(b"theirs")


@posix
@pytest.mark.parametrize(
    "command",
    [
        "check copperfield 3 a.html --report a.html",
        "check copperfield 3 ./a.html --report link.html",
        "check copperfield 3 --report a.html",
        "figure copperfield 3 --answer a.html --format svg -o link.html",
        "figure copperfield 3 --answer - --format svg -o a.html",
        f"judge magic --report link.html -- {sys.executable} a.html",
    ],
)
def test_a_commands_input_is_never_its_output(command, tmp_path):
    answer = tmp_path / "a.html"
    answer.write_text("3 1 3 7 9\n")
    (tmp_path / "link.html").symlink_to("a.html")
    with answer.open() as stdin:
        done = subprocess.run(
            [*COMMAND, *command.split()], stdin=stdin, cwd=tmp_path, capture_output=True
        )
    assert done.returncode == 2 and b"another name" in done.stderr
    assert answer.read_text() == "3 1 3 7 9\n"


def test_a_file_does_not_become_ours_by_equalling_the_posts_picture(project):
    original, post = project.write("out/fig.png", "original"), project.write("p.md", "![](fig.png)")
    for picture in "original", "retouched":
        project.write("fig.png", picture)
        exported(post, original.parent)
    assert original.with_name("fig.png.~1~").read_text() == "original"


def test_a_post_never_takes_the_place_of_its_namesake(project):
    out = project.folder / "out"
    assert exported(project.write("en/index.md", "# NOIP\nEnglish"), out) == []
    before = contents_of(out)
    with pytest.raises(UsageError, match=r"index\.md is another post"):
        exported(project.write("zh/index.md", "# NOIP\n中文 ![](puzzle:magic/3)"), out)
    assert contents_of(out) == before
    moved = project.folder.rename(project.folder.with_name("clone"))
    (moved / "en/index.md").write_text("Rewritten")
    assert exported(moved / "en/index.md", moved / "out") == []


@pytest.mark.parametrize(
    ("platform", "theirs", "post"),
    [
        (None, "a.md", "a.md"),
        ("hexo", "A.markdown", "a.md"),
        ("hugo", "a/index.md", "a.md"),
        ("hugo", "index.md", "a.md"),
        ("hugo", "2015/b.md", "index.md"),
        ("hugo", "../out.md", "index.md"),
    ],
)
def test_a_post_that_the_blog_already_has_keeps_its_page(project, platform, theirs, post):
    (out := project.folder / "out").mkdir()
    project.write(f"out/{theirs}", "---\ntitle: Theirs\n---")
    source, before = project.write(post, "# Ours"), contents_of(project.folder)
    with pytest.raises(UsageError, match="is another post"):
        export(source, out, load_settings(), Options(platform=platform), print)
    assert contents_of(project.folder) == before


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_folder_that_release_1_2_exported_to_is_still_ours(project, has_moved):
    out = shutil.copytree(ROOT / "tests/fixtures/1.2/exported", project.folder / "out")
    project.write("fig.svg", "retouched")
    post = project.write("post.md", f"# {'Kept' if has_moved else 'New'}\n![](fig.svg) More")
    if not has_moved:
        record, path = out / ".sitegen-export.json", os.fsencode(post.resolve())
        origin = f"from {len(path)}-{zlib.crc32(path):08x}"
        record.write_text(re.sub(r"from [\w-]+", origin, record.read_text()))
    with pytest.raises(UsageError, match="another post"):
        exported(project.write("other/post.md", "# Other"), out)
    assert exported(post, out) == [] and shown(out / "post.md") == [b"retouched"]


@pytest.mark.parametrize("renames", range(4))
def test_an_interrupted_export_still_knows_its_own_files(project, monkeypatch, renames):
    def exported_as(version):
        project.write("fig.png", version)
        return exported(project.write("p.md", f"{version} ![](fig.png)"), out)

    def failing(source, target):
        if next(count) == renames:
            raise KeyboardInterrupt
        replace(source, target)

    out, count, replace = project.folder / "out", itertools.count(), os.replace
    exported_as("first")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", failing)
        exported_as("second")
    assert exported_as("third") == [] and shown(out / "p.md") == [b"third"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_name_that_is_not_utf_8_is_refused(project):
    post = project.write(os.fsdecode("幻方.md".encode("gbk")), "Text")
    done = run("export", post, "-o", "out", cwd=project.folder)
    assert done.returncode == 1 and "rename it" in done.err
    assert not (project.folder / "out").exists()


def test_a_post_that_becomes_a_draft_takes_back_its_pictures(project):
    out, text = project.folder / "out", "![](own.png) ![](both.png) ![](edited.png)"
    for name in "own", "both", "edited":
        project.write(f"{name}.png", name)
    exported(project.write("other.md", "![](both.png)"), out)
    exported(project.write("p.md", text), out)
    project.write("out/edited.png", "retouched")
    warnings = exported(project.write("p.md", f"---\nstatus: draft\n---\n{text}"), out)
    assert "p.md is a draft (status: draft" in warnings[0] and "own.png" in warnings[0]
    left = {path.name for path in out.glob("[!.]*")}
    assert left == {"p.md", "other.md", "both.png", "edited.png.~1~"}


def test_a_link_to_a_draft_does_not_copy_it(project):
    project.write("soon.mdx", "---\ndraft: true\n---")
    warnings = exported(project.write("p.md", "[soon](soon.mdx)"), project.folder / "out")
    assert "no page of your site yet" in warnings[0]
    assert not (project.folder / "out/soon.mdx").exists()


def test_posts_with_another_suffix_keep_their_own_pictures(project):
    out = project.folder / "out"
    for name in "ab":
        project.write(f"{name}/fig.png", name)
        exported(project.write(f"{name}/{name}.mdx", "![](fig.png)"), out)
    assert (shown(out / "a.mdx"), shown(out / "b.mdx")) == ([b"a"], [b"b"])


def test_a_hard_link_to_an_exported_post_keeps_its_bytes(project):
    out = project.folder / "out"
    exported(project.write("p.md", "first"), out)
    os.link(out / "p.md", project.folder / "kept.md")
    exported(project.write("p.md", "second"), out)
    assert (project.folder / "kept.md").read_text() == "first"


@posix
def test_init_replaces_nothing_through_a_link(project):
    mine = project.write("away/en/tutorials/first-tutorial.md", "mine")
    new = project.folder / "new"
    new.mkdir()
    (new / "content").symlink_to("../away")
    (new / "sitegen.toml").symlink_to("../gone")
    assert run("init", new).returncode == 0
    assert mine.read_text() == "mine" and not (project.folder / "gone").exists()
