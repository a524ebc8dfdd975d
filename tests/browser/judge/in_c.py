"""C programs as learners write them. See in_cpp.py."""

from browser.judge.in_cpp import FILES, changing
from support.judging import Program

WITH_HELPERS = Program(
    "magic",
    "c",
    """#include <stdio.h>
#include <stdlib.h>
void fill(int n, int **m) {
  int i = 0, j = n / 2, new;
  for (new = 1; new <= n * n; new++) {
    m[i][j] = new;
    if (new % n == 0) i++;
    else i = (i + n - 1) % n, j = (j + 1) % n;
  }
}
int main(void) {
  int n, i, j;
  scanf("%d", &n);
  int **m = malloc(n * sizeof *m);
  for (i = 0; i < n; i++) m[i] = malloc(n * sizeof(int));
  fill(n, m);
  for (i = 0; i < n; i++)
    for (j = 0; j < n; j++) printf("%d%c", m[i][j], j + 1 < n ? ' ' : '\\n');
  return 0;
}
""",
)
helpers = changing(WITH_HELPERS)

RIGHT = {
    "malloc": WITH_HELPERS,
    "array-parameter": helpers(
        {
            "int **m)": "int m[n][n])",
            "int **m = malloc(n * sizeof *m);": "int m[n][n];",
            "for (i = 0; i < n; i++) m[i] = malloc(n * sizeof(int));": "",
        }
    ),
    "old-habits": helpers(
        {
            "int main(void)": "main()",
            "int n, i, j;": f"uint n, i, j; char line[9]; {FILES}",
            'scanf("%d", &n);': "gets(line); n = atoi(line); memset(line, 0, 9);",
        }
    ),
}

WRONG = {
    "short-rows": (helpers({"n * sizeof(int)": "n", "= new;": "= new; // HERE"}), "writes outside"),
    "freed": (
        helpers({"  fill(n, m);": "  free(m[0]); fill(n, m);", "= new;": "= new; // HERE"}),
        "freed",
    ),
    "unset-block": (
        helpers({"new % n == 0) i++": "m[(i + n - 1) % n][(j + 1) % n]) i = (i + 1) % n"}),
        "start as zeros",
    ),
    "status": (helpers({"return 0": "return 1"}), "exited with 1"),
    "zero-padded": (helpers({"%d%c": "%02d%c"}), ""),
    "missing-value": (
        helpers({"return 0;": 'fprintf(stderr, "%d"); return n > 3; // HERE'}),
        "one % for each",
    ),
    "no-stdbool": (
        helpers({"int n, i, j;": "int n, i, j; int is_done = false; // HERE"}),
        "not declared",
    ),
    "const-size": (
        helpers({"void fill": "const int N = 9; int b[N]; // HERE\nvoid fill"}),
        "#define",
    ),
    "no-max": (helpers({"return 0;": "return max(n, 0); // HERE"}), "max is never defined"),
    "no-limits": (helpers({"return 0;": "return INT_MAX; // HERE"}), "<limits.h>"),
    "zeroed-variable-array": (
        helpers({"  fill(": "  int b[n] = {0}; // HERE\n  fill("}),
        "Use memset",
    ),
}

BEYOND_US = {
    "pointer-size": (helpers({"sizeof *m);": "sizeof(int)); // HERE"}), "sizeof(int *)"),
    "nested": (helpers({"return 0;": "int one() { return 1; } // HERE"}), "GCC may take it"),
    "void-main": (helpers({"int main(void) {": "void main() { // HERE"}), "left to chance"),
}
