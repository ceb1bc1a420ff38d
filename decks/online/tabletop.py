"""A deck as a saved object of Tabletop Simulator."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from decks.library.loading import LoadedDeck
from decks.lists.reading import one_line
from decks.online.interface import Pile
from decks.online.pictures import keep
from decks.online.piles import piles_of
from decks.online.reach import PictureHost
from decks.online.sheets import Slot, slots_of
from decks.online.wording import card_text

Object = dict[str, Any]

# A card is about 2.2 of the table's units wide.
_PILE_SPACING = 3.0
# Names and descriptions are read as BBCode, where [b] means bold and [ff0000] red.
_BBCODE = re.compile(r"\[(/?(?:[bciust]|su[bp]|url[^\]]*)|-|(?:[0-9a-f]{2}){1,4})\]", re.I)


def write_saved_object(deck: LoadedDeck, host: PictureHost) -> str:
    piles, slots = piles_of(deck), slots_of(deck.release)
    # All of the release's, so that which addresses answer tells nothing of this deck.
    keep(deck.release, {p for slot in slots.values() for p in (slot.sheet.faces, slot.sheet.back)})
    table = _Table(deck, host, slots)
    saved = {
        "SaveName": _plain(one_line(deck.name)),
        "Note": _plain(" ".join(filter(None, [host.explanation, host.warning]))),
        "ObjectStates": [table.pile(pile, place) for place, pile in enumerate(piles)],
    }
    return json.dumps(saved, indent=2, ensure_ascii=False) + "\n"


class _Table:
    def __init__(self, deck: LoadedDeck, host: PictureHost, slots: Mapping[str, Slot]) -> None:
        self._deck, self._host, self._slots = deck, host, slots

    def pile(self, pile: Pile, place: int) -> Object:
        """The game has no deck of one card: that is a card."""
        position = _transform(place * _PILE_SPACING, pile.is_face_up)
        distinct = {slug: self._card(slug, position) for slug in pile.copies}
        cards = [distinct[slug] for slug in pile.copies.elements()]
        if len(cards) == 1:
            return cards[0]
        return {
            "Name": "Deck",
            "Transform": position,
            "Nickname": _plain(f"{one_line(self._deck.name)}: {pile.name}"),
            "Description": _plain(self._about_the_deck()),
            "HideWhenFaceDown": True,
            "Hands": False,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": self._sheets(pile.copies),
            "ContainedObjects": cards,
        }

    def _about_the_deck(self) -> str:
        """The whole table can read it, so it names no card and repeats no comment."""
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
            "Nickname": _plain(one_line(card.name)),
            "Description": _plain(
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


def _plain(text: str) -> str:
    return _BBCODE.sub(r"(\1)", text)
