"""The commands about one answer: solve, figure and check."""

import os
import sys
from contextlib import closing
from typing import Any

import click

from sitegen._cli import options
from sitegen._cli.console import StatusLine, note, status_line, tell
from sitegen._errors import UsageError, choose
from sitegen._limits import LARGEST_PICTURE, LARGEST_TEXT, read_file, read_within_limit
from sitegen._project.saving import STDIN, is_same_file, save
from sitegen._project.text import decode_answer
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.replay import solution_of

SUFFIXES = {
    ".svg": "svg",
    ".png": "png",
    ".gif": "gif",
    ".md": "markdown",
    ".markdown": "markdown",
    ".tex": "latex",
    ".txt": "text",
}

method_option = click.option(
    "--method", help="diagonal, rings or shortest; or a wrong one: plain-rings, mirrored."
)


class TakesN(click.Command):
    """Takes -3 for a wrong N, where click would take it for an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = any(arg[:1] == "-" and arg[1:].isdigit() for arg in args)
        return super().parse_args(ctx, args)


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@method_option
@options.rules
@options.as_json
def solve(puzzle: str, n: int, method: str | None, rules: str, as_json: bool) -> None:
    """Print the answer in the judge's format."""
    solution = solution_of(puzzle, n, method, rules)
    with status_if_large("Solving", n):
        answer = solution.answer
    if as_json:
        named = {"puzzle": puzzle, "n": n, "method": solution.method}
        options.print_json({**named, **solution.puzzle.as_json(answer)})
    else:
        click.echo(write_answer(answer), nl=False)


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@method_option
@click.option("--answer", metavar="FILE", help="Draw this answer, right or wrong. - is stdin.")
@options.rules
@click.option(
    "--step",
    metavar="S",
    help="Draw only this step: 0 is the start, and 2-moves is turn 2 before its removal.",
)
@click.option("--lang", default="en", metavar="LANG", help="The language of words.")
@click.option("--format", "kind", metavar="FORMAT", help="svg, png, gif, markdown, latex or text.")
@click.option("-o", "--output", metavar="FILE", help="Write here. Its suffix gives the format.")
def figure(n: int, answer: str | None, kind: str | None, output: str | None, **flags: Any) -> None:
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
    with status_if_large("Drawing", n):
        data = draw(n=n, answer=saved, format=kind, **flags)
    if output:
        save(output, data)
    else:
        click.echo(data.decode() if sys.stdout.isatty() else data, nl=False)


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@click.argument("file", default="-")
@options.rules
@options.report_lang
@options.as_json
@click.option("--report", metavar="FILE.html", help="Also write a page that plays the answer.")
def check(
    puzzle: str, n: int, file: str, rules: str, lang: str | None, as_json: bool, report: str | None
) -> int:
    """Say whether an answer is right, and if not, why. FILE defaults to standard input."""
    from sitegen._wording.verdicts import tell_walk, verdict_of

    chosen, words = puzzle_named(puzzle), options.words_of(lang)
    chosen.require_board(n, LARGEST_TEXT, "text")
    if report:
        chosen.require_board(n, LARGEST_PICTURE, "a report")
        options.require_page_name(report)
        refuse_to_replace(file, report, "--report")
    text = decode_answer(read_answer_file(file))
    with status_if_large("Checking", n):
        review = chosen.check_text(n, text, rules)
    verdict = verdict_of(review, words)
    if report:
        from sitegen._pages.report import report as report_page

        page_words = options.report_words(lang, words)
        save(report, report_page(puzzle, n, review, page_words, text=text, rules=rules))
    if as_json:
        options.print_json(verdict.as_dict())
    else:
        key = "verdict.rejected" if verdict.fault else "verdict.accepted"
        heading = words(key, fault=verdict.fault)
        tell("\n".join([heading, verdict.message, *tell_walk(review, words)]))
    return 0 if verdict.accepted else 1


def read_answer_file(name: str) -> bytes:
    if name != "-":
        return read_file(name, name)
    if sys.stdin is None:
        raise UsageError("standard input is closed; name the answer's file")
    if sys.stdin.isatty():
        note("Paste the answer, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    try:
        return read_within_limit(sys.stdin.buffer, "the answer")
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None


def refuse_to_replace(answer: str, output: str, flag: str) -> None:
    """The answer may come from that file under another name, or by standard input."""
    if os.path.isfile(output) and is_same_file(STDIN if answer == "-" else answer, output):
        raise UsageError(f"{output} is the answer itself; give {flag} another name")


def status_if_large(label: str, n: int) -> closing[StatusLine]:
    """A large board takes a few seconds, so a terminal is told what goes on."""
    if n > LARGEST_PICTURE:
        status_line.show(f"{label} {n * n:,} cells...")
    return closing(status_line)
