n = int(input())
a = [[0] * n for _ in range(n)]

# put 1 to n*n into a

for row in a:
    print(*row)
