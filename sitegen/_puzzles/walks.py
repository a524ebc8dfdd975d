"""A losing walk told in a few phrases, with the middle of a long one left out."""

from collections.abc import Sequence

from sitegen._puzzles.model import Leg, Phrase, phrase

TOLD_TURNS = 5
TOLD_PICTURES = 9


def walk_phrases(walk: Sequence[Leg]) -> list[Phrase]:
    told = [leg_phrase(turn, leg) for turn, leg in enumerate(walk, start=1)]
    if len(told) > TOLD_TURNS:
        told[2:-2] = [phrase("walk.skipped", first=3, last=len(walk) - 2)]
    return told


def leg_phrase(turn: int, leg: Leg) -> Phrase:
    route = [str(picture) for picture in leg.route]
    if len(route) > TOLD_PICTURES:
        route[4:-4] = ["…"]
    going = "go-and-rock" if leg.spare_moves else "go"
    return phrase(
        "walk.rock" if len(route) == 1 else f"walk.{going}",
        turn=turn,
        moves=leg.moves,
        route=" → ".join(route),
        end=leg.route[-1],
        beside=leg.beside,
        spare=leg.spare_moves,
    )
