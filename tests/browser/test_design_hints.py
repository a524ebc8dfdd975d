"""The game's hints and remarks, held to the independent rules."""

import random
import re
from functools import cache

import pytest

from support.rules import adjacent, brute_force, walked

FOLLOW_HINTS = """games => games.map(([n, rules, plan]) => {
  let state = ours.after({ n, rules }, plan);
  const { kind } = ours.standingOf(state);
  const [promised, reasons] = [[], []];
  for (let now; (now = ours.standingOf(state)).kind === "open"; ) {
    const hint = ours.hintFor(state, now.playout);
    state = ours.endTurn({ ...state, moves: hint.moves, marked: hint.removed });
    const { text, advice } = ours.remarkOnHint(hint, n);
    promised.push(state.plan.length + Number(advice.match(/\\d+/) ?? 0));
    reasons.push(text);
  }
  return { kind, plan: state.plan, promised, reasons };
})"""


@pytest.fixture
def follow_hints(modules):
    page = modules(
        *(f"puzzles/copperfield/game/{name}" for name in ("state", "standing", "hint", "remarks"))
    )
    return lambda games: page.evaluate(FOLLOW_HINTS, games)


def least_moves(n, rules):
    return n if rules == "sgu" else 2 * n


def sound_start(n, rules, chance):
    """Some turns that break no rule, with the pictures and the fingers that they leave."""
    there, fingers, plan = frozenset(range(1, n * n + 1)), {1}, []
    least = least_moves(n, rules)
    for moves in chance.sample(range(least, least + 12), chance.randint(1, 5)):
        if not all(adjacent(n, finger, there) for finger in fingers):
            break
        fingers = walked(n, fingers, moves, there)
        safe = sorted(there - fingers)
        removed = chance.sample(safe, chance.randint(1, min(len(safe), n)))
        plan.append([moves, *removed])
        there -= set(removed)
    return plan, there, frozenset(fingers)


def subsets(pictures):
    found = [frozenset()]
    for picture in pictures:
        found += [subset | {picture} for subset in found]
    return found[1:]


@cache
def can_be_won(there, fingers):
    """On the 3×3 board, by trying every turn. Any K above 10 does what 9 or 10 does."""
    if len(there) == 1:
        return True
    if not all(adjacent(3, finger, there) for finger in fingers):
        return False
    reaches = {frozenset(walked(3, fingers, moves, there)) for moves in range(3, 11)}
    return any(
        can_be_won(there - removed, reach)
        for reach in reaches
        for removed in subsets(there - reach)
    )


def test_hints_alone_win_in_the_fewest_turns(follow_hints):
    games = [(n, rules, []) for n in range(2, 13) for rules in ("sgu", "neerc")]
    for (n, rules, _), followed in zip(games, follow_hints(games), strict=True):
        fewest = n if n == 2 or (rules == "neerc" and n % 2 == 0) else n - 1
        assert brute_force(n, followed["plan"], rules) == (None, None)
        assert followed["promised"] == [fewest] * fewest


def test_hints_win_from_any_open_position_as_soon_as_they_promise(follow_hints):
    chance = random.Random(11)
    kinds = [(n, rules) for n in (2, 3, 4, 5, 6, 9, 12) for rules in ("sgu", "neerc")] * 20
    games = [(n, rules, sound_start(n, rules, chance)[0]) for n, rules in kinds]
    results = zip(games, follow_hints(games), strict=True)
    followed = [(game, result) for game, result in results if result["kind"] == "open"]
    assert len(followed) > 60
    for (n, rules, _), result in followed:
        assert brute_force(n, result["plan"], rules) == (None, None)
        assert len(result["plan"]) <= min(result["promised"])


def test_each_reason_is_true(follow_hints):
    games = [(n, rules, []) for n in range(2, 8) for rules in ("sgu", "neerc")]
    for (n, _, _), followed in zip(games, follow_hints(games), strict=True):
        there, fingers = set(range(1, n * n + 1)), {1}
        dark = {picture for picture in there if sum(divmod(picture - 1, n)) % 2}
        for (moves, *removed), reason in zip(followed["plan"], followed["reasons"], strict=True):
            fingers = walked(n, fingers, moves, there)
            named = ", ".join(map(str, removed)) if len(removed) <= 8 else f"the {len(removed)} "
            assert reason.startswith(f"Name K = {moves} and remove {named}")
            if near := re.search(r"within (\d+) moves? of picture (\d+)", reason):
                radius, centre = map(int, near.groups())
                region = set().union(*(walked(n, {centre}, k, there) for k in range(radius + 1)))
            elif only := re.search(r"only end on picture (\d+)", reason):
                region = {int(only[1])}
            else:
                region = dark if "on a dark picture, so light" in reason else there - dark
            assert fingers <= region and region.isdisjoint(removed), reason
            there -= set(removed)


def test_a_hint_is_refused_only_where_no_plan_can_win(follow_hints):
    chance = random.Random(3)
    starts = [sound_start(3, "sgu", chance) for _ in range(300)]
    results = follow_hints([(3, "sgu", plan) for plan, _, _ in starts])
    assert {result["kind"] for result in results} == {"open", "split", "lost", "won"}
    for (plan, there, fingers), result in zip(starts, results, strict=True):
        assert can_be_won(there, fingers) == (result["kind"] in ("open", "won")), plan


def test_hints_still_win_when_a_slow_game_has_used_many_values_of_k(follow_hints):
    # One picture a turn, from the far corner inwards, so that the rest stay joined.
    order = sorted(range(1, 145), key=lambda picture: -sum(divmod(picture - 1, 12)))
    unused = {parity: iter(range(12 + parity, 300, 2)) for parity in (0, 1)}
    plan, colour = [], 0
    for picture in order[:-6]:
        wanted = 1 - sum(divmod(picture - 1, 12)) % 2
        plan.append([next(unused[wanted ^ colour]), picture])
        colour = wanted
    [result] = follow_hints([(12, "sgu", plan)])
    assert result["kind"] == "open" and brute_force(12, result["plan"]) == (None, None)


REMARKS = """games => games.map(([n, plan]) => {
  const [moves, ...marked] = plan.at(-1);
  const named = { ...ours.after({ n, rules: "sgu" }, plan.slice(0, -1)), moves, isNamed: true };
  return [named, { ...named, marked }, ours.endTurn({ ...named, marked })].map((state) => {
    const view = ours.viewOf(state, true);
    return { ...ours.remarkOn(view), scene: ours.restingScene(view) };
  });
})"""


def islands_holding(n, fingers, there):
    islands = set()
    for finger in fingers:
        island = {finger}
        while more := walked(n, island, 1, there) - island:
            island |= more
        islands.add(frozenset(island))
    return islands


def test_each_remark_on_a_turn_is_true(modules):
    chance, tones = random.Random(5), set()
    starts = [(n, *sound_start(n, "sgu", chance)) for n in (2, 3, 4, 5, 7) * 40]
    names = "state", "standing", "remarks", "films"
    page = modules(*(f"puzzles/copperfield/game/{name}" for name in names))
    told = page.evaluate(REMARKS, [(n, plan) for n, plan, _, _ in starts])
    for (n, plan, there, fingers), (named, marked, ended) in zip(starts, told, strict=True):
        moves, *removed = plan[-1]
        islands = islands_holding(n, fingers, there)
        assert named["title"] == f"Turn {len(plan)}"
        assert set(named["scene"]["fingers"]) == fingers
        assert marked["scene"]["crossed"] == removed
        said = [int(number) for number in re.findall(r"\d+", named["text"])]
        assert said[0] == moves
        assert len(fingers) == 1 or said[1] == len(fingers)
        assert len(fingers) > 8 or said[-len(fingers) :] == sorted(fingers)
        if len(islands) == 1:
            assert marked["advice"].startswith(f"{len(removed)} picture")
        elif "islands remain" not in marked["advice"]:
            assert f"leaves {len(islands)} islands" in marked["advice"]

        tones.add(ended["tone"])
        if len(there) == 1:
            assert f"ends on picture {min(there)}" in ended["text"]
            assert ("fewest" in ended["title"]) == (len(plan) == max(2, n - 1))
        elif not all(adjacent(n, finger, there) for finger in fingers):
            assert ended["tone"] == "lost"
            finger = ended["scene"]["spectator"]
            assert finger in fingers and not adjacent(n, finger, there)
        elif len(islands) > 1:
            count, one, other = map(int, re.findall(r"\d+", ended["text"]))
            assert count == len(islands) and {one, other} <= fingers
            tiles = ended["scene"]["tiles"]
            assert len({frozenset(tiles[p - 1] for p in island) for island in islands}) >= min(
                count, 4
            )
            assert not any({one, other} <= island for island in islands)
        else:
            assert f"{len(there)} pictures are left" in ended["text"]
    assert tones == {"plain", "warning", "lost", "won"}
