"""New files wait in a hidden folder until all of them are ready."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sitegen._build.record import fingerprint

NAME = ".sitegen-staging"


class Staged(NamedTuple):
    path: str
    fingerprint: str
    changed: bool  # if not, the output already holds these bytes and nothing was staged


@contextmanager
def staging_folder(output: Path) -> Iterator[Path]:
    folder = output / NAME
    discard(folder)  # left by a build that was killed
    folder.mkdir()
    try:
        yield folder
    finally:
        discard(folder)


def discard(path: Path) -> None:
    if is_folder(path):
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def stage(output: Path, path: str, data: bytes) -> Staged:
    changed = not holds(f"{output}/{path}", data)
    if changed:
        target = f"{output}/{NAME}/{path}"
        try:
            write(target, data)
        except FileNotFoundError:
            os.makedirs(os.path.dirname(target), exist_ok=True)
            write(target, data)
    return Staged(path, fingerprint(data), changed)


def write(path: str, data: bytes) -> None:
    with open(path, "xb") as file:
        file.write(data)


def holds(path: str, data: bytes) -> bool:
    try:
        status = os.lstat(path)
        if not stat.S_ISREG(status.st_mode) or status.st_size != len(data):
            return False
        with open(path, "rb") as file:
            return file.read() == data
    except OSError:
        return False


def is_folder(path: Path) -> bool:
    """A real folder: not a symbolic link to one, nor a Windows junction."""
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    is_junction = getattr(status, "st_reparse_tag", 0) == 0xA0000003
    return stat.S_ISDIR(status.st_mode) and not is_junction


def move_in(staged: Path, output: Path) -> None:
    """Rename each file into place. A folder that is new goes in whole."""
    for entry in staged.iterdir():
        if is_folder(output / entry.name):
            move_in(entry, output / entry.name)
        else:
            entry.replace(output / entry.name)
