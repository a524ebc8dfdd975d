"""One self-contained page that gives a verdict and plays the learner's own answer."""

from sitegen._drawing import browser
from sitegen._pages.overviews import words_and_palette
from sitegen._pages.templates import Templates
from sitegen._project.sources import find_sources
from sitegen._puzzles.model import Review
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import tell_walk, verdict_of


def report(puzzle: str, n: int, review: Review, words: Words, *, text: str, rules: str) -> bytes:
    """`text` is the answer as it was given. A review without a trace gets no player."""
    told = judged(review, words)
    return Templates(find_sources(None), print).render(
        "report.html",
        t=words,
        puzzle=puzzle,
        n=n,
        text=text,
        rules=rules,
        judged=told,
        data=words_and_palette(words) + browser.script(JUDGED=told),
    )


def judged(review: Review, words: Words) -> dict[str, object]:
    """What the browser's own checker would hand to `showVerdict`."""
    trace = review.trace() if review.trace else None
    verdict = verdict_of(review, words)
    return {
        "fault": verdict.fault,
        "turn": verdict.turn,
        "message": verdict.message,
        "told": tell_walk(review, words),
        "trace": browser.trace_data(trace) if trace else None,
        "captions": [words.say(step.says) for step in trace.steps] if trace else [],
    }
