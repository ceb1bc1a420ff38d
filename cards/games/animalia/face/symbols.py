"""Animalia's symbols. Shape alone tells them apart, so they survive a greyscale printer."""

from collections.abc import Iterable

from cards.faces.primitives import INK, Colour, Symbol


def _mark(name: str, icon: str, code: str) -> Symbol:
    return Symbol(name, icon, Colour.of(code), solid=True, captioned=False)


def _payment(name: str, icon: str, code: str) -> Symbol:
    return Symbol(name, icon, Colour.of(code), solid=True, captioned=True)


def _food(name: str, icon: str, code: str) -> Symbol:
    return Symbol(name, icon, Colour.of(code), solid=False, captioned=True)


# It stands before the words "When this is invoked", so it needs no name of its own.
INVOKED = _mark("", "invoked", "30363a")

GAME_SYMBOLS = (
    _payment("Kelp", "kelp", "12776f"),
    _payment("Bush", "spa", "65791a"),
    _payment("Tree", "pine-tree", "2a5f34"),
    _payment("Fungi", "mushroom", "84477f"),
    _mark("Exhaust", "redo", "30363a"),
    _payment("Any", "asterisk", "5f666b"),
    _payment("Animalia", "paw", "7d5430"),
    _payment("Blood", "water", "a52a2f"),
    _payment("Corpse", "skull", "30363a"),
    _payment("Sacrifice Resource", "leaf-off", "7a3b2e"),
    _payment("Sacrifice This", "close-thick", "7a3b2e"),
    _food("Plankton", "plankton", "1d8470"),
    _food("Insect", "bug", "6b7a1c"),
    _food("Baby", "egg", "b5527a"),
    _food("Small", "rodent", "96692c"),
    _food("Giant", "arrow-expand-all", "7b5aa6"),
    _food("Large", "horse-variant", "a8512a"),
    _food("Huge", "elephant", "566070"),
    _food("Aquatic", "waves", "1f6fb2"),
    _food("Bird", "bird", "3f7f99"),
    _food("Paragon", "crown", "a87800"),
    _food("Winged", "butterfly", "9a4fa0"),
)


class Symbols:
    """The game's symbols, and plain ones for the Resources and Yields that a format adds."""

    def __init__(self, resource_types: Iterable[str], yields: Iterable[str]) -> None:
        added = [_payment(name, "leaf", "4d6b4a") for name in resource_types]
        added += [_food(name, "food-drumstick", "6f6558") for name in yields]
        self._by_name = {symbol.name: symbol for symbol in (*added, *GAME_SYMBOLS)}

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Symbol:
        return self._by_name.get(name) or Symbol(name, "circle-outline", INK, False, True)
