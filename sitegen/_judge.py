"""Run a learner's program on each size and check what it prints. This is not a sandbox."""

import os
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

import psutil

from sitegen._errors import UsageError
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Fault, Phrase, Review, phrase
from sitegen._puzzles.puzzle import Puzzle
from sitegen._verdict import tell_walk, verdict_of
from sitegen._words import Words

MARK = "SITEGEN_JUDGE"  # inherited by all that the program starts, even by a daemon
RUNAWAYS = ("timeout", "output-limit")
SWEEPS = 20
PATIENCE = 3  # runaways, after which the larger sizes are not tried


class Case(NamedTuple):
    n: int
    verdict: str
    explanation: str = ""


def judge(
    puzzle: Puzzle, sizes: range, command: Sequence[str], rules: str, timeout: float, words: Words
) -> Iterator[Case]:
    runaways = 0
    for n in sizes:
        if runaways == PATIENCE:
            yield Case(n, "not-run")
            continue
        printed = run(command, n, timeout)
        review = (
            Review(printed) if isinstance(printed, Fault) else puzzle.examine(n, printed, rules)
        )
        verdict = verdict_of(review, words)
        runaways += verdict.fault in RUNAWAYS
        explanation = "\n".join([verdict.message, *tell_walk(review, words)])
        yield Case(n, verdict.fault or "accepted", explanation)


def run(command: Sequence[str], n: int, timeout: float) -> bytes | Fault:
    # Files and not pipes: a pipe would stall on a child that keeps it open.
    with (
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as printed,
        tempfile.TemporaryFile() as errors,
    ):
        given.write(f"{n}\n".encode())
        given.seek(0)
        mark = uuid.uuid4().hex
        try:
            process = subprocess.Popen(
                command,
                stdin=given,
                stdout=printed,
                stderr=errors,
                env={**os.environ, MARK: mark},
                start_new_session=True,
            )
        except OSError as error:
            raise cannot_start(command[0], error) from None
        try:
            runaway = watch(process, [printed, errors], timeout)
        finally:
            kill_all(process, mark)
        if runaway:
            return runaway
        if process.returncode:
            return Fault("crash", crash(process.returncode, errors))
        printed.seek(0)
        return printed.read(LARGEST_FILE)


def watch(process: subprocess.Popen[bytes], files: list[IO[bytes]], timeout: float) -> Fault | None:
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.01)
        if any(os.fstat(file.fileno()).st_size > LARGEST_FILE for file in files):
            return Fault("output-limit", [phrase("judge.output-limit", limit=LARGEST_FILE >> 20)])
        if process.returncode is not None:
            return None
        if time.monotonic() > deadline:
            return Fault("timeout", [phrase("judge.timeout", seconds=f"{timeout:g}")])


def kill_all(process: subprocess.Popen[bytes], mark: str) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    # Whatever left the process group still carries the mark. It may fork while we look.
    for _ in range(SWEEPS):
        strays = [other for other in psutil.process_iter() if carries(other, mark)]
        if not strays:
            break
        for stray in strays:
            with suppress(psutil.Error):
                stray.kill()


def carries(process: psutil.Process, mark: str) -> bool:
    try:
        return process.environ().get(MARK) == mark
    except (psutil.Error, OSError):
        return False


def crash(status: int, errors: IO[bytes]) -> list[Phrase]:
    if status < 0:
        why = phrase("judge.signal", name=signal.strsignal(-status))
    else:
        why = phrase("judge.status", status=status)
    errors.seek(max(0, errors.seek(0, os.SEEK_END) - 1000))
    lines = errors.read().decode(errors="replace").strip().splitlines()
    last = "".join(filter(str.isprintable, lines[-1]))[:200] if lines else ""
    return [why, phrase("judge.last-words", line=last)] if last else [why]


def cannot_start(program: str, error: OSError) -> UsageError:
    hint = ""
    if isinstance(error, FileNotFoundError) and os.access(program, os.X_OK):
        hint = " (see its #! line)" if os.path.dirname(program) else f" (did you mean ./{program}?)"
    elif isinstance(error, FileNotFoundError) and " " in program:
        hint = " (there is no shell: give each word as its own argument)"
    elif os.path.isfile(program):
        hint = " (compile it first, or name its interpreter, as in: -- python3 main.py)"
    return UsageError(f"cannot run {program}: {error.strerror}{hint}")


def summary(cases: Sequence[Case], words: Words) -> str:
    """A line for each verdict, then the smallest failing case in full."""
    sizes: dict[str, list[int]] = {}
    for case in cases:
        sizes.setdefault(case.verdict, []).append(case.n)
    width = max(map(len, sizes))
    lines = [f"{name:<{width}}  {len(ns):>3}  N = {compact(ns)}" for name, ns in sizes.items()]
    failed = next((case for case in cases if case.verdict != "accepted"), None)
    if failed is None:
        return "\n".join([*lines, "", words("judge.all-accepted", count=len(cases))])
    return "\n".join([*lines, "", words("judge.smallest", n=failed.n), failed.explanation])


def compact(sizes: list[int]) -> str:
    """2, 3, 5, 7, 9, 11, 13 as "2, 3, 5, ..., 13"."""
    parts: list[str] = []
    start = 0
    while start < len(sizes):
        end = start + 1
        while end + 1 < len(sizes) and sizes[end + 1] - sizes[end] == sizes[end] - sizes[end - 1]:
            end += 1
        if end - start >= 4:
            parts += [str(sizes[start]), str(sizes[start + 1]), "...", str(sizes[end])]
            start = end + 1
        else:
            parts.append(str(sizes[start]))
            start += 1
    return ", ".join(parts)
