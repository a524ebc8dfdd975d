n = int(input())
k = n  # the number of moves
turns = n + 1
if n == 2:  # nothing is out of reach
    k = 3
    turns = 2
for t in range(1, turns + 1):
    if t > 1:
        k = k + 1 + k % 2  # the next odd number
    edge = turns + 1 - t  # the layer to go
    print(k, end="")
    # rows and columns count from 0
    for r in range(n):
        for c in range(n):
            d = r + c  # moves from picture 1
            # turn 1 takes all beyond it too
            if d == edge or (t == 1 and d > edge):
                picture = r * n + c + 1
                print("", picture, end="")
    print()
