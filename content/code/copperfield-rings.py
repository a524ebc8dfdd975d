n = int(input())
turns = n - n % 2
goal = (n - 1) // 2  # end at (goal, goal)
for t in range(1, turns + 1):
    k = turns + 2 * t - 1  # odd, from n up
    print(k, end="")
    # rows and columns count from 0
    for r in range(n):
        for c in range(n):
            ring = min(r, c, n - 1 - r, n - 1 - c)
            # leave dark corners a way out
            if n % 2 == 0 and r + c == n and r != c:
                ring = ring + 1
            # its turn: light first, then dark
            due = 2 * ring + 1 + (r + c) % 2
            if due == t and (r != goal or c != goal):
                picture = r * n + c + 1
                print("", picture, end="")
    print()
