"""Programs as learners write them. Each marks the line that an error must point at with HERE."""

from support.judging import Program, ours

CELL = "(r + c + 1 + n / 2) % n * n + (r + 2 * c + 1) % n + 1"


def python(before="n = int(input())", after=""):
    """It prints the right square, between these lines."""
    cell = CELL.replace("/", "//")
    square = f"for r in range(n):\n    print(*[{cell} for c in range(n)])"
    return Program("magic", "python", f"{before}\n{square}\n{after}")


def cpp(work=""):
    """It reads N, does this work, and prints the right square."""
    text = f"""#include <stdio.h>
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

# A right and a wrong one for each puzzle and language, and whether all its sizes are accepted.
RIGHT_AND_WRONG = {
    "square-py": (SIAMESE_PY, True),
    "mirrored-py": (python().changed("for c in range(n)", "for c in range(n)[::-1]"), False),
    "square-cpp": (cpp(), True),
    "overrun-cpp": (HEAP_OVERRUN, False),
    "plan-py": (PLAN_PY, True),
    "even-k-py": (PLAN_PY.changed("n + 1 + n % 2", "n + 1"), False),
    "plan-cpp": (PLAN_CPP, True),
    "even-k-cpp": (PLAN_CPP.changed("1 + k % 2", "1 + (k > n)"), False),
}
