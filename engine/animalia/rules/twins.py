"""Copies the parts of a game that change. Cards, pieces and all else that is fixed are shared."""

from typing import TypeVar, cast

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Mutable:
    """The base of the classes that a copy of a game must duplicate."""

    def copied(self, twins: "Twins") -> "Mutable":
        """Return a copy that refers to the twins of the changing things that this refers to."""
        raise NotImplementedError


M = TypeVar("M", bound=Mutable)


class Twins:
    """Makes one copy of each part, however many others refer to it."""

    def __init__(self) -> None:
        self.made: dict[Mutable, Mutable] = {}

    def of(self, original: M) -> M:
        twin = self.made.get(original)
        if twin is None:
            twin = self.made[original] = original.copied(self)
        return cast(M, twin)

    def optional(self, original: M | None) -> M | None:
        return None if original is None else self.of(original)

    def listed(self, originals: list[M]) -> list[M]:
        return [self.of(original) for original in originals]

    def tupled(self, originals: tuple[M, ...]) -> tuple[M, ...]:
        return tuple(self.of(original) for original in originals) if originals else originals
