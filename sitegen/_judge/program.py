"""A learner's program: how it is given N, and where its answer is found."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sitegen._judge import process
from sitegen._judge.crashes import explain_crash
from sitegen._judge.process import Ending
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Fault, Phrase, phrase


class Program(NamedTuple):
    command: Sequence[str]
    timeout: float
    files: str | None = None  # it reads FILES.in and writes FILES.out

    def run(self, n: int) -> tuple[bytes, Fault | None]:
        """What it answered, and the fault if it did not end well."""
        given = f"{n}\n".encode()
        if not self.files:
            ending = process.run(self.command, given, self.timeout)
            return ending.printed, self._fault(ending, ending.printed)

        with tempfile.TemporaryDirectory(prefix="sitegen-", ignore_cleanup_errors=True) as scratch:
            source, output = (Path(scratch, self.files + suffix) for suffix in (".in", ".out"))
            source.write_bytes(given)
            command = from_anywhere(self.command, except_for=(source.name, output.name))
            ending = process.run(command, b"", self.timeout, output)
            answer = read_answer(output)
            fault = self._fault(ending, answer)
            if not fault and not answer.strip():
                fault = Fault("format", explain_no_answer(ending, source, output))
            return answer, fault

    def _fault(self, ending: Ending, answer: bytes) -> Fault | None:
        if max(len(answer), len(ending.printed), len(ending.errors)) > LARGEST_FILE:
            return Fault("output-limit", [phrase("judge.output-limit", limit=LARGEST_FILE >> 20)])
        if ending.status is None:
            return Fault("timeout", [phrase("judge.timeout", seconds=f"{self.timeout:g}")])
        if ending.status != 0:
            return Fault("crash", explain_crash(ending.status, ending.printed, ending.errors))
        return None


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
    why = [phrase("judge.no-answer", file=output.name)]
    others = sorted(set(output.parent.glob("*")) - {source, output})
    if others:
        return [*why, phrase("judge.other-file", file=others[0].name)]
    if ending.printed.strip():
        return [*why, phrase("judge.printed-instead")]
    return [*why, phrase("judge.not-closed")] if output.is_file() else why
