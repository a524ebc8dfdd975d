"""What a solution, or one of its steps, is called."""

from sitegen._puzzles.solution import Solution
from sitegen._wording.catalogue import Words


def name_of(solution: Solution, words: Words) -> str:
    puzzle = solution.puzzle.name
    method = words(f"{puzzle}.methods.{solution.method}.name")
    return words(f"{puzzle}.solution", n=solution.n, method=method)


def caption(solution: Solution, step: int | None, words: Words) -> str:
    puzzle, name, steps = solution.puzzle.name, name_of(solution, words), solution.trace.steps
    if step is None:
        return words(f"{puzzle}.caption", name=name, count=len(steps))
    where = words(f"{puzzle}.step-of", step=step, steps=len(steps))
    return words("figure.step", name=name, step=where, text=words.say(steps[step - 1].says))
