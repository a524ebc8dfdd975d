"""What the exercises on the trick ask on the screen, and the mistake behind each wrong reply."""

from collections.abc import Mapping, Sequence

from sitegen._puzzles.copperfield.trace import COLOURS
from sitegen._puzzles.exercise import Part
from sitegen._puzzles.model import Answer, Phrase, Trace, colour, phrase, place


def ask(name: str, **values: object) -> Phrase:
    return phrase(f"exercises.copperfield.ask.{name}", **values)


def wrong(name: str, **values: object) -> Phrase:
    return phrase(f"exercises.copperfield.wrong.{name}", **values)


def colour_of(picture: int, n: int) -> Phrase:
    return COLOURS[colour(picture, n)]


def distance(one: int, other: int, n: int) -> int:
    return sum(abs(a - b) for a, b in zip(place(one, n), place(other, n), strict=True))


def pictures(asks: Phrase, right: Sequence[int], mistakes: Mapping[int, Phrase]) -> Part:
    """`mistakes` has a reason for each picture on the board, whether it is chosen or left out."""
    return Part("numbers", asks, right, mistakes, wrong("no-picture"), can_tap=True)


def all_gone(n: int) -> dict[int, Phrase]:
    """The reason for each picture that has no other, in a question about a later turn."""
    return dict.fromkeys(range(1, n * n + 1), wrong("gone"))


def places(trace: Trace, moves: int) -> Part:
    def reason(picture: int) -> Phrase:
        away = distance(1, picture, trace.n)
        if away % 2 != moves % 2:
            return wrong("parity", colour=colour_of(picture, trace.n), moves=moves)
        if away > moves:
            return wrong("too-far", distance=away, moves=moves)
        return wrong("more-near" if away < moves else "more-far", moves=moves)

    return pictures(ask("places"), trace.places(1), {p: reason(p) for p in trace.standing(0)})


def in_reach(picture: int, starts: Sequence[int], n: int) -> Phrase:
    start = min(starts, key=lambda start: distance(start, picture, n))
    return wrong("in-reach", start=start, distance=distance(start, picture, n))


def out_of_reach(too_far: Sequence[int], trace: Trace) -> Part:
    n = trace.n
    mistakes = {p: wrong("other-colour", colour=colour_of(p, n)) for p in trace.standing(0)}
    mistakes |= {picture: in_reach(picture, [1], n) for picture in trace.places(1)}
    mistakes |= dict.fromkeys(too_far, wrong("more-out"))
    return pictures(ask("too-far", colour=colour_of(too_far[0], n)), too_far, mistakes)


def safe(right: Sequence[int], trace: Trace, turn: int) -> Part:
    starts = trace.places(turn - 1)
    mistakes = {picture: in_reach(picture, starts, trace.n) for picture in trace.places(turn)}
    mistakes |= dict.fromkeys(right, wrong("more-safe"))
    return pictures(ask("safe"), right, all_gone(trace.n) | mistakes)


def cut_off(alone: Sequence[int], removed: Sequence[int], n: int) -> Part:
    left = [picture for picture in range(1, n * n + 1) if picture not in removed]
    mistakes = {
        picture: wrong("has-neighbour", neighbour=other)
        for picture in left
        for other in left
        if distance(picture, other, n) == 1
    }
    mistakes |= dict.fromkeys(removed, wrong("is-removed"))
    return pictures(ask("alone"), alone, mistakes | dict.fromkeys(alone, wrong("more-alone")))


def trap(right: int, alone: Sequence[int], moves: int, n: int) -> Part:
    harmless = [picture for picture in alone if picture != right]
    mistakes = {p: wrong("too-far", distance=distance(1, p, n), moves=moves) for p in harmless}
    otherwise = wrong("not-alone", alone=alone)
    return Part("number", ask("trap"), [right], mistakes, otherwise, can_tap=True)


def odd_moves(earlier: Answer, legal: range) -> Part:
    """A K for a turn that removes pictures of the colour on which the finger starts it."""
    mistakes = {moves: wrong("even") for moves in legal if moves % 2 == 0}
    mistakes |= {line[0]: wrong("used") for line in earlier}
    right = [moves for moves in legal if moves not in mistakes]
    otherwise = wrong("range", least=legal[0], most=legal[-1])
    return Part("number", ask("moves", turn=len(earlier) + 1), right, mistakes, otherwise)


def last_removal(removed: Sequence[int], survivor: int, n: int) -> Part:
    mistakes = dict.fromkeys(removed, wrong("more-left")) | {survivor: wrong("under-finger")}
    return pictures(ask("removed"), removed, all_gone(n) | mistakes)


def faulty_turn(right: int, lines: Answer) -> Part:
    mistakes = {turn: wrong("turn-is-safe", moves=lines[turn - 1][0]) for turn in range(1, right)}
    mistakes |= dict.fromkeys(range(right + 1, len(lines) + 1), wrong("turn-is-late"))
    return Part("number", ask("turn"), [right], mistakes, wrong("no-turn", turns=len(lines)))


def hit(turn: int, right: Sequence[int]) -> Part:
    otherwise = wrong("not-removed", turn=turn)
    return Part("number", ask("hit", turn=turn), right, otherwise=otherwise, can_tap=True)


def gap(apart: int, moves: int) -> Part:
    mistakes = dict.fromkeys(range(1, 2 * moves, 2), wrong("odd-gap"))
    too_small, too_large = wrong("gap-small"), wrong("gap-large", moves=moves)
    return Part("number", ask("apart"), [apart], mistakes, too_small, too_large)


def fewest(apart: int) -> Part:
    mistakes = {apart // 2: wrong("first-turn"), 1 + apart: wrong("one-mover")}
    too_few, too_many = wrong("few-turns", apart=apart), wrong("many-turns", apart=apart)
    return Part("number", ask("fewest"), [1 + apart // 2], mistakes, too_few, too_many)
