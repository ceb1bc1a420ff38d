"""What an Oceans face says. Every symbol has its words beside it."""

import re

from cards.faces.colours import GREY, Colour
from cards.faces.flow import Paragraph
from cards.faces.fonts import Font
from cards.faces.pieces import Badge, Blank, Piece, Words
from cards.faces.symbols import Symbol
from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.schema import DEEP_NUMBERS, SCENARIO_RATINGS, STATS, OceansCard

_LOOKS = {
    "Migrate": ("swap-vertical-bold", "1f6fb2"),
    "Forage": ("fish", "2a7040"),
    "Attack": ("sword", "a52a2f"),
    "Defense": ("shield", "8a5a12"),
    "Gain": ("plus-thick", "1f5c8c"),
    "Aggressive": ("fire", "a52a2f"),
    "Complex": ("puzzle", "57307e"),
    "Resolution": ("sort-numeric-ascending", "566070"),
    "Event": ("lightning-bolt", "8a5a12"),
    "Defensive": ("shield-half-full", "8a5a12"),
    "Can't forage": ("fish-off", "2a7040"),
    "Can't attack": ("cancel", "a52a2f"),
    "Left arrow": ("arrow-left-bold", "566070"),
    "Right arrow": ("arrow-right-bold", "566070"),
    "Left + right arrows": ("arrow-left-right-bold", "566070"),
    "Double left + right arrows": ("arrow-expand-horizontal", "566070"),
}
_BRACKETED = re.compile(r"\[([^\[\]]{1,30})\]")
# Such as "Attack", "Forage 5" or "+2 Attack".
_TOKEN = re.compile(r"(?:[+\-−x]?\d+ )?(?P<name>.+?)(?: [+\-−x]?\d+)?")
_SPACE = Words(" ")


def symbol(name: str, caption: str = "") -> Symbol:
    icon, code = _LOOKS[name]
    return Symbol(caption or name, icon, Colour.of(code), solid=False, captioned=True)


def numbers(card: OceansCard) -> list[tuple[Symbol, str]]:
    """A number that every Deep card has is empty where it is unknown."""
    first, last = DEEP_NUMBERS
    values = {field: getattr(card, field) for field in (first, *STATS, *SCENARIO_RATINGS, last)}
    return [
        (symbol(OCEANS.field_labels[field]), "" if value is None else str(value))
        for field, value in values.items()
        if value is not None or (field in DEEP_NUMBERS and card.type != "scenario")
    ]


def type_line(card: OceansCard) -> Paragraph:
    kind = OCEANS.type_line({"type": card.type, "version": card.version})
    origin: list[Piece] = [Words(card.set)] if card.set else [Words("Set", colour=GREY), Blank(6)]
    return [Words(kind, Font.BOLD), Words(" · ", colour=GREY), *origin]


def icon_line(card: OceansCard) -> Paragraph:
    line: list[Piece] = []
    for icon in card.icons:
        note = [Words(f"({card.icon_notes[icon]}) ")] if icon in card.icon_notes else []
        line += [Badge(symbol(icon)), _SPACE, *note]
    return line


def rules(card: OceansCard, text: str) -> list[Paragraph]:
    paragraphs = [_with_symbols(line) for line in text.splitlines() if line.strip()]
    return [*paragraphs, *[[Words("Retired.", Font.BOLD)]] * card.retired]


def _with_symbols(line: str) -> Paragraph:
    """Brackets that hold no symbol of the game stay as they were typed."""
    pieces: list[Piece] = []
    end = 0
    for match in _BRACKETED.finditer(line):
        token = _TOKEN.fullmatch(match[1].replace("’", "'"))
        if token and token["name"] in _LOOKS:
            pieces += [Words(line[end : match.start()]), Badge(symbol(token["name"], match[1]))]
            end = match.end()
    return [*pieces, Words(line[end:])]
