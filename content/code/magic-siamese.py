n = int(input())
# 0 means empty
a = [[0] * (n + 1) for _ in range(n + 1)]
x = 1  # the row: the top
y = n // 2 + 1  # the column: the middle
a[x][y] = 1
for k in range(2, n * n + 1):
    up = (x - 2 + n) % n + 1  # wraps around
    right = y % n + 1
    if a[up][right] == 0:
        x = up
        y = right
    else:
        x = x + 1  # taken, so go down
    a[x][y] = k
for r in range(1, n + 1):
    print(*a[r][1:])
