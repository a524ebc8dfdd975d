"""Run a command once, within limits, and leave none of its processes behind. No sandbox."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from sitegen._errors import UsageError
from sitegen._judge.limits import MEGABYTE, Limits, Meter
from sitegen._limits import LARGEST_FILE

MARK = "SITEGEN_JUDGE"  # a variable that all of a program's processes inherit, even a daemon
POLL_SECONDS = 0.01
SWEEPS = 20  # searches for marked processes, at most


class Output(NamedTuple):
    status: int
    printed: bytes
    errors: bytes
    exceeded: str | None  # the fault that names a limit which it passed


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


def run(
    command: Sequence[str],
    given: bytes,
    limits: Limits,
    *,
    folder: Path | None = None,
    answer_file: Path | None = None,
    environment: Mapping[str, str] = {},
) -> Output:
    """The limit on what it prints holds for its `answer_file` too."""
    mark, earlier = uuid.uuid4().hex, set(psutil.pids())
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
                cwd=folder,
                env={**os.environ, **environment, MARK: mark},
                start_new_session=True,
            )
        except OSError as error:
            raise cannot_start(command[0], error) from None

    def has_flooded() -> bool:
        return max(len(printed.data), len(errors.data), size_of(answer_file)) > LARGEST_FILE

    try:
        printed, errors = Drain(process.stdout), Drain(process.stderr)
        meter, exceeded = Meter(process.pid, limits), None
        while not (exceeded or has_flooded() or limits.stop.is_set()):
            if printed.is_alive():
                printed.join(POLL_SECONDS)  # wakes at once when the program ends
            else:
                time.sleep(POLL_SECONDS / 10)
            if peak_if_ended(process) > limits.megabytes * MEGABYTE:
                exceeded = "memory-limit"
            if process.returncode is not None:
                break
            exceeded = meter.exceeded()
    finally:
        kill_all(process, mark, earlier)
    streams = printed.result(), errors.result()
    return Output(process.wait(), *streams, "output-limit" if has_flooded() else exceeded)


def peak_if_ended(process: subprocess.Popen[bytes]) -> int:
    """Polls it. The most memory that it held, which a meter may have missed; or else 0."""
    if sys.platform != "linux":
        process.poll()
        return 0
    import resource

    pid, status, usage = os.wait4(process.pid, os.WNOHANG)
    if not pid:
        return 0
    process.returncode = os.waitstatus_to_exitcode(status)
    # Linux starts a child's peak at its parent's.
    is_its_own = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return usage.ru_maxrss * 1024 if is_its_own else 0


def size_of(file: Path | None) -> int:
    try:
        return file.stat().st_size if file else 0
    except OSError:  # not written yet
        return 0


def kill_all(process: subprocess.Popen[bytes], mark: str, earlier: set[int]) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    # Whatever left the process group still carries the mark. It may fork while we look.
    for _ in range(SWEEPS):
        killed = [kill_if_marked(pid, mark) for pid in psutil.pids() if pid not in earlier]
        if not any(killed):
            break


def kill_if_marked(pid: int, mark: str) -> bool:
    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        if process.environ().get(MARK) == mark:
            process.kill()
            return True
    return False


def cannot_start(program: str, error: OSError) -> UsageError:
    hint, is_not_found = "", isinstance(error, FileNotFoundError)
    if is_not_found and os.access(program, os.X_OK):
        hint = " (see its #! line)" if os.path.dirname(program) else f" (did you mean ./{program}?)"
    elif is_not_found and " " in program:
        hint = " (there is no shell: give each word as its own argument)"
    elif os.path.isfile(program):
        hint = " (name its interpreter, or for C, C++ or Python give the source alone, with no --)"
    return UsageError(f"cannot run {program}: {error.strerror}{hint}")
