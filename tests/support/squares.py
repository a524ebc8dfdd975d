"""Wrong squares, and what may be said of them. Shares no code with sitegen."""

import random
import re

from support.rules import closed_form

DURER = [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]
PLACE = r"row (\d+), column (\d+)"


def wrong_squares(count):
    chance = random.Random(2015)
    for _ in range(count):
        n = chance.choice([3, 5, 5, 7])
        right = closed_form(n)
        rows = chance.choice([right, right, [row[::-1] for row in right], zip(*right, strict=True)])
        numbers = [number for row in rows for number in row]
        for _ in range(chance.randrange(4)):
            i, j = chance.sample(range(n * n), 2)
            if chance.random() < 0.6:
                numbers[i], numbers[j] = numbers[j], numbers[i]
            else:
                numbers[i] = chance.randint(-1, n * n + 1)
        if chance.random() < 0.2:
            filled = chance.randrange(n * n)
            numbers = [number if number <= filled else 0 for number in numbers]
        rows = [numbers[start : start + n] for start in range(0, n * n, n)]
        if rows != right:
            yield rows


def assert_truthful(rows, judged):
    """Every English caption, arrow and mark agrees with the right square and with the board."""
    n = len(rows)
    own = [None, *(number for row in rows for number in row)]
    right = [None, *(number for row in closed_form(n) for number in row)]

    def cells(pattern, caption):
        return [(int(r) - 1) * n + int(c) for r, c in re.findall(pattern, caption)]

    def moved(cell, down, across):
        row, column = divmod(cell - 1, n)
        return (row + down) % n * n + (column + across) % n + 1

    assert [not at for at in judged["trace"]["at"]] == [number == 0 for number in own[1:]]
    *told, (last, verdict) = zip(judged["trace"]["steps"], judged["captions"], strict=True)
    for number, (step, caption) in enumerate(told, start=1):
        home = right.index(number)
        before = right.index(number - 1) if number > 1 else None
        said_right = cells(rf"(?:goes in|top row:) {PLACE}", caption)
        said_right += cells(rf"{PLACE}, where it belongs", caption)
        assert said_right == ([home] if own[home] == number else []), caption
        assert cells(rf"belongs in {PLACE}", caption) == ([] if said_right else [home]), caption
        assert all(
            own[cell] == number for cell in cells(rf"(?:is|another \d+) in {PLACE}", caption)
        )
        assert ("has no" in caption) == (number not in own)
        assert all(own[cell] != right[cell] for cell in step.get("faulty", ()))
        assert said_right or step["faulty"] == [home]
        if "Rule" in caption:
            assert own[before] == number - 1, caption
        if "up and right" in caption:
            ahead = moved(before, -1, 1)
            assert ("is taken" in caption) == (0 < own[ahead] < number) == (right[ahead] < number)
        if "move" in step:
            assert said_right and step["move"][0] == before and own[before] == number - 1
            assert moved(*step["move"]) == home
        if "blocked" in step:
            assert step["blocked"] == moved(before, -1, 1) and "is taken" in caption

    blamed = [own[cell] != right[cell] for cell in last["faulty"]]
    assert any(blamed) if judged["fault"] == "wrong-sum" else all(blamed)
    for row, column, number in re.findall(rf"{PLACE}, which should hold (\d+)", verdict):
        assert closed_form(n)[int(row) - 1][int(column) - 1] == int(number)
