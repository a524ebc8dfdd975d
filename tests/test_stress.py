"""A build in bad conditions: an impatient host, little memory, odd files, git's line endings."""

import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc

import pytest

from sitegen._build.fingerprints import CHUNK, fingerprint, fingerprints_of
from sitegen._build.staging import stage_copy
from support.programs import eventually, posix, released_files, start
from support.projects import RECORD, Project, contents_of


def run_script(project, text):
    command = [sys.executable, project.write("script.py", text)]
    return subprocess.run(command, cwd=project.folder, capture_output=True, text=True, timeout=120)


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


def test_a_script_without_a_guard_is_told_to_add_one(project):
    script = """
import sitegen, sitegen._build.workers as workers
workers.start_method = lambda: "spawn"
sitegen.build(jobs=2)
"""
    last_line = run_script(project, script).stderr.splitlines()[-1]
    assert "UsageError" in last_line and '__name__ == "__main__"' in last_line
    assert contents_of(project.output) == {}


@pytest.mark.parametrize("jobs", [1, 2])
def test_running_out_of_memory_is_not_a_failed_build(project, jobs):
    project.write("templates/steps.html", "{{ title * 2 ** 55 }}")
    assert project.build("--jobs", jobs, status=2).err.startswith("Error: out of memory")


def test_a_large_attachment_is_never_held_in_memory(project):
    size = 32 * CHUNK
    os.truncate(project.write("content/en/tutorials/film.mp4", "start"), size)
    source = project.entries()["tutorials/film.mp4"].copied
    tracemalloc.start()
    staged = stage_copy(project.output, "film.mp4", source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    copy = (project.output / ".sitegen-staging/film.mp4").read_bytes()
    assert peak < size / 4 and copy == source.read_bytes()
    assert staged.fingerprint == fingerprint([copy])


def test_a_site_checked_out_with_crlf_is_still_ours(project):
    project.build("--max-n", 5)
    for file in project.output.rglob("*.*"):
        if file.is_file() and file.suffix != ".png":
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    project.configure('title = "Changed"')
    assert project.build().err == ""
    assert contents_of(project.output) == project.fresh()


def test_a_line_ending_may_straddle_two_chunks(project):
    written = b"x" * (CHUNK - 1) + b"\nend\r"
    checked_out = project.write("page.html", written.replace(b"\n", b"\r\n"))
    assert fingerprint([written]) in fingerprints_of(checked_out)


@posix
def test_a_file_with_a_colon_in_its_name_stays_ours(project):
    for text in "first", "second":
        project.write("content/a:b.txt", text)
        assert project.build().err == ""
    assert (project.output / "a:b.txt").read_text() == "second"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names are always Unicode")
@pytest.mark.parametrize("settings", ["", 'output = "网站"'])
def test_a_locale_that_cannot_spell_a_name_is_named(project, settings):
    project.configure(settings)
    project.write("content/zh/tutorials/幻方.md", "# 幻方")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "this locale (ascii)" in project.build(status=1, env=ascii_only).err


def test_a_terminal_is_sent_no_escape_from_a_file(project):
    project.write("content/en/tutorials/t.md", "# T\n[x](<a\x1b]0;hi\x07\u202e.md>)")
    error = project.build(status=1).err
    assert "t.md:2" in error and error.replace("\n", "").isprintable()


def test_a_very_deep_path_in_the_record_is_left_alone(project):
    record = {"format": 1, "files": {"a/" * 1500 + "x": ["1-00000000"]}}
    project.write(f"site/{RECORD}", json.dumps(record))
    assert "left alone" in project.build().err


def test_the_releases_output_folder_is_taken_over_whole(project, clean_build, tmp_path):
    release = Project(tmp_path / "release")
    for folder in "sitegen", "templates", "content":
        for name, data in released_files(folder).items():
            release.write(name, data)
    subprocess.run(
        [sys.executable, "-m", "sitegen", "build", "--max-n", "5"],
        cwd=project.folder,
        env={**os.environ, "PYTHONPATH": str(release.folder)},
        check=True,
    )
    released = contents_of(project.output)
    assert project.build().err == ""
    assert contents_of(project.output) == clean_build
    assert released["index.html"] != clean_build["index.html"]
