"""The errors that a user can mend. Each is a line or two, shown without a traceback."""

import re
from collections.abc import Callable, Iterable

Warn = Callable[[str], None]

# What a terminal would obey instead of showing: controls, and overrides of the text's direction.
# And the bytes of a file's name that are not UTF-8, which no page can hold.
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(message: str) -> str:
    """A message quotes the user's files, so any control in it is spelt out, such as \\x1b."""
    return re.sub(CONTROLS, lambda found: ascii(found[0]).strip("'"), message)


class SitegenError(Exception):
    """The work failed: a broken template or tutorial, or an output folder that is not safe."""

    exit_status = 1

    def __str__(self) -> str:
        return printable(super().__str__())


class UsageError(SitegenError, ValueError):
    """The call is wrong: an argument, a setting, or a file that cannot be read."""

    exit_status = 2


class OutOfMemory(SitegenError):
    """Its status is not 1, which a script would take for a verdict on the user's work."""

    exit_status = 2


def suggest(typed: str, allowed: Iterable[str]) -> str:
    """The end of an error about a name: the likeliest one meant, and all that are allowed."""
    from difflib import get_close_matches

    names = list(allowed)
    listed = f"Allowed: {', '.join(names)}."
    close = get_close_matches(typed.lower(), names, n=1)
    return f"Did you mean '{close[0]}'? {listed}" if close else listed


def choose(what: str, typed: str, allowed: Iterable[str]) -> str:
    """Return `typed` if it is allowed."""
    names = list(allowed)
    if typed not in names:
        raise UsageError(f"unknown {what} {typed!r}. {suggest(str(typed), names)}")
    return typed
