"""A plan told turn by turn, as far as it holds."""

from sitegen._puzzles.copperfield.checker import FEW, Played, Playout
from sitegen._puzzles.model import Phrase, Step, Trace, phrase

COLOURS = (phrase("copperfield.light"), phrase("copperfield.dark"))


def trace(n: int, playout: Playout) -> Trace:
    fault = playout.fault
    legs = iter(fault.walk if fault else ())
    steps, at, left = [], [0] * (n * n), n * n
    for number, turn in enumerate(playout.turns, start=1):
        for picture in turn.removed:
            at[picture - 1] = number
        left -= len(turn.removed)
        says = [where_the_finger_is(turn), what_goes(turn)]
        gist, faulty = [moves_and_removal(turn)], []
        if not fault or fault.turn != number:
            safety, outcome = why_it_is_safe(turn), what_is_left(turn, left)
            says.append(safety)
            # The fault `pictures-left` lists what is left, so its step does not say it too.
            if not (fault and fault.name == "pictures-left" and number == len(playout.turns)):
                says.append(outcome)
            gist.append(outcome if turn.stranded else safety)
            faulty = turn.stranded if left > 1 else []
        steps.append(
            Step(
                says, turn.removed, moves=turn.moves, fingers=turn.fingers,
                leg=next(legs, None), faulty=faulty, gist=gist,
            )
        )  # fmt: skip
    if fault:
        # A fault that came before the finger moved is a step of its own.
        last = Step([]) if (fault.turn or 1) > len(steps) else steps.pop()
        says, faulty = [*last.says, *fault.why], [*(fault.cells or last.faulty)]
        steps.append(last._replace(says=says, faulty=faulty, gist=fault.why[:1]))
    return Trace(n, fills=False, numbers=range(1, n * n + 1), at=at, steps=steps)


def where_the_finger_is(turn: Played) -> Phrase:
    key = "few-places" if turn.few_places else "many-places"
    return phrase(
        f"copperfield.step.{key}",
        moves=turn.moves,
        colour=COLOURS[turn.fingers.colour],
        count=turn.places,
        pictures=turn.few_places,
    )


def what_goes(turn: Played) -> Phrase:
    count = len(turn.removed)
    if count <= FEW:
        return phrase("copperfield.step.remove-few", count=count, pictures=turn.removed)
    first, last = min(turn.removed), max(turn.removed)
    return phrase("copperfield.step.remove-many", count=count, first=first, last=last)


def moves_and_removal(turn: Played) -> Phrase:
    count = len(turn.removed)
    key = "copperfield.step.gist-few" if count <= FEW else "copperfield.step.gist-many"
    return phrase(key, moves=turn.moves, count=count, pictures=turn.removed)


def why_it_is_safe(turn: Played) -> Phrase:
    count, other = len(turn.removed), COLOURS[1 - turn.fingers.colour]
    if not turn.too_far:
        return phrase("copperfield.step.safe-colour", count=count, other=other)
    if turn.too_far == count:
        return phrase("copperfield.step.safe-distance", count=count)
    own = COLOURS[turn.fingers.colour]
    return phrase("copperfield.step.safe-both", colour=own, other=other, count=turn.too_far)


def what_is_left(turn: Played, left: int) -> Phrase:
    if left == 1:
        return phrase("copperfield.step.caught", picture=turn.few_places[0])
    if len(turn.stranded) == 1:
        return phrase("copperfield.step.cut-off", picture=turn.stranded[0])
    if turn.stranded:
        count = len(turn.stranded)
        key = "cut-off-few" if count <= FEW else "cut-off-many"
        return phrase(f"copperfield.step.{key}", count=count, pictures=turn.stranded)
    return phrase("copperfield.step.left", count=left)
