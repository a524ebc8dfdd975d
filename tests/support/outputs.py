"""What programs print around an answer, and what a contest's judge makes of it."""

from typing import NamedTuple


class Output(NamedTuple):
    text: str
    fault: str | None
    line: int | None = None
    says: str = ""
    puzzle: str = "magic"
    n: int = 3


SQUARE = "8 1 6\n3 5 7\n4 9 2\n"
PLAN = "3 1 3 7 9\n5 2 4 6 8\n"
SPOILT = "The answer is right, but extra text such as"

OUTPUTS = [
    Output(SQUARE, None),
    Output(SQUARE.rstrip(), None),
    Output(SQUARE.replace("\n", "  \r\n") + "\n \n", None),
    Output("   8   1   6\n   3   5   7\n   4   9   2\n", "presentation", 1, "one space"),
    Output("8 1 6\n3  5 7\n4 9 2\n", "presentation", 2, "one space"),
    Output(SQUARE.replace(" ", "\t"), "presentation", 1, "no tabs"),
    Output(" 1\n", "presentation", 1, "none before the first", n=1),
    Output(SQUARE.replace("4", "04"), "presentation", 3, "Print 4, not 04"),
    Output(SQUARE.replace("9", "+9"), "presentation", 3, "Print 9, not +9"),
    Output("\n" + SQUARE, "presentation", 1, "blank line"),
    Output(SQUARE.replace("\n", "\n\n"), "presentation", 2, "blank line"),
    Output("\ufeff" + SQUARE, "presentation", 1, "byte order mark"),
    Output("\ufeff\n" + SQUARE, "presentation", 1, "byte order mark"),
    Output(SQUARE.replace("\n", "\r"), "presentation", 1, "\\r alone"),
    Output("  6 1 8\n  7 5 3\n  2 9 4\n", "not-siamese", 3),
    Output("  03  1 3 7 9\n\n+5 2 4 6 8\n", None, puzzle="copperfield"),
    Output("r=0 c=1\nr=2 c=2\n" + SQUARE, "format", 1, f"{SPOILT} “r=0 c=1”"),
    Output(SQUARE + "\n用时 0.01 秒\n", "format", 5, f"{SPOILT} “用时 0.01 秒”"),
    Output("0 1\n2 2\n" + SQUARE, "wrong-size", 1, f"{SPOILT} “0 1”"),
    Output("1 0 1\n2 2 2\n" + SQUARE, "wrong-size", 1, f"{SPOILT} “1 0 1”"),
    Output(SQUARE + "15 15 15\n", "wrong-size", 4, f"{SPOILT} “15 15 15”"),
    Output("1\n1\n", "wrong-size", 1, f"{SPOILT} “1”", n=1),
    Output("0 1\n" + SQUARE.replace("9", "0"), "wrong-size", 1, "standard error"),
    Output("k=1\n" + SQUARE.replace("9", "0"), "format", 1, "standard error"),
    Output("n? " + SQUARE, "format", 1, "standard error"),
    Output("turn 1\n" + PLAN, "format", 1, f"{SPOILT} “turn 1”", "copperfield"),
    Output("0 0\n" + PLAN, "moves-out-of-range", 1, f"{SPOILT} “0 0”", "copperfield"),
    Output(PLAN + "7\n", "empty-turn", 3, f"{SPOILT} “7”", "copperfield"),
    # Wrong by themselves, so no extra text may be blamed.
    Output("8 1 6\n3 5 7\n", "wrong-size"),
    Output("8 1 6 3 5 7 4 9 2\n", "wrong-size", 1),
    Output(SQUARE.replace("5", "5.0"), "format", 2),
    Output("1 1\n5 2 4 6 8\n", "moves-out-of-range", 1, puzzle="copperfield"),
    Output(PLAN + "7 5\n", "finger-stranded", 3, puzzle="copperfield"),
]
