"""Each reader of users' input as a function of bytes, with what must hold for any input.

A reader may refuse with an InputError. Anything else that it raises is a fault.
"""

import json
import zipfile
from contextlib import suppress
from functools import cache

from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import Upload
from cards.pools.lookup import open_release
from cards.search.controls import QueryEditor, complete
from cards.search.matching import as_meant, search
from cards.search.scope import SearchScope
from decks.lists.names import ReleaseNames
from decks.lists.reader import read_file, read_typed
from decks.lists.writer import write_text
from engine.animalia.cards.costs import format_cost, parse_cost
from engine.animalia.cards.format import Format
from engine.core.errors import InputError
from tests.limits.bombs import workbook

SHEET_START = b"<row"


@cache
def release(game):
    return open_release(game)


@cache
def names(game):
    return ReleaseNames(release(game).pool)


def read_decklist(data, game):
    """What was read can be stored, and is the same deck once written and read again."""
    try:
        deck = read_file(_packed(data), names(game))
    except InputError as error:
        error.message.encode()
        return
    _storable([deck.title, deck.description, deck.tags, deck.comments, deck.notices])
    again = read_typed(write_text(deck, release(game).pool), names(game))
    assert _copies(again) == _copies(deck)
    assert len(again.unreadable) == len(deck.unreadable)


def read_query(data, game):
    """A query and its negation share the cards out between them."""
    query = data.decode(errors="replace")
    with suppress(InputError):
        complete(SearchScope(release(game)), query)
    with suppress(InputError):
        found = search(release(game), query)
        assert len(list(found)) == len(found)
        QueryEditor(as_meant(release(game), query), release(game).pool.game).removable()
        rest = search(release(game), f"-({as_meant(release(game), query)} )")
        assert found.bits ^ rest.bits == found.scope.everything


def read_cost(data, game):
    """In the notation, it reads back as it is written. Cells take looser spellings too."""
    text = data.decode(errors="replace")
    with suppress(InputError):
        columns = parse_cost(text, Format(), activation=True)
        assert parse_cost(format_cost(columns), Format(), activation=True) == columns
    if cost := _cost_in_a_cell(text):
        assert _cost_in_a_cell(cost) == cost


def _cost_in_a_cell(text):
    card = json.dumps([{"name": "Orca", "cost": text}]).encode()
    [file] = read_card_files([Upload("cards.json", card)], release("animalia").pool)
    return file.rows[0].values.get("cost") if file.rows and not file.unknown_yields else None


def read_card_file(data, game):
    """Nothing is refused without a word, and every value and message can be stored."""
    name = "cards.yaml" if data.startswith(b"---") else "cards"
    [file] = read_card_files([Upload(name, _packed(data))], release(game).pool)
    assert file.rows or file.faults
    _storable([[row.name, row.values, row.sources, row.id] for row in file.rows])
    json.dumps([*map(str, file.faults), *file.notices], ensure_ascii=False).encode()


def _packed(data):
    """A sheet's rows go into a workbook, since no change to a ZIP file survives its checksum."""
    return workbook(data, compression=zipfile.ZIP_STORED) if data.startswith(SHEET_START) else data


def _copies(deck):
    copies = {}
    for entry in deck.entries:
        key = entry.key, entry.zone == "maybe"
        copies[key] = copies.get(key, 0) + entry.count
    return copies


def _storable(value):
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    text.encode()
    assert "\\u0000" not in text.replace("\\\\", "")


READERS = {
    "decklist": read_decklist,
    "search": read_query,
    "cost": read_cost,
    "card-file": read_card_file,
}
