"""The options and the files that the commands about one puzzle share."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sitegen._cli.console import note, status_line, warn
from sitegen._errors import SitegenError, UsageError
from sitegen._limits import LARGEST_PICTURE, read_within_limit
from sitegen._project.saving import STDIN, is_same_file
from sitegen._puzzles.puzzle import RULES

if TYPE_CHECKING:
    from sitegen._wording.catalogue import Words


class TakesN(click.Command):
    """Takes -3 for a wrong N, where click would take it for an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = any(arg[:1] == "-" and arg[1:].isdigit() for arg in args)
        return super().parse_args(ctx, args)


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
report_lang_option = click.option(
    "--lang", metavar="LANG", help="The language of words.  [default: en; a report's: the site's]"
)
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


def refuse_to_replace(answer: str, output: str, flag: str) -> None:
    """The answer may come from that file under another name, or by standard input."""
    if os.path.isfile(output) and is_same_file(STDIN if answer == "-" else answer, output):
        raise UsageError(f"{output} is the answer itself; give {flag} another name")


def require_page_name(report: str) -> None:
    """So that `--report answer.txt`, typed by mistake, cannot replace the answer."""
    if not report.lower().endswith((".html", ".htm")):
        raise UsageError(f"--report needs a name that ends in .html, not {report}")


def words_of(lang: str | None) -> "Words":
    """As the project in this folder words things."""
    from sitegen._wording.own_language import words_in

    try:
        return words_in(lang or "en", Path(), warn)
    except SitegenError as error:  # its status, 1, would pass for a verdict
        raise UsageError(str(error)) from None


def report_words(lang: str | None, printed: "Words") -> "Words":
    """A report is for the readers of the site, so by default it is in the site's language."""
    from sitegen._project.settings import load_settings

    if lang is None:
        with suppress(SitegenError):  # it is for `build` to say what is wrong with the project
            if (first := load_settings().languages[0]) != printed.language:
                return words_of(first)
    return printed


@contextmanager
def sign_of_life(label: str, n: int) -> Iterator[None]:
    """On a terminal, a sign of life while a large board takes its few seconds."""
    if n > LARGEST_PICTURE:
        status_line.show(f"{label} {n * n:,} cells...")
    try:
        yield
    finally:
        status_line.wipe()


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))
