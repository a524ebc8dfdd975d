"""`sitegen figure`."""

import os
import sys

import click

from sitegen._cli.console import save
from sitegen._cli.options import (
    Sized,
    lang_option,
    method_option,
    n_argument,
    puzzle_argument,
)
from sitegen._errors import UsageError, choose

SUFFIXES = {
    ".svg": "svg",
    ".png": "png",
    ".gif": "gif",
    ".md": "markdown",
    ".markdown": "markdown",
    ".tex": "latex",
    ".txt": "text",
}


@click.command(cls=Sized)
@puzzle_argument
@n_argument
@method_option
@click.option("--step", type=int, metavar="S", help="Draw this step, not the whole solution.")
@lang_option
@click.option("--format", "kind", metavar="FORMAT", help="svg, png, gif, markdown, latex or text.")
@click.option("-o", "--output", metavar="FILE", help="Write here. Its suffix gives the format.")
def figure(
    puzzle: str,
    n: int,
    method: str | None,
    step: int | None,
    lang: str,
    kind: str | None,
    output: str | None,
) -> None:
    """Draw a solution, or one of its steps."""
    from sitegen._api import draw

    output = None if output == "-" else output
    suffix = os.path.splitext(output or "")[1].lower() or ".svg"
    kind = kind or SUFFIXES[choose("suffix", suffix, SUFFIXES)]
    if kind in ("png", "gif") and not output and sys.stdout.isatty():
        raise UsageError(f"a {kind} is not for a terminal; add -o FILE.{kind}")
    data = draw(puzzle, n, method=method, step=step, format=kind, lang=lang)
    if output:
        save(output, data)
    else:
        click.echo(data.decode() if sys.stdout.isatty() else data, nl=False)
