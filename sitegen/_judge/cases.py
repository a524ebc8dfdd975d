"""One case for each N: a run of the program, and the verdict on what came of it."""

from collections.abc import Callable
from typing import NamedTuple

from sitegen._judge.hints import hint_on_files
from sitegen._judge.program import Program
from sitegen._project.text import decode_answer
from sitegen._puzzles.model import Fault, Review, phrase
from sitegen._puzzles.output import check_output
from sitegen._puzzles.puzzle import Puzzle
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import Verdict, verdict_of

RUNAWAYS = ("timeout", "output-limit")
PATIENCE = 3  # runaways, after which the larger sizes are not tried


class Case(NamedTuple):
    n: int
    text: str
    review: Review


class Results(NamedTuple):
    verdicts: dict[int, Verdict]
    shown: Case  # the smallest that failed; if none did, one that is small enough to follow

    @property
    def accepted(self) -> bool:
        return self.shown.review.fault is None

    @property
    def passed(self) -> int:
        return sum(verdict.accepted for verdict in self.verdicts.values())


def judge(
    program: Program,
    puzzle: Puzzle,
    sizes: range,
    rules: str,
    words: Words,
    progress: Callable[[int, int], None],
) -> Results:
    verdicts: dict[int, Verdict] = {}
    example = failure = None
    runaways, has_printed = 0, False
    for n in sizes:
        if runaways < PATIENCE:
            case = run_case(program, puzzle, n, rules)
            has_printed = has_printed or bool(case.text.strip())
            if not has_printed:
                case = with_hint(case, program)
        else:
            case = Case(n, "", Review(Fault("not-run", [phrase("judge.not-run", count=PATIENCE)])))
        verdicts[n] = verdict_of(case.review, words)
        if verdicts[n].fault in RUNAWAYS:
            runaways += 1
        if case.review.fault and not failure:
            failure = case
        if n <= puzzle.example_size:
            example = case
        progress(len(verdicts), len(sizes))
    return Results(verdicts, failure or example or case)


def run_case(program: Program, puzzle: Puzzle, n: int, rules: str) -> Case:
    answer, fault = program.run(n)
    text = decode_answer(answer)
    return Case(n, text, Review(fault) if fault else check_output(puzzle, n, text, rules))


def with_hint(case: Case, program: Program) -> Case:
    fault = case.review.fault
    assert fault  # no empty answer is right
    hint = hint_on_files(program, fault)
    return case._replace(review=Review(fault._replace(why=[*fault.why, hint]))) if hint else case
