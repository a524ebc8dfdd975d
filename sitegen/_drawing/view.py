"""What a figure shows of an answer: all of it, one step, or a turn before anything is removed."""

import re
from typing import NamedTuple

from sitegen._drawing.scene import Scene, scene_of, scene_of_moves, with_walk
from sitegen._errors import UsageError
from sitegen._puzzles.model import Phrase, Step, Trace, phrase
from sitegen._puzzles.replay import Replay, Solution, write_dotted
from sitegen._wording.captions import caption, located, name_of, short_caption
from sitegen._wording.catalogue import Words

POSITION = re.compile(r"(?P<step>[-+]?[0-9]{1,99})(?P<moves>-moves)?")


class View(NamedTuple):
    """A still view illustrates a question, so it leaves out whatever would tell the answer."""

    replay: Replay
    step: int | None = None
    before_removal: bool = False
    is_still: bool = False

    @property
    def position(self) -> str | None:
        """As an address spells it: 2, or 2-moves."""
        if self.step is None:
            return None
        return f"{self.step}-moves" if self.before_removal else str(self.step)

    @property
    def is_known_right(self) -> bool:
        return isinstance(self.replay, Solution) and not self.replay.is_slip

    def scene(self) -> Scene:
        trace, step = self.replay.trace, self.step
        scene = (
            scene_of_moves(trace, step) if step and self.before_removal else scene_of(trace, step)
        )
        if not self.is_still:
            return with_walk(scene, trace, step) if step else scene
        if self.before_removal:
            return scene
        if step is None and not (self.is_known_right or trace.fills):
            return scene_of(every_turn(self.replay), None)
        scene = scene._replace(faulty=(), sums=())
        if step and not self.is_known_right:
            # An arrow comes only with a right move, and the fingers tell whether a turn is safe.
            return scene._replace(move=None, blocked=None, fingers=())
        return scene

    def caption(self, words: Words) -> str:
        """One or two short sentences, to stand under the picture."""
        if self.before_removal:
            return located(self.replay, self.step, words.say(self._question()), words)
        if self.is_still or self.step == 0:
            return self._named(words, [])
        return short_caption(self.replay, self.step, words)

    def description(self, words: Words) -> str:
        """All that the picture shows, for a reader who cannot see it."""
        if self.is_still or self.before_removal:
            return self._named(words, self._question())
        return caption(self.replay, self.step, words)

    def _question(self) -> list[Phrase]:
        if not (self.step and self.before_removal):
            return []
        where_the_finger_is = self.replay.trace.steps[self.step - 1].says[0]
        return [where_the_finger_is, phrase("player.what-may-go")]

    def _named(self, words: Words, says: list[Phrase]) -> str:
        puzzle, name = self.replay.puzzle.name, name_of(self.replay, words)
        if self.is_still and not self.is_known_right:  # a slip's name says what is wrong with it
            name = words(f"{puzzle}.attempt", n=self.replay.n)
        if self.step is None:
            return name
        step = words(f"{puzzle}.step-name", step=self.step) if self.step else words("steps.start")
        return words("figure.step", name=name, step=step, text=words.say(says)).strip()

    def data(self) -> dict[str, str]:
        """The attributes from which a script steps through a figure in its place."""
        replay = self.replay
        data = {
            "puzzle": replay.puzzle.name,
            "n": replay.n,
            "method": replay.method if isinstance(replay, Solution) else None,
            "step": self.position,
            "answer": None if self.step is None else write_dotted(replay.answer),
            "rules": replay.rules if replay.rules != replay.puzzle.rules[0] else None,
        }
        given = {f"data-{name}": str(value) for name, value in data.items() if value is not None}
        return {} if self.is_still else given


def every_turn(plan: Replay) -> Trace:
    """A trace of the whole plan. The checker's ends at the fault, and so would give it away."""
    at, steps = dict.fromkeys(plan.trace.numbers, 0), []
    for turn, (_moves, *pictures) in enumerate(plan.answer, start=1):
        removed = [picture for picture in dict.fromkeys(pictures) if at.get(picture) == 0]
        at.update(dict.fromkeys(removed, turn))
        steps.append(Step([], removed))
    return plan.trace._replace(at=list(at.values()), steps=steps)


def view_of(replay: Replay, position: int | str | None, is_still: bool = False) -> View:
    """`position` is a step such as 2 or "2", or "2-moves", or None for the whole answer."""
    if not isinstance(position, str):
        replay.require_step(position)
        return View(replay, position, is_still=is_still)
    found = POSITION.fullmatch(position)
    if not found:
        raise UsageError(f"a step is a whole number, or looks like 2-moves, not {position!r:.40}")
    step, before_removal = int(found["step"]), bool(found["moves"])
    replay.require_step(step)
    if before_removal and not (step and replay.trace.steps[step - 1].fingers):
        raise UsageError(f"no finger moves in step {step} of {replay}; leave out -moves")
    return View(replay, step, before_removal, is_still)
