"""Talking to a terminal or a pipe that may be closed, full, or unable to show Chinese."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NoReturn

import click

from sitegen._errors import OutOfMemory, SitegenError, printable

BAR_WIDTH = 30
STOP_SIGNALS = [
    number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")
]


class Commands(click.Group):
    """Ends every failure with a line or two and an exit status, never a traceback."""

    def main(self, *args: Any, **options: Any) -> NoReturn:
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, stop)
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
            pass  # told below, once the traceback has let go of the memory
        except OSError as error:  # such as a full disk behind standard output
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit would fail again
            if error.errno != errno.ENOMEM:
                fail(": ".join(str(part) for part in (error.filename, error.strerror) if part), 1)
        fail("out of memory", OutOfMemory.exit_status)


def stop(number: int, frame: object) -> NoReturn:
    """Unwind and tidy up, which a second Ctrl-C must not cut short."""
    for other in STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    if number == signal.SIGINT:
        raise KeyboardInterrupt
    sys.exit(128 + number)


def fail(message: str, status: int) -> NoReturn:
    note(f"Error: {message}")
    sys.exit(status)


def tell(message: str) -> None:
    """A result in words, for standard output."""
    click.echo(printable(message))


def note(message: str) -> None:
    status_line.close()
    with suppress(OSError):  # nobody is listening, which is no reason to stop
        click.echo(printable(message), err=True)


def warn(message: str) -> None:
    note(f"Warning: {message}")


class StatusLine:
    """A line of progress, on a terminal only. Spaces wipe it: a Windows console may show ESC[K."""

    width = 0

    def show(self, text: str) -> None:
        if sys.stderr is not None and sys.stderr.isatty():
            click.echo(f"\r{text}", nl=False, err=True)
            self.width = max(self.width, len(text))

    def close(self) -> None:
        if self.width:
            with suppress(OSError):
                click.echo(f"\r{' ' * self.width}\r", nl=False, err=True)
            self.width = 0


status_line = StatusLine()


@contextmanager
def progress_bar(label: str, *, quiet: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Shown only on a terminal, and wiped when the work ends."""

    def draw(done: int, total: int) -> None:
        if not quiet:
            bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, "-")
            status_line.show(f"{label} [{bar}] {100 * done // total}%")

    with closing(status_line):
        yield draw
