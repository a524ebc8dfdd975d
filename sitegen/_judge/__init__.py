"""Run a learner's program on each size, check what it prints, and sum that up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sitegen._judge.program import run
from sitegen._project.text import decode_answer
from sitegen._puzzles.model import Fault, Review
from sitegen._puzzles.puzzle import Puzzle
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import tell_walk, verdict_of

RUNAWAYS = ("timeout", "output-limit")
PATIENCE = 3  # runaways, after which the larger sizes are not tried


class Case(NamedTuple):
    n: int
    verdict: str
    explanation: str = ""


def judge(
    puzzle: Puzzle, sizes: range, command: Sequence[str], rules: str, timeout: float, words: Words
) -> Iterator[Case]:
    runaways = 0
    for n in sizes:
        if runaways == PATIENCE:
            yield Case(n, "not-run")
            continue
        printed = run(command, n, timeout)
        review = (
            Review(printed)
            if isinstance(printed, Fault)
            else puzzle.examine(n, decode_answer(printed), rules)
        )
        verdict = verdict_of(review, words)
        runaways += verdict.fault in RUNAWAYS
        explanation = "\n".join([verdict.message, *tell_walk(review, words)])
        yield Case(n, verdict.fault or "accepted", explanation)


def summary(cases: Sequence[Case], words: Words) -> str:
    """A line for each verdict, then the smallest failing case in full."""
    sizes: dict[str, list[int]] = {}
    for case in cases:
        sizes.setdefault(case.verdict, []).append(case.n)
    width = max(map(len, sizes))
    lines = [f"{name:<{width}}  {len(ns):>3}  N = {compact(ns)}" for name, ns in sizes.items()]
    failed = next((case for case in cases if case.verdict != "accepted"), None)
    if failed is None:
        return "\n".join([*lines, "", words("judge.all-accepted", count=len(cases))])
    return "\n".join([*lines, "", words("judge.smallest", n=failed.n), failed.explanation])


def compact(sizes: list[int]) -> str:
    """2, 3, 5, 7, 9, 11, 13 as "2, 3, 5, ..., 13"."""
    parts: list[str] = []
    start = 0
    while start < len(sizes):
        end = start + 1
        while end + 1 < len(sizes) and sizes[end + 1] - sizes[end] == sizes[end] - sizes[end - 1]:
            end += 1
        if end - start >= 4:
            parts += [str(sizes[start]), str(sizes[start + 1]), "...", str(sizes[end])]
            start = end + 1
        else:
            parts.append(str(sizes[start]))
            start += 1
    return ", ".join(parts)
