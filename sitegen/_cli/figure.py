"""`sitegen figure`."""

import os
import sys

import click

from sitegen._cli.options import (
    TakesN,
    read_answer_file,
    refuse_to_replace,
    rules_option,
    sign_of_life,
)
from sitegen._errors import UsageError, choose
from sitegen._project.saving import save

SUFFIXES = {
    ".svg": "svg",
    ".png": "png",
    ".gif": "gif",
    ".md": "markdown",
    ".markdown": "markdown",
    ".tex": "latex",
    ".txt": "text",
}


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@click.option(
    "--method", help="diagonal, rings or shortest; or a wrong one: plain-rings, mirrored."
)
@click.option("--answer", metavar="FILE", help="Draw this answer, right or wrong. - is stdin.")
@rules_option
@click.option(
    "--step",
    metavar="S",
    help="Draw only this step: 0 is the start, and 2-moves is turn 2 before its removal.",
)
@click.option("--lang", default="en", metavar="LANG", help="The language of words.")
@click.option("--format", "kind", metavar="FORMAT", help="svg, png, gif, markdown, latex or text.")
@click.option("-o", "--output", metavar="FILE", help="Write here. Its suffix gives the format.")
def figure(
    puzzle: str,
    n: int,
    method: str | None,
    answer: str | None,
    rules: str,
    step: str | None,
    lang: str,
    kind: str | None,
    output: str | None,
) -> None:
    """Draw a solution or any answer, or one of its steps."""
    from sitegen._api import draw

    output = None if output == "-" else output
    suffix = os.path.splitext(output or "")[1].lower() or ".svg"
    kind = kind or SUFFIXES[choose("suffix", suffix, SUFFIXES)]
    if kind in ("png", "gif") and not output and sys.stdout.isatty():
        raise UsageError(f"a {kind} is not for a terminal; add -o FILE.{kind}")
    if answer and output:
        refuse_to_replace(answer, output, "-o")
    saved = None if answer is None else read_answer_file(answer)
    with sign_of_life("Drawing", n):
        data = draw(
            puzzle, n, method=method, answer=saved, rules=rules, step=step, format=kind, lang=lang
        )
    if output:
        save(output, data)
    else:
        click.echo(data.decode() if sys.stdout.isatty() else data, nl=False)
