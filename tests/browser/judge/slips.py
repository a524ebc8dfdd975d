"""Wrong programs, each with the step at which its planted slip first shows. Worked out by hand."""

from typing import NamedTuple

from browser.judge import styles
from support.judging import Program, ours


class Slip(NamedTuple):
    program: Program
    n: int
    # Part of the faulty line's text, or None where no line may be named.
    line: str | None
    kind: str
    # Anything else that the finding must hold. Cells are (row, column), from 1.
    also: dict


def slip(style, old, new, n, line, kind, **also):
    return Slip(style.changed(old, new), n, line, kind, also)


# fmt: off
SQUARES = {
    "goes up and left": slip(
        styles.LISTS, "(c + 1)", "(c - 1)", 3, "a[r][c] = k", "rule-1",
        chosen=(3, 1), asked=(3, 3), values={"k": ("2", "for k"), "c": ("0", "r, c = up")}),
    "starts at the left": slip(
        styles.LISTS, "0, n // 2", "0, n // 3", 5, "a[r][c] = k", "rule-0",
        chosen=(1, 2), asked=(1, 3), values={"c": ("1", "r, c = 0")}),
    "never looks": slip(
        styles.LISTS, "if a[up][right]:", "if False:", 3, "a[r][c] = k", "rule-4-blocked",
        chosen=(1, 2), asked=(3, 1), slips=["written-twice"]),
    "rows are one list": slip(
        styles.LISTS, "[[0] * n for _ in range(n)]", "[[0] * n] * n", 3, "a[r][c] = k",
        "shared-rows", slips=["shared-rows"], earlier="a[r][c] = k"),
    "reverses its rows": slip(
        styles.LISTS, "for row in a", "a.reverse()\nfor row in a", 3, "print(*row)", "misprinted"),
    "stores transposed": slip(
        styles.FLAT, "cells[r * n + c]", "cells[c * n + r]", 3, "] = k + 1", "rule-0",
        chosen=(2, 1), asked=(1, 2)),
    "counts from 0": slip(styles.FLAT, "= k + 1", "= k", 1, "c] = k", "wrong-number"),
    "stops one short": slip(
        styles.LISTS, "n * n + 1", "n * n", 3, "print(*row)", "unplaced", asked=(3, 2)),
    "prints columns": slip(
        styles.LISTS, "in a:", "in zip(*a):", 3, "print(*row)", "misprinted", asked=(1, 2)),
    "prints lists": slip(styles.LISTS, "*row", "row", 1, "print(row)", "layout"),
    "prints its debugging": slip(
        styles.LISTS, "    up,", "    print('at', r, c)\n    up,", 3, "print('at'", "layout"),
    "asks for n": slip(styles.LISTS, "input()", "input('n? ')", 3, "input(", "layout"),
    "last column, same row": slip(
        styles.HELPER, "i - 1, 1", "i, 1", 5, "grid[i][j] = value", "rule-2",
        chosen=(4, 1), asked=(3, 1), values={"value": ("4", "put(g, i, j, num)")}),
    "wraps by a negative index": slip(
        styles.HELPER, "= size, j + 1", "= -1, j + 1", 3, "elif i == 1 or",
        "negative-index", slips=["negative-index"], earlier="grid[i][j]"),
    "prints from 0": slip(styles.HELPER, "[1:-1]", "[:size]", 3, "stdout.write", "misprinted"),
    "a dict goes up": slip(
        styles.DICT, "(y + 1, x)", "((y - 1) % n, x)", 3, "at[y, x] = k", "rule-4-blocked",
        chosen=(1, 1), asked=(3, 1)),
    "a formula, appended": slip(
        styles.APPENDED, "2 * c + 1", "2 * c", 3, "row.append", "wrong-number", chosen=(1, 1)),
    "a formula, printed": slip(
        styles.NO_BOARD, "r + 2 * c", "r + c", 3, "print(n * run", "wrong-number",
        chosen=(1, 2), hasBoard=False),
    "a formula, in two stages": slip(
        styles.APPENDED, " + (r + 2 * c + 1) % n + 1)",
        ")\n        row[c] += (r + c + 1) % n + 1", 3,
        "row[c] +=", "wrong-number", chosen=(1, 2)),
    "a formula, in a comprehension": slip(
        styles.COMPREHENSION, "i + 2 * j", "2 * i + j", 3, "for j in", "wrong-number"),
    "goes down and right, by a row": slip(
        styles.OBJECT, "(pos[0] - 1)", "(pos[0] + 1)", 3, "row[pos[1]] = k", "rule-1",
        chosen=(2, 3), asked=(3, 3), values={"pos": ("[1, 2]", "pos[0], pos[1] =")}),
    "places 1 each time": slip(
        styles.OBJECT, "] = k", "] = 1", 3, "row[pos[1]] = 1", "never-grows",
        slips=["never-grows"]),
    "a method goes up": slip(
        styles.TICKED, "r += 1", "r = 0", 3, "square[pen.r][c] = k", "rule-4-blocked",
        values={"pen.r": ("0", "self.r = 0"), "c": ("0", "pen.r, c = (")}),
    "prints its ticks": slip(styles.TICKED, "in square", "in seen", 3, "print(", "misprinted"),
    "debugging that looks like the answer": slip(
        styles.TICKED, "    for k", "    print(n)\n    for k", 1, "print(n)", "layout"),
    "a label after a number": slip(
        styles.LISTS, "print(*row)", "print(*row, end='')\n    print(';')", 3, "';'", "layout"),
    "no column wraps": slip(
        styles.LISTS, "(c + 1) % n", "c + 1", 3, "if a[up][right]", "crash/python.index",
        values={"right": ("3", "up, right =")}, board=[0, 1, 0, 0, 0, 0, 0, 0, 2]),
    "rule 2 in the wrong row": slip(
        styles.FOUR_RULES, "a[--x][y = 1]", "a[x][y = 1]", 5, "a[x][y = 1]", "rule-2",
        chosen=(4, 1), asked=(3, 1), values={"k": ("4", "for (int k"), "n": ("5", "cin >> n")}),
    "rule 3 goes left": slip(
        styles.FOUR_RULES, "a[++x][y] = k", "a[x][--y] = k", 3, "a[x][--y]", "rule-3",
        chosen=(1, 2), asked=(2, 3), slips=["written-twice"]),
    "starts off the board": slip(
        styles.FOUR_RULES, "n / 2 + 1", "n / 2", 1, "a[x][y] = 1", "rule-0", chosen=None),
    "prints transposed": slip(
        styles.FOUR_RULES, "a[i][j] <<", "a[j][i] <<", 3, "a[j][i]", "misprinted", asked=(1, 2)),
    "goes down from the taken cell": slip(
        styles.VECTORS, "{p.r + 1, p.c}", "{(q.r + 1) % n, q.c}", 3, "grid[s.r][s.c]",
        "rule-4-blocked", chosen=(2, 2), asked=(3, 1), values={"count": ("4", "place(map")}),
    "a negative remainder": slip(
        styles.VECTORS, "p.r + n - 1", "p.r - 1", 3, "if (map[q.r]", "crash/cpp.container",
        values={"q.r": ("-1", "Spot q")}, board=[0, 1, 0, 0, 0, 0, 0, 0, 0]),
    "goes down too late": slip(
        styles.RECURSIVE, "k % n == 0", "k % (n + 1) == 0", 3, "m[r * n + c]", "rule-4-blocked",
        chosen=(1, 2), asked=(3, 1), slips=["written-twice"]),
    "ends rows early": slip(
        styles.RECURSIVE, "i % n == n - 1", "i % n == 0", 3, "putchar(i % n", "layout"),
    "a char overflows": slip(
        styles.RECURSIVE, "short m", "signed char m", 13, "m[r * n + c]", "wrong-number"),
    "columns first, and a short wrap": slip(
        styles.COLUMNS_FIRST, "? n :", "? n - 1 :", 3, "m[x][y] = k", "rule-1",
        chosen=(2, 3), asked=(3, 3)),
    "goes right, not down": slip(
        styles.VARIABLE_SIZE, "i++;", "j = (j + 1) % n;", 3, "b[i][j] = k", "rule-4-blocked",
        chosen=(2, 2), asked=(3, 1), values={"j": ("1", "if (b[")}),
    "a switch falls through": slip(
        styles.SWITCH, "c = 0; break;", "c = 0;", 3, "b[r][c] = k", "rule-2",
        chosen=(3, 1), asked=(2, 1)),
    "a map, wrapped short by a helper": slip(
        styles.MEMBERS, "(at + n) % n", "abs(at) % n", 3, "cells[{r, c}] = k", "rule-1",
        chosen=(2, 3), asked=(3, 3), values={"r": ("1", "abs(at)"), "c": ("2", "r--, c++")}),
    "a formula, pushed": slip(
        styles.PUSHED, "2 * c + 1", "2 * c", 3, "rows.push_back", "wrong-number",
        chosen=(1, 1), values={"row": ("{7, 3, 5}", "row.push_back")}),
    "pads": slip(styles.VARIABLE_SIZE, '"%d%c"', '"%3d%c"', 3, "printf", "padded"),
    "a formula, through pointers": slip(
        styles.POINTERS, "1 + n / 2", "n / 2", 3, "p[r][c] =", "wrong-number", chosen=(1, 1)),
}

PLANS = {
    "an even K": slip(
        styles.GATHERED, "k += 2", "k += 1", 2, "print(*turn)", "even-k", slips=["even-k"]),
    "the same K": slip(styles.GATHERED, "k += 2", "pass", 2, "print(*turn)", "moves-repeated"),
    "an empty turn": slip(styles.GATHERED, " if n > 2 else []", "", 2, "print(", "empty-turn"),
    "ends too soon": slip(styles.GATHERED, "n, 0, -1", "n, 1, -1", 3, "print(", "pictures-left"),
    "a turn too many": slip(
        styles.GATHERED, "*turn)", "*turn)\nprint(99, 1)", 3, "print(99, 1)", "finger-stranded"),
    "prints nothing": slip(styles.GATHERED, "in plan:", "in []:", 3, None, "format"),
    "a first turn too greedy": slip(
        styles.TURNS, "p % n > n", "p % n >= n", 3, "<< p + 1", "finger-removed",
        chosen=(2, 3), values={"p": ("5", "for (int p")}),
    "pictures from 0": slip(styles.TURNS, "<< q + 1", "<< q + 9", 2, "<< q + 9", "no-such-picture"),
    "plain rings": Slip(
        styles.RINGS, 4, 'printf(" %d"', "finger-stranded",
        {"chosen": (1, 4), "values": {"r": ("1", "for (r"), "c": ("3", "for (c")}}),
}

BUSY = "total = 0\nfor i in range(40000):\n    total += i\nr, c = 0, n // 3"

# In each, the fault comes after more lines than a recording keeps.
LONG = {
    "after a busy start": slip(
        styles.LISTS, "r, c = 0, n // 2", BUSY, 5, "a[r][c] = k", "rule-0",
        values={"c": ("1", "r, c = 0"), "n": ("5", "input()")}),
    "K reaches 300": slip(
        ours("copperfield-rings.py"), "turns + 2 * t - 1", "turns + 8 * t - 1", 34, "print(k",
        "moves-out-of-range", values={"k": ("305", "k = turns")}),
    "K reaches 300 in C++": slip(
        styles.TURNS, "k += 2", "k += 8", 35, "cout << k", "moves-out-of-range",
        values={"k": ("301", "for (int d")}),
}

ENDLESS = {
    "the number never grows": slip(
        styles.FLAT, "for k in range(n * n):", "k = 0\nwhile k < n * n:", 3, "while k",
        "never-grows", slips=["never-grows"], earlier="] = k + 1"),
    "an empty loop": slip(
        styles.VARIABLE_SIZE, "k++;", "k++;\nwhile (k == 3);", 3, "while (k == 3)",
        "timeout/timeout", board=[0, 1, 0, 0, 0, 0, 0, 0, 2]),
}
# fmt: on
