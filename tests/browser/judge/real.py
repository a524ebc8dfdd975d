"""What real g++, gcc and CPython make of a program. Only the checker is sitegen's."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

from sitegen._puzzles import PUZZLES
from sitegen._puzzles.output import check_output
from support.programs import call, program

# With checks, since what a stray index or an unset array does is otherwise left to chance.
FLAGS = [
    *("-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-ftrivial-auto-var-init=pattern"),
    *("-fsanitize=address,bounds,return,vla-bound", "-fno-sanitize-recover=all"),
]
STANDARDS = {"cpp": ("gnu++14", "gnu++17", "gnu++20"), "c": ("gnu11",)}
LARGE_STACK = ["sh", "-c", 'ulimit -s 262144; exec "$@"', "sh"]


class RealJudge:
    def __init__(self, folder):
        self.folder = folder
        (folder / "bits").mkdir()
        (folder / "all.h").write_text("#include <bits/stdc++.h>")
        call(program("g++"), *FLAGS, "-std=gnu++14", "all.h", "-obits/stdc++.h.gch", cwd=folder)

    def verdicts(self, learners, sizes):
        uses_files = re.search("magic.in['\"]", learners.text) and "#ifndef" not in learners.text
        command = self.command_for(learners)
        if not command:
            return ["compile-error"] * len(sizes)
        return [self.verdict(command, learners.puzzle, n, uses_files) for n in sizes]

    def command_for(self, learners):
        source, built = self.folder / f"main.{learners.language}", self.folder / "main"
        source.write_text(learners.text, "utf-8")
        if learners.language == "python":
            try:
                compile(source.read_bytes(), source, "exec")
            except SyntaxError:
                return None
            return [sys.executable, "-I", source]
        compiler = program("gcc" if learners.language == "c" else "g++")
        for standard in STANDARDS[learners.language]:
            command = [compiler, *FLAGS, f"-std={standard}", f"-I{self.folder}", source, "-lm"]
            if subprocess.run([*command, "-o", built], capture_output=True).returncode == 0:
                return [built]
        return None

    def verdict(self, command, puzzle, n, uses_files):
        folder, given = Path(mkdtemp(dir=self.folder)), f"{n}\n"
        if uses_files:
            (folder / "magic.in").write_text(given)
            (folder / "magic.out").touch()
        done = subprocess.run(
            [*LARGE_STACK, *command],
            input=b"" if uses_files else given.encode(),
            capture_output=True,
            cwd=folder,
            env={"ASAN_OPTIONS": "detect_leaks=0:symbolize=0"},
            timeout=120,
        )
        if done.returncode:
            return "crash"
        answer = (folder / "magic.out").read_bytes() if uses_files else done.stdout
        fault = check_output(PUZZLES[puzzle], n, answer.decode(errors="replace"), "sgu").fault
        return fault.name if fault else "accepted"
