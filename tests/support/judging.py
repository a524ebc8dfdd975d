"""Learners' programs, and what `sitegen judge` says of them."""

import json
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import NamedTuple

from click.testing import CliRunner

from sitegen._cli.judge import judge
from support.programs import ROOT, program

BOTH_LANGUAGES = 'run = ["python", "cpp"]\n[magic]\nmax_n = 3\n[copperfield]\nmax_n = 3\n'
LARGEST = {"magic": 39, "copperfield": 9}  # its other sizes would only cost time


class Program(NamedTuple):
    puzzle: str
    language: str
    text: str

    def changed(self, old, new):
        assert old in self.text
        return self._replace(text=self.text.replace(old, new))


def ours(name):
    language = "python" if name.endswith(".py") else "cpp"
    return Program(name.split("-")[0], language, (ROOT / "content/code" / name).read_text())


def run_judge(*arguments, cwd=".", env=None):
    """`sitegen judge` in this process, which saves its start. An error of the call is raised."""
    with chdir(cwd):
        done = CliRunner().invoke(
            judge, list(map(str, arguments)), env=env, catch_exceptions=False, standalone_mode=False
        )
    return SimpleNamespace(returncode=done.return_value, out=done.stdout, err=done.stderr)


@cache
def judged(learners):
    """Each size's fault, or "accepted"."""
    name = "main.py" if learners.language == "python" else f"main.{learners.language}"
    if learners.language != "python":
        program("g++")
    with TemporaryDirectory() as folder:
        Path(folder, name).write_text(learners.text)
        flags = "--json", "--max-n", LARGEST[learners.puzzle]
        done = run_judge(learners.puzzle, name, *flags, cwd=folder)
    return {case["n"]: case.get("fault", "accepted") for case in json.loads(done.out)["cases"]}
