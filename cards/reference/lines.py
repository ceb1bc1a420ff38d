"""A guide's text, line by line, for the page and the sheet."""

from typing import NamedTuple

from cards.pools.resolved import PoolCard
from cards.reference.book import Book, Stretch

_BULLET = "- "


class Line(NamedTuple):
    is_bullet: bool
    stretches: list[Stretch]


def lines_of(book: Book, text: str, about: PoolCard | None = None) -> list[Line]:
    rows: list[list[Stretch]] = [[]]
    for stretch in book.stretches(text, about):
        first, *others = stretch.text.split("\n")
        rows[-1].append(stretch._replace(text=first))
        rows += [[Stretch(other)] for other in others]
    return [
        Line(
            first.text.startswith(_BULLET),
            [first._replace(text=first.text.removeprefix(_BULLET)), *rest],
        )
        for first, *rest in rows
        if rest or first.text.strip()
    ]
