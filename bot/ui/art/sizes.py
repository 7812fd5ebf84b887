"""Lists the sizes of card in a hand. They are few, so that each face is drawn only a few times."""

from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int
    strip: int  # how much of a covered card shows

    @property
    def mark_y(self) -> float:
        return 7 + self.strip * 0.38

    @property
    def suit_y(self) -> float:
        return 7 + self.strip * 1.28


LARGE, MEDIUM, SMALL = Size(96, 134, 36), Size(80, 112, 32), Size(66, 92, 28)
HALF_SUIT = Size(76, 104, 34)  # two fans of six fill a row
