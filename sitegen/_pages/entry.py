"""One line of the site map."""

from collections.abc import Callable
from typing import NamedTuple

GENERATED = "the gallery"


class Entry(NamedTuple):
    path: str
    render: Callable[[], bytes]
    origin: str = GENERATED
