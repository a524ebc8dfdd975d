"""Each exercise on Copperfield's trick, worked out again by the independent rules."""

import re
from itertools import combinations

import pytest

import sitegen
from support.exercises import SHEETS, numbers_in, rendered
from support.projects import Project
from support.rules import adjacent, brute_force, walked


@pytest.fixture(scope="module", params=SHEETS["copperfield"])
def trick(request, tmp_path_factory):
    return rendered(Project(tmp_path_factory.mktemp("exercises")), "copperfield", request.param)


def shades(pictures, n):
    return {["light", "dark"][sum(divmod(picture - 1, n)) % 2] for picture in pictures}


def shades_in(text):
    return set(re.findall("light|dark", text))


def whole(n):
    return set(range(1, n * n + 1))


def apart(one, other, n):
    """By walking, and not by a formula."""
    return next(k for k in range(2 * n) if other in walked(n, {one}, k, whole(n)))


def walk_ends(it):
    """Where each line of a told walk stops."""
    return [int(re.search(r"(\d+)(\.$| and )", line)[1]) for line in it.working]


def test_each_answer_is_watched_at_the_turn_that_it_is_about(trick):
    later = {
        "what-may-go": 2,
        "last-turn": len(trick["last-turn"].given) + 1,
        "find-the-fault": trick["find-the-fault"].result[0],
    }
    for name, it in trick.items():
        assert it.watched_step == later.get(name, 1)


def test_where_the_finger_is(trick):
    it = trick["where-is-the-finger"]
    places = walked(it.n, {1}, it.given[0], whole(it.n))
    assert set(it.result) == it.solved.ringed == places and it.board.ringed == {1}
    assert it.answer.endswith("dark." if it.given[0] % 2 else "light.")


def test_what_is_out_of_reach(trick):
    it = trick["out-of-reach"]
    n, moves = it.n, it.given[0]
    places = walked(n, {1}, moves, whole(n))
    assert set(it.result) == walked(n, {1}, moves + 2 * n, whole(n)) - places != set()
    assert it.solved.boxed == set(it.result) and not it.solved.ringed
    assert numbers_in(it.reason) == [min(apart(1, picture, n) for picture in it.result), 1, moves]
    assert shades_in(it.question) == shades_in(it.reason) == shades(places, n)


def test_what_may_go(trick):
    it = trick["what-may-go"]
    n, (_, first, *gone, _, second) = it.n, it.given
    there = whole(n) - set(gone)
    places = walked(n, walked(n, {1}, first, whole(n)), second, there)
    assert set(it.board.numbers) == there and not it.board.ringed
    assert set(it.result) == it.solved.boxed == there - places and not it.solved.ringed
    assert numbers_in(it.reason) == [first, second, first + second]
    assert shades_in(it.reason) == shades(places, n)


def test_the_stranded_finger(trick):
    it = trick["stranded"]
    n, (_, moves, *removed) = it.n, it.given
    there, places = whole(n) - set(removed), walked(n, {1}, moves, whole(n))
    alone = sorted(picture for picture in there if not adjacent(n, picture, there))
    (trap,) = places.intersection(alone)
    assert it.board.crossed == set(removed) and places.isdisjoint(removed)
    assert it.result == [*alone, trap] and it.solved.faulty == {trap} and not it.board.faulty
    assert walk_ends(it) == [trap] and it.solved.ringed == places and not it.board.ringed
    (harmless,) = set(alone) - places
    assert numbers_in(it.reason) == [harmless, apart(1, harmless, n), 1]


def test_the_last_turn(trick):
    it = trick["last-turn"]
    least, most, example, *removed = it.result
    there = set(it.board.numbers)
    assert (least, most) == (it.n, 299) and example not in it.given and example % 2
    for moves in range(least, least + 6):
        places = walked(it.n, it.board.ringed, moves, there)
        assert places == (there - set(removed) if moves % 2 else it.board.ringed)
    assert len(there) == len(removed) + 1 and it.solved.crossed == set(removed)
    assert set(numbers_in(it.reason)) == it.solved.ringed == there - set(removed)
    assert shades_in(it.reason) == shades(it.board.ringed, it.n)
    assert it.given == [
        line[0] for line in sitegen.solve("copperfield", it.n, method="shortest")[:-1]
    ]


def test_the_fault_in_a_plan(trick):
    it = trick["find-the-fault"]
    plan = [numbers_in(line) for line in it.listing.splitlines()]
    turn, picture, *mended = it.result
    assert brute_force(it.n, plan) == ("finger-removed", turn)
    assert picture in plan[turn - 1][1:] and walk_ends(it)[turn - 1 :] == [picture]
    assert it.solved.faulty == {picture} <= it.solved.ringed
    moves, *removed = plan[turn - 1]
    assert numbers_in(it.reason) == [moves, turn] and moves % 2 == 0
    assert shades_in(it.reason) == shades(removed, it.n) == shades(it.solved.ringed, it.n)
    assert it.solved.crossed == set(removed)
    repaired = [[moves, *line[1:]] for moves, line in zip(mended, plan, strict=True)]
    assert brute_force(it.n, repaired) == (None, None)


def test_a_plan_of_ones_own(trick):
    it = trick["own-plan"]
    plan = [numbers_in(line)[1:] for line in it.working]
    assert brute_force(it.n, plan) == (None, None) and len(plan) == it.given[-1] == it.n - 1
    assert whole(it.n).difference(*(line[1:] for line in plan)) == set(it.result) == it.solved.boxed


def test_the_two_spectators(trick):
    it = trick["two-spectators"]
    n, (gap, one, other, turns) = it.n, it.result
    places = walked(n, {1}, it.given[-1], whole(n))
    assert gap == apart(one, other, n) == max(apart(*pair, n) for pair in combinations(places, 2))
    assert it.solved.ringed == {one, other} <= places and turns == 1 + gap // 2
    assert numbers_in(it.reason)[-3:] == [gap, 2, gap // 2]
