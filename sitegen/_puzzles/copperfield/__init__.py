"""David Copperfield's trick, SGU 109."""

from math import isqrt

from sitegen._puzzles.copperfield import methods
from sitegen._puzzles.copperfield.checker import fewest_turns, play
from sitegen._puzzles.copperfield.trace import trace
from sitegen._puzzles.exercise import Exercise
from sitegen._puzzles.model import Answer, Lines, Review, phrase
from sitegen._puzzles.puzzle import RULES, Method, Puzzle


def method(*, sgu: methods.Planner, neerc: methods.Planner) -> Method:
    """A method has a form for each set of rules."""
    return lambda n, rules: sgu(n) if rules == "sgu" else neerc(n)


def check(n: int, answer: Answer, rules: str) -> Review:
    playout = play(n, answer, rules)
    turns, fewest = len(answer), fewest_turns(n, rules)
    length = "copperfield.fewest" if turns == fewest else "copperfield.longer"
    return Review(
        playout.fault,
        praise=[
            phrase("copperfield.accepted", picture=playout.survivor),
            phrase(length, turns=turns, fewest=fewest),
        ],
        facts={"turns": turns, "fewest_turns": fewest},
        trace=lambda: trace(n, playout),
    )


def meant_size(n: int, answer: Answer) -> int | None:
    """The board that the plan's pictures fill, or have begun to fill from its far corner."""
    pictures = {picture for line in answer for picture in line[1:] if picture > 0}
    size = isqrt(max(pictures, default=1) - 1) + 1
    # An unfinished plan looks like one for a smaller board, so for that only one picture may stay.
    may_stay = size if size > n else 1
    fills_it = len(pictures) >= size * size - may_stay
    begins_it = len(pictures) > n * n and size * size in pictures
    return size if fills_it or begins_it else None


def answer_among(n: int, lines: Lines) -> Lines:
    """The lines that could be turns: under any rules, a K of at least n and then a picture."""
    return {line: turn for line, turn in lines.items() if len(turn) > 1 and turn[0] >= n}


def worksheet() -> list[Exercise]:
    from sitegen._puzzles.copperfield.exercises import exercises  # only a build needs them

    return exercises()


COPPERFIELD = Puzzle(
    name="copperfield",
    judged_sizes=range(2, 101),
    example_size=4,
    rules=RULES,
    methods={
        "diagonal": method(sgu=methods.diagonal, neerc=methods.neerc_diagonal),
        "rings": method(sgu=methods.rings, neerc=methods.for_neerc(methods.rings)),
        "shortest": method(sgu=methods.shortest, neerc=methods.neerc_shortest),
    },
    slips={
        "plain-rings": method(sgu=methods.plain_rings, neerc=methods.for_neerc(methods.plain_rings))
    },
    check=check,
    meant_size=meant_size,
    as_json=lambda answer: {"turns": [{"moves": k, "removed": rest} for k, *rest in answer]},
    exercises=worksheet,
    has_game=True,
    file_names=("copperfield", "magic"),
    answer_among=answer_among,
    takes_max_n=True,
)
