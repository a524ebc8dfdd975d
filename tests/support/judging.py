"""Learners' programs, and what `sitegen judge` says of them by the manual's recipe."""

import json
import re
import shlex
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support.programs import ROOT, call, program, run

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


def command_for(learners, folder):
    """Compiles it, if it is C++, with the flags that docs/judging.md gives."""
    if learners.language == "python":
        (folder / "main.py").write_text(learners.text)
        return [sys.executable, folder / "main.py"]
    flags = re.search(r"g\+\+ (-.*?) \\$", (ROOT / "docs/judging.md").read_text(), re.M)[1]
    (folder / "main.cpp").write_text(learners.text)
    call(program("g++"), *shlex.split(flags), "-o", "main", "main.cpp", cwd=folder)
    return [folder / "main"]


@cache
def judged(learners):
    """Each size's fault, or "accepted"."""
    flags = ["--json", "--max-n", LARGEST[learners.puzzle]]
    with TemporaryDirectory() as folder:
        done = run(
            *("judge", learners.puzzle, *flags, "--", *command_for(learners, Path(folder))),
            env={"ASAN_OPTIONS": "detect_leaks=0"},
        )
    return {case["n"]: case.get("fault", "accepted") for case in json.loads(done.out)["cases"]}
