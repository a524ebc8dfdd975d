#include <cstdio>

int n;

// One turn: k moves, then remove lo <= r + c <= hi.
void turn(int k, int lo, int hi) {
    printf("%d", k);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (lo <= r + c && r + c <= hi)
                printf(" %d", r * n + c + 1);
    printf("\n");
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    if (n > 2) turn(n, n + 1, 2 * n);
    int k = (n + 1) | 1;  // the first odd number above n
    for (int d = n; d >= 1; d--, k += 2) turn(k, d, d);
}
