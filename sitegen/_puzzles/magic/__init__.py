"""The odd magic square of NOIP 2015."""

from sitegen._puzzles.exercise import Exercise
from sitegen._puzzles.magic import methods
from sitegen._puzzles.magic.checker import first_fault, magic_sum, wrong_size
from sitegen._puzzles.magic.rules import right_square, square_of
from sitegen._puzzles.magic.trace import trace
from sitegen._puzzles.model import Answer, Lines, Review, phrase
from sitegen._puzzles.puzzle import RULES, Puzzle


def check(n: int, rows: Answer, _rules: str) -> Review:
    misshapen = wrong_size(n, rows)
    if misshapen:
        return Review(misshapen)
    own = square_of(n, [number for row in rows for number in row])
    right = right_square(n) if n % 2 else None
    fault = first_fault(own, right)
    praise = "magic.accepted" if right else "magic.accepted-even"
    return Review(
        fault,
        praise=[phrase(praise, n=n, sum=magic_sum(n))],
        facts={"sum": magic_sum(n)},
        trace=lambda: trace(own, right, fault),
    )


def meant_size(_n: int, rows: Answer) -> int | None:
    """The size of the square that the rows make, if they make one."""
    size = len(rows)
    return size if all(len(row) == size for row in rows) else None


def answer_among(n: int, lines: Lines) -> Lines:
    """The right rows if they are all there, or else the last n lines that could be rows."""
    rows = {line: row for line, row in lines.items() if len(row) == n}
    if len(rows) < n:
        return {}
    line_of = {tuple(row): line for line, row in rows.items()}
    right = right_square(n).numbers
    found = [line_of.get(tuple(right[start : start + n]), 0) for start in range(0, n * n, n)]
    return {line: rows[line] for line in (sorted(found) if all(found) else list(rows)[-n:])}


def worksheet() -> list[Exercise]:
    from sitegen._puzzles.magic.exercises import exercises  # only a build needs them

    return exercises()


MAGIC = Puzzle(
    name="magic",
    judged_sizes=range(1, 40, 2),
    example_size=5,
    rules=RULES[:1],
    methods={"siamese": lambda n, _rules: methods.siamese(n)},
    slips={"mirrored": lambda n, _rules: methods.mirrored(n)},
    check=check,
    meant_size=meant_size,
    as_json=lambda square: {"square": square},
    exercises=worksheet,
    has_game=False,
    file_names=("magic",),
    is_compared_as_text=True,
    answer_among=answer_among,
)
