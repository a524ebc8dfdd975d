"""Saving a file that the user named, so that a failure leaves the old one whole."""

import os
import stat
from contextlib import suppress

from sitegen._errors import UsageError

STDIN, STDOUT, STDERR = 0, 1, 2


def save(name: str | os.PathLike[str], data: bytes) -> None:
    try:
        if can_be_replaced(name):
            replace(os.path.realpath(name), data)  # a symbolic link stays one
        else:
            with open(name, "wb") as stream:
                stream.write(data)
    except OSError as error:
        raise UsageError(f"cannot write {name}: {error.strerror}") from None


def is_same_file(one: str | os.PathLike[str] | int, other: str | os.PathLike[str]) -> bool:
    """Under whatever names. `one` may be the descriptor of an open file."""
    try:
        return os.path.samestat(os.stat(one), os.stat(other))
    except (OSError, ValueError):
        return False


def can_be_replaced(name: str | os.PathLike[str]) -> bool:
    """Not a device, a pipe, the file behind /dev/stdout, or what we have no right to replace."""
    try:
        status = os.stat(name)
    except FileNotFoundError:
        return bool(os.path.basename(name))
    if is_same_file(STDOUT, name) or is_same_file(STDERR, name):
        return False
    real = os.path.realpath(name)
    is_writable = os.access(real, os.W_OK) and os.access(os.path.dirname(real), os.W_OK)
    return stat.S_ISREG(status.st_mode) and is_writable


def replace(path: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(path), f".sitegen-{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            with suppress(OSError):  # there is no old file, or the disk has no permissions
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
        os.replace(temporary, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)
