"""A puzzle's page of exercises, to answer on the screen or to print as a worksheet and its key."""

import re
from collections import defaultdict

from sitegen._drawing import browser, palette, shapes
from sitegen._drawing.scene import Scene, Tiles, remaining, scene_of
from sitegen._drawing.svg import svg
from sitegen._layout.site import Context, Site
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.exercise import Exercise, Part, Sketch
from sitegen._puzzles.model import Phrase
from sitegen._puzzles.replay import Solution, write_dotted
from sitegen._wording.catalogue import Words

OPERATOR = re.compile(r" ([=+−×÷%≤<]|mod) ")


def worksheet(site: Site, words: Words, puzzle: str) -> Context:
    make_exercises = PUZZLES[puzzle].exercises
    exercises = make_exercises() if make_exercises else []
    tasks = {exercise.name: task_data(exercise, words) for exercise in exercises}
    return {
        "title": words(f"exercises.{puzzle}.title"),
        "description": unbroken(words(f"exercises.{puzzle}.intro")),
        "exercises": [worded(site, words, puzzle, exercise) for exercise in exercises],
        "data": browser.script(TASKS=tasks, RULES=PUZZLES[puzzle].rules[0]),
    }


def worded(site: Site, words: Words, puzzle: str, exercise: Exercise) -> dict[str, object]:
    texts = {
        part: unbroken(words(f"exercises.{puzzle}.{exercise.name}.{part}", **exercise.values))
        for part in ("title", "question", "answer", "reason")
    }
    n = exercise.board.trace.n
    game = f"{puzzle}/design/index.html#n={n}"
    return {
        **texts,
        "anchor": exercise.name,
        "n": n,
        "listing": exercise.listing,
        "working": [words.spell(line) for line in exercise.working],
        "board": picture(drawn(exercise.board), words),
        "solved": picture(drawn(exercise.solved), words),
        "playback": playback_address(site, puzzle, exercise),
        "hands_on": {"address": game, "label": "nav.design"} if exercise.suits_game else None,
    }


def task_data(exercise: Exercise, words: Words) -> dict[str, object]:
    """`scripts/features/exercises/task.ts` describes the same data."""
    scene = drawn(exercise.board)
    return {
        "n": scene.n,
        "numbers": list(scene.numbers),
        "frame": shapes.frame(scene)._asdict(),
        "parts": [part_data(part, words) for part in exercise.parts],
    }


def part_data(part: Part, words: Words) -> dict[str, object]:
    def spelt(phrase: Phrase | None) -> str | None:
        # The script fills in the reader's own number.
        return unbroken(words(phrase.key, **phrase.values, given="{given}")) if phrase else None

    mistakes = defaultdict(list)
    for reply, reason in part.mistakes.items():
        mistakes[spelt(reason)].append(reply)
    return {
        "kind": part.kind,
        "asks": spelt(part.asks),
        "right": list(part.right),
        "mistakes": [{"reason": text, "replies": replies} for text, replies in mistakes.items()],
        "otherwise": spelt(part.otherwise),
        "tooLarge": spelt(part.too_large),
        "canTap": part.can_tap,
        "writes": part.writes,
    }


def unbroken(text: str) -> str:
    """A line does not end in the middle of a formula."""
    return OPERATOR.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)


def drawn(sketch: Sketch) -> Scene:
    trace, step = sketch.trace, sketch.step
    if trace.fills or step is None:
        scene = scene_of(trace, step)
    else:
        scene = remaining(trace, step, sketch.crossed)
    if not sketch.has_arrow:
        scene = scene._replace(move=None, blocked=None)
    if trace.fills:  # on paper, so that a box round an empty cell shows on a dark page too
        empty = [cell for cell, number in enumerate(scene.numbers, start=1) if number is None]
        scene = scene._replace(tiles=[*scene.tiles, Tiles(palette.PAPER, empty)])
    sums = scene.sums if sketch.has_sums else ()
    return scene._replace(
        boxed=sketch.boxed, fingers=sketch.fingers, faulty=sketch.faulty, sums=sums
    )


def picture(scene: Scene, words: Words) -> str:
    """Its label reads the board out, since a question may give its numbers nowhere else."""
    n, empty = scene.n, words("exercises.empty")
    if not any(scene.numbers):
        return svg(scene, label=words("exercises.blank-board", n=n))
    cells = [number or empty for number in scene.numbers]
    rows = (
        words("exercises.row", row=row + 1, cells=cells[row * n : row * n + n]) for row in range(n)
    )
    return svg(scene, label=words("between-sentences").join(rows))


def playback_address(site: Site, puzzle: str, exercise: Exercise) -> str:
    """The check page plays any answer, so it stands in for a solution that the host left out."""
    (source, step), n = exercise.playback, exercise.board.trace.n
    sizes, methods = site.settings.puzzles[puzzle]
    if isinstance(source, Solution) and n in sizes and source.method in methods:
        return f"{source.address}steps/index.html#step-{step}"
    answer = source.answer if isinstance(source, Solution) else source
    return f"{puzzle}/check/index.html#n={n}&answer={write_dotted(answer)}&step={step}"
