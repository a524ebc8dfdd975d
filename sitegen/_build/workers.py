"""Share numbered tasks among processes that never outlive their parent."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from sitegen._errors import OutOfMemory, UsageError

Result = TypeVar("Result")
MOST_WORKERS = 8
UNGUARDED = 70  # the exit status of a worker that finds no __main__ guard in its script

_task: Callable[[int], object]


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def collect_seldom() -> None:
    """For a process that does nothing but build: it makes many small objects, and few cycles."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or Python would search them all once more as it ends


def each_result(
    task: Callable[[int], Result], count: int, jobs: int
) -> Generator[Result, None, None]:
    """task(0), task(1) and so on, in order. `task` must pickle, for systems that do not fork."""
    if jobs <= 1:
        yield from map(task, range(count))
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(start_method())
    pool = ProcessPoolExecutor(min(jobs, count), context, _start_worker, (task,))
    others, workers = set(multiprocessing.active_children()), set()
    try:
        with ctrl_c_held():  # or a worker that is still starting would print a traceback
            futures = [pool.submit(_run, index) for index in range(count)]
            workers = set(multiprocessing.active_children()) - others
        for future in futures:
            yield cast(Result, future.result())
    except BrokenProcessPool:
        pool.shutdown()
        if any(worker.exitcode == UNGUARDED for worker in workers):
            raise UsageError(
                "with jobs above 1, each worker imports your script, so call build() under"
                ' `if __name__ == "__main__":`'
            ) from None
        raise OutOfMemory("a worker was killed, perhaps for lack of memory; try --jobs 1") from None
    finally:
        with ctrl_c_held():  # a pool that is interrupted while it shuts down never does
            for worker in workers:
                worker.kill()
            pool.shutdown(cancel_futures=True)


def leave_if_unguarded() -> None:
    """A spawned worker imports the script. Were it to build too, it would wait for the lock."""
    is_child = multiprocessing.current_process().name != "MainProcess"
    if is_child and multiprocessing.parent_process() is None:  # it has yet to start
        os._exit(UNGUARDED)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def start_method() -> str:
    """Forking saves each worker its start-up, but is safe only on Linux and without threads."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def _start_worker(task: Callable[[int], object]) -> None:
    global _task
    _task = task
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _run(index: int) -> object:
    return _task(index)
