"""David Copperfield's trick, SGU 109."""

from collections.abc import Callable
from math import isqrt

from sitegen._puzzles.copperfield import methods
from sitegen._puzzles.copperfield.checker import play
from sitegen._puzzles.copperfield.rules import fewest_turns
from sitegen._puzzles.copperfield.trace import trace
from sitegen._puzzles.model import Answer, Review, phrase
from sitegen._puzzles.puzzle import RULES, Method, Puzzle


def printed(method: Callable[[int], methods.Plan]) -> Method:
    """A plan as the judge reads it: K, then the pictures removed."""
    return lambda n: [[moves, *removed] for moves, removed in method(n)]


def review(n: int, answer: Answer, rules: str) -> Review:
    game = play(n, answer, rules)
    turns, fewest = len(answer), fewest_turns(n, rules)
    length = "copperfield.fewest" if turns == fewest else "copperfield.longer"
    return Review(
        game.fault,
        praise=[
            phrase("copperfield.accepted", picture=game.survivor),
            phrase(length, turns=turns, fewest=fewest),
        ],
        facts={"turns": turns, "fewest_turns": fewest},
        trace=lambda: trace(n, game),
    )


def meant_size(n: int, answer: Answer) -> int | None:
    """The board that the plan's pictures fill, if they do."""
    pictures = {picture for line in answer for picture in line[1:] if picture > 0}
    size = isqrt(max(pictures, default=1) - 1) + 1
    # A plan for a smaller board is hard to tell from an unfinished one, so it must be whole.
    spared = size if size > n else 1
    return size if len(pictures) >= size * size - spared else None


COPPERFIELD = Puzzle(
    name="copperfield",
    judged_sizes=range(2, 101),
    methods={
        "diagonal": printed(methods.diagonal),
        "rings": printed(methods.rings),
        "shortest": printed(methods.shortest),
    },
    slips={"plain-rings": printed(methods.plain_rings)},
    check=review,
    as_json=lambda answer: {"turns": [{"moves": k, "removed": rest} for k, *rest in answer]},
    rules=RULES,
    methods_under={
        "neerc": {
            "diagonal": printed(methods.neerc_diagonal),
            "rings": printed(methods.for_neerc(methods.rings)),
            "shortest": printed(methods.neerc_shortest),
            "plain-rings": printed(methods.for_neerc(methods.plain_rings)),
        }
    },
    meant_size=meant_size,
    example_size=4,
)
