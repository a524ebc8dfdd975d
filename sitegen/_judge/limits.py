"""How much time, memory and stack a program gets, and how much it has taken."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil

MEGABYTE = 2**20
LEAST_STACK, MOST_STACK = 8, 1024  # megabytes
MOST_STRETCH = 10  # times the time limit, for a program that other work keeps off the processor
FAMILY_SECONDS = 0.05  # between searches for a program's children, which are costly


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    stop: threading.Event  # once set, it ends every run that has these limits

    @property
    def stack_megabytes(self) -> int:
        """As in a contest, the stack may take all of the memory."""
        return min(max(self.megabytes, LEAST_STACK), MOST_STACK)


class Meter:
    """Watches a running process, with the children that it starts."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self.limits, self.process = limits, psutil.Process(pid)
        self.children: list[psutil.Process] = []
        self.started = self.searched = time.monotonic()

    def exceeded(self) -> str | None:
        """The fault that names the limit which it has passed."""
        now = time.monotonic()
        if now - self.searched > FAMILY_SECONDS:
            with suppress(psutil.Error):
                self.children, self.searched = self.process.children(recursive=True), now
        memory, seconds, is_runnable = 0, 0.0, False
        is_late = now - self.started > self.limits.seconds
        for process in self.process, *self.children:
            with suppress(psutil.Error):
                memory += process.memory_info().rss
                if is_late:
                    seconds += sum(process.cpu_times()[:4])  # its own, and its dead children's
                    is_runnable |= process.status() == psutil.STATUS_RUNNING
        if memory > self.limits.megabytes * MEGABYTE:
            return "memory-limit"
        # Time spent waiting for a core is the machine's fault, and not the program's.
        was_kept_waiting = is_runnable and seconds < self.limits.seconds
        may_go_on = was_kept_waiting and now - self.started < self.limits.seconds * MOST_STRETCH
        return "timeout" if is_late and not may_go_on else None


def most_stack() -> int:
    """The hard limit in bytes, which `ulimit -s` lowers for good."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return sys.maxsize if hard == resource.RLIM_INFINITY else hard


@contextmanager
def large_stack(limits: Limits) -> Iterator[None]:
    """Set for sitegen itself, from which programs inherit it: threads forbid a preexec_fn."""
    if sys.platform == "win32":  # where the linker sets the stack
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = min(limits.stack_megabytes * MEGABYTE, most_stack())
    with suppress(ValueError, OSError):  # macOS may refuse
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
    try:
        yield
    finally:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))
