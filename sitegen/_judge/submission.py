"""A learner's source file, made ready to run, and its failures traced to their lines."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from sitegen._errors import UsageError, printable
from sitegen._judge.cases import Case, Check
from sitegen._judge.crashes import quotable
from sitegen._judge.hints import hints_on_compile_error, hints_on_opened_files
from sitegen._judge.limits import Limits
from sitegen._judge.process import Output
from sitegen._judge.program import Program, Run, scratch_folder
from sitegen._project.text import decode_answer
from sitegen._puzzles.model import Fault, Phrase, phrase
from sitegen._puzzles.output import LINE_BREAK
from sitegen._puzzles.puzzle import Puzzle

PYTHON_FRAME = re.compile(r'^ +File "(.+)", line (\d+)', re.MULTILINE)
PYTHON_REFUSAL = re.compile(
    r"^((?:Syntax|Indentation|Tab)Error: .*?)(?: in file .* on line (\d+),.*)?$", re.MULTILINE
)
TRACEBACK = "Traceback (most recent call last)"
NEEDS_TK = re.compile(r"^\w+Error: (?:No module named '(?:_?tkinter|turtle)'|libtk)", re.MULTILINE)


class Submission(ABC):
    """What Python and the compiled languages share."""

    program: Program
    refusal: Run | None = None  # if it does not compile
    usual_files: str | None = None  # the contest's name for them

    def __init__(self, path: Path, saved: bytes) -> None:
        self.saved, self.name = saved, printable(path.name)
        self.lines = LINE_BREAK.split(decode_answer(saved).removeprefix("\ufeff"))

    def case(self, n: int, check: Check) -> Case:
        if self.refusal:
            return check(n, self.refusal)
        case = self._case(n, check)
        files = self.program.files
        # A crash at a line has a cause of its own, unless the program was left without N.
        if self.refusal or case.run.answer.strip() or (case.run.source_line and not files):
            return case
        return case.explained(*hints_on_opened_files(self.lines, files or self.usual_files))

    @abstractmethod
    def _case(self, n: int, check: Check) -> Case: ...

    def notes(self) -> list[Phrase]:
        """How it was built and run."""
        if self.refusal:
            return []
        files = printable(self.program.files or "")
        return [phrase("judge.uses-files" if files else "judge.uses-streams", name=files)]

    def find_files(self, puzzle: Puzzle) -> None:
        """Try whether it uses the contest's files, since its text may only mention them."""
        self.usual_files = next(iter(puzzle.file_names), None)
        if self.refusal or self.program.files:
            return
        names = [name for name in puzzle.file_names if name.encode() in self.saved]
        if not names and b".out" in self.saved:
            names = list(puzzle.file_names[:1])
        given = f"{puzzle.judged_sizes[0]}\n".encode()
        for name in names:
            if self._uses_files(name, given, other_names=set(names) - {name}):
                self.program = self.program._replace(files=name)
                return

    def _uses_files(self, name: str, given: bytes, other_names: set[str]) -> bool:
        """Offered N in both ways, does it answer in a file, or act otherwise without NAME.in?"""
        with scratch_folder() as folder:
            (folder / f"{name}.in").write_bytes(given)
            offered = self.program.start(given, folder, folder / f"{name}.out")
            written = {file.name for file in folder.iterdir() if file.stem not in other_names}
        if f"{name}.out" in written or (len(written) > 1 and not offered.printed.strip()):
            return True
        with scratch_folder() as folder:
            return outline(self.program.start(given, folder)) != outline(offered)

    def failed_at(self, run: Run, name: str, why: Sequence[Phrase], line: int | None) -> Run:
        if not line:
            return run._replace(fault=Fault(name, why))
        line = min(line, len(self.lines))
        code = quotable(self.lines[line - 1])
        place = phrase("judge.at-line", file=self.name, line=line, code=code)
        return run._replace(fault=Fault(name, [place, *why]), source_line=line)

    def refused(self, error: str, line: int | None, said: str) -> Run:
        faulty = "".join(self.lines[line - 1 : line]) if line else ""
        why = [
            phrase("judge.compiler-says", text=quotable(error)),
            *hints_on_compile_error(faulty, said, self.saved),
        ]
        return self.failed_at(Run(errors=said), "compile-error", why, line)


class Python(Submission):
    def __init__(self, path: Path, saved: bytes, limits: Limits, files: str | None) -> None:
        super().__init__(path, saved)
        python = [sys.executable, "-B", "-E", "-X", "utf8"]
        self.program = Program([*python, str(path.absolute())], limits, files, is_in_scratch=True)

    def _case(self, n: int, check: Check) -> Case:
        run = self.program.run(n)
        # A report is handed on, and should not tell where the file lies.
        run = run._replace(errors=run.errors.replace(self.program.command[-1], self.name))
        if not run.fault or run.fault.name != "crash":
            return check(n, run)
        error = PYTHON_REFUSAL.search(run.errors)
        if error and TRACEBACK not in run.errors:
            line = int(error[2]) if error[2] else python_line(run.errors)
            self.refusal = self.refused(error[1], line, run.errors)
            return check(n, self.refusal)
        if NEEDS_TK.search(run.errors):
            raise UsageError(
                f"could not judge {self.name}: this Python lacks tkinter, which turtle needs too."
                " Take out that import, or install it: `apt install python3-tk`."
            )
        return check(n, self.failed_at(run, "crash", run.fault.why, python_line(run.errors)))


def outline(output: Output) -> tuple[int, bool, bytes]:
    """What two runs of a program on one input have in common, even if it prints the time."""
    last_error = output.errors.strip().rpartition(b"\n")[2] if output.status else b""
    return output.status, bool(output.printed.strip()), last_error.partition(b":")[0]


def python_line(errors: str) -> int | None:
    """A traceback begins in the program's own file, and may end in a library's."""
    frames = PYTHON_FRAME.findall(errors.rpartition(TRACEBACK)[2])
    return next((int(line) for file, line in reversed(frames) if file == frames[0][0]), None)
