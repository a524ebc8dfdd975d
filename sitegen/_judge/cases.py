"""One case for each N: a run of the program, and the verdict on what came of it."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from sitegen._judge.limits import Limits
from sitegen._judge.program import Run
from sitegen._puzzles.model import Fault, Phrase, Review, phrase
from sitegen._wording.verdicts import Verdict

PATIENCE = 3  # runaways, after which the larger sizes are not tried


class Case(NamedTuple):
    n: int
    run: Run
    review: Review
    has_run: bool = True

    def explained(self, *hints: Phrase) -> "Case":
        fault = self.review.fault
        if not fault:
            return self
        fault = fault._replace(why=[*fault.why, *hints])
        return self._replace(review=self.review._replace(fault=fault))


Check = Callable[[int, Run], Case]


class Results(NamedTuple):
    verdicts: dict[int, Verdict]
    source_lines: dict[int, int]  # of a compile error or crash, by N
    shown: Case  # the smallest that failed; if none did, one that is small enough to follow

    @property
    def accepted(self) -> bool:
        return self.shown.review.fault is None

    @property
    def passed(self) -> int:
        return sum(verdict.accepted for verdict in self.verdicts.values())


def side_by_side(
    case_of: Callable[[int], Case], sizes: range, jobs: int, limits: Limits
) -> Generator[Case, None, None]:
    """Every size's case in order, the same for any number of jobs."""
    runaways = 0
    with closing(in_order(case_of, sizes, jobs, limits)) as cases:
        for case in cases:
            yield case
            runaways += case.run.is_runaway
            if runaways == PATIENCE:
                break
    not_run = Review(Fault("not-run", [phrase("judge.not-run", count=PATIENCE)]))
    yield from (Case(n, Run(), not_run, has_run=False) for n in sizes if n > case.n)


def in_order(
    case_of: Callable[[int], Case], sizes: range, jobs: int, limits: Limits
) -> Generator[Case, None, None]:
    """A size starts only when few are waiting to be told, since each may hold a flood of text."""
    started: deque[Future[Case]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        for n in sizes:
            started.append(pool.submit(case_of, n))
            if len(started) == 2 * jobs - 1:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        limits.stop.set()
        pool.shutdown(cancel_futures=True)
