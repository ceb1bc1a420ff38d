"""Writes a deck as a saved object of Tabletop Simulator: its piles, and their sheets of cards."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from cards.faces.face import face_of
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard
from decks.library.loading import LoadedDeck
from decks.lists.recorder import one_line
from decks.lists.writer import in_order
from decks.online.interface import ONLINE_TABLES, Pile, card_text
from decks.online.pictures import SHEET_SLOTS, Picture, keep
from decks.online.reach import PictureHost
from engine.core.errors import InputError


def piles_of(deck: LoadedDeck) -> list[Pile]:
    deck.require_readable()
    listed: dict[str, Counter[str]] = defaultdict(Counter)
    for line in in_order(deck.decklist, deck.release.pool):
        if line.card and line.zone != "maybe":
            # A token in a list makes the deck illegal, but whoever lists one wants it.
            listed["token" if line.card.is_token else line.zone][line.card.slug] += line.copies
    if not listed:
        raise InputError("empty_deck", f"{deck.name} has no cards to put on a table.")
    piles = ONLINE_TABLES.of(deck.release.pool.game).piles(deck, listed)
    cards, limit = sum(pile.size for pile in piles), settings.LIMITS.table_cards
    if cards > limit:
        message = f"That is {cards:,} cards, and a saved object can have at most {limit:,}."
        raise InputError("too_many_cards_for_table", message, limit=limit)
    return [pile for pile in piles if pile.copies]


# Past this, a deck would fetch mostly cards that it lacks, so each card is a sheet of its own.
MOST_SHEETS_A_PILE = 6
# Clear of the low numbers that other programs use.
_NUMBERS = range(1_000, 100_000)


@dataclass(frozen=True)
class Sheet:
    number: int
    faces: Picture
    back: Picture


@dataclass(frozen=True)
class Slot:
    sheet: Sheet
    index: int

    @property
    def card_id(self) -> int:
        return self.sheet.number * 100 + self.index


def slots_of(release: OpenRelease) -> dict[str, Slot]:
    """Return where each card is on Tabletop Simulator's sheets, by slug.

    Zoo cards, Aliens, tokens and the Deckend never share a sheet.
    """
    slots: dict[str, Slot] = {}
    taken: set[int] = set()
    for cards in _sheetfuls(release):
        faces = Picture.of_cards(release, cards)
        back = Picture.of_back(face_of(release, cards[0]).back)
        sheet = Sheet(_free_number(faces, taken), faces, back)
        slots |= {card.slug: Slot(sheet, index) for index, card in enumerate(cards)}
    return slots


def _sheetfuls(release: OpenRelease) -> Iterator[list[PoolCard]]:
    piles: dict[tuple[str, bool], list[PoolCard]] = defaultdict(list)
    for card in release.pool.cards.values():
        piles[face_of(release, card).back.name, card.is_token].append(card)
    for cards in piles.values():
        size = SHEET_SLOTS if len(cards) <= MOST_SHEETS_A_PILE * SHEET_SLOTS else 1
        yield from (cards[start : start + size] for start in range(0, len(cards), size))


def _free_number(faces: Picture, taken: set[int]) -> int:
    """Number a sheet by its picture, so that two players' files agree on what a number means."""
    number = _NUMBERS[int(faces.digest, 16) % len(_NUMBERS)]
    while number in taken:
        number += 1
    taken.add(number)
    return number


Object = dict[str, Any]

# A card is about 2.2 of the table's units wide.
_PILE_SPACING = 3.0
# Names and descriptions are read as BBCode, where [b] means bold and [ff0000] red.
_BBCODE = re.compile(r"\[(/?(?:[bciust]|su[bp]|url[^\]]*)|-|(?:[0-9a-f]{2}){1,4})\]", re.I)


def write_saved_object(deck: LoadedDeck, host: PictureHost) -> str:
    piles, slots = piles_of(deck), slots_of(deck.release)
    # All of the release's, so that which addresses answer tells nothing of this deck.
    keep(deck.release, {p for slot in slots.values() for p in (slot.sheet.faces, slot.sheet.back)})
    objects = _SavedObject(deck, host, slots)
    saved = {
        "SaveName": _without_bbcode(one_line(deck.name)),
        "Note": _without_bbcode(" ".join(filter(None, [host.explanation, host.warning]))),
        "ObjectStates": [objects.pile(pile, place) for place, pile in enumerate(piles)],
    }
    return json.dumps(saved, indent=2, ensure_ascii=False) + "\n"


class _SavedObject:
    def __init__(self, deck: LoadedDeck, host: PictureHost, slots: Mapping[str, Slot]) -> None:
        self._deck, self._host, self._slots = deck, host, slots

    def pile(self, pile: Pile, place: int) -> Object:
        """Return a pile as a deck object, or as a card: the game has no deck of one card."""
        position = _transform(place * _PILE_SPACING, pile.is_face_up)
        distinct = {slug: self._card(slug, position) for slug in pile.copies}
        cards = [distinct[slug] for slug in pile.copies.elements()]
        if len(cards) == 1:
            return cards[0]
        return {
            "Name": "Deck",
            "Transform": position,
            "Nickname": _without_bbcode(f"{one_line(self._deck.name)}: {pile.name}"),
            "Description": _without_bbcode(self._about_the_deck()),
            "HideWhenFaceDown": True,
            "Hands": False,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": self._sheets(pile.copies),
            "ContainedObjects": cards,
        }

    def _about_the_deck(self) -> str:
        """Describe the deck.

        The whole table can read this, so it names no card and repeats no comment.
        """
        deck = self._deck
        lines = [f"Release {deck.release.name}."]
        if deck.starter and deck.starter.shipped:
            kind = deck.release.pool.game.stand_in_deck
            lines.append(f"A model-made {kind}, not the game's own list.")
        if not deck.verdict.legal:
            lines.append("Not a legal deck.")
        return "\n".join(lines)

    def _card(self, slug: str, position: Object) -> Object:
        card = self._deck.release.card(slug)
        return {
            "Name": "Card",
            "Transform": position,
            "Nickname": _without_bbcode(one_line(card.name)),
            "Description": _without_bbcode(
                f"{one_line(card.type_line)}\n{card_text(card, self._deck.release.pool)}"
            ),
            "HideWhenFaceDown": True,
            "Hands": True,
            "CardID": self._slots[slug].card_id,
            "CustomDeck": self._sheets([slug]),
        }

    def _sheets(self, slugs: Iterable[str]) -> Object:
        sheets = sorted({self._slots[slug].sheet for slug in slugs}, key=lambda s: s.number)
        return {
            str(sheet.number): {
                "FaceURL": self._host.url(sheet.faces.path),
                "BackURL": self._host.url(sheet.back.path),
                "NumWidth": sheet.faces.columns,
                "NumHeight": sheet.faces.rows,
                # Otherwise a card in an opponent's hand would show the sheet's last slot.
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for sheet in sheets
        }


def _transform(x: float, is_face_up: bool) -> Object:
    position = {"posX": x, "posY": 1.0, "posZ": 0.0}
    rotation = {"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0 if is_face_up else 180.0}
    return position | rotation | {"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0}


def _without_bbcode(text: str) -> str:
    return _BBCODE.sub(r"(\1)", text)
