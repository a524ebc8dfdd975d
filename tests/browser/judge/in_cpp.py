"""C++ programs as learners write them, each with words that the page must say of it.

HERE marks the line that an error or a warning must point at.
"""

from support.judging import Program

# The statement's four rules, one after another.
BY_THE_RULES = Program(
    "magic",
    "cpp",
    """#include <cstdio>
int a[41][41];
int main() {
  int n;
  scanf("%d", &n);
  int x = 1, y = n / 2 + 1;
  a[x][y] = 1;
  for (int k = 2; k <= n * n; k++) {
    if (x == 1 && y != n) x = n, y++;
    else if (y == n && x != 1) y = 1, x--;
    else if (x == 1 && y == n) x++;
    else if (a[x - 1][y + 1] == 0) x--, y++;
    else x++;
    a[x][y] = k;
  }
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= n; j++) printf("%d ", a[i][j]);
    printf("\\n");
  }
  return 0;
}
""",
)
WITH_STREAMS = Program(
    "magic",
    "cpp",
    """#include <iostream>
using namespace std;
int g[40][40];
int main() {
  int n;
  cin >> n;
  int r = 0, c = n / 2;
  for (int k = 1; k <= n * n; k++) {
    g[r][c] = k;
    int up = (r - 1 + n) % n, next = (c + 1) % n;
    if (g[up][next]) r = (r + 1) % n;
    else r = up, c = next;
  }
  for (r = 0; r < n; r++) {
    for (c = 0; c < n; c++) cout << g[r][c] << " ";
    cout << '\\n';
  }
}
""",
)
FILES = 'freopen("magic.in", "r", stdin); freopen("magic.out", "w", stdout);'


def changing(program):
    def changed(changes):
        result = program
        for old, new in changes.items():
            result = result.changed(old, new)
        return result

    return changed


rules, streams = changing(BY_THE_RULES), changing(WITH_STREAMS)
contest = changing(streams({"iostream": "bits/stdc++.h"}))
GLOBAL_A, GLOBAL_G = "int a[41][41];\n", "int g[40][40];\n"

RIGHT = {
    "old-habits": rules(
        {
            "<cstdio>": "<stdio.h>\n#include <stdlib.h>",
            "int main": "main",
            "int x": "register uint x",
            "return 0;": 'system("pause"); return 256;',
            "int n;": f"#ifndef ONLINE_JUDGE\n{FILES}\n#endif\nlong n;",
            '"%d", &n': '"%ld", &n',
        }
    ),
    "free-names": streams(
        {
            "int g": "int data, count, trunc, gamma, y1, size, map[9][9], g",
            "cin >> n;": 'scanf("%d", &n);'
            "n = max(abs(n), count + data + trunc + gamma + y1 + map[1][1]);"
            'size = string("ab").size();',
        }
    ),
    "contest-template": contest(
        {
            "int g": "#define int long long\nint data, g",
            "int main": "signed main",
            "cin >> n;": f"""{FILES} ios::sync_with_stdio(false); cin.tie(0); cin >> n;
  vector<int> v(n); random_shuffle(v.begin(), v.end()); fill(g[0], g[0] + 1600, 0);
  try {{ n = v.at(0) + __gcd(n, 2 * n); }} catch (...) {{ return 1; }}
  cerr << "n = " << n << endl;""",
        }
    ),
    "local-arrays": rules(
        {
            GLOBAL_A: "",
            "int x": "int a[2000][2000] = {}, b[n][n] = {}, c[n] = {0};\nint x",
            "return 0": "return b[0][n - 1] + c[n - 1]",
        }
    ),
    "deep-recursion": rules(
        {
            "int main": """bool is_odd(int);
bool is_even(int k) { return k == 0 || (is_odd(k - 1) && k > 0); }
bool is_odd(int k) { return k > 0 && is_even(k - 1) && k % 2; }
int main""",
            "return 0": "return !is_even(100000)",
        }
    ),
    "overflowing-hash": rules({"return 0": "int h = n << 30; h = h * 131 + h; return h == 1"}),
    "abs-of-c": rules(
        {"<cstdio>": "<cstdio>\n#include <cmath>", "return 0": "return abs(0.5) > 0"}
    ),
    "gccs-library": streams(
        {
            "<iostream>": "<iostream>\n#include <algorithm>",
            "int main": "struct P { bool operator<(P &) { return 0; }"
            "int operator==(P) { return 0; } } p[2];\nint main",
            "int r = 0": "sort(p, p + 2); unique(p, p + 2); if (rand() != 1804289383) return 1;"
            "srand(-7); for (int i = 0; i < 99; i++) rand(); if (rand() != 1457190043) return 1;\n"
            "int r = 0",
        }
    ),
    "c++17": streams(
        {
            "<iostream>": "<iostream>\n#include <numeric>\n#include <vector>",
            GLOBAL_G: "",
            "int r = 0, c = n / 2;": "vector g(n, vector(n, 0));"
            "auto [r, c] = pair(0, n / gcd(2, 4));",
        }
    ),
    "c++20": streams(
        {"int main": "void show(auto x) { cout << x; }\nint main", "cout << '\\n'": "show('\\n')"}
    ),
    "unflagged-mix": streams({"cout << '\\n'": 'puts("")'}),
}

WRONG = {
    "mirrored": (streams({"(c + 1)": "(c + n - 1)"}), ""),
    "padded": (rules({"%d ": "%4d"}), "one space"),
    "debugging": (rules({"a[x][y] = k;": 'a[x][y] = k; printf("k=%d\\n", k);'}), "standard error"),
    "39-by-39": (
        rules(
            {
                "41][41": "39][39",
                "a[x][y] = k;": "a[x][y] = k; // HERE",
                "a[x - 1][y + 1] == 0": "(k - 1) % n",
            }
        ),
        "Index 39 is outside",
    ),
    "negative-remainder": (
        streams({"(r - 1 + n)": "(r - 1)", "if (g[up][next])": "if (g[up][next]) // HERE\n"}),
        "Index -1 is outside",
    ),
    "short-vector": (
        contest(
            {GLOBAL_G: "", "int r": "vector<vector<int>> g(n);\nint r", "= k;": "= k; // HERE"}
        ),
        "outside a vector",
    ),
    "unset-array": (
        rules(
            {
                GLOBAL_A: "",
                "int x": "int a[n + 2][n + 2], x",
                "a[x - 1][y + 1] == 0": "x + y > 0 && !a[x - 1][y + 1]",
                "else x++;": "else x = x % n + 1;",
            }
        ),
        "start as zeros",
    ),
    "unset-first-row": (
        streams({GLOBAL_G: "", "int r": "int g[n][n] = {0}; // HERE\nint r"}),
        "first row stays unset",
    ),
    "unset-variable": (
        rules({"x = 1, y = n /": "x, y = n /", "a[x][y] = 1;": "a[x][y] = 1; // HERE"}),
        "x may be used before",
    ),
    "no-return": (
        rules({"int main() {": "int go() {} // HERE\nint main() { go();"}),
        "without returning",
    ),
    "division": (
        rules({"return 0;": "int q = n / (n - 3); return q == 7; // HERE"}),
        "divides by 0",
    ),
    "no-ampersand": (rules({"int n;": "int n = 0;", "&n);": "n); // HERE"}), "put & before"),
    "i64d": (
        rules({"int a": "long long a", '"%d ", a[i][j]);': '"%I64d ", a[i][j]); // HERE'}),
        "only on Windows",
    ),
    "unsynced-mix": (
        streams({"cin >>": "ios::sync_with_stdio(0); cin >>", "cout << '\\n'": 'puts("")'}),
        "wrong order",
    ),
    "unsynced-fclose": (
        streams(
            {
                "cin >>": f"{FILES} cin.sync_with_stdio(false); cin >>",
                "  }\n}": "  }\n  fclose(stdout);\n}",
            }
        ),
        "fclose(stdout) loses",
    ),
    "unsynced-input": (
        streams({"cin >> n;": 'ios::sync_with_stdio(0); cin.peek(); n = 1; scanf("%d", &n);'}),
        "",
    ),
    "misnamed-output": (
        rules({"int n;": f"int n; {FILES.replace('magic.out', 'magic.txt')}"}),
        "write magic.out",
    ),
    "no-cstring": (streams({"int n;": "int n; memset(g, 0, sizeof g); // HERE"}), "<cstring>"),
    "no-algorithm": (
        rules(
            {
                "<cstdio>": "<cstdio>\n#include <set>",
                "return 0;": "std::set<int> s; s.count(1);\n"
                "return count(s.begin(), s.end(), 1); // HERE",
            }
        ),
        "<algorithm>",
    ),
    "no-fstream": (streams({"int n;": 'int n; ifstream cin("magic.in"); // HERE'}), "<fstream>"),
    "taken-name": (
        rules({"<cstdio>": "<cstdio>\n#include <math.h>\nint y1; // HERE"}),
        "y1 is already taken",
    ),
    "taken-by-std": (
        streams({"int g": "int rank, g", "cin >> n;": "cin >> rank; // HERE"}),
        "rank is already",
    ),
    "array-parameter": (
        rules({"int main": "void fill(int n, int b[n][n]) {} // HERE\nint main"}),
        "must be constants",
    ),
    "captured-array": (
        rules({"return 0;": "int b[n][n]; // HERE\nauto set = [&]() { b[0][0] = 1; };"}),
        "does not let a lambda",
    ),
    "early-define": (
        rules({"#include": "#define int long long // HERE\n#include", "int main": "signed main"}),
        "Move it below",
    ),
    "dash": (rules({"x++;\n    a": "x = x – -1; // HERE\n    a"}), "“–” is a dash"),
    "full-width": (rules({"return 0;": "return 0； // HERE"}), "“；” is a full-width"),
    "semicolon": (rules({"a[x][y] = 1;": "a[x][y] = 1 // HERE"}), "A semicolon is missing"),
    "void-main": (rules({"int main() {": "void main() { // HERE"}), "Write int main()"),
    "undeclared": (rules({"return 0;": "return m; // HERE"}), "m is not declared"),
}

# Right programs that this page cannot judge.
BEYOND_US = {
    "caught": (rules({"return 0;": "try { throw 1; } catch (int) {} // HERE"}), "cannot catch one"),
    "wide-long": (rules({"return 0;": "return 1ul << (n + 40) == 0; // HERE"}), "long has 32 bits"),
    "long-long-as-ld": (
        rules({"int n;": "long long n;", '%d", &n);': '%ld", &n); // HERE'}),
        "%lld for long long",
    ),
    "order": (rules({"return 0;": "a[x][x++] = 0; // HERE"}), "Split it"),
    "argument-order": (
        rules({"return 0;": 'fprintf(stderr, "%d%d", getchar(), getchar()); // HERE'}),
        "Split it",
    ),
    "unordered": (
        contest(
            {"int r = 0": "unordered_map<int, int> u;\nfor (auto e : u) {} // HERE\nint r = 0"}
        ),
        "use map or set",
    ),
}
