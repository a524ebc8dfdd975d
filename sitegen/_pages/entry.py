"""One line of the site map."""

from collections.abc import Callable
from typing import NamedTuple

from sitegen._project.sources import Source

GENERATED = "the gallery"


class Entry(NamedTuple):
    path: str
    render: Callable[[], bytes]
    origin: str = GENERATED
    copied: Source | None = None  # published as it is, and perhaps too large to hold in memory


def copy_of(source: Source, path: str) -> Entry:
    return Entry(path, source.read_bytes, source.name, source)
