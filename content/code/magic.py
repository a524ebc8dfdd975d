n = int(input())
for r in range(n):
    row = []
    for c in range(n):
        a = (r + c + 1 + n // 2) % n
        b = (r + 2 * c + 1) % n
        row.append(n * a + b + 1)
    print(*row)
