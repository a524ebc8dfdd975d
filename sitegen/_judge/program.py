"""A learner's program as a command: how it is given N, and where its answer is found."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sitegen._errors import printable
from sitegen._judge import process
from sitegen._judge.crashes import complaint_of, explain_crash
from sitegen._judge.limits import Limits
from sitegen._judge.process import Ending
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Fault, Phrase, phrase

# How a program ends that asks at once for more than the whole machine has.
REFUSED_MEMORY = re.compile(rb"(?:^MemoryError|what\(\): +std::bad_alloc)\s*\Z", re.MULTILINE)


class Run(NamedTuple):
    """What came of a program on one N."""

    answer: str = ""
    errors: str = ""
    fault: Fault | None = None  # if it did not end well
    complaint: str = ""  # the line that names a crash's error
    source_line: int | None = None
    is_runaway: bool = False  # it ran into a limit, as larger sizes would too


class Program(NamedTuple):
    command: Sequence[str]
    limits: Limits
    files: str | None = None  # it reads FILES.in and writes FILES.out
    is_in_scratch: bool = False  # even without files
    environment: Mapping[str, str] = {}

    def run(self, n: int) -> Run:
        given = f"{n}\n".encode()
        if not self.files:
            with scratch_folder() as folder:
                ending = self.start(given, folder if self.is_in_scratch else None)
            return self._outcome(ending, ending.printed)

        with scratch_folder() as folder:
            source, output = folder / f"{self.files}.in", folder / f"{self.files}.out"
            source.write_bytes(given)
            command = from_anywhere(self.command, except_for=(source.name, output.name))
            ending = self._replace(command=command).start(b"", folder, output)
            run = self._outcome(ending, read_answer(output))
            if run.fault or run.answer.strip():
                return run
            return run._replace(fault=Fault("format", explain_no_answer(ending, source, output)))

    def start(self, given: bytes, folder: Path | None, output: Path | None = None) -> Ending:
        command, limits, environment = self.command, self.limits, self.environment
        return process.run(
            command, given, limits, folder=folder, output=output, environment=environment
        )

    def _outcome(self, ending: Ending, answer: bytes) -> Run:
        # A judge reads bytes, so an answer in UTF-16 must not be decoded into a right one.
        run = Run(answer.decode(errors="replace"), ending.errors.decode(errors="replace"))
        exceeded = ending.exceeded
        if ending.status and REFUSED_MEMORY.search(ending.errors):
            exceeded = "memory-limit"
        if exceeded:
            seconds, limit = f"{self.limits.seconds:g}", LARGEST_FILE >> 20
            why = phrase(
                f"judge.{exceeded}", seconds=seconds, limit=limit, megabytes=self.limits.megabytes
            )
            return run._replace(fault=Fault(exceeded, [why]), is_runaway=True)
        if ending.status:
            complaint = complaint_of(ending.printed, ending.errors)
            fault = Fault("crash", explain_crash(ending.status, complaint))
            return run._replace(fault=fault, complaint=complaint)
        return run


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="sitegen-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def from_anywhere(command: Sequence[str], except_for: Sequence[str]) -> list[str]:
    """The same command for a scratch folder: each word that names a file here gets its path."""
    program, *arguments = command
    found = shutil.which(program)
    if not found and os.path.dirname(program) and os.path.exists(program):
        found = program  # it will not start, and the error should say why
    words = [os.path.abspath(found) if found else program]
    for word in arguments:
        is_path = word not in except_for and os.path.exists(word)
        words.append(os.path.abspath(word) if is_path else word)
    return words


def read_answer(output: Path) -> bytes:
    if not (output.is_file() and os.access(output, os.R_OK)):
        return b""
    with output.open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def explain_no_answer(ending: Ending, source: Path, output: Path) -> list[Phrase]:
    why = [phrase("judge.no-answer", file=printable(output.name))]
    others = sorted(set(output.parent.glob("*")) - {source, output})
    if others:
        return [*why, phrase("judge.other-file", file=printable(others[0].name))]
    if ending.printed.strip():
        return [*why, phrase("judge.printed-instead")]
    return [*why, phrase("judge.not-closed")] if output.is_file() else why
