"""The arguments that the commands about one puzzle share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from sitegen._cli.console import is_terminal, note
from sitegen._errors import UsageError
from sitegen._limits import LARGEST_PICTURE, read_within_limit
from sitegen._puzzles.puzzle import RULES


class Sized(click.Command):
    """Takes -3 for a wrong N, where click would take it for an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = any(arg[:1] == "-" and arg[1:].isdigit() for arg in args)
        return super().parse_args(ctx, args)


puzzle_argument = click.argument("puzzle")
n_argument = click.argument("n", type=int)
method_option = click.option("--method", help="For copperfield: diagonal, rings or shortest.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
lang_option = click.option("--lang", default="en", metavar="en|zh", help="The language of words.")
rules_option = click.option(
    "--rules", type=click.Choice(RULES), default=RULES[0], help="For copperfield: the range of K."
)


def read_answer_file(name: str) -> bytes:
    try:
        if name != "-":
            with open(name, "rb") as file:
                return read_within_limit(file, name)
        if sys.stdin is None:
            raise UsageError("standard input is closed; name the answer's file")
        if sys.stdin.isatty():
            note("Paste the answer, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        return read_within_limit(sys.stdin.buffer, "the answer")
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None


@contextmanager
def working(label: str, n: int) -> Iterator[None]:
    """On a terminal, a sign of life while a large board takes its few seconds."""
    is_shown = n > LARGEST_PICTURE and is_terminal()
    if is_shown:
        click.echo(f"{label} {n * n:,} cells...", nl=False, err=True)
    try:
        yield
    finally:
        if is_shown:
            click.echo("\r\x1b[K", nl=False, err=True)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))
