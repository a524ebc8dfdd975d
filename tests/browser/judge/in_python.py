"""Python programs as learners write them. See in_cpp.py."""

from browser.judge.in_cpp import changing
from support.judging import Program

WITH_LISTS = Program(
    "magic",
    "python",
    """n = int(input())
a = [[0] * n for _ in range(n)]
r, c = 0, n // 2
for k in range(1, n * n + 1):
    a[r][c] = k
    if a[(r - 1) % n][(c + 1) % n]:
        r = (r + 1) % n
    else:
        r, c = (r - 1) % n, (c + 1) % n
for row in a:
    print(*row)
""",
)
lists = changing(WITH_LISTS)
READ, PRINT, STORE = "n = int(input())", "print(*row)", "a[r][c] = k"
IN_A_THREAD = """import functools, resource, sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(2**27)
@functools.lru_cache(None)
def depth(k): return k and depth(k - 1) + 1
def main():
    global n
    n = depth(10000) // 10000 * int(input())
thread = threading.Thread(target=main)
thread.start()
thread.join()"""

RIGHT = {
    "lists": WITH_LISTS,
    "open-0": lists({READ: "n, = map(int, open(0))", PRINT: f"{PRINT}\nexit()\nprint('never')"}),
    "os-read": lists(
        {READ: "import os\nn = int(os.read(0, 99))", PRINT: f"{PRINT}\nos.system('pause')"}
    ),
    "saved-by-notepad": lists(
        {READ: "\ufeffimport sys  # 幻方\nn = int(sys.stdin.buffer.readline())", "\n": "\r\n"}
    ),
    "unclosed-file": lists(
        {
            READ: "n = int(open('magic.in').read())\nout = open('magic.out', 'w')",
            PRINT: "print(*row, file=out)",
        }
    ),
    "thread": lists({READ: IN_A_THREAD}),
    "debugging-aside": lists(
        {READ: f"import sys\n{READ}  # not magic.in", STORE: f"{STORE}; print(k, file=sys.stderr)"}
    ),
    "blanks-at-the-end": lists({PRINT: "print(*row, end=' \\n')\nprint()"}),
    "dictionary": lists(
        {
            "a = [[0] * n for _ in range(n)]": "from collections import defaultdict\n"
            "a = [defaultdict(int) for _ in range(n)]",
            PRINT: "print(' '.join(str(row[c]) for c in sorted(row)))",
        }
    ),
}

WRONG = {
    "one-list": (lists({"[[0] * n for _ in range(n)]": "[[0] * n] * n"}), ""),
    "mirrored": (lists({"c + 1": "c - 1"}), ""),
    "brackets-printed": (lists({PRINT: "print(row)"}), ""),
    "tabs-printed": (lists({PRINT: "print(*row, sep='\\t')"}), ""),
    "prompt": (lists({"input()": "input('N: ')"}), "input() with nothing inside"),
    "debugging": (lists({STORE: f"{STORE}; print('at', r, c)"}), "standard error"),
    "short-range": (lists({"n * n + 1": "n * n"}), ""),
    "no-wrap": (lists({"(c + 1) % n]:": "c + 1]:  # HERE"}), "outside its list"),
    "fraction": (lists({"n // 2": "n / 2", STORE: f"{STORE}  # HERE"}), "Divide with //"),
    "text": (
        lists({READ: "n = input()", "in range(n)]": "in range(n)]  # HERE"}),
        "Text and a number",
    ),
    "pause": (lists({PRINT: f"{PRINT}\ninput()  # HERE"}), "reads more than there is"),
    "files-and-a-crash": (
        lists(
            {
                READ: "n = int(open('magic.in').read())\n1 / (n - 1)  # HERE\n"
                "out = open('magic.out', 'w')",
                PRINT: "print(*row, file=out)",
            }
        ),
        "divides by 0",
    ),
    "reads-a-file-only": (lists({"input()": "open('magic.in').read()"}), "write magic.out"),
    "endless-recursion": (
        lists({PRINT: f"{PRINT}\ndef go(): go()  # HERE\ngo()"}),
        "deeper than Python allows",
    ),
    "python-2": (lists({PRINT: "print row  # HERE"}), "print needs brackets"),
    "full-width": (lists({PRINT: "print（*row)  # HERE"}), "“（” is a full-width"),
    "dash": (
        lists({"r, c = (r - 1) % n, (c + 1) % n": "r, c = (r —— 1) % n, c  # HERE"}),
        "is a dash",
    ),
    "indent": (lists({f"    {PRINT}": f"{PRINT}  # HERE"}), "must be indented"),
}

BEYOND_US = {
    "numpy": (lists({READ: f"import numpy  # HERE\n{READ}"}), "no module numpy"),
    "turtle": (lists({READ: f"import turtle  # HERE\n{READ}"}), "needs a screen"),
}
