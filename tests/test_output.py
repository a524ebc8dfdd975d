"""The output folder: nothing of anyone else's is harmed, however a build ends."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

import sitegen
from sitegen._build.fingerprints import fingerprint
from sitegen._puzzles import PUZZLES
from support.programs import capped, eventually, posix, start
from support.projects import RECORD, Project, contents_of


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


@pytest.mark.parametrize(
    ("name", "text"),
    [("templates/steps.html", "{{ nope }}"), ("content/zh/tutorials/t.md", "[a](gone.md)")],
)
def test_a_broken_source_leaves_the_previous_site(built_project, name, text):
    before = contents_of(built_project.output)
    built_project.configure('title = "Changed"')
    built_project.write(name, text)
    assert built_project.build(status=1).err.startswith(f"Error: {name}:1: ")
    assert contents_of(built_project.output) == before


def test_an_answer_that_fails_its_check_is_not_published(project, monkeypatch):
    monkeypatch.setitem(
        PUZZLES["copperfield"].methods, "rings", PUZZLES["copperfield"].slips["plain-rings"]
    )
    with pytest.raises(sitegen.SitegenError, match="finger-stranded"):
        sitegen.build(config=project.folder / "sitegen.toml")
    assert not list(project.output.rglob("*"))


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


def test_a_format_1_record_is_honoured(project):
    """As released. Every later version must open it."""
    project.write("site/old/page.html", "old")
    project.write(f"site/{RECORD}", '{"format": 1, "files": {"old/page.html": ["3-3f5dd4e5"]}}')
    assert project.build().err == "" and not (project.output / "old").exists()


def test_a_newer_record_is_refused(project):
    project.write(f"site/{RECORD}", '{"format": 99, "files": {}}')
    assert "newer sitegen" in project.build(status=1).err
    assert list(contents_of(project.output)) == [RECORD]


@pytest.mark.parametrize(
    "damage", ["", "[]", '{"format": "1"}', '{"format": 1, "files": {"a": 5}}', "[" * 9999]
)
def test_a_damaged_record_is_replaced(project, damage):
    project.write(f"site/{RECORD}", damage)
    assert "damaged" in project.build().err
    assert json.loads((project.output / RECORD).read_text())["format"] == 1


def test_an_edited_record_reaches_nothing_outside(project):
    victim = project.write("outside/victim.txt", "precious")
    project.write("site/.git/HEAD", "precious")
    (project.folder / "outside/empty").mkdir()
    (project.output / "link").symlink_to(victim.parent)
    paths = ["../outside/victim.txt", str(victim), "link/victim.txt", "link/empty/x", ".git/HEAD"]
    paths += ["a/../../outside/victim.txt", "", "x\0", "x" * 5000]
    files = {path: [fingerprint([b"precious"])] for path in paths}
    project.write(f"site/{RECORD}", json.dumps({"format": 1, "files": files}))
    project.build()
    assert contents_of(victim.parent) == {"victim.txt": b"precious", "empty": None}
    assert (project.output / ".git/HEAD").exists()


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


@posix
@pytest.mark.parametrize("stop", ["kill", "ctrl-c", "terminate", "kill-worker"])
def test_a_stopped_build_leaves_the_site_whole_and_no_worker(built_project, stop):
    before = contents_of(built_project.output)
    with start(
        "build", "--max-n", 200, "--jobs", 2, cwd=built_project.folder, start_new_session=True
    ) as build:
        eventually((built_project.output / ".sitegen-staging/copperfield").exists)
        workers = psutil.Process(build.pid).children()
        {
            "kill": build.kill,
            "ctrl-c": lambda: os.killpg(build.pid, signal.SIGINT),
            "terminate": build.terminate,
            "kill-worker": workers[-1].kill,
        }[stop]()
        errors = build.stderr.read()  # ends only when every worker has let go of the pipe
    assert build.returncode and "Traceback" not in errors and len(workers) >= 2
    left = contents_of(built_project.output)
    assert {path: data for path, data in left.items() if "staging" not in path} == before
    assert stop == "kill" or left == before
    built_project.build()
    assert contents_of(built_project.output) == before


SECOND = 'title = "Second"'


@pytest.fixture(scope="module")
def second_site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("second"))
    project.configure(SECOND)
    return project.fresh("--max-n", 6)


@posix
@pytest.mark.parametrize("renames", [1, 2, 40])
def test_a_build_killed_while_swapping_is_mended_by_the_next(built_project, second_site, renames):
    old = contents_of(built_project.output)
    built_project.configure(SECOND)
    dying = f"""
import itertools, os, sys, sitegen
count = itertools.count(1)
def die_in_the_middle(event, _):
    if event == "os.rename" and next(count) > {renames}:
        os.kill(os.getpid(), 9)
sys.addaudithook(die_in_the_middle)
sitegen.build(max_n=6)
"""
    assert (
        subprocess.run([sys.executable, "-B", "-c", dying], cwd=built_project.folder).returncode
        == -9
    )
    for path, data in contents_of(built_project.output).items():
        assert path.startswith(".sitegen") or data in (old.get(path), second_site.get(path))
    built_project.configure("")
    assert built_project.build().err == "" and contents_of(built_project.output) == old


def test_two_builds_at_once_take_turns(project, clean_build):
    pausing = """
import sys, sitegen
def wait_in_the_middle(event, _):
    if event == "os.rename" and not sys.stdin.closed:
        print("paused", flush=True)
        sys.stdin.read()
        sys.stdin.close()
sys.addaudithook(wait_in_the_middle)
sitegen.build(max_n=6, jobs=1)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-B", "-c", pausing]
    with subprocess.Popen(command, cwd=project.folder, **pipes) as first:
        assert first.stdout.readline() == "paused\n"
        with start("build", cwd=project.folder) as second:
            assert "waiting for another build" in second.stderr.readline()
            first.stdin.close()
    assert (first.returncode, second.returncode) == (0, 0)
    assert contents_of(project.output) == clean_build


@posix
def test_a_failed_write_leaves_the_previous_site(built_project):
    before = contents_of(built_project.output)
    built_project.configure('title = "Changed"')
    # As on a full disk, a write fails part of the way through a file.
    done = built_project.build(status=1, **capped("FSIZE", 9000))
    assert done.err == f"Error: cannot write to {built_project.output}: File too large\n"
    assert contents_of(built_project.output) == before


@posix
@pytest.mark.parametrize("folder", ["", "magic/3"])
def test_a_read_only_folder_changes_nothing(built_project, folder):
    def obey_permissions():
        if os.geteuid() == 0:
            ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP of CAP_DAC_OVERRIDE

    before = contents_of(built_project.output)
    built_project.configure('title = "Changed"')
    (built_project.output / folder).chmod(0o555)
    error = built_project.build(status=1, preexec_fn=obey_permissions).err
    (built_project.output / folder).chmod(0o755)
    assert error.count("\n") == 1 and contents_of(built_project.output) == before
