"""The options that commands about a puzzle share: JSON, the rules, a report and its language."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sitegen._cli.console import warn
from sitegen._errors import SitegenError, UsageError
from sitegen._puzzles.puzzle import RULES

if TYPE_CHECKING:
    from sitegen._wording.catalogue import Words


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
report_lang = click.option(
    "--lang", metavar="LANG", help="The language of words.  [default: en; a report's: the site's]"
)
rules = click.option(
    "--rules", type=click.Choice(RULES), default=RULES[0], help="For copperfield: the range of K."
)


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


def print_json(value: object) -> None:
    click.echo(json.dumps(value))
