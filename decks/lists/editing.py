"""The builder's changes to a list."""

from collections.abc import Callable

from msgspec.structs import replace

from cards.releases.lookup import OpenRelease
from decks.lists import limits
from decks.lists.decklist import Decklist, Entry, quoted
from engine.errors import InputError


def apply_change(decklist: Decklist, change: str, release: OpenRelease) -> Decklist:
    """`change` is a button's value. KEY is a card's slug, or the name of an unknown card.

    add:SLUG and remove:KEY change one copy, drop:KEY takes out all, swap:SLUG:NAME makes an
    unknown name that card, move:SLUG puts a card in its own deck, and discard:TEXT deletes an
    unreadable line.
    """
    verb, _, key = change.partition(":")
    if verb == "discard":
        return replace(decklist, unreadable=[u for u in decklist.unreadable if u.text != key])
    if verb not in CHANGES:
        raise InputError("bad_change", f"{quoted(change)} is not a change to a deck.")
    changed = replace(decklist, entries=CHANGES[verb](decklist.entries, key, release))
    limits.check_copies(changed)
    return changed


def _add(entries: list[Entry], slug: str, release: OpenRelease) -> list[Entry]:
    return [*entries, Entry(release.card(slug).name, 1, slug)]


def _remove(entries: list[Entry], key: str, release: OpenRelease) -> list[Entry]:
    last = max((i for i, entry in enumerate(entries) if _is(entry, key)), default=None)
    fewer = (replace(e, count=e.count - 1) if i == last else e for i, e in enumerate(entries))
    return [entry for entry in fewer if entry.count]


def _drop(entries: list[Entry], key: str, release: OpenRelease) -> list[Entry]:
    return [entry for entry in entries if not _is(entry, key)]


def _swap(entries: list[Entry], target: str, release: OpenRelease) -> list[Entry]:
    slug, _, name = target.partition(":")
    card = release.card(slug)
    return [replace(e, card=slug, name=card.name) if _is(e, name) else e for e in entries]


def _move(entries: list[Entry], slug: str, release: OpenRelease) -> list[Entry]:
    return [replace(entry, zone=None) if _is(entry, slug) else entry for entry in entries]


def _is(entry: Entry, key: str) -> bool:
    return entry.key == key and entry.zone != "maybe"


CHANGES: dict[str, Callable[[list[Entry], str, OpenRelease], list[Entry]]] = {
    "add": _add,
    "remove": _remove,
    "drop": _drop,
    "swap": _swap,
    "move": _move,
}
