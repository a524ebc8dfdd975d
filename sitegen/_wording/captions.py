"""What a solution or an attempt, or one of its steps, is called."""

from sitegen._puzzles.replay import Replay, Solution
from sitegen._wording.catalogue import Words


def name_of(replay: Replay, words: Words) -> str:
    puzzle = replay.puzzle.name
    if not isinstance(replay, Solution):
        return words(f"{puzzle}.attempt", n=replay.n)
    method = words(f"{puzzle}.methods.{replay.method}.name")
    return words(f"{puzzle}.solution", n=replay.n, method=method)


def caption(replay: Replay, step: int | None, words: Words) -> str:
    puzzle, name = replay.puzzle.name, name_of(replay, words)
    if step == 0:
        where = words("steps.start")
        return words("figure.step", name=name, step=where, text=opening(replay, words))
    steps = replay.trace.steps
    if step is not None:
        where = words(f"{puzzle}.step-of", step=step, steps=len(steps))
        return words("figure.step", name=name, step=where, text=words.say(steps[step - 1].says))
    fault, praise = replay.review.fault, replay.review.praise
    if isinstance(replay, Solution) and not fault:
        return words(f"{puzzle}.caption", name=name, count=len(steps))
    # The reader sees the board and not the answer's lines, so a fault is placed by its turn.
    text = located(replay, fault.turn, words.say(fault.why), words) if fault else words.say(praise)
    return words("figure.about", name=name, text=text)


def short_caption(replay: Replay, step: int | None, words: Words) -> str:
    """The gist of a step from 1, or of the whole answer."""
    fault, steps = replay.review.fault, replay.trace.steps
    if step is None and not fault:
        is_ours = isinstance(replay, Solution)
        return caption(replay, None, words) if is_ours else words.say(replay.review.praise[:1])
    told = steps[(step or len(steps)) - 1]  # a fault is in the last step
    place = fault.turn if step is None and fault else step
    return located(replay, place, words.say(told.gist or told.says[-1:]), words)


def located(replay: Replay, step: int | None, text: str, words: Words) -> str:
    if step is None:
        return text
    place = words(f"{replay.puzzle.name}.step-name", step=step)
    return words("verdict.located", place=place, text=text)


def opening(replay: Replay, words: Words) -> str:
    """The puzzle's rules, which go with the untouched board."""
    puzzle, n = replay.puzzle, replay.n
    key = "start" if n in puzzle.sizes(n) else "start-other-size"
    return words(f"{puzzle.name}.{key}", n=n, last=n * n, count=n * n)
