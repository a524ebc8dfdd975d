"""How much input sitegen takes. Past a limit comes a one-line refusal that names it."""

from pathlib import Path
from typing import BinaryIO

from sitegen._errors import UsageError

LARGEST_PICTURE = 250  # also the largest max_n
LARGEST_TEXT = 1000
LARGEST_FILE = 16 * 2**20
LARGEST_PAGE = 25 * 2**20  # the most that Cloudflare hosts
MOST_PARTS = 400_000  # of a page: its lines, and the parser's tokens
LONGEST_TEX = 1_000_000  # characters on a page
MOST_TURNS = 100_000  # a picture a turn clears any board that can be drawn in fewer
MOST_PLAYED = 100_000_000  # turns times pictures, past which a page gives only the verdict
LINES_FOR_A_GUESS = 10_000  # read to tell which N was meant; as many as a judge allows
LONGEST_WALK = 3_000_000  # pictures touched, past which a verdict leaves its walk out


def within_limit(size: int, name: str) -> None:
    if size > LARGEST_FILE:
        raise UsageError(f"{name} is over the limit of {LARGEST_FILE >> 20} MB")


def read_within_limit(stream: BinaryIO, name: str) -> bytes:
    """Read a stream that may never end."""
    data = stream.read(LARGEST_FILE + 1)
    within_limit(len(data), name)
    return data


def read_file(path: Path | str, name: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return read_within_limit(file, name)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
