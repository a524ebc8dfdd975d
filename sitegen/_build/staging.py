"""New files wait in a hidden folder until all of them are ready."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest
from pathlib import Path
from typing import BinaryIO, NamedTuple

from filelock import FileLock, Timeout

from sitegen._build.record import chunks_of, fingerprint
from sitegen._build.workers import ctrl_c_held
from sitegen._errors import Warn
from sitegen._project.sources import Source

NAME = ".sitegen-staging"
LOCK = f"{NAME}.lock"
JUNCTION = 0xA0000003  # stat.IO_REPARSE_TAG_MOUNT_POINT, which only Windows defines


class Staged(NamedTuple):
    path: str
    fingerprint: str
    changed: bool  # if not, the output already holds these bytes and nothing was staged


@contextmanager
def staging_folder(output: Path, warn: Warn) -> Iterator[None]:
    """An empty staging folder, under a lock that makes any other build wait."""
    folder, lock = output / NAME, FileLock(output / LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        warn(f"waiting for another build in {output}")
        lock.acquire()
    try:
        discard(folder)  # left by a build that was killed
        folder.mkdir()
        yield
    finally:
        with ctrl_c_held():
            try:
                discard(folder)
            finally:
                with suppress(OSError):  # or it would be uploaded; on Windows, filelock removes it
                    (output / LOCK).unlink()
                lock.release()


def discard(path: Path) -> None:
    if is_folder(path):
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def stage(output: Path, path: str, data: bytes) -> Staged:
    changed = not holds(f"{output}/{path}", data)
    if changed:
        with create(f"{output}/{NAME}/{path}") as file:
            file.write(data)
    return Staged(path, fingerprint([data]), changed)


def stage_copy(output: Path, path: str, source: Source) -> Staged:
    """As `stage`, for a file of any size."""
    published, staged = output / path, output / NAME / path
    with source.open() as stream:
        if is_file(published) and are_equal(source.path, published):
            return Staged(path, fingerprint(chunks_of(published)), changed=False)
        with create(str(staged)) as file:
            shutil.copyfileobj(stream, file)
    return Staged(path, fingerprint(chunks_of(staged)), changed=True)


def create(path: str) -> BinaryIO:
    try:
        return open(path, "xb")
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        return open(path, "xb")


def holds(path: str, data: bytes) -> bool:
    with suppress(OSError):
        if is_file(path) and os.path.getsize(path) == len(data):
            return b"".join(chunks_of(path)) == data
    return False


def is_intact(output: Path, file: Staged) -> bool:
    """Every byte is read, since an edit may leave a file's size and time as they were."""
    path = f"{output}/{file.path}"
    with suppress(OSError):
        return is_file(path) and fingerprint(chunks_of(path)) == file.fingerprint
    return False


def are_equal(one: Path, other: Path) -> bool:
    return all(a == b for a, b in zip_longest(chunks_of(one), chunks_of(other)))


def is_file(path: Path | str) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)


def is_folder(path: Path | str) -> bool:
    """A real folder: not a symbolic link to one, nor a Windows junction."""
    try:
        status = os.lstat(path)
    except OSError:
        return False
    is_junction = getattr(status, "st_reparse_tag", None) == JUNCTION
    return stat.S_ISDIR(status.st_mode) and not is_junction


def move_in(staged: Path, output: Path) -> None:
    """Rename each file into place. A folder that is new goes in whole."""
    for entry in staged.iterdir():
        if is_folder(output / entry.name):
            move_in(entry, output / entry.name)
        else:
            entry.replace(output / entry.name)
