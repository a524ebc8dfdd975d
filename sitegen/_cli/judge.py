"""`sitegen judge`."""

import shlex
import threading
from pathlib import Path

import click

from sitegen._cli import options
from sitegen._cli.console import note, progress_bar, status_line, tell
from sitegen._errors import UsageError, printable
from sitegen._limits import LARGEST_PICTURE
from sitegen._project.saving import is_same_file, save
from sitegen._puzzles import puzzle_named

SUFFIXES = (".c", ".cc", ".cpp", ".py")


class MindsDashes(click.Command):
    """Remembers a `--`, which click drops: after it, even solve.py is a command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["has_dashes"] = "--" in args
        return super().parse_args(ctx, args)


@click.command(cls=MindsDashes)
@click.argument("puzzle")
@click.argument("program", metavar="SOURCE | -- COMMAND...", nargs=-1, required=True)
@click.option("--max-n", type=int, metavar="N", help="The largest N.  [default: the judge's]")
@options.rules
@click.option(
    "--timeout", type=float, default=2.0, metavar="SECONDS", help="For a run.  [default: 2]"
)
@click.option(
    "--memory",
    type=click.IntRange(1),
    default=256,
    metavar="MB",
    help="For a run.  [default: 256]",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 60),
    metavar="J",
    help="Sizes to run at once.  [default: one a core; 1 for a command]",
)
@click.option("--files", metavar="NAME", help="The program reads NAME.in and writes NAME.out.")
@options.report_lang
@options.as_json
@click.option("--report", metavar="FILE.html", help="Also write a page that plays the failure.")
def judge(
    puzzle: str,
    program: tuple[str, ...],
    max_n: int | None,
    rules: str,
    timeout: float,
    memory: int,
    jobs: int | None,
    files: str | None,
    lang: str | None,
    as_json: bool,
    report: str | None,
) -> int:
    """Run a program on every N, and check its answers.

    SOURCE is one .c, .cc, .cpp or .py file. For any other language, give the command that runs
    the program after --. This is not a sandbox: the program runs with your own rights.
    """
    from sitegen._build.workers import cores
    from sitegen._judge import judging, summary
    from sitegen._judge.limits import Limits

    chosen, words = puzzle_named(puzzle), options.words_of(lang)
    least = chosen.judged_sizes[0]
    largest = chosen.judged_sizes[-1] if max_n is None else max_n
    if not least <= largest <= LARGEST_PICTURE:
        raise UsageError(f"--max-n must be from {least} to {LARGEST_PICTURE}, not {largest}")
    if not timeout > 0:
        raise UsageError(f"--timeout must be more than 0 seconds, not {timeout:g}")
    if files is not None and not is_bare_name(files):
        raise UsageError(f"--files takes a bare name, such as magic for magic.in, not {files!r}")
    if report:
        options.require_page_name(report)
        if any(is_same_file(word, report) for word in program):
            raise UsageError(f"{report} is part of the program; give --report another name")

    path, sizes = source_among(program), chosen.sizes(largest)
    limits, source = Limits(timeout, memory, threading.Event()), None
    with progress_bar("Judging") as progress:
        task = judging.Task(chosen, sizes, rules, limits, files, words, progress)
        if path:
            status_line.show("Compiling...")
            results, source = judging.judge_source(path, task, jobs or cores())
        else:
            results = judging.judge_command(program, task, jobs or 1)
    notes = source.notes() if source else []
    if as_json:
        for each in notes:
            note(words.spell(each))
        options.print_json(summary.as_dict(results))
    else:
        tell(summary.in_words(results, notes, words))
    if report:
        from sitegen._pages import report as page

        n, run, review, _ = results.shown
        judged = page.Judged(
            printable(source.name if source else shlex.join(program)),
            results.passed,
            len(sizes),
            notes,
            source="\n".join(source.lines) if source else "",
            source_line=run.source_line,
            errors=run.errors,
        )
        words = options.report_words(lang, words)
        save(
            report,
            page.report(puzzle, n, review, words, text=run.answer, rules=rules, judged=judged),
        )
    return 0 if results.accepted else 1


def source_among(program: tuple[str, ...]) -> Path | None:
    """None if the words are a command."""
    has_dashes = click.get_current_context().meta["has_dashes"]
    if has_dashes or not program[0].lower().endswith(SUFFIXES):
        return None
    if len(program) > 1:
        raise UsageError(
            f"judge takes one source, not also {program[1]}. To mark a class, see docs/marking.md."
        )
    return Path(program[0])


def is_bare_name(name: str) -> bool:
    has_folder = any(sign in name for sign in "/\\:")
    return bool(name) and not has_folder and not name.endswith((".in", ".out"))
