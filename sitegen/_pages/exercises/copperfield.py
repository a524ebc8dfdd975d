"""Exercises on Copperfield's trick, from the easiest to the hardest."""

from collections.abc import Sequence
from itertools import combinations

from sitegen._drawing import palette
from sitegen._drawing.scene import Scene, chequered, scene_of
from sitegen._pages.exercises.model import Exercise, Playback
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.copperfield import COPPERFIELD
from sitegen._puzzles.copperfield.rules import fewest_turns, legal_moves
from sitegen._puzzles.copperfield.trace import COLOURS
from sitegen._puzzles.model import Answer, Fault, Phrase, Trace, colour, phrase, place
from sitegen._puzzles.solution import Solution
from sitegen._wording.verdicts import walk_phrases

RULES = COPPERFIELD.rules[0]


def exercises() -> list[Exercise]:
    return [
        first_turn("where-is-the-finger", Solution(COPPERFIELD, 3, "rings")),
        first_turn("out-of-reach", Solution(COPPERFIELD, 5, "diagonal")),
        what_may_go(Solution(COPPERFIELD, 4, "diagonal")),
        stranded(n=4, moves=4, removed=[4, 7, 12, 15]),
        last_turn(Solution(COPPERFIELD, 4, "shortest")),
        find_the_fault(Solution(COPPERFIELD, 4, "diagonal")),
        own_plan(Solution(COPPERFIELD, 5, "shortest")),
        two_spectators(Solution(COPPERFIELD, 6, "shortest")),
    ]


def first_turn(name: str, solution: Solution) -> Exercise:
    n, moved = solution.n, after_moves(solution.trace, 1)
    side = colour(moved.fingers[0], n)
    too_far = [p for p in still_there(moved) if colour(p, n) == side and p not in moved.fingers]
    return Exercise(
        name,
        {
            "moves": solution.answer[0][0],
            "places": list(moved.fingers),
            "colour": COLOURS[side],
            "too_far": too_far,
            "needed": min((distance(1, picture, n) for picture in too_far), default=0),
        },
        board=scene_of(solution.trace, 0),
        solved=moved,
        playback=Playback(solution, 1),
    )


def what_may_go(solution: Solution) -> Exercise:
    (first, *gone), (second, *_) = solution.answer[:2]
    moved = after_moves(solution.trace, 2)
    return Exercise(
        "what-may-go",
        {
            "first": first,
            "gone": gone,
            "second": second,
            "total": first + second,
            "colour": colour_of(moved.fingers, solution.n),
            "safe": [picture for picture in still_there(moved) if picture not in moved.fingers],
        },
        board=moved._replace(fingers=()),
        solved=moved,
        playback=Playback(solution, 2),
    )


def stranded(n: int, moves: int, removed: list[int]) -> Exercise:
    plan = [[moves, *removed]]
    scene = scene_of(judged(n, plan)[1], 1)._replace(faulty=())
    left = [picture for picture in still_there(scene) if picture not in removed]
    alone = [picture for picture in left if all(distance(picture, to, n) != 1 for to in left)]
    (trap,) = (picture for picture in alone if picture in scene.fingers)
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
        board=scene._replace(fingers=()),
        solved=scene._replace(faulty=[trap]),
        playback=Playback(plan, 1),
        working=list(walk_phrases(judged(n, plan)[0].walk or [])),
    )


def last_turn(solution: Solution) -> Exercise:
    *earlier, (moves, *removed) = solution.answer
    turn, legal = len(solution.answer), legal_moves(solution.n, RULES)
    before, solved = scene_of(solution.trace, turn - 1).fingers, scene_of(solution.trace, turn)
    return Exercise(
        "last-turn",
        {
            "used": [line[0] for line in earlier],
            "least": legal[0],
            "most": legal[-1],
            "moves": moves,
            "removed": removed,
            "colour": colour_of(before, solution.n),
            "survivor": solved.fingers[0],
        },
        board=after_moves(solution.trace, turn)._replace(fingers=before),
        solved=solved,
        playback=Playback(solution, turn),
    )


def find_the_fault(solution: Solution) -> Exercise:
    """The right removals, with a K that simply counts up."""
    n = solution.n
    plan = [[moves, *line[1:]] for moves, line in enumerate(solution.answer, start=n)]
    fault, trace = judged(n, plan)
    turn = len(trace.steps)
    solved = scene_of(trace, turn)
    return Exercise(
        "find-the-fault",
        {
            "n": n,
            "turn": turn,
            "picture": fault.picture,
            "moves": plan[turn - 1][0],
            "colour": colour_of(solved.fingers, n),
            "mended": [line[0] for line in solution.answer],
        },
        board=scene_of(trace, 0),
        solved=solved,
        playback=Playback(plan, turn),
        working=list(walk_phrases(fault.walk or [])),
        listing=write_answer(plan),
    )


def own_plan(solution: Solution) -> Exercise:
    solved = scene_of(solution.trace, None)
    return Exercise(
        "own-plan",
        {"n": solution.n, "turns": len(solution.answer), "survivor": solved.boxed[0]},
        board=scene_of(solution.trace, 0),
        solved=solved,
        playback=Playback(solution, 1),
        working=[
            phrase("exercises.turn", turn=turn, moves=moves, removed=removed)
            for turn, (moves, *removed) in enumerate(solution.answer, start=1)
        ],
        hands_on="design",
    )


def two_spectators(solution: Solution) -> Exercise:
    n, moved = solution.n, after_moves(solution.trace, 1)
    one, other = max(combinations(moved.fingers, 2), key=lambda pair: distance(pair[0], pair[1], n))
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
        board=scene_of(solution.trace, 0),
        solved=moved._replace(fingers=[one, other]),
        playback=Playback(solution, 1),
    )


def judged(n: int, plan: Answer) -> tuple[Fault, Trace]:
    review = COPPERFIELD.check(n, plan, RULES)
    assert review.fault and review.trace, "the plan is meant to be wrong"
    return review.fault, review.trace()


def after_moves(trace: Trace, turn: int) -> Scene:
    """A turn in which the finger has moved, and nothing has gone yet."""
    scene = scene_of(trace, turn)
    tiles = chequered(still_there(scene), trace.n, palette.CHESSBOARD)
    return scene._replace(tiles=tiles, crossed=())


def still_there(scene: Scene) -> list[int]:
    return [picture for picture in scene.numbers if picture]


def colour_of(places: Sequence[int], n: int) -> Phrase:
    return COLOURS[colour(places[0], n)]


def distance(one: int, other: int, n: int) -> int:
    return sum(abs(a - b) for a, b in zip(place(one, n), place(other, n), strict=True))
