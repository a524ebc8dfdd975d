n = int(input())

# a turn: K, then what goes
print(n, n * n)

# print the other turns
