"""A deck as JSON, with a line for each card so that two exports compare well."""

import json

from decks.exports.details import description_of, pin_of, tags_of
from decks.library.loading import LoadedDeck
from decks.lists.writer import in_order


def write_json(deck: LoadedDeck) -> str:
    cards = [
        {"count": line.copies, "name": line.name, "slug": line.slug, "zone": line.stated_zone}
        for line in in_order(deck.decklist, deck.release.pool)
    ]
    fields = {
        "name": _dump(deck.name),
        "game": _dump(deck.release.game),
        "release": _dump(deck.release.name),
        "pinned_release": _dump(pin_of(deck) or None),
        "description": _dump(description_of(deck)),
        "tags": _dump(tags_of(deck)),
        "cards": _block("[]", [_dump(card) for card in cards], "  "),
        "comments": _dump(deck.decklist.comments),
        "unreadable": _dump([line.text for line in deck.decklist.unreadable]),
    }
    return _block("{}", [f'"{key}": {value}' for key, value in fields.items()], "") + "\n"


def _dump(value: object) -> str:
    # Raw, these two would be read back as line ends.
    text = json.dumps(value, ensure_ascii=False)
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _block(brackets: str, items: list[str], indent: str) -> str:
    lines = ",\n".join(f"{indent}  {item}" for item in items)
    return f"{brackets[0]}\n{lines}\n{indent}{brackets[1]}" if items else brackets
