"""The puzzles' rules in their plainest form. Shares no code with sitegen."""

from hypothesis import strategies as st


def closed_form(n):
    return [
        [n * ((r + c + 1 + n // 2) % n) + (r + 2 * c + 1) % n + 1 for c in range(n)]
        for r in range(n)
    ]


def sweep(n):
    """A right plan for n ≥ 3: all beyond n moves, then each anti-diagonal back to picture 1."""
    far = [(r * n + c + 1, r + c) for r in range(n) for c in range(n)]
    plan = [[n, *(picture for picture, distance in far if distance > n)]]
    for turn, layer in enumerate(range(n, 0, -1)):
        plan.append([(n + 1 | 1) + 2 * turn, *(p for p, distance in far if distance == layer)])
    return plan


def corridor(n):
    """A first turn, for odd n, that builds walls beyond its reach and leaves one winding way."""
    gaps = {row: n - 1 if row % 4 == 1 else 0 for row in range(1, n, 2)}
    walls = [(row, c) for row, gap in gaps.items() for c in range(n) if c != gap]
    return [n, *(row * n + c + 1 for row, c in walls if row + c > n)]


def adjacent(n, picture, there):
    row, column = divmod(picture - 1, n)
    around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return {r * n + c + 1 for r, c in around if 0 <= r < n and 0 <= c < n} & there


def walked(n, fingers, moves, there):
    for _ in range(moves):
        fingers = {to for picture in fingers for to in adjacent(n, picture, there)}
    return fingers


def brute_force(n, plan, rules="sgu"):
    """(fault, turn), with every move of every walk made one at a time."""
    there, fingers, used = set(range(1, n * n + 1)), {1}, set()
    for turn, (moves, *removed) in enumerate(plan, start=1):
        if not (n <= moves < 300 if rules == "sgu" else 2 * n <= moves <= 10000):
            return "moves-out-of-range", turn
        if moves in used:
            return "moves-repeated", turn
        if not removed:
            return "empty-turn", turn
        if any(not adjacent(n, picture, there) for picture in fingers):
            return "finger-stranded", turn
        if any(not 1 <= picture <= n * n for picture in removed):
            return "no-such-picture", turn
        if len(there.intersection(removed)) < len(removed):
            return "removed-twice", turn
        fingers = walked(n, fingers, moves, there)
        if fingers.intersection(removed):
            return "finger-removed", turn
        used.add(moves)
        there.difference_update(removed)
    return (None if len(there) == 1 else "pictures-left"), None


def assert_real_walk(n, plan, verdict):
    """A spectator could make this walk, and it ends where the verdict says."""
    there, finger = set(range(1, n * n + 1)), 1
    assert len(verdict.walk) == verdict.turn - (verdict.fault == "finger-stranded")
    for touched, (moves, *removed) in zip(verdict.walk, plan, strict=False):
        assert len(touched) == moves + 1 and touched[0] == finger
        for picture in touched[1:]:
            assert picture in adjacent(n, finger, there)
            finger = picture
        there.difference_update(removed)
    assert finger == verdict.picture
    if verdict.fault == "finger-stranded":
        assert finger in there and not adjacent(n, finger, there)
    else:
        assert finger in plan[verdict.turn - 1][1:]


@st.composite
def plans(draw):
    """Mostly safe turns, since wholly random ones nearly all fail at once."""
    n = draw(st.integers(2, 5))
    there, fingers, plan = set(range(1, n * n + 1)), {1}, []
    while len(there) > 1 and len(plan) < 10:
        careless = draw(st.integers(0, 11)) == 11
        moves = n + 2 * len(plan) + draw(st.integers(-3 if careless else 0, 1))
        fingers = walked(n, fingers, moves, there)
        pool = range(n * n + 2) if careless else sorted(there - fingers)
        removed = []
        if pool:
            removed = draw(st.lists(st.sampled_from(pool), min_size=not careless, unique=True))
        plan.append([moves, *removed])
        there -= set(removed)
    return n, plan


def text_of(answer):
    return "".join(" ".join(map(str, line)) + "\n" for line in answer)
