"""The board through all the turns of a plan. Lists are indexed by picture, so 0 is unused."""

from collections import defaultdict
from collections.abc import Iterator

NEVER = 10**9  # later than any turn


class Board:
    def __init__(self, n: int) -> None:
        self.n = n
        self.removed_in = [NEVER] * (n * n + 1)
        from_light = bytes([0, 1]) * n
        rows = from_light[:n], from_light[1 : n + 1]
        self.colours = b"\0" + b"".join(rows[row % 2] for row in range(n))
        # What to add to a picture to get its neighbours, in rising order.
        self.strides: list[tuple[int, ...]] = [()]
        for row in range(n):
            up, down = [-n] if row > 0 else [], [n] if row < n - 1 else []
            inner = [(*up, -1, 1, *down)] * (n - 2)
            self.strides += [(*up, 1, *down), *inner, (*up, -1, *down)]

    def ways(self, picture: int, turn: int) -> Iterator[int]:
        """Where a finger can go from a picture during a turn."""
        for stride in self.strides[picture]:
            if self.removed_in[picture + stride] >= turn:
                yield picture + stride

    def cut_off(self) -> dict[int, list[int]]:
        """The pictures that outlast all their neighbours, by the turn that removes the last."""
        removed_in, found = self.removed_in, defaultdict(list)
        for picture, strides in enumerate(self.strides[1:], start=1):
            own = removed_in[picture]
            for stride in strides:
                if removed_in[picture + stride] >= own:
                    break
            else:
                found[max(removed_in[picture + stride] for stride in strides)].append(picture)
        return found
