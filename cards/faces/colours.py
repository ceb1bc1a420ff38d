from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, code: str) -> "Colour":
        return cls(*(round(byte / 255, 3) for byte in bytes.fromhex(code)))

    def tint(self, whiteness: float) -> "Colour":
        return Colour(*(round(part + (1 - part) * whiteness, 3) for part in self))

    def shade(self, blackness: float) -> "Colour":
        return Colour(*(round(part * (1 - blackness), 3) for part in self))


WHITE = Colour.of("ffffff")
INK = Colour.of("1c1f21")
GREY = Colour.of("5f666b")
