"""`sitegen check`."""

import click

from sitegen._cli.console import tell
from sitegen._cli.options import (
    TakesN,
    json_option,
    print_json,
    read_answer_file,
    refuse_to_replace,
    report_lang_option,
    report_words,
    require_page_name,
    rules_option,
    sign_of_life,
    words_of,
)
from sitegen._limits import LARGEST_PICTURE, LARGEST_TEXT
from sitegen._project.saving import save
from sitegen._project.text import decode_answer
from sitegen._puzzles import puzzle_named


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@click.argument("file", default="-")
@rules_option
@report_lang_option
@json_option
@click.option("--report", metavar="FILE.html", help="Also write a page that plays the answer.")
def check(
    puzzle: str, n: int, file: str, rules: str, lang: str | None, as_json: bool, report: str | None
) -> int:
    """Say whether an answer is right, and if not, why. FILE defaults to standard input."""
    from sitegen._wording.verdicts import tell_walk, verdict_of

    chosen, words = puzzle_named(puzzle), words_of(lang)
    chosen.require_board(n, LARGEST_TEXT, "text")
    if report:
        chosen.require_board(n, LARGEST_PICTURE, "a report")
        require_page_name(report)
        refuse_to_replace(file, report, "--report")
    text = decode_answer(read_answer_file(file))
    with sign_of_life("Checking", n):
        review = chosen.check_text(n, text, rules)
    verdict = verdict_of(review, words)
    if report:
        from sitegen._pages.report import report as report_page

        save(
            report,
            report_page(puzzle, n, review, report_words(lang, words), text=text, rules=rules),
        )
    if as_json:
        print_json(verdict.as_dict())
    else:
        heading = words(
            "verdict.rejected" if verdict.fault else "verdict.accepted", fault=verdict.fault
        )
        tell("\n".join([heading, verdict.message, *tell_walk(review, words)]))
    return 0 if verdict.accepted else 1
