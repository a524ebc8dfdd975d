"""One self-contained page that gives a verdict and plays the learner's own answer."""

from sitegen._drawing import player
from sitegen._pages.overviews import words_and_palette
from sitegen._pages.templates import Templates
from sitegen._puzzles.model import Review
from sitegen._sources import find_sources
from sitegen._verdict import tell_walk, verdict_of
from sitegen._words import Words


def report(puzzle: str, n: int, review: Review, words: Words) -> bytes:
    trace = review.trace() if review.trace else None
    verdict = verdict_of(review, words)
    judged = {
        "fault": verdict.fault,
        "turn": verdict.turn,
        "message": verdict.message,
        "told": tell_walk(review, words),
        "trace": player.trace_data(trace) if trace else None,
        "captions": [words.say(step.says) for step in trace.steps] if trace else [],
    }
    return Templates(find_sources(None), print).render(
        "report.html",
        t=words,
        language=words.language,
        puzzle=puzzle,
        n=n,
        judged=judged,
        data=words_and_palette(words) + player.script(JUDGED=judged),
    )
