"""Sets of pictures as integers, so that one shift moves every possible finger at once.

Bit p stands for picture p.
"""

from collections.abc import Iterable, Iterator


class Board:
    def __init__(self, n: int) -> None:
        self.n = n
        self.everything = (1 << n * n) - 1 << 1
        self._has_left = self.everything ^ self.bits(range(1, n * n + 1, n))
        self._has_right = self._has_left >> 1
        stripe = "10" * n
        light = int("".join(stripe[row % 2 :][:n] for row in range(n))[::-1], 2) << 1
        self.coloured = (light, self.everything ^ light)

    def bits(self, pictures: Iterable[int]) -> int:
        packed = bytearray(self.n**2 // 8 + 1)
        for picture in pictures:
            packed[picture >> 3] |= 1 << (picture & 7)
        return int.from_bytes(packed, "little")

    def beside(self, pictures: int) -> int:
        """Every place one move from any of `pictures`. Mask the result with what is there."""
        sideways = (pictures & self._has_left) >> 1 | (pictures & self._has_right) << 1
        return sideways | pictures << self.n | pictures >> self.n

    def after(self, moves: int, fingers: int, remaining: int) -> int:
        """Where the fingers may be after exactly `moves` moves. None may be stranded."""
        if moves % 2:
            fingers = self.beside(fingers) & remaining
        for _ in range(moves // 2):
            further = self.beside(self.beside(fingers) & remaining) & remaining
            if further == fingers:  # two more moves will never reach anything new
                break
            fingers = further
        return fingers


def pictures_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
