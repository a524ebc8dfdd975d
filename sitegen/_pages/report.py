"""One self-contained page that gives a verdict and plays the learner's own answer."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sitegen._drawing import browser
from sitegen._errors import printable
from sitegen._layout.assets import words_and_constants
from sitegen._layout.templates import Templates
from sitegen._limits import MOST_PLAYED
from sitegen._project.sources import find_sources
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.model import Phrase, Review
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import tell_walk, verdict_of

# Any right answer that a report can be about fits whole.
SHOWN_LINES = 2000
SHOWN_LENGTH = 500_000


class Excerpt(NamedTuple):
    first: int  # the number of its first line
    lines: list[str]
    is_whole: bool
    faulty_line: int | None


class Judged(NamedTuple):
    """How a program did on all the sizes."""

    name: str  # of its source, or its command
    passed: int
    sizes: int
    notes: Sequence[Phrase]  # on how it was built and run
    source: str  # empty for a command
    source_line: int | None
    errors: str  # its standard error at the size shown, or the compiler's


def report(
    puzzle: str,
    n: int,
    review: Review,
    words: Words,
    *,
    text: str,
    rules: str,
    judged: Judged | None = None,
) -> bytes:
    """`text` is the answer as it was given. A review without a trace gets no player."""
    verdict = verdict_data(review, words)
    return Templates(find_sources(None), print).render(
        "report.html",
        t=words,
        puzzle=puzzle,
        n=n,
        rules=rules_used(puzzle, n, rules, words),
        excerpt=excerpt(text, review.fault.line if review.fault else None),
        verdict=verdict,
        judged=judged,
        source=excerpt(judged.source, judged.source_line) if judged else None,
        errors=excerpt(judged.errors if judged else "", None),
        data=words_and_constants(words) + browser.script(VERDICT=verdict),
    )


def verdict_data(review: Review, words: Words) -> dict[str, object]:
    """What the browser's own checker would give."""
    trace = review.trace() if review.trace else None
    verdict = verdict_of(review, words)
    message = verdict.message
    if trace and not trace.fills and len(trace.steps) * trace.n**2 > MOST_PLAYED:
        trace = None
        message += words("between-sentences") + words("check.too-long")
    return {
        "fault": verdict.fault,
        "line": verdict.line,
        "turn": verdict.turn,
        "message": message,
        "told": tell_walk(review, words),
        "trace": browser.trace_data(trace) if trace else None,
        "captions": [words.say(step.says) for step in trace.steps] if trace else [],
    }


def rules_used(puzzle: str, n: int, rules: str, words: Words) -> str | None:
    """The most particular wording that the puzzle has for them."""
    key = f"{puzzle}.rules-used"
    keys = [f"{key}-{rules}", key]
    if n not in PUZZLES[puzzle].judged_sizes:
        keys.insert(0, f"{key}-{rules}-beyond")
    return next((words(key) for key in keys if key in words), None)


def excerpt(text: str, faulty_line: int | None) -> Excerpt:
    """A text's lines, or if they are too many or too long, a part that has the fault."""
    text = text.removeprefix("\ufeff").rstrip()
    lines = re.split(r"\r\n?|\n", text) if text else []
    with_fault_in_middle = (faulty_line or 0) - SHOWN_LINES // 2
    skipped = max(0, min(with_fault_in_middle, len(lines) - SHOWN_LINES))
    shown = lines[skipped : skipped + SHOWN_LINES]
    if sum(map(len, shown)) > SHOWN_LENGTH:
        width = SHOWN_LENGTH // len(shown)
        shown = [line if len(line) <= width else line[:width] + "…" for line in shown]
    return Excerpt(skipped + 1, [printable(line) for line in shown], shown == lines, faulty_line)
