"""Colours. Tiles are pale under dark ink and the rest is mid-tone, to suit any page behind."""

INK = "#1f2430"
PAPER = "#ffffff"
LABEL = "#787d87"
GRID = "#80858f"
GRID_OPACITY = 0.4
CHESSBOARD = ("#f3ead0", "#cbbb95")
REMOVED = ("#fcd0c6", "#ec9181")  # light and dark still, since that is why they may go
ALERT = "#c62f24"
FINGER = "#1b5fc1"

STOPS = ("#fbe28c", "#f7b56f", "#f08f88", "#c995d3", "#8ca9ea", "#63c7c0")
_SHADES = 64


def blend(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _along_stops(shade: int) -> str:
    position = shade / (_SHADES - 1) * (len(STOPS) - 1)
    stop = min(int(position), len(STOPS) - 2)
    return blend(STOPS[stop], STOPS[stop + 1], position - stop)


RAMP = [_along_stops(shade) for shade in range(_SHADES)]
PALE_RAMP = [blend(colour, PAPER, 0.45) for colour in RAMP]


def step_colour(step: int, steps: int, *, striped: bool) -> str:
    """Early steps are gold and late ones teal. Stripes tell neighbouring turns apart."""
    ramp = PALE_RAMP if striped and step % 2 == 0 else RAMP
    return ramp[(step - 1) * (_SHADES - 1) // max(steps - 1, 1)]


def coarser(colour: str, stride: int) -> str:
    """The nearest of every `stride`-th shade of its ramp. Other colours stay."""
    for ramp in RAMP, PALE_RAMP:
        if colour in ramp:
            return ramp[min(round(ramp.index(colour) / stride) * stride, _SHADES - 1)]
    return colour
