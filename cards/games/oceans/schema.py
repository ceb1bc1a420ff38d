"""An Oceans card: what its stat line states, and the text from a user's own guide."""

import re
from typing import Literal, TypeAlias

import msgspec

from cards.plugins.game import Values
from engine.core.schema import Amount, Count, DefinitionError, Label, Record, convert, known_word

BASE_SET = "Base game"
# Printed where the card's text says how much. It is a known value, unlike None.
VARIES = "?"
# The same for a spreadsheet, in which a bare question mark means unknown.
VARIES_IN_WORDS = "varies"
ICONS = (
    "Event",
    "Defensive",
    "Can't forage",
    "Can't attack",
    "Left arrow",
    "Right arrow",
    "Left + right arrows",
    "Double left + right arrows",
)
STATS = ("forage", "attack", "defense", "gain")
SCENARIO_RATINGS = ("aggressive", "complex")
DEEP_NUMBERS = ("migrate", "resolution")

# A whole number, or else "?", a multiplier such as "x2" or a modifier such as "+2".
Stat: TypeAlias = Amount | str
_SPECIAL_STAT = re.compile(r"\?|[x+-][0-9]{1,3}")


class OceansCard(Record, frozen=True):
    """An Oceans card. A Deep card lacks `migrate` or `resolution` only if it is unknown."""

    slug: Label
    name: Label
    # Counts from 1, where several cards have one name.
    version: Count | None = None
    # Traits and events are the Deep cards. A scenario that is an event has the Event icon.
    type: Literal["trait", "event", "scenario"] | None = None
    migrate: Amount | None = None
    resolution: Amount | None = None
    forage: Stat | None = None
    attack: Stat | None = None
    defense: Stat | None = None
    gain: Stat | None = None
    aggressive: Count | None = None
    complex: Count | None = None
    icons: tuple[str, ...] = ()
    # For an icon that does not always count: when it does.
    icon_notes: dict[str, Label] = {}
    set: Label | None = None
    free_text: str = ""
    retired: bool = False


class OceansFormat(Record, frozen=True):
    """An empty format, since the guide states no deck sizes or other numbers of play."""


def parse_card(values: Values) -> OceansCard:
    slug = str(values.get("slug", ""))
    card = convert({k: v for k, v in values.items() if v is not None}, OceansCard, slug)
    icons = {icon_named(icon, f"{slug}.icons") for icon in card.icons}
    notes = {icon_named(icon, f"{slug}.icon_notes"): note for icon, note in card.icon_notes.items()}
    return msgspec.structs.replace(
        card,
        icons=tuple(icon for icon in ICONS if icon in icons),
        icon_notes={icon: notes[icon] for icon in ICONS if icon in notes and icon in icons},
        **{name: parse_stat(getattr(card, name), f"{slug}.{name}") for name in STATS},
    )


def parse_stat(value: Stat | None, path: str) -> Stat | None:
    if not isinstance(value, str):
        return value
    text = value.strip().lower().replace("×", "x").replace("−", "-")
    if re.fullmatch("[0-9]{1,3}", text):
        return int(text)
    if text == VARIES_IN_WORDS:
        return VARIES
    if not _SPECIAL_STAT.fullmatch(text):
        raise DefinitionError(path, f"Give a whole number, x2, +2 or “{VARIES_IN_WORDS}”.")
    return text


def stat_line(values: Values) -> list[str]:
    """Return a resolved card's numbers and icons, each in words."""

    def numbers(*names: str) -> list[str]:
        return [f"{n.capitalize()} {values[n]}" for n in names if values[n] is not None]

    notes = values["icon_notes"]
    icons = [f"{icon} ({notes[icon]})" if icon in notes else icon for icon in values["icons"]]
    return [*numbers("migrate"), *icons, *numbers(*STATS, *SCENARIO_RATINGS, "resolution")]


def icon_named(word: str, path: str) -> str:
    return known_word(word.replace("’", "'"), ICONS, "icon", path)
