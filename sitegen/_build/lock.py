"""One build at a time in a folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from sitegen._errors import Warn

NAME = ".sitegen-staging.lock"


@contextmanager
def locked(folder: Path, warn: Warn) -> Iterator[None]:
    lock = FileLock(folder / NAME)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        warn(f"waiting for another build in {folder}")
        lock.acquire()
    try:
        yield
    finally:
        with suppress(OSError):  # so that it is not uploaded; on Windows, filelock removes it
            (folder / NAME).unlink()
        lock.release()
