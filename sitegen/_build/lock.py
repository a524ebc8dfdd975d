"""One build at a time in a folder. The system lets go of the lock, however the build ends."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sitegen._errors import Warn


@contextmanager
def locked(folder: Path, warn: Warn) -> Iterator[None]:
    if (descriptor := try_lock(folder)) is None:
        warn(f"waiting for another build in {folder}")
    while descriptor is None:
        time.sleep(0.05)
        descriptor = try_lock(folder)
    try:
        yield
    finally:
        os.close(descriptor)


if sys.platform == "win32":

    def try_lock(folder: Path) -> int | None:
        folder.mkdir(parents=True, exist_ok=True)
        try:  # Windows deletes a temporary file when its last handle closes
            return os.open(folder / ".sitegen-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None

else:
    import fcntl

    def try_lock(folder: Path) -> int | None:
        """Lock the folder itself, which leaves no file behind."""
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        except OSError:  # some network drives have no locks; building there still beats refusing
            pass
        return descriptor
