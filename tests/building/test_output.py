"""The output folder: what a build writes there, and what it leaves alone."""

import shutil
import subprocess
import sys

import pytest

from support.projects import RECORD, contents_of


def test_other_peoples_files_are_kept_and_only_ours_are_pruned(project):
    theirs = ["CNAME", ".git/HEAD", "thesis.txt", "copperfield/9/notes.txt"]
    for name in theirs:
        project.write(f"site/{name}", name)
    project.build("--max-n", 10)
    project.write("site/copperfield/8/answer.txt", "edited")
    assert "kept" in project.build("--max-n", 5).err
    after = contents_of(project.output)
    assert all(after[name] == name.encode() for name in theirs)
    extra = after.keys() - project.fresh("--max-n", 5).keys()
    assert extra == {*theirs, ".git", "copperfield/9", "copperfield/8", "copperfield/8/answer.txt"}


@pytest.mark.parametrize("built_before", [False, True])
def test_a_foreign_file_is_refused_unless_forced(project, small_site, clean_build, built_before):
    if built_before:
        shutil.copytree(small_site, project.output)
    project.write("site/index.html", "mine")
    before = contents_of(project.output)
    error = project.build("--max-n", 3, status=1).err
    assert "index.html" in error and "--force" in error and contents_of(project.output) == before
    project.build("--force")
    assert contents_of(project.output) == clean_build


def test_a_second_build_rewrites_nothing_and_needs_no_record(project):
    def stamps():
        files = (path for path in project.output.rglob("*") if path.is_file())
        return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in files}

    project.build()
    before = stamps()
    assert "0 written" in project.build().out and stamps() == before
    (project.output / RECORD).unlink()
    assert "0 written" in project.build().out and stamps().keys() == before.keys()


@pytest.mark.parametrize(
    "output", ["content", "content/en/out", "templates/x", "a/../Content", "link/x"]
)
def test_an_output_among_the_sources_is_refused(project, output):
    project.write("content/robots.txt", "")
    (project.folder / "link").symlink_to("content")
    before = contents_of(project.folder)
    assert "choose another" in project.build("-o", output, status=2).err
    assert contents_of(project.folder) == before


def test_a_file_may_become_a_folder_and_back(project):
    attachment = project.write("content/en/tutorials/a", "plain")
    project.build()
    page = attachment.rename(attachment.with_suffix(".md"))
    project.build()
    assert (project.output / "tutorials/a/index.html").is_file()
    page.rename(attachment)
    project.build()
    assert contents_of(project.output) == project.fresh()


@pytest.mark.parametrize("name", ["magic", "index.html/mine.txt", f"{RECORD}/mine.txt"])
def test_not_even_force_removes_what_is_in_the_way(project, name):
    project.write(f"site/{name}", "mine")
    before = contents_of(project.output)
    assert "Nothing was changed" in project.build("--force", status=1).err
    assert contents_of(project.output) == before


def test_the_same_bytes_whatever_the_machine(project):
    project.write("content/zh/tutorials/幻方.md", "# 幻方 $n^2$")
    spawning = (
        "import sitegen, sitegen._build.workers as w; w.start_method = lambda: 'spawn';"
        "sitegen.build('spawned', jobs=3)"
    )
    subprocess.run([sys.executable, "-c", spawning], cwd=project.folder, check=True)
    project.build("--jobs", 1, env={"PYTHONHASHSEED": "1", "TZ": "Asia/Shanghai", "LC_ALL": "C"})
    project.build("--jobs", 2, "-o", "forked", env={"PYTHONHASHSEED": "2", "LC_ALL": "C.UTF-8"})
    expected = contents_of(project.output)
    assert contents_of(project.folder / "forked") == expected
    assert contents_of(project.folder / "spawned") == expected


@pytest.mark.parametrize(
    ("name", "target", "status"),
    [
        ("magic", "", 1),
        ("index.html", "a.txt", 0),
        (RECORD, "a.txt", 0),
        (".sitegen-staging", "", 0),
    ],
)
def test_a_symlink_is_never_followed(project, name, target, status):
    outside = project.write("outside/a.txt", "precious").parent
    project.output.mkdir()
    (project.output / name).symlink_to(outside / target)
    project.build("--force", status=status)
    assert contents_of(outside) == {"a.txt": b"precious"}
