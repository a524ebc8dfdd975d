n = int(input())
if n == 2:
    print("3 4\n5 2 3")
else:
    layer = [[] for _ in range(n)]
    for r in range(n):
        for c in range(n):
            d = abs(r - 1) + abs(c - 1)
            layer[min(d, n - 1)].append(r * n + c + 1)
    print(n, *layer[n - 1])
    k = (n + 1) | 1  # the first odd number above n
    for d in range(n - 2, 0, -1):
        print(k, *layer[d])
        k += 2
