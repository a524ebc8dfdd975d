"""Each exercise on Copperfield's trick, worked out again by the independent rules."""

import re
from itertools import combinations

import pytest

from support.exercises import exercises_in, numbers_in, page_of_exercises
from support.projects import Project
from support.rules import adjacent, brute_force, walked


@pytest.fixture(scope="module")
def trick(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("exercises"))
    return exercises_in(page_of_exercises(project, "copperfield"))


def whole(n):
    return set(range(1, n * n + 1))


def apart(one, other, n):
    """By walking, and not by a formula."""
    return next(k for k in range(2 * n) if other in walked(n, {one}, k, whole(n)))


def walk_ends(it):
    """Where each line of a told walk stops."""
    return [int(re.search(r"(\d+)(\.$| and )", line)[1]) for line in it.working]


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
    assert {apart(1, picture, n) for picture in it.result} == {numbers_in(it.reason)[0]}


def test_what_may_go(trick):
    it = trick["what-may-go"]
    n, (_, first, *gone, _, second) = it.n, it.given
    there = whole(n) - set(gone)
    places = walked(n, walked(n, {1}, first, whole(n)), second, there)
    assert set(it.board.numbers) == there and not it.board.ringed
    assert set(it.result) == it.solved.boxed == there - places and not it.solved.ringed


def test_the_stranded_finger(trick):
    it = trick["stranded"]
    n, (_, moves, *removed) = it.n, it.given
    there, places = whole(n) - set(removed), walked(n, {1}, moves, whole(n))
    alone = sorted(picture for picture in there if not adjacent(n, picture, there))
    (trap,) = places.intersection(alone)
    assert it.board.crossed == set(removed) and places.isdisjoint(removed)
    assert it.result == [*alone, trap] and it.solved.faulty == {trap} and not it.board.faulty
    assert walk_ends(it) == [trap]


def test_the_last_turn(trick):
    it = trick["last-turn"]
    least, most, example, *removed = it.result
    there = set(it.board.numbers)
    assert (least, most) == (it.n, 299) and example not in it.given and example % 2
    for moves in range(least, least + 6):
        places = walked(it.n, it.board.ringed, moves, there)
        assert places == (there - set(removed) if moves % 2 else it.board.ringed)
    assert len(there) == len(removed) + 1 and it.solved.crossed == set(removed)


def test_the_fault_in_a_plan(trick):
    it = trick["find-the-fault"]
    plan = [numbers_in(line) for line in it.listing.splitlines()]
    turn, picture, *mended = it.result
    assert brute_force(it.n, plan) == ("finger-removed", turn)
    assert picture in plan[turn - 1][1:] and walk_ends(it)[turn - 1 :] == [picture]
    assert it.solved.faulty == {picture} <= it.solved.ringed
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
