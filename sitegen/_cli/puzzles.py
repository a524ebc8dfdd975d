"""The commands about one puzzle: solve, figure, check and judge."""

import os
import sys

import click

from sitegen._cli.console import note, progress_bar, save
from sitegen._errors import UsageError, choose
from sitegen._limits import LARGEST_PICTURE, LARGEST_TEXT, read_within_limit
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.puzzle import RULES
from sitegen._solution import solution_of

SUFFIXES = {
    ".svg": "svg",
    ".png": "png",
    ".gif": "gif",
    ".md": "markdown",
    ".markdown": "markdown",
    ".tex": "latex",
    ".txt": "text",
}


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


@click.command(cls=Sized)
@puzzle_argument
@n_argument
@method_option
@json_option
def solve(puzzle: str, n: int, method: str | None, as_json: bool) -> None:
    """Print the answer in the judge's format."""
    solution = solution_of(puzzle, n, method, LARGEST_TEXT, "text")
    if as_json:
        named = {"puzzle": puzzle, "n": n, "method": solution.method}
        print_json({**named, **solution.puzzle.as_json(solution.answer)})
    else:
        click.echo(write_answer(solution.answer), nl=False)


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


@click.command(cls=Sized)
@puzzle_argument
@n_argument
@click.argument("file", default="-")
@rules_option
@lang_option
@json_option
@click.option("--report", metavar="FILE.html", help="Also write a page that plays the answer.")
def check(
    puzzle: str, n: int, file: str, rules: str, lang: str, as_json: bool, report: str | None
) -> int:
    """Say whether an answer is right, and if not, why. FILE defaults to standard input."""
    from sitegen._verdict import tell_walk, verdict_of
    from sitegen._words import bundled_words

    chosen, words = puzzle_named(puzzle), bundled_words(lang)
    chosen.require_size(n, *((LARGEST_PICTURE, "a report") if report else (LARGEST_TEXT, "text")))
    if report and not report.lower().endswith((".html", ".htm")):  # it may well be the answer
        raise UsageError(f"--report needs a name that ends in .html, not {report}")
    review = chosen.examine(n, read_answer_file(file), rules)
    verdict = verdict_of(review, words)
    if report:
        from sitegen._pages.report import report as report_page

        save(report, report_page(puzzle, n, review, words))
    if as_json:
        print_json(verdict.as_dict())
    else:
        heading = words(
            "verdict.rejected" if verdict.fault else "verdict.accepted", fault=verdict.fault
        )
        click.echo("\n".join([heading, verdict.message, *tell_walk(review, words)]))
    return 0 if verdict.accepted else 1


@click.command()
@puzzle_argument
@click.argument("program", metavar="-- PROGRAM [ARG]...", nargs=-1, required=True)
@click.option("--max-n", type=int, metavar="N", help="The largest N.  [default: the judge's]")
@rules_option
@click.option(
    "--timeout", type=float, default=2.0, metavar="SECONDS", help="For a run.  [default: 2]"
)
@lang_option
def judge(
    puzzle: str, program: tuple[str, ...], max_n: int | None, rules: str, timeout: float, lang: str
) -> int:
    """Run a program on every N, given on its standard input, and check what it prints.

    This is not a sandbox: the program runs with your own rights.
    """
    from sitegen import _judge
    from sitegen._words import bundled_words

    chosen, words = puzzle_named(puzzle), bundled_words(lang)
    least, largest = chosen.judged_sizes[0], chosen.judged_sizes[-1] if max_n is None else max_n
    if not least <= largest <= LARGEST_PICTURE:
        raise UsageError(f"--max-n must be from {least} to {LARGEST_PICTURE}, not {largest}")
    if not timeout > 0:
        raise UsageError(f"--timeout must be more than 0 seconds, not {timeout:g}")
    sizes, cases = chosen.sizes(largest), []
    with progress_bar("Judging") as progress:
        for case in _judge.judge(chosen, sizes, program, rules, timeout, words):
            cases.append(case)
            progress(len(cases), len(sizes))
    click.echo(_judge.summary(cases, words))
    return 0 if all(case.verdict == "accepted" for case in cases) else 1


COMMANDS = [solve, figure, check, judge]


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


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))
