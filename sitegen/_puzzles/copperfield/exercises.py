"""Exercises on Copperfield's trick, from the easiest to the hardest."""

from itertools import combinations

from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.copperfield import COPPERFIELD, parts
from sitegen._puzzles.copperfield.checker import fewest_turns, legal_moves
from sitegen._puzzles.copperfield.parts import colour_of, distance
from sitegen._puzzles.exercise import Exercise, Part, Sketch
from sitegen._puzzles.model import Answer, Fault, Trace, colour, phrase, walk_phrases
from sitegen._puzzles.replay import Solution

RULES = COPPERFIELD.rules[0]


def exercises() -> list[Exercise]:
    return [
        where_is_the_finger(Solution(COPPERFIELD, 3, "rings")),
        out_of_reach(Solution(COPPERFIELD, 5, "diagonal")),
        what_may_go(Solution(COPPERFIELD, 4, "diagonal")),
        stranded(n=4, moves=4, removed=[4, 7, 12, 15]),
        last_turn(Solution(COPPERFIELD, 4, "shortest")),
        find_the_fault(Solution(COPPERFIELD, 4, "diagonal")),
        own_plan(Solution(COPPERFIELD, 5, "shortest")),
        two_spectators(Solution(COPPERFIELD, 6, "shortest")),
    ]


def where_is_the_finger(solution: Solution) -> Exercise:
    trace, places = solution.trace, solution.trace.places(1)
    return Exercise(
        "where-is-the-finger",
        {"moves": solution.answer[0][0], "places": places, "colour": colour_of(places[0], trace.n)},
        board=start(trace),
        solved=Sketch(trace, 0, fingers=places),
        playback=(solution, 1),
        parts=[parts.places(trace, solution.answer[0][0])],
    )


def out_of_reach(solution: Solution) -> Exercise:
    n, trace, places = solution.n, solution.trace, solution.trace.places(1)
    same_colour = [p for p in trace.standing(0) if colour(p, n) == colour(places[0], n)]
    too_far = [picture for picture in same_colour if picture not in places]
    return Exercise(
        "out-of-reach",
        {
            "moves": solution.answer[0][0],
            "colour": colour_of(places[0], n),
            "too_far": too_far,
            "needed": min(distance(1, picture, n) for picture in too_far),
        },
        board=start(trace),
        solved=Sketch(trace, 0, boxed=too_far),
        playback=(solution, 1),
        parts=[parts.out_of_reach(too_far, trace)],
    )


def what_may_go(solution: Solution) -> Exercise:
    (first, *gone), (second, *_) = solution.answer[:2]
    trace, places = solution.trace, solution.trace.places(2)
    safe = [picture for picture in trace.standing(1) if picture not in places]
    return Exercise(
        "what-may-go",
        {
            "first": first,
            "gone": gone,
            "second": second,
            "total": first + second,
            "colour": colour_of(places[0], solution.n),
            "safe": safe,
        },
        board=Sketch(trace, 1),
        solved=Sketch(trace, 1, boxed=safe),
        playback=(solution, 2),
        parts=[parts.safe(safe, trace, turn=2)],
    )


def stranded(n: int, moves: int, removed: list[int]) -> Exercise:
    plan = [[moves, *removed]]
    _, trace = refuted(n, plan)
    left, places = trace.standing(1), trace.places(1)
    alone = [picture for picture in left if all(distance(picture, to, n) != 1 for to in left)]
    (trap,) = (picture for picture in alone if picture in places)
    (harmless,) = (picture for picture in alone if picture != trap)
    # The checker speaks of a stranded finger only when there is another turn for it to play.
    plan.append([moves + 1, harmless])
    return Exercise(
        "stranded",
        {
            "moves": moves,
            "removed": removed,
            "alone": alone,
            "trap": trap,
            "harmless": harmless,
            "needed": distance(1, harmless, n),
        },
        board=Sketch(trace, 1, crossed=removed),
        solved=Sketch(trace, 1, crossed=removed, fingers=places, faulty=[trap]),
        playback=(plan, 1),
        parts=[parts.cut_off(alone, removed, n), parts.trap(trap, alone, moves, n)],
        working=walk_phrases(refuted(n, plan)[0].walk),
    )


def last_turn(solution: Solution) -> Exercise:
    *earlier, (moves, *removed) = solution.answer
    turn, legal = len(solution.answer), legal_moves(solution.n, RULES)
    trace = solution.trace
    before, after = trace.places(turn - 1), trace.places(turn)
    return Exercise(
        "last-turn",
        {
            "used": [line[0] for line in earlier],
            "least": legal[0],
            "most": legal[-1],
            "moves": moves,
            "removed": removed,
            "colour": colour_of(before[0], solution.n),
            "survivor": after[0],
        },
        board=Sketch(trace, turn - 1, fingers=before),
        solved=Sketch(trace, turn, fingers=after, crossed=removed),
        playback=(solution, turn),
        parts=[parts.odd_moves(earlier, legal), parts.last_removal(removed, after[0], trace.n)],
    )


def find_the_fault(solution: Solution) -> Exercise:
    """The right removals, with a K that simply counts up."""
    n = solution.n
    plan = [[moves, *line[1:]] for moves, line in enumerate(solution.answer, start=n)]
    fault, trace = refuted(n, plan)
    turn = len(trace.steps)
    places, (moves, *removed) = trace.places(turn), plan[turn - 1]
    return Exercise(
        "find-the-fault",
        {
            "n": n,
            "turn": turn,
            "picture": fault.picture,
            "moves": moves,
            "colour": colour_of(places[0], n),
            "mended": [line[0] for line in solution.answer],
        },
        board=start(trace),
        solved=Sketch(trace, turn, fingers=places, crossed=removed, faulty=fault.cells),
        playback=(plan, turn),
        parts=[
            parts.faulty_turn(turn, plan),
            parts.hit(turn, [picture for picture in removed if picture in places]),
            parts.odd_moves(plan[: turn - 1], legal_moves(n, RULES)),
        ],
        working=walk_phrases(fault.walk),
        listing=write_answer(plan),
    )


def own_plan(solution: Solution) -> Exercise:
    (survivor,) = solution.trace.standing(len(solution.answer))
    return Exercise(
        "own-plan",
        {"n": solution.n, "turns": len(solution.answer), "survivor": survivor},
        board=start(solution.trace),
        solved=Sketch(solution.trace, None, boxed=[survivor]),
        playback=(solution, 1),
        parts=[Part("answer", parts.ask("plan"))],
        working=[
            phrase("exercises.turn", turn=turn, moves=moves, removed=removed)
            for turn, (moves, *removed) in enumerate(solution.answer, start=1)
        ],
        suits_game=True,
    )


def two_spectators(solution: Solution) -> Exercise:
    n, pairs = solution.n, combinations(solution.trace.places(1), 2)
    one, other = max(pairs, key=lambda pair: distance(pair[0], pair[1], n))
    apart = distance(one, other, n)
    return Exercise(
        "two-spectators",
        {
            "n": n,
            "moves": solution.answer[0][0],
            "one": one,
            "other": other,
            "apart": apart,
            "more": apart // 2,
            "fewest": fewest_turns(n, RULES),
        },
        board=start(solution.trace),
        solved=Sketch(solution.trace, 0, fingers=[one, other]),
        playback=(solution, 1),
        parts=[parts.gap(apart, solution.answer[0][0]), parts.fewest(apart)],
    )


def refuted(n: int, plan: Answer) -> tuple[Fault, Trace]:
    review = COPPERFIELD.check(n, plan, RULES)
    assert review.fault and review.trace, "the plan is meant to be wrong"
    return review.fault, review.trace()


def start(trace: Trace) -> Sketch:
    return Sketch(trace, 0, fingers=[1])
