"""However a build ends, the site that was there stays whole."""

import ctypes
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

import sitegen
from sitegen._puzzles import PUZZLES
from support.programs import capped, eventually, posix, start
from support.projects import Project, contents_of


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
    project = Project(tmp_path_factory.mktemp("second")).with_short_lessons()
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


@posix
@pytest.mark.parametrize("pause", [0.005, 0.05])
def test_ctrl_c_again_and_again_ends_cleanly(project, pause):
    flags = "--max-n", 200, "--jobs", 2
    with start("build", *flags, cwd=project.folder, start_new_session=True) as build:
        eventually((project.output / ".sitegen-staging/copperfield").exists)

        def has_ended_after_ctrl_c():
            os.killpg(build.pid, signal.SIGINT)
            time.sleep(pause)
            return build.poll() is not None

        eventually(has_ended_after_ctrl_c)
        assert (build.returncode, build.stderr.read().strip()) == (130, "Error: interrupted")
    assert contents_of(project.output) == {}
