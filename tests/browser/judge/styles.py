"""Right programs, in the ways that learners write them. `slips.py` plants slips in them."""

from support.judging import Program

LISTS = Program(
    "magic",
    "python",
    """n = int(input())
a = [[0] * n for _ in range(n)]
r, c = 0, n // 2
for k in range(1, n * n + 1):
    a[r][c] = k
    up, right = (r - 1) % n, (c + 1) % n
    if a[up][right]:
        r += 1
    else:
        r, c = up, right
for row in a:
    print(*row)
""",
)

HELPER = Program(
    "magic",
    "python",
    """import sys

def put(grid, i, j, value):
    grid[i][j] = value

def main():
    size = int(sys.stdin.readline())
    g = [[-1 for j in range(size + 2)] for i in range(size + 2)]
    i, j = 1, (size + 1) // 2
    put(g, i, j, 1)
    num = 2
    while num <= size * size:
        if i == 1 and j != size:
            i, j = size, j + 1
        elif j == size and i != 1:
            i, j = i - 1, 1
        elif i == 1 or g[i - 1][j + 1] != -1:
            i = i + 1
        else:
            i, j = i - 1, j + 1
        put(g, i, j, num)
        num += 1
    text = "\\n".join(" ".join(str(v) for v in g[i][1:-1]) for i in range(1, size + 1))
    sys.stdout.write(text + "\\n")

main()
""",
)

DICT = Program(
    "magic",
    "python",
    """n = int(open("magic.in").read())
at = {}
y, x = 0, n // 2
for k in range(1, n * n + 1):
    at[y, x] = k
    y, x = (y + 1, x) if k % n == 0 else ((y - 1) % n, (x + 1) % n)
with open("magic.out", "w") as out:
    for y in range(n):
        print(*(at.get((y, x), 0) for x in range(n)), file=out)
""",
)

FLAT = Program(
    "magic",
    "python",
    """n = int(input())
cells = [0] * (n * n)
r, c = 0, n // 2
for k in range(n * n):
    cells[r * n + c] = k + 1
    if (k + 1) % n:
        r, c = (r - 1) % n, (c + 1) % n
    else:
        r += 1
for r in range(n):
    print(" ".join(map(str, cells[r * n : r * n + n])))
""",
)

APPENDED = Program(
    "magic",
    "python",
    """n = int(input())
square = []
for r in range(n):
    row = []
    for c in range(n):
        row.append(n * ((r + c + 1 + n // 2) % n) + (r + 2 * c + 1) % n + 1)
    square.append(row)
for row in square:
    print(*row)
""",
)

COMPREHENSION = Program(
    "magic",
    "python",
    """import sys
n = int(input())
a = [[n*((i + j + 1 + n//2) % n) + (i + 2 * j + 1) % n + 1 for j in range(n)] for i in range(n)]
sys.stdout.buffer.write("\\n".join(" ".join(map(str, r)) for r in a).encode())
""",
)

OBJECT = Program(
    "magic",
    "python",
    """class Square:
    def __init__(self, n):
        self.cells = [[None] * n for _ in range(n)]
        pos = [0, n // 2]
        for k in range(1, n**2 + 1):
            row = self.cells[pos[0]]
            row[pos[1]] = k
            then = [(pos[0] - 1) % n, (pos[1] + 1) % n]
            if self.cells[then[0]][then[1]] is not None:
                then = [(1 + pos[0]) % n, pos[1]]
            pos[0], pos[1] = then
    def __str__(self):
        return "\\n".join(" ".join(f"{v}" for v in r) for r in self.cells)
print(Square(int(input())))
""",
)

NO_BOARD = Program(
    "magic",
    "python",
    """n = int(input())
for r in range(n):
    for c in range(n):
        run = (r + c + 1 + n // 2) % n
        print(n * run + (r + 2 * c + 1) % n + 1, end=" ")
    print()
""",
)

FOUR_RULES = Program(
    "magic",
    "cpp",
    """#include <bits/stdc++.h>
using namespace std;
int n, a[45][45], x, y;
int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    x = 1, y = n / 2 + 1;
    a[x][y] = 1;
    for (int k = 2; k <= n * n; k++) {
        if (x == 1 && y != n) a[x = n][++y] = k;
        else if (y == n && x != 1) a[--x][y = 1] = k;
        else if (x == 1) a[++x][y] = k;
        else if (!a[x - 1][y + 1]) a[--x][++y] = k;
        else a[x += 1][y] = k;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cout << a[i][j] << ' ';
        cout << '\\n';
    }
}
""",
)

VECTORS = Program(
    "magic",
    "cpp",
    """#include <fstream>
#include <vector>
using namespace std;
struct Spot { int r, c; };
void place(vector<vector<int>> &grid, Spot s, int count) {
    grid[s.r][s.c] = count;
}
int main() {
    ifstream in("magic.in");
    ofstream out("magic.out");
    int n;
    in >> n;
    vector<vector<int>> map(n, vector<int>(n, -1));
    Spot p = {0, n / 2};
    for (int k = 1; k <= n * n; k++) {
        place(map, p, k);
        Spot q = {(p.r + n - 1) % n, (p.c + 1) % n};
        if (map[q.r][q.c] != -1) q = {p.r + 1, p.c};
        p = q;
    }
    for (auto &row : map) {
        for (int v : row) out << v << " ";
        out << "\\n";
    }
}
""",
)

RECURSIVE = Program(
    "magic",
    "cpp",
    """#include <cstdio>
int n;
short m[1600];
void go(int r, int c, int k) {
    if (k > n * n) return;
    m[r * n + c] = k;
    if (k % n == 0) go(r + 1, c, k + 1);
    else go((r + n - 1) % n, (c + 1) % n, k + 1);
}
void write(int v) {
    if (v > 9) write(v / 10);
    putchar('0' + v % 10);
}
int main() {
    scanf("%d", &n);
    go(0, n / 2, 1);
    for (int i = 0; i < n * n; i++) {
        write(m[i]);
        putchar(i % n == n - 1 ? '\\n' : ' ');
    }
}
""",
)

COLUMNS_FIRST = Program(
    "magic",
    "cpp",
    """#include <cstdio>
int main() {
    int n;
    scanf("%d", &n);
    int **m = new int *[n + 1];
    for (int i = 0; i <= n; i++) m[i] = new int[n + 1]();
    for (int k = 1, x = n / 2 + 1, y = 1; k <= n * n; k++) {
        m[x][y] = k;
        if (k % n == 0) y = y % n + 1;
        else x = x % n + 1, y = y == 1 ? n : y - 1;
    }
    for (int j = 1; j <= n; j++, puts(""))
        for (int i = 1; i <= n; i++) printf("%d ", m[i][j]);
}
""",
)

VARIABLE_SIZE = Program(
    "magic",
    "c",
    """#include <stdio.h>
void fill(int n, int b[n][n]) {
    int i = 0, j = n / 2, k = 1;
    while (k <= n * n) {
        b[i][j] = k;
        if (b[(i + n - 1) % n][(j + 1) % n]) i++;
        else i = (i + n - 1) % n, j = (j + 1) % n;
        k++;
    }
}
int main(void) {
    int n;
    scanf("%d", &n);
    int sq[n][n];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) sq[i][j] = 0;
    fill(n, sq);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) printf("%d%c", sq[i][j], j < n - 1 ? ' ' : '\\n');
    return 0;
}
""",
)

SWITCH = Program(
    "magic",
    "c",
    """#include <stdio.h>
int main(int argc, char **argv) {
    static int b[40][40];
    int n;
    scanf("%d", &n);
    for (int k = 1, r = 0, c = n / 2; k <= n * n; k++) {
        b[r][c] = k;
        switch (k % n == 0 ? 0 : c == n - 1 ? 1 : 2) {
        case 1: r--; c = 0; break;
        case 0: r = (r + 1) % n; break;
        default: r = (r + n - 1) % n; c++;
        }
    }
    for (int i = 0; i < n * n; i++) printf("%d%c", b[i / n][i % n], (i + 1) % n ? ' ' : 10);
}
""",
)

MEMBERS = Program(
    "magic",
    "cpp",
    """#include <bits/stdc++.h>
using namespace std;
void wrap(int &at, int n) {
    at = (at + n) % n;
}
struct Pen {
    int r, c;
    map<pair<int, int>, long long> cells;
    void put(int k, int n) {
        cells[{r, c}] = k;
        if (k % n == 0) r++;
        else r--, c++;
        wrap(r, n), wrap(c, n);
    }
};
int main() {
    int n;
    cin >> n;
    Pen pen{0, n / 2};
    for (int k = 1; k <= n * n; k++) pen.put(k, n);
    for (auto cell : pen.cells) cout << cell.second << " \\n"[cell.first.second == n - 1];
}
""",
)

PUSHED = Program(
    "magic",
    "cpp",
    """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<vector<int>> rows;
    for (int r = 0; r < n; r++) {
        vector<int> row;
        for (int c = 0; c < n; c++)
            row.push_back(n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1);
        rows.push_back(row);
    }
    for (auto row : rows) for (int k : row) cout << k << " \\n"[k == row.back()];
}
""",
)

TICKED = Program(
    "magic",
    "python",
    """class Pen:
    def down(self):
        self.r += 1
def main():
    n, pen = int(input()), Pen()
    pen.r, c = 0, n // 2
    seen, square = ([[0] * n for _ in range(n)] for _ in "ab")
    def move():
        nonlocal c
        if seen[pen.r - 1][(c + 1) % n]:
            return pen.down()
        pen.r, c = (pen.r - 1) % n, (c + 1) % n
    for k in range(1, n * n + 1):
        seen[pen.r][c] = 1
        square[pen.r][c] = k
        move()
    for row in square:
        print(*row)
main()
""",
)

POINTERS = Program(
    "magic",
    "c",
    """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, r, c;
    freopen("magic.in", "r", stdin);
    freopen("magic.out", "w", stdout);
    scanf("%d", &n);
    long long **p = malloc(n * sizeof *p);
    for (r = 0; r < n; r++) p[r] = calloc(n, sizeof **p);
    for (r = 0; r < n; r++)
        for (c = 0; c < n; c++)
            p[r][c] = n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1;
    for (r = 0; r < n; r++) {
        for (c = 0; c < n; c++) printf("%lld ", p[r][c]);
        puts("");
    }
    return 0;
}
""",
)

GATHERED = Program(
    "copperfield",
    "python",
    """n = int(input())
def line(d):
    return [r * n + c + 1 for r in range(n) for c in range(n) if d(r + c)]
plan = [[n] + line(lambda s: s > n)] if n > 2 else []
k = n + 1 + n % 2
for d in range(n, 0, -1):
    plan.append([k] + line(lambda s: s == d))
    k += 2
for turn in plan:
    print(*turn)
""",
)

TURNS = Program(
    "copperfield",
    "cpp",
    """#include <iostream>
int main() {
    int n;
    std::cin >> n;
    if (n > 2) {
        std::cout << n;
        for (int p = 0; p < n * n; p++)
            if (p / n + p % n > n) std::cout << " " << p + 1;
        std::cout << std::endl;
    }
    int k = n + 1 + n % 2;
    for (int d = n; d > 0; d--, k += 2) {
        std::cout << k;
        for (int q = 0; q < n * n; q++)
            if (q / n + q % n == d) std::cout << " " << q + 1;
        std::cout << std::endl;
    }
}
""",
)

RINGS = Program(
    "copperfield",
    "c",
    """#include <stdio.h>
int main() {
    int n, k, lo, side, r, c;
    scanf("%d", &n);
    k = n | 1;
    for (lo = 0; 2 * lo + 1 < n; lo++)
        for (side = 0; side < 2; side++, k += 2) {
            printf("%d", k);
            for (r = lo; r < n - lo; r++)
                for (c = lo; c < n - lo; c++) {
                    int edge = r == lo || c == lo || r == n - lo - 1 || c == n - lo - 1;
                    if (edge && (r + c) % 2 == side)
                        printf(" %d", r * n + c + 1);
                }
            printf("\\n");
        }
}
""",
)
