"""`sitegen judge`."""

import shlex

import click

from sitegen._cli.console import progress_bar, tell
from sitegen._cli.options import (
    json_option,
    print_json,
    report_lang_option,
    report_words,
    require_page_name,
    rules_option,
    words_of,
)
from sitegen._errors import UsageError, printable
from sitegen._limits import LARGEST_PICTURE
from sitegen._project.saving import is_same_file, save
from sitegen._puzzles import puzzle_named


@click.command()
@click.argument("puzzle")
@click.argument("command", metavar="-- PROGRAM [ARG]...", nargs=-1, required=True)
@click.option("--max-n", type=int, metavar="N", help="The largest N.  [default: the judge's]")
@rules_option
@click.option(
    "--timeout", type=float, default=2.0, metavar="SECONDS", help="For a run.  [default: 2]"
)
@click.option("--files", metavar="NAME", help="The program reads NAME.in and writes NAME.out.")
@report_lang_option
@json_option
@click.option("--report", metavar="FILE.html", help="Also write a page that plays the failure.")
def judge(
    puzzle: str,
    command: tuple[str, ...],
    max_n: int | None,
    rules: str,
    timeout: float,
    files: str | None,
    lang: str | None,
    as_json: bool,
    report: str | None,
) -> int:
    """Run a program on every N, and check its answers.

    It reads N from standard input and prints its answer, unless --files is given. This is not a
    sandbox: the program runs with your own rights.
    """
    from sitegen._judge import cases, summary
    from sitegen._judge.program import Program

    chosen, words = puzzle_named(puzzle), words_of(lang)
    least = chosen.judged_sizes[0]
    largest = chosen.judged_sizes[-1] if max_n is None else max_n
    if not least <= largest <= LARGEST_PICTURE:
        raise UsageError(f"--max-n must be from {least} to {LARGEST_PICTURE}, not {largest}")
    if not timeout > 0:
        raise UsageError(f"--timeout must be more than 0 seconds, not {timeout:g}")
    if files is not None and not is_bare_name(files):
        raise UsageError(f"--files takes a bare name, such as magic for magic.in, not {files!r}")
    if report:
        require_page_name(report)
        if any(is_same_file(word, report) for word in command):
            raise UsageError(f"{report} is part of the program; give --report another name")

    program = Program(command, timeout, files)
    with progress_bar("Judging") as progress:
        results = cases.judge(program, chosen, chosen.sizes(largest), rules, words, progress)
    if as_json:
        print_json(summary.as_dict(results))
    else:
        tell(summary.in_words(results, words))
    if report:
        from sitegen._pages import report as page

        n, text, review = results.shown
        score = page.Score(printable(shlex.join(command)), results.passed, len(results.verdicts))
        words = report_words(lang)
        save(report, page.report(puzzle, n, review, words, text=text, rules=rules, score=score))
    return 0 if results.accepted else 1


def is_bare_name(name: str) -> bool:
    has_folder = any(sign in name for sign in "/\\:")
    return bool(name) and not has_folder and not name.endswith((".in", ".out"))
