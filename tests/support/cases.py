"""Answers with the verdicts that the rules give them. Both checkers are tested on these."""

from typing import NamedTuple

from support.rules import closed_form, sweep, text_of


class Case(NamedTuple):
    puzzle: str
    n: int
    text: str  # with / for a line break
    fault: str | None = None
    line: int | None = None
    says: str = ""
    rules: str = "sgu"

    @property
    def answer(self):
        return self.text.replace("/", "\n")


def square(text, *verdict, n=3):
    return Case("magic", n, text, *verdict)


def plan(text, *verdict, n=3, rules="sgu"):
    return Case("copperfield", n, text, *verdict, rules=rules)


NEERC_SAMPLE = "8 4 6/13 9/10 7 1/7 8/11 3 5"
COMPLEMENT_OF_RUNS = [[(k - 1) % 5 * 5 + (k - 1) // 5 + 1 for k in row] for row in closed_form(5)]
PROGRAMS = [
    "#include <cstdio>/int a[40][40];",
    "# 幻方/n = int(input())",
    "int n, x, y;/for (int i = 1; i <= n; i++) {",
    "import sys",
    "var n: longint;/begin/  readln(n);/end.",
    "public class Main {",
    "```cpp/using namespace std;/```",
]
TABLES = [
    "|   |   |   |/|:-:|:-:|:-:|/| 8 | 1 | 6 |",
    "8 | 1 | 6/3 | 5 | 7/4 | 9 | 2",
    "The square:/|**8**|1|6|",
    r"\begin{array}{ccc} 8 & 1 & 6",
    "<table><tr><td>8",
]

CASES = [
    square("8 1 6/3 5 7/4 9 2", None, None, "15"),
    square("1", None, n=1),
    square("2", "wrong-numbers", 1, "holds 2", n=1),
    square("8 1 6/3 5 7", "wrong-size", None, "2 rows"),
    square("8 1 6/3 5 7/4 9 2/1 2 3", "wrong-size", 4, "one row too many"),
    square("1/" * 50 + "x", "wrong-size", 1, "1 number,"),
    square("8 1 6 3 5 7 4 9 2", "wrong-size", 1, "9 numbers"),
    square("816/357/492", "wrong-size", 1, "run together"),
    square("816357492", "wrong-size", 1, "run together"),
    square("3/8 1 6/3 5 7/4 9 2", "wrong-size", 1, "1 number,"),
    square("8 1 6/3 0 7/4 9 2", "wrong-numbers", 2, "missing number is 5"),
    square("8 1 6/3 -5 7/4 9 2", "wrong-numbers", 2, "holds -5"),
    square(
        "8 1 6//3 5 7/4 8 2", "wrong-numbers", 4, "8 appears for a second time in row 3, column 2"
    ),
    square("1 2 3/4 5 6/7 8 9", "wrong-sum", 1, "Row 1 adds up to 6, but should add up to 15"),
    square("1 8 6/3 5 7/4 9 2", "wrong-sum", None, "Column 1 adds up to 8"),
    square("3 5 7/8 1 6/4 9 2", "wrong-sum", None, "main diagonal adds up to 6"),
    square("6 8 1/2 4 9/7 3 5", "wrong-sum", None, "anti-diagonal adds up to 12"),
    square(
        "6 1 8/7 5 3/2 9 4", "not-siamese", 3, "column 3, which should hold 2 and holds 4. Rule 1"
    ),
    square("6 1 8/7 5 3/2 9 4", "not-siamese", 3, "mirrored left to right"),
    square("4 9 2/3 5 7/8 1 6", "not-siamese", 1, "mirrored top to bottom"),
    square("8 3 4/1 5 9/6 7 2", "not-siamese", 1, "transposed"),
    square("2 7 6/9 5 1/4 3 8", "not-siamese", 1, "in its anti-diagonal"),
    square("4 3 8/9 5 1/2 7 6", "not-siamese", 1, "quarter turn clockwise"),
    square("2 9 4/7 5 3/6 1 8", "not-siamese", 1, "half turn"),
    square("6 7 2/1 5 9/8 3 4", "not-siamese", 1, "quarter turn anticlockwise"),
    square(text_of(COMPLEMENT_OF_RUNS), "not-siamese", 5, "give. The first difference", n=5),
    square("[8, 1, 6]", "format", 1, "bracket"),
    square("8 1 6/3,5,7", "format", 2, "comma"),
    square("Enter n: 8 1 6", "format", 1, "“Enter”"),
    square("请输入n：8 1 6", "format", 1, "请输入"),
    square("８ １ ６", "format", 1, "full-width digits"),
    square("8\u30001\u30006", "format", 1, "space"),
    square("8\xa01 6", "format", 1, "space"),
    square("8.0 1.0 6.0", "format", 1, "decimal point"),
    square("8 1_0 6", "format", 1, "not a number"),
    square("8 ٣ 6", "format", 1, "not a number"),
    square("\x1b[31m8", "format", 1, "colour code"),
    square("\x7fELF\x02\x00", "format", 1, "not plain text"),
    square("9" * 10_000, "format", 1, "too long"),
    square(" / /", "format", 1, "empty"),
    square("8 1 6/3 5 7/4 9 2/Done.", "format", 4, "“Done.”"),
    square("8 1 6/3 0 7/4 9 0", "wrong-numbers", 2, "Row 2, column 2 is still empty"),
    square("9 1 6/3 5 7/4 9 2", "wrong-numbers", 1, "the one in row 1, column 1 is not"),
    square("8 1 6/3 5 7/4 9 2", "wrong-size", 1, "N = 5. This is a right answer for N = 3", n=5),
    square("8 1 6/3 5 7/4 9 2", "wrong-size", 1, "N = 1. This is a right answer for N = 3", n=1),
    square("6 1 8/7 5 3/2 9 4", "wrong-size", 1, "seems to be an answer for N = 3", n=7),
    *(square(text, "format", 1, "source code") for text in PROGRAMS),
    *(square(text, "format", 1, "a table") for text in TABLES),
    square("```/8 1 6/3 5 7/4 9 2/```", "format", 1, "code fence"),
    square('Traceback (most recent call last):/  File "a.py"/    print(x)', "format", 1, "error"),
    square("a.cpp:3:5: error: expected ‘;’/  int main()", "format", 1, "compiler"),
    square("Please input n:/8 1 6", "format", 1, "“Please” is not a number"),
    square("\ufffd\ufffd\ufffd\ufffdn: 8 1 6", "format", 1, "GBK"),
    square("\ufffdPNG/\x1a/\x00\x00", "format", 1, "not plain text"),
    plan("3 1 3 7 9/5 2 4 6 8", None, None, "2 turns, and the least possible is 2"),
    plan("299 9 1 7 3/297 8 6 4 2", None),
    plan("+3 01 3 7 9/5 2 4 6 8", None),
    plan("3 9/5 6 8/7 3 5 7/9 2 4", None, None, "4 turns; the least possible is 2"),
    plan(NEERC_SAMPLE, None, None, "picture 2", rules="neerc"),
    plan("5 4/10000 1/7 2", "finger-stranded", 3, "picture 2", n=2, rules="neerc"),
    plan("3 1 3 7 9/5 2 4 6 8", "moves-out-of-range", 1, "6 to 10000", rules="neerc"),
    plan("2 2", "moves-out-of-range", 1, "3 to 299"),
    plan("300 2", "moves-out-of-range", 1),
    plan("-3 1", "moves-out-of-range", 1),
    plan("3 1 3 7 9//3 2 4 6 8", "moves-repeated", 3, "turn 2: K = 3 was already used in turn 1"),
    plan("2/3 4/5 2 3", "empty-turn", 1, n=2),
    plan("3 0", "no-such-picture", 1, "no picture 0"),
    plan("3 1 10", "no-such-picture", 1, "no picture 10"),
    plan("3 1 1", "removed-twice", 1, "listed twice"),
    plan("3 1 3/5 2 3", "removed-twice", 2, "3 was already removed in turn 1"),
    plan("3 1 2", "finger-removed", 1, "Picture 2"),
    plan("3 1 3 5 7 9/5 2 4 6", "finger-stranded", 2, "picture 2"),
    plan("3 1 3 7 9/5 2 4 6 8/7 5", "finger-stranded", 3, "picture 5"),
    plan("5 1 3 8 9 14 16/7 2 4 5 12 13 15/9 11/11 7 10", "finger-stranded", 2, "picture 4", n=4),
    plan("3 1 3 7 9", "pictures-left", None, "5 pictures left: 2, 4, 5, 6, 8"),
    plan("4 16", "pictures-left", None, "15 pictures left", n=4),
    plan("301 1", "pictures-left", None, n=101),
    plan("3 2/oops", "finger-removed", 1),
    plan("3 1 3 7 9/5: 2 4 6 8", "format", 2),
    plan("3 1 3 5 7 9/5 2 2", "finger-stranded", 2, "picture 2"),
    plan("3 1 3 5 7 9/5 10", "finger-stranded", 2, "picture 2"),
    plan("3 1 3 5 7 9/3 2", "moves-repeated", 2),
    plan(text_of(sweep(30)), "no-such-picture", 1, "N = 4. This is a right answer for N = 30", n=4),
    plan(text_of(sweep(30)[:-1]), "no-such-picture", 1, "seems to be an answer for N = 30", n=2),
    plan(text_of(sweep(4)), "moves-out-of-range", 1, "a right answer for N = 4", n=100),
    plan("3 4/5 2 3", "finger-removed", 1, "N = 3. This is a right answer for N = 2"),
    plan("", "format", 1, "empty"),
]
