"""Which figure and scene stand in for a card's artwork."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from cards.faces.colours import Colour
from cards.names import name_key


class Likeness(NamedTuple):
    figure: str
    colour: Colour
    scene: str
    accent: Colour | None = None


def likeness_named(labels: Iterable[str], *groups: str) -> Likeness | None:
    """The first in these groups of the table whose phrase is among the labels' words."""
    words = " ".join(re.findall(r"\w+", name_key(" ".join(labels))))
    entries = (entry for group in groups for entry in likenesses()[group].items())
    return next((likeness for phrase, likeness in entries if f" {phrase} " in f" {words} "), None)


@cache
def likenesses() -> dict[str, dict[str, Likeness]]:
    written = tomllib.loads((files("cards.faces.art") / "likenesses.toml").read_text("utf-8"))
    return {
        group: {
            phrase: Likeness(figure, Colour.of(code), scene, *map(Colour.of, accent))
            for phrase, (figure, code, scene, *accent) in table.items()
        }
        for group, table in written.items()
    }
