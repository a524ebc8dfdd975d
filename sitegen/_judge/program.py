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
from sitegen._judge.process import Output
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
                output = self.start(given, folder if self.is_in_scratch else None)
            return self._outcome(output, output.printed)

        with scratch_folder() as folder:
            input_file, answer_file = folder / f"{self.files}.in", folder / f"{self.files}.out"
            input_file.write_bytes(given)
            command = from_anywhere(self.command, except_for=(input_file.name, answer_file.name))
            output = self._replace(command=command).start(b"", folder, answer_file)
            run = self._outcome(output, read_answer(answer_file))
            if run.fault or run.answer.strip():
                return run
            why = explain_no_answer(output, input_file, answer_file)
            return run._replace(fault=Fault("format", why))

    def start(self, given: bytes, folder: Path | None, answer_file: Path | None = None) -> Output:
        command, limits, environment = self.command, self.limits, self.environment
        return process.run(
            command, given, limits, folder=folder, answer_file=answer_file, environment=environment
        )

    def _outcome(self, output: Output, answer: bytes) -> Run:
        # A judge reads bytes, so an answer in UTF-16 must not be decoded into a right one.
        run = Run(answer.decode(errors="replace"), output.errors.decode(errors="replace"))
        exceeded = output.exceeded
        if output.status and REFUSED_MEMORY.search(output.errors):
            exceeded = "memory-limit"
        if exceeded:
            seconds, limit = f"{self.limits.seconds:g}", LARGEST_FILE >> 20
            why = phrase(
                f"judge.{exceeded}", seconds=seconds, limit=limit, megabytes=self.limits.megabytes
            )
            return run._replace(fault=Fault(exceeded, [why]), is_runaway=True)
        if output.status:
            complaint = complaint_of(output.printed, output.errors)
            fault = Fault("crash", explain_crash(output.status, complaint))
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


def read_answer(answer_file: Path) -> bytes:
    if not (answer_file.is_file() and os.access(answer_file, os.R_OK)):
        return b""
    with answer_file.open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def explain_no_answer(output: Output, input_file: Path, answer_file: Path) -> list[Phrase]:
    why = [phrase("judge.no-answer", file=printable(answer_file.name))]
    others = sorted(set(answer_file.parent.glob("*")) - {input_file, answer_file})
    if others:
        return [*why, phrase("judge.other-file", file=printable(others[0].name))]
    if output.printed.strip():
        return [*why, phrase("judge.printed-instead")]
    return [*why, phrase("judge.not-closed")] if answer_file.is_file() else why
