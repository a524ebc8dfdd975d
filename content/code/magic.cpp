#include <cstdio>

int a[41][41];  // global, so it starts as zeros

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int x = 1, y = n / 2 + 1;
    for (int k = 1; k <= n * n; k++) {
        a[x][y] = k;
        int up = (x - 2 + n) % n + 1;
        int right = y % n + 1;
        if (a[up][right]) x++;
        else x = up, y = right;
    }
    for (x = 1; x <= n; x++)
        for (y = 1; y <= n; y++)
            printf("%d%c", a[x][y], y < n ? ' ' : '\n');
}
