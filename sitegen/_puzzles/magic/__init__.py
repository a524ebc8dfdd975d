"""The odd magic square of NOIP 2015."""

from sitegen._puzzles.magic import methods
from sitegen._puzzles.magic.checker import first_fault, magic_sum
from sitegen._puzzles.magic.trace import trace
from sitegen._puzzles.model import Answer, Review, phrase
from sitegen._puzzles.puzzle import Puzzle


def review(n: int, square: Answer, _rules: str) -> Review:
    fault = first_fault(n, square)
    if fault and fault.name == "wrong-size":
        return Review(fault)
    return Review(
        fault,
        praise=[
            phrase("magic.accepted" if n % 2 else "magic.accepted-even", n=n, sum=magic_sum(n))
        ],
        facts={"sum": magic_sum(n)},
        trace=lambda: trace(n, square, fault),
    )


MAGIC = Puzzle(
    name="magic",
    judged_sizes=range(1, 40, 2),
    methods={"siamese": methods.siamese},
    slips={"mirrored": methods.mirrored},
    check=review,
    as_json=lambda square: {"square": square},
)
