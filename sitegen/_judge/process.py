"""Run a command once, within limits, and leave none of its processes behind. No sandbox."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from sitegen._errors import UsageError
from sitegen._limits import LARGEST_FILE

MARK = "SITEGEN_JUDGE"  # inherited by all that the program starts, even by a daemon
SWEEPS = 20  # searches for those, at most


class Ending(NamedTuple):
    status: int | None  # None if we had to stop it
    printed: bytes
    errors: bytes


class Drain(threading.Thread):
    """Collects a pipe until just past the limit.

    A file would not do: a program that opens /dev/stdout for each row would empty it each time.
    """

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe, self.data = pipe, bytearray()
        self.start()

    def run(self) -> None:
        with self.pipe:
            for chunk in iter(lambda: self.pipe.read(2**16), b""):
                self.data += chunk
                if len(self.data) > LARGEST_FILE:
                    break

    def result(self) -> bytes:
        self.join(1)  # a process that escaped us may hold the pipe open for ever
        return bytes(self.data)


def run(command: Sequence[str], given: bytes, timeout: float, output: Path | None = None) -> Ending:
    """With an `output` file, the command runs in its folder, and the limit holds for it too."""
    mark = uuid.uuid4().hex
    with tempfile.TemporaryFile() as stdin:
        stdin.write(given)
        stdin.seek(0)
        try:
            process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=output.parent if output else None,
                env={**os.environ, MARK: mark},
                start_new_session=True,
            )
        except OSError as error:
            raise cannot_start(command[0], error) from None
    try:
        printed, errors = Drain(process.stdout), Drain(process.stderr)
        deadline = time.monotonic() + timeout
        while process.returncode is None and time.monotonic() < deadline:
            if max(len(printed.data), len(errors.data), size_of(output)) > LARGEST_FILE:
                break
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
        status = process.poll()
    finally:
        kill_all(process, mark)
    return Ending(status, printed.result(), errors.result())


def size_of(file: Path | None) -> int:
    try:
        return file.stat().st_size if file else 0
    except OSError:  # not written yet
        return 0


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


def cannot_start(program: str, error: OSError) -> UsageError:
    hint, is_not_found = "", isinstance(error, FileNotFoundError)
    if is_not_found and os.access(program, os.X_OK):
        hint = " (see its #! line)" if os.path.dirname(program) else f" (did you mean ./{program}?)"
    elif is_not_found and " " in program:
        hint = " (there is no shell: give each word as its own argument)"
    elif os.path.isfile(program):
        hint = " (compile it first, or name its interpreter, as in: -- python3 main.py)"
    return UsageError(f"cannot run {program}: {error.strerror}{hint}")
