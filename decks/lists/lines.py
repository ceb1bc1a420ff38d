"""The grammar of one card line, in the dialects that people paste."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from decks.lists.decklist import Names, Zone
from decks.lists.headings import is_maybe_label, zone_of_label

# Bounds the time that the patterns below can take. No card line comes near it.
LONGEST_LINE = 300

COUNT = r"(?P<count>\d+)"
NAME = r"(?P<name>.+?)"
GAP = r"(?:\s*[,;:|=]\s*|\s+[-–—*]\s+|\s+)"
STYLES = {
    "4x Name": re.compile(rf"{COUNT} ?[x×]{GAP}{NAME}", re.I),
    "4 Name": re.compile(rf"[x×]?{COUNT}(?:\.0+)?{GAP}{NAME}", re.I),
    "(4) Name": re.compile(rf"[(\[]{COUNT}x?[)\]] ?{NAME}", re.I),
    "Name x4": re.compile(rf"{NAME}{GAP}[x×] ?{COUNT}", re.I),
    "Name 4x": re.compile(rf"{NAME}{GAP}{COUNT} ?[x×]", re.I),
    "Name (4)": re.compile(
        rf"{NAME} ?[(\[][x×]?{COUNT}(?:x| cop(?:y|ies)| cards?)?[)\]]:?",
        re.I,
    ),
    # A number after a set's code is a collector number.
    "Name 4": re.compile(rf"{NAME}(?<![)\]\s]){GAP}{COUNT}(?:\.0+| cards?| cop(?:y|ies))?"),
}
BARE = "Name"

# Set, foil, categories, label, tags, Forge's set, influence dots and a comment.
TRAILING_NOTE = re.compile(
    r"""\s*(?:
        \( (?!tokens?\)|x?\d+x?\b) [^()]+ \) (?:\ (?:[a-z0-9]+-)?[a-z]?\d+[a-z★†*]?)?
      | \*[a-z]\* | \[[^\[\]]*\] | \^[^^]*\^ | \s\#.* | \|[a-z]\w*(?:\|\w+)? | [●•]+ | //.*
    )$""",
    re.I | re.X,
)
LEADING_SET = re.compile(r"^\[\w*#?\w*\] ")
CATEGORIES = re.compile(r"[\[(]([^\[\]()]+)[\])]")


class CardLine(NamedTuple):
    name: str
    card: str | None
    zone: Zone | None
    copies: int = 1
    style: str = BARE


def parse_card_line(text: str, names: Names) -> CardLine:
    """The first reading that names a card, or else the likeliest one.

    The whole line is tried first, since a card's name may itself begin or end with a number.
    """
    if card := names.identify(text):
        return CardLine(text, card, None)
    readings = [*_counted_readings(text, names), parse_name(text, names)]
    return next((reading for reading in readings if reading.card), readings[0])


def parse_name(text: str, names: Names) -> CardLine:
    """A name, with other programs' notes taken off one at a time until it is a card's."""
    name = text
    for name in _without_notes(text):
        if card := names.identify(name):
            return CardLine(name, card, _noted_zone(text, name))
    return CardLine(name, None, _noted_zone(text, name))


def parse_count(text: str) -> int | None:
    """A count as a cell or an attribute holds it (4, 4x, 4.0, 4E+00), or None."""
    number = text.strip().strip("xX×").strip()
    if not re.fullmatch(r"\d{1,20}(?:[.,]0{1,2}|(?:\.\d{1,20})?[eE][+-]?\d{1,2})?", number):
        return None
    value = Decimal(number.replace(",", "."))
    return int(value) if value == int(value) else None


def _counted_readings(text: str, names: Names) -> Iterator[CardLine]:
    for form in _without_notes(text):
        noted = _noted_zone(text, form)
        for style, pattern in STYLES.items():
            if match := pattern.fullmatch(form):
                found = parse_name(match["name"].strip('" '), names)
                yield found._replace(
                    copies=int(match["count"]), style=style, zone=found.zone or noted
                )


def _without_notes(text: str) -> Iterator[str]:
    yield text
    if (rest := LEADING_SET.sub("", text)) != text and not text[1].isdigit():
        yield (text := rest)
    for _ in range(6):
        rest = TRAILING_NOTE.sub("", text)
        if rest in (text, ""):
            return
        yield (text := rest)


def _noted_zone(text: str, kept: str) -> Zone | None:
    """Archidekt states the pile on the line. Other categories are the owner's own grouping."""
    notes = text[text.find(kept) + len(kept) :]
    labels = [label for group in CATEGORIES.findall(notes) for label in group.split(",")]
    if any("{nodeck}" in label.lower() or is_maybe_label(label) for label in labels):
        return "maybe"
    return "alien" if "alien" in map(zone_of_label, labels) else None
