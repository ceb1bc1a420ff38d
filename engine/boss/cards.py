"""The Boss game's cards, format and decks. None is a value that nobody knows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

import msgspec

from engine.core.schema import (
    Amount,
    Count,
    DefinitionError,
    Label,
    Record,
    Slug,
    convert,
    known_word,
)

BLOCK = "Block"
FORAGE = "Forage"
HUNT = "Hunt"
STEALTH = "Stealth"
CHARGE = "Charge"
# Three names of one ability.
ESCAPES = ("Breach", "Flight", "Flee")

# Each ability, with a reminder of what it does.
KEYWORDS = {
    BLOCK: "It may step into your empty centre as the enemy's Battle opens, or when it is emptied.",
    FORAGE: "Placing it from your hand draws you 2 cards.",
    HUNT: "In Prepare, rest it to defeat an enemy animal of Endanger Level 2 or less.",
    STEALTH: "In Battle, rest it to take 1 HP from the enemy Boss, guarded or not.",
    CHARGE: "When its attack defeats an animal, the enemy Boss loses 1 HP, guarded or not.",
    **dict.fromkeys(ESCAPES, "When it is defeated or replaced, you may take it back into hand."),
}
# These need an animal zone, so they do nothing on a Boss.
ZONE_KEYWORDS = (BLOCK, FORAGE, *ESCAPES)

ZONES = ("left", "centre", "right")
CENTRE: Final = 1
FORAGE_DRAWS: Final = 2
HUNT_LEVEL: Final = 2
LARGEST_POWER = 999_999

CardType = Literal["animal", "boss"]
Power = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_POWER)]


class Format(Record, frozen=True, kw_only=True, omit_defaults=False):
    """A release's numbers. The rules fix the first four; docs/games/boss.md explains the rest."""

    deck_size: Count = 15
    copy_limit: Count = 3
    hand_size: Count = 5
    endanger_cap: Count = 6
    boss_hp: Count = 6
    reshuffle: bool = False
    first_turn_attack: bool = True


class BossCard(Record, frozen=True, kw_only=True, omit_defaults=False):
    """An animal or a Boss. A Boss without `hp` starts with the format's."""

    slug: Slug
    name: Label
    type: CardType | None = None
    habitat: Label | None = None
    power: Power | None = None
    endanger_level: Amount | None = None
    keywords: tuple[Label, ...] | None = None
    hp: Count | None = None
    free_text: str | None = None
    retired: bool = False


@dataclass(frozen=True)
class Decklist:
    """How many of each card, by slug, the deck holds, and the slug of the Boss beside it."""

    main: Mapping[str, int]
    boss: str


class CardPool:
    """Checked cards by slug. A pool never changes, and any number of games share it."""

    def __init__(self, definitions: Iterable[BossCard], format: Format) -> None:
        self.format = format
        self.definitions: dict[str, BossCard] = {}
        for card in sorted(definitions, key=lambda card: card.slug):
            if card.slug in self.definitions:
                raise DefinitionError(f"{card.slug}.slug", "two cards have this slug.")
            self.definitions[card.slug] = card


def parse_format(raw: object) -> Format:
    return convert(raw, Format, "format")


def parse_definition(raw: object) -> BossCard:
    """Return a checked card with canonical spelling, or raise a DefinitionError."""
    slug = raw.get("slug") if isinstance(raw, dict) else None
    path = slug if isinstance(slug, str) else "card"
    card = convert(raw, BossCard, path)
    if card.type == "animal" and card.hp is not None:
        raise DefinitionError(f"{path}.hp", "only a Boss has HP.")
    if not card.keywords:
        return card
    named = (known_word(word, KEYWORDS, "ability", f"{path}.keywords") for word in card.keywords)
    return msgspec.structs.replace(card, keywords=tuple(dict.fromkeys(named)))


def definition_to_json(card: BossCard) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(card))
    return plain


def missing_values(card: BossCard) -> list[str]:
    """Return the unknown fields that keep the card from being played."""
    needed = ("power",) if card.type == "boss" else ("type", "power", "endanger_level")
    return [field for field in needed if getattr(card, field) is None]


def starting_hp(boss: BossCard, format: Format) -> int:
    return format.boss_hp if boss.hp is None else boss.hp


def rules_text(card: BossCard) -> str:
    """Return a line for each ability, with its reminder. `free_text` is not part of it."""
    return "\n".join(f"{word} ({_reminder(word, card)})" for word in card.keywords or ())


def _reminder(keyword: str, card: BossCard) -> str:
    if card.type == "boss" and keyword in ZONE_KEYWORDS:
        return "It has no effect on a Boss."
    return KEYWORDS[keyword]
