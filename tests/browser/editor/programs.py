"""Programs as learners write them. Each marks the line that an error must point at with HERE."""

from support.judging import Program, ours

CELL = "(r + c + 1 + n / 2) % n * n + (r + 2 * c + 1) % n + 1"
STDIO = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>"
STRING = "#include <cstdio>\n#include <string>\nusing namespace std;"
BITS = "#include <bits/stdc++.h>\nusing namespace std;"


def python(before="n = int(input())", after=""):
    """It prints the right square, between these lines."""
    cell = CELL.replace("/", "//")
    square = f"for r in range(n):\n    print(*[{cell} for c in range(n)])"
    return Program("magic", "python", f"{before}\n{square}\n{after}")


def cpp(work="", above="", headers=STDIO):
    """It reads N, does this work, and prints the right square."""
    text = f"""{headers}
{above}
int main() {{
  int n;
  scanf("%d", &n);
  {work}
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) printf("%d%c", int({CELL}), c < n - 1 ? ' ' : '\\n');
}}
"""
    return Program("magic", "cpp", text)


SIAMESE_PY, SIAMESE_CPP = ours("magic-siamese.py"), ours("magic-siamese.cpp")
PLAN_PY = Program(
    "copperfield",
    "python",
    """n = int(input())
if n == 2:
    print("3 4\\n5 2 3")
    exit()
print(n, *[r * n + c + 1 for r in range(n) for c in range(n) if r + c > n])
k = n + 1 + n % 2
for d in range(n, 0, -1):
    print(k, *[r * n + d - r + 1 for r in range(n) if 0 <= d - r < n])
    k += 2
""",
)
PLAN_CPP = Program(
    "copperfield",
    "cpp",
    """#include <stdio.h>
int main() {
  int n;
  scanf("%d", &n);
  if (n == 2) return !puts("3 4\\n5 2 3");
  for (int d = n + 1, k = n; d > 0; d--, k += 1 + k % 2) {
    printf("%d", k);
    for (int p = 0; p < n * n; p++)
      if (p / n + p % n == d || (d > n && p / n + p % n > n)) printf(" %d", p + 1);
    puts("");
  }
}
""",
)
HEAP_OVERRUN = cpp(
    "int *a = new int[20];\nfor (int i = 0; i < n; i++) a[i] = i; // HERE\nn += a[0];"
)
DEEP_CPP = cpp(
    "if (depth(100000) != 100000 || !is_even(50000)) return 1;",
    """bool is_odd(int);
bool is_even(int k) { return k == 0 || (is_odd(k - 1) && k > 0); }
bool is_odd(int k) { return k > 0 && is_even(k - 1) && k % 2; }
int seen[100001];
int depth(int k) { int rest = k ? depth(k - 1) + 1 : 0; return seen[k] = rest; }""",
)

# A right and a wrong one for each puzzle and language, and whether all its sizes are accepted.
FOR_EVERY_ENGINE = {
    "square-py": (SIAMESE_PY, True),
    "mirrored-py": (python().changed("for c in range(n)", "for c in range(n)[::-1]"), False),
    "square-cpp": (cpp(), True),
    "overrun-cpp": (HEAP_OVERRUN, False),
    "plan-py": (PLAN_PY, True),
    "even-k-py": (PLAN_PY.changed("n + 1 + n % 2", "n + 1"), False),
    "plan-cpp": (PLAN_CPP, True),
    "even-k-cpp": (PLAN_CPP.changed("1 + k % 2", "1 + (k > n)"), False),
}

RIGHT = {
    "open-0": python("n, = map(int, open(0))", "exit()\nprint('never')"),
    "os-read": python("import os\nn = int(os.read(0, os.fstat(0).st_size))", "os.system('pause')"),
    "buffer-bom": python("\ufeffimport sys  # 幻方\nn = int(sys.stdin.buffer.readline())"),
    "unclosed-file": python(
        "import functools\nn = int(open('magic.in').read())\n"
        "print = functools.partial(print, file=open('magic.out', 'w'))"
    ),
    "fresh-state": python(
        "import builtins, math, os\nassert not hasattr(math, 'x') and not os.path.exists('x')\n"
        "math.x = open('x', 'w')\nn = int(input())",
        "builtins.input = builtins.range = None",
    ),
    "thread": python(
        """import functools, resource, sys, threading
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
    ),
    "deep-recursion": DEEP_CPP,
    "large-arrays": cpp(
        "int local[2000][2000] = {}; int grown[n][n] = {0};\n"
        "for (int i = 1; i < 9; i++) { int row[i * n] = {}; n += row[i - 1]; }\n"
        'n += local[n][n] + global[n][n]++ + grown[n - 1][n - 1]; system("pause");',
        "int global[2000][2000];",
    ),
    "free-names": cpp("n += map[1][1] + count + y1;", "int map[9][9], count, y1;", STRING),
    "contest": cpp(
        """vector<int> v(n); random_shuffle(v.begin(), v.end());
  fill(a[0], a[0] + 1600, 1);
  try { n = v.at(0) + __gcd(n, 2 * n) * a[39][39]; } catch (...) { return 1; }""",
        "int a[40][40];\n#define int long long",
        BITS,
    )
    .changed("int main() {", "signed main() {\n  ios::sync_with_stdio(false);")
    .changed('scanf("%d", &n);', 'freopen("magic.in", "r", stdin); cin >> n;')
    .changed("vector<int>", 'freopen("magic.out", "w", stdout); vector<int>')
    .changed("int(", "signed("),
}

# Each with words of its explanation.
FAILING = {
    "index-py": (python("n = int(input())\n[0, 0, 0][n]  # HERE"), "outside its list"),
    "fraction": (python("n = int(input())\nn > 9 and [0][n / n]  # HERE"), "Divide with //"),
    "pause": (python(after="input()  # HERE"), "reads more than there is"),
    "39-by-39": (cpp("a[n][n] = 1; // HERE", "int a[39][39];"), "Index 39 is outside"),
    "parameter": (
        cpp("set(a, n); n += a[0];", "int a[39];\nvoid set(int *b, int n) {\nb[n] = 1; // HERE\n}"),
        "writes outside an array",
    ),
    "division": (cpp("n += 1 / (n - 3) * 0; // HERE"), "divides by 0"),
    "string": (
        cpp("string s(9, 0);\ns[n] = 1; // HERE\nn += s[0];", headers=STRING),
        "outside a vec",
    ),
}

NOT_COMPILING = {
    "wide-py": (python("n = 1\nprint（n)  # HERE"), "“（” is a full-width"),
    "indent": (python("if True:\nn = 1  # HERE"), "must be indented"),
    "wide-cpp": (cpp("n++； // HERE"), "“；” is a full-width"),
    "semicolon": (cpp("n++ // HERE\n  n--;"), "A semicolon is missing"),
    "void-main": (cpp().changed("int main() {", "void main() { // HERE"), "Write int main()"),
    "undeclared": (cpp("m = n; // HERE"), "m is not declared"),
}

# Right programs that this page cannot run.
BEYOND_US = {
    "numpy": (python("import numpy\nn = int(input())"), "no module numpy"),
    "caught": (cpp("try { throw 1; } catch (int) {}"), "cannot catch one"),
    "long": (cpp("long x = n; n = x * 2000000000 / 2000000000;"), "long has 32 bits"),
}
