"""The errors that a user can mend. Each is a line or two, shown without a traceback."""

from collections.abc import Callable, Iterable

Warn = Callable[[str], None]


class SitegenError(Exception):
    """The work failed: a broken template or tutorial, or an output folder that is not safe."""

    exit_status = 1


class UsageError(SitegenError, ValueError):
    """The call is wrong: an argument, a setting, or a file that cannot be read."""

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
