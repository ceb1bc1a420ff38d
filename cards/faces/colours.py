from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, code: str) -> "Colour":
        return cls(*(round(byte / 255, 3) for byte in bytes.fromhex(code)))

    def tint(self, whiteness: float) -> "Colour":
        return _mixed(self, 1, whiteness)

    def shade(self, blackness: float) -> "Colour":
        return _mixed(self, 0, blackness)


@lru_cache(maxsize=1024)
def _mixed(colour: Colour, grey: float, share: float) -> Colour:
    return Colour(*(round(part + (grey - part) * share, 3) for part in colour))


WHITE = Colour.of("ffffff")
INK = Colour.of("1c1f21")
GREY = Colour.of("5f666b")
