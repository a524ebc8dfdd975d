"""Run a program once, within limits, and leave none of its processes behind. No sandbox."""

import os
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import psutil

from sitegen._errors import UsageError
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Fault, Phrase, phrase

MARK = "SITEGEN_JUDGE"  # inherited by all that the program starts, even by a daemon
SWEEPS = 20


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
