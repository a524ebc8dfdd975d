"""Talking to a terminal or a pipe that may be closed, full, or unable to show Chinese."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import click

from sitegen._errors import SitegenError, UsageError

BAR_WIDTH = 30


class Program(click.Group):
    """Ends every failure with a line or two and an exit status, never a traceback."""

    def main(self, *args: Any, **options: Any) -> NoReturn:
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        for name in "SIGTERM", "SIGHUP":  # tidy up as for Ctrl-C
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
        try:
            sys.exit(super().main(*args, **{**options, "standalone_mode": False}))
        except SitegenError as error:
            fail(str(error), error.exit_status)
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
            sys.exit(error.exit_code)
        except click.ClickException as error:
            context = getattr(error, "ctx", None)
            hint = f" See '{context.command_path} --help'." if context else ""
            fail(error.format_message() + hint, error.exit_code)
        except click.Abort:
            fail("interrupted", 130)
        except MemoryError:
            fail("out of memory", 1)
        except OSError as error:  # such as a full disk behind standard output
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit would fail again
            fail(": ".join(str(part) for part in (error.filename, error.strerror) if part), 1)


def fail(message: str, status: int) -> NoReturn:
    note(f"Error: {message}")
    sys.exit(status)


def note(message: str) -> None:
    with suppress(OSError):  # nobody is listening, which is no reason to stop
        click.echo("\r\x1b[K" * is_terminal() + message, err=True)


def warn(message: str) -> None:
    note(f"Warning: {message}")


def is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


@contextmanager
def progress_bar(label: str, *, quiet: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Shown only on a terminal, and wiped when the work ends."""
    shown = is_terminal() and not quiet

    def draw(done: int, total: int) -> None:
        if shown:
            bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, "-")
            click.echo(f"\r{label} [{bar}] {100 * done // total}%", nl=False, err=True)

    try:
        yield draw
    finally:
        if shown:
            click.echo("\r\x1b[K", nl=False, err=True)


def save(name: str, data: bytes) -> None:
    try:
        with open(name, "wb") as file:
            file.write(data)
    except OSError as error:
        raise UsageError(f"cannot write {name}: {error.strerror}") from None
