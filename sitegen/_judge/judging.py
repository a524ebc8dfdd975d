"""From a source file or a command to the results on every size."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sitegen._judge.cases import Case, Results, side_by_side
from sitegen._judge.compiled import Compiled
from sitegen._judge.hints import with_hints_on_files
from sitegen._judge.limits import Limits, large_stack
from sitegen._judge.program import Program, Run, scratch_folder
from sitegen._judge.submission import Python, Submission
from sitegen._limits import read_file
from sitegen._puzzles.model import Review
from sitegen._puzzles.output import check_output
from sitegen._puzzles.puzzle import Puzzle
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import verdict_of


class Task(NamedTuple):
    puzzle: Puzzle
    sizes: range
    rules: str
    limits: Limits
    files: str | None  # as --files names them
    words: Words
    progress: Callable[[int, int], None]

    def check(self, n: int, run: Run) -> Case:
        if run.fault:
            return Case(n, run, Review(run.fault))
        return Case(n, run, check_output(self.puzzle, n, run.answer, self.rules))

    def results(self, cases: Iterable[Case]) -> Results:
        verdicts, source_lines = {}, {}
        example = failure = None
        for case in cases:
            verdicts[case.n] = verdict_of(case.review, self.words)
            if case.run.source_line:
                source_lines[case.n] = case.run.source_line
            if case.review.fault and not failure:
                failure = case
            if case.n <= self.puzzle.example_size:
                example = case
            self.progress(len(verdicts), len(self.sizes))
        return Results(verdicts, source_lines, failure or example or case)


def judge_command(command: Sequence[str], task: Task, jobs: int) -> Results:
    program = Program(command, task.limits, task.files)
    cases = side_by_side(lambda n: task.check(n, program.run(n)), task.sizes, jobs, task.limits)
    with large_stack(task.limits), closing(cases):
        return task.results(with_hints_on_files(cases, program))


def judge_source(path: Path, task: Task, jobs: int) -> tuple[Results, Submission]:
    saved = read_file(path, str(path))
    with scratch_folder() as folder, large_stack(task.limits):
        source: Submission
        if path.suffix.lower() == ".py":
            source = Python(path, saved, task.limits, task.files)
        else:
            source = Compiled(path, saved, task.limits, task.files, folder)
        source.find_files(task.puzzle)
        case_of = partial(source.case, check=task.check)
        with closing(side_by_side(case_of, task.sizes, jobs, task.limits)) as cases:
            return task.results(cases), source
