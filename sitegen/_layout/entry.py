"""The lines of the site map, and the batches that they come in."""

from collections.abc import Callable
from typing import NamedTuple

from sitegen._project.sources import Source


class Entry(NamedTuple):
    path: str
    render: Callable[[], bytes]
    origin: str = "the gallery"  # as an error names it
    copied: Source | None = None  # published as it is, and perhaps too large to hold in memory


class Inputs(NamedTuple):
    """All that some files depend on, besides sitegen itself and its libraries."""

    sources: tuple[Source, ...]
    facts: str = ""  # whatever else matters, such as settings; never a time or a path on this disk


class Batch(NamedTuple):
    """Entries that share work. If it names its inputs, a build keeps it until they change."""

    entries: list[Entry]
    inputs: Inputs | None = None
    solutions: int = 0  # how many are checked in rendering it


def copy_of(source: Source, path: str) -> Entry:
    return Entry(path, source.read_bytes, source.name, source)
