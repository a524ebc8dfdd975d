"""`sitegen judge`."""

import click

from sitegen._cli.console import progress_bar
from sitegen._cli.options import lang_option, puzzle_argument, rules_option
from sitegen._errors import UsageError
from sitegen._limits import LARGEST_PICTURE
from sitegen._puzzles import puzzle_named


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
    from sitegen._wording.catalogue import bundled_words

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
