"""A puzzle's one path: play it, watch it, see why, practise, write it, check it.

`scripts/shell/path.ts` reads the same stops back from the page.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sitegen._puzzles.replay import Solution

BEGINNERS_SIZE = 3
STOP_OF_SECTION = {"lesson": "why", "exercises": "practise", "write": "write", "check": "check"}
# The game is practice too. Every other page of a puzzle shows its solutions.
STANDS_AT = {**STOP_OF_SECTION, "design": "practise"}


class Stop(NamedTuple):
    name: str
    address: str  # within a language
    is_here: bool = False


def path_of(folder: str, solution: Solution, sections: Iterable[tuple[str, str]]) -> list[Stop]:
    """The path as the page at `folder` shows it. `solution` is the one to play and to watch."""
    section = folder.split("/")[1]
    if section == "mark":  # a coach's page
        return []
    here = STANDS_AT.get(section, "watch")
    folders = dict(sections)
    addresses = {"play": play(solution), "watch": f"{solution.address}steps/index.html"}
    for section, stop in STOP_OF_SECTION.items():
        if section in folders:
            addresses[stop] = f"{folders[section]}index.html"
    return [Stop(name, address, name == here) for name, address in addresses.items()]


def play(solution: Solution) -> str:
    return f"{solution.address}steps/index.html#try"
