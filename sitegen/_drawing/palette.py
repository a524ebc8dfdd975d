"""Colours. Tiles are pale under dark ink and the rest is mid-tone, to suit any page behind."""

from collections.abc import Sequence

INK = "#1f2430"
PAPER = "#ffffff"
PREVIEW_PAPER = "#faf7f0"
LABEL = "#787d87"
LEGEND = "#666b76"
GRID = "#80858f"
GRID_OPACITY = 0.4
CHESSBOARD = ("#f3ead0", "#cbbb95")
REMOVED = ("#fcd0c6", "#ec9181")  # a light and a dark red, since colour is why a picture may go
ALERT = "#c62f24"
FINGER = "#1b5fc1"
MAY_BE_HERE = "#74a0e8"  # in place of the finger's ring, on a cell too small for one

STOPS = ("#fbe28c", "#f7b56f", "#f08f88", "#c995d3", "#8ca9ea", "#63c7c0")
_SHADES = 64


def blend(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _along_stops(shade: int) -> str:
    position = shade / (_SHADES - 1) * (len(STOPS) - 1)
    stop = min(int(position), len(STOPS) - 2)
    return blend(STOPS[stop], STOPS[stop + 1], position - stop)


def _toned(colour: str, gamma: float) -> str:
    """The same hue, paler for a gamma below 1 and deeper above it."""
    return "#" + bytes(round(255 * (v / 255) ** gamma) for v in bytes.fromhex(colour[1:])).hex()


RAMP = [_along_stops(shade) for shade in range(_SHADES)]
PALE_RAMP = [blend(colour, PAPER, 0.45) for colour in RAMP]

# Neighbouring turns take their colours from different ramps, to stand apart: two ramps up to
# FEW_TURNS, and then five TONES, with half the shades so that all fit a PNG's 256 colours.
FEW_TURNS = 12
TONES = [[_toned(colour, gamma) for colour in RAMP[::2]] for gamma in (1, 0.45, 1.45, 0.72, 0.2)]


def along(ramp: Sequence[str], step: int, steps: int) -> str:
    """Early steps are gold and late ones teal."""
    return ramp[(step - 1) * (len(ramp) - 1) // max(steps - 1, 1)]


def turn_colour(turn: int, turns: int) -> str:
    ramps = [RAMP, PALE_RAMP] if turns <= FEW_TURNS else TONES
    return along(ramps[(turn - 1) % len(ramps)], turn, turns)


def coarser(colour: str, stride: int) -> str:
    """The nearest of every `stride`-th shade of its ramp. Other colours stay."""
    for ramp in RAMP, PALE_RAMP, *TONES:
        if colour in ramp:
            return ramp[min(round(ramp.index(colour) / stride) * stride, len(ramp) - 1)]
    return colour
