"""A checker's review put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sitegen._limits import LONGEST_WALK
from sitegen._puzzles.model import Leg, Review, walk_phrases
from sitegen._wording.catalogue import Words


@dataclass(frozen=True)
class Verdict:
    """What `sitegen.check` found. Fields that do not apply are None."""

    accepted: bool
    message: str
    fault: str | None = None
    line: int | None = None
    turn: int | None = None
    picture: int | None = None
    _legs: Sequence[Leg] = field(default=(), repr=False, compare=False)
    _notes: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)

    @property
    def walk(self) -> list[list[int]] | None:
        """For the two `finger-` faults: the K + 1 pictures that the finger touches in each turn."""
        return [leg.touched() for leg in self._legs] or None

    def as_dict(self, *, walk: bool = True) -> dict[str, object]:
        """The object that `sitegen check --json` prints, with or without its walk."""
        names = "accepted", "fault", "message", "line", "turn", "picture"
        fields = {name: getattr(self, name) for name in names}
        if walk:
            fields["walk"] = self.walk
        if walk or self.accepted:
            fields.update(self._notes)
        return {name: value for name, value in fields.items() if value is not None}


def verdict_of(review: Review, words: Words) -> Verdict:
    fault = review.fault
    if fault is None:
        return Verdict(True, words.say(review.praise), _notes=dict(review.facts))
    message = words.say(fault.why)
    if fault.line is not None:
        key = "verdict.turn" if fault.turn else "verdict.line"
        place = words(key, line=fault.line, turn=fault.turn)
        message = words("verdict.located", place=place, text=message)
    verdict = Verdict(False, message, fault.name, fault.line, fault.turn, fault.picture)
    length = sum(leg.moves + 1 for leg in fault.walk)
    if length > LONGEST_WALK:
        why = words("walk.omitted", length=length, limit=LONGEST_WALK)
        return replace(verdict, _notes={"walk_omitted": why})
    return replace(verdict, _legs=fault.walk)


def tell_walk(review: Review, words: Words) -> list[str]:
    """The losing walk in a few lines, if there is one."""
    return [words.spell(line) for line in walk_phrases(review.fault.walk if review.fault else ())]
