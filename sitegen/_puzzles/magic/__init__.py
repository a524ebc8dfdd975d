"""The odd magic square of NOIP 2015."""

from sitegen._puzzles.magic import methods
from sitegen._puzzles.magic.checker import first_fault, magic_sum, wrong_size
from sitegen._puzzles.magic.rules import right_square, square_of
from sitegen._puzzles.magic.trace import trace
from sitegen._puzzles.model import Answer, Review, phrase
from sitegen._puzzles.puzzle import Puzzle


def review(n: int, rows: Answer, _rules: str) -> Review:
    misshapen = wrong_size(n, rows)
    if misshapen:
        return Review(misshapen)
    own = square_of(n, [number for row in rows for number in row])
    right = right_square(n) if n % 2 else None
    fault = first_fault(own, right)
    if right and not fault:
        right = own  # the same, and a large one is worth holding only once
    return Review(
        fault,
        praise=[
            phrase("magic.accepted" if right else "magic.accepted-even", n=n, sum=magic_sum(n))
        ],
        facts={"sum": magic_sum(n)},
        trace=lambda: trace(own, right, fault),
    )


def meant_size(_n: int, rows: Answer) -> int | None:
    """The size of the square that the rows make, if they make one."""
    size = len(rows)
    return size if all(len(row) == size for row in rows) else None


MAGIC = Puzzle(
    name="magic",
    judged_sizes=range(1, 40, 2),
    methods={"siamese": methods.siamese},
    slips={"mirrored": methods.mirrored},
    check=review,
    as_json=lambda square: {"square": square},
    meant_size=meant_size,
)
