"""A build in bad conditions: little memory, a narrow locale, a careless script."""

import os
import subprocess
import sys
import tracemalloc

import pytest

from sitegen._build.record import CHUNK, fingerprint
from sitegen._build.staging import stage_copy
from support.projects import contents_of


def run_script(project, text):
    command = [sys.executable, project.write("script.py", text)]
    return subprocess.run(command, cwd=project.folder, capture_output=True, text=True, timeout=120)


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
