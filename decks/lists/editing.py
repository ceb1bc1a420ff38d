"""Applies the builder's changes to a list. A change is a short string, so a button can hold it.

KEY is a card's slug, or the name of an unknown card. With `maybe-` before it, a verb of the
first four acts on the maybe pile.

    add:SLUG, add:SLUG:N   one or N more copies
    remove:KEY             one copy fewer
    set:N:KEY              exactly N copies
    shift:KEY              all copies go to the other pile
    drop:KEY               all counted copies go, whichever deck they were put in
    move:SLUG              a misplaced card goes to its own deck
    swap:SLUG:NAME         an unknown name becomes that card
    discard:TEXT           an unreadable line goes
    merge:TEXT             a whole list is added
    replace:TEXT           a whole list takes this one's place; the maybe pile stays, and gains
                           that list's
    random:SEED:WISHES     a random legal deck replaces all but the maybe pile and comments;
                           WISHES is a query string
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import parse_qsl

from msgspec.structs import replace

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ResolvedPool
from decks.decklist import DeckEntry, Decklist, Zone, cards_by_pile, quoted
from decks.lists import limits
from decks.lists.names import ReleaseNames
from decks.lists.reader import read_typed
from decks.lists.writer import write_text
from decks.validation.interface import CONSTRUCTIONS, home_zone
from decks.validation.names import in_release
from decks.validation.random_decks import random_entries
from engine.core.errors import InputError

MAYBE = "maybe-"


class _Pile(NamedTuple):
    """The counted cards, where `zone` is None, or the maybe pile."""

    release: OpenRelease
    zone: Zone | None

    def holds(self, entry: DeckEntry, key: str) -> bool:
        in_pile = (entry.zone == "maybe") == (self.zone == "maybe")
        return entry.key == key and in_pile and not is_misplaced(entry, self.release.pool)


def check_changes(changes: list[str]) -> None:
    """Hold one request's changes to a list's limits, since each can carry a whole list."""
    limits.check_size(sum(len(change.partition(":")[2]) for change in changes))
    limits.check_lines(sum(change.rstrip().count("\n") + 1 for change in changes))


def apply_change(decklist: Decklist, change: str, release: OpenRelease) -> Decklist:
    verb, _, target = change.partition(":")
    if verb == "discard":
        return replace(decklist, unreadable=[u for u in decklist.unreadable if u.text != target])
    if verb == "merge":
        changed = _merge(decklist, target, release)
    elif verb == "replace":
        changed = _replace(decklist, target, release)
    elif verb == "random":
        changed = _random(decklist, target, release.pool)
    elif edit := _EDITS.get(verb.removeprefix(MAYBE)):
        pile = _Pile(release, "maybe" if verb.startswith(MAYBE) else None)
        changed = replace(decklist, entries=edit(decklist.entries, target, pile))
    else:
        raise InputError("bad_change", f"{quoted(change)} is not a change to a deck.")
    limits.check_copies(changed)
    return changed


def changes_between(before: Decklist, after: Decklist, pool: ResolvedPool) -> list[str]:
    """Return changes that make the same edits to any list. They take no comment away."""
    old, new = cards_by_pile(before), cards_by_pile(after)
    moved = [card for card in old | new if old.get(card) != new.get(card)]
    old_lines, new_lines = ({line.text for line in one.unreadable} for one in (before, after))
    changes = [f"{MAYBE}set:0:{c.key}" if c.is_maybe else f"drop:{c.key}" for c in moved]
    changes += [f"discard:{text}" for text in sorted(old_lines - new_lines)]
    added = Decklist(
        [entry for card in moved for entry in new.get(card, [])],
        [line for line in after.unreadable if line.text not in old_lines],
        [comment for comment in after.comments if comment not in before.comments],
    )
    text = write_text(added, pool)
    return [*changes, f"merge:{text}"] if text else changes


def is_misplaced(entry: DeckEntry, pool: ResolvedPool) -> bool:
    card = pool.cards.get(entry.card or "")
    return card is not None and entry.zone not in (None, "maybe", home_zone(card))


def _add(entries: list[DeckEntry], target: str, pile: _Pile) -> list[DeckEntry]:
    slug, _, count = target.partition(":")
    added = DeckEntry(pile.release.card(slug).name, _count(count or "1"), slug, pile.zone)
    return _without_empty([*entries, added])


def _remove(entries: list[DeckEntry], key: str, pile: _Pile) -> list[DeckEntry]:
    last = max((i for i, entry in enumerate(entries) if pile.holds(entry, key)), default=None)
    fewer = (replace(e, count=e.count - 1) if i == last else e for i, e in enumerate(entries))
    return _without_empty(fewer)


def _set(entries: list[DeckEntry], target: str, pile: _Pile) -> list[DeckEntry]:
    count, _, key = target.partition(":")
    held = next((entry for entry in entries if pile.holds(entry, key)), None)
    if held is None and _count(count) == 0:
        return entries
    entry = held or DeckEntry(pile.release.card(key).name, 0, key, pile.zone)
    others = [other for other in entries if not pile.holds(other, key)]
    return _without_empty([*others, replace(entry, count=_count(count), line=None)])


def _shift(entries: list[DeckEntry], key: str, pile: _Pile) -> list[DeckEntry]:
    other: Zone | None = None if pile.zone else "maybe"
    return [replace(e, zone=other) if pile.holds(e, key) else e for e in entries]


def _drop(entries: list[DeckEntry], key: str, pile: _Pile) -> list[DeckEntry]:
    return [entry for entry in entries if entry.key != key or entry.zone == "maybe"]


def _move(entries: list[DeckEntry], slug: str, pile: _Pile) -> list[DeckEntry]:
    return [replace(e, zone=None) if e.key == slug and e.zone != "maybe" else e for e in entries]


def _swap(entries: list[DeckEntry], target: str, pile: _Pile) -> list[DeckEntry]:
    slug, _, name = target.partition(":")
    card = pile.release.card(slug)
    return [replace(e, card=slug, name=card.name) if e.key == name else e for e in entries]


def _merge(decklist: Decklist, text: str, release: OpenRelease) -> Decklist:
    added = in_release(read_typed(text, ReleaseNames(release.pool)), release)
    return replace(
        decklist,
        entries=decklist.entries + [replace(entry, line=None) for entry in added.entries],
        unreadable=decklist.unreadable + added.unreadable,
        comments=decklist.comments + [c for c in added.comments if c not in decklist.comments],
    )


def _replace(decklist: Decklist, text: str, release: OpenRelease) -> Decklist:
    new = _merge(Decklist(), text, release)
    stated = {entry.key for entry in new.entries if entry.zone == "maybe"}
    aside = [e for e in decklist.entries if e.zone == "maybe" and e.key not in stated]
    return replace(new, entries=new.entries + aside)


def _random(decklist: Decklist, target: str, pool: ResolvedPool) -> Decklist:
    seed, _, query = target.partition(":")
    wishes = dict(parse_qsl(query))
    if zone := wishes.pop("keep", ""):
        wishes[zone] = _only_card_of(zone, decklist, pool)
    aside = [entry for entry in decklist.entries if entry.zone == "maybe"]
    dealt = random_entries(pool, _count(seed, "a seed"), wishes)
    return replace(decklist, entries=dealt + aside, unreadable=[])


def _only_card_of(zone: str, decklist: Decklist, pool: ResolvedPool) -> str:
    dialect = CONSTRUCTIONS.of(pool.game).dialect
    if zone != dialect.side:
        raise InputError("bad_change", f"{quoted(zone)} is not a zone whose card can be kept.")
    cards = (pool.cards.get(e.card or "") for e in decklist.entries if e.zone != "maybe")
    held = {card.slug for card in cards if card and home_zone(card) == zone}
    if len(held) != 1:
        raise InputError(
            "bad_change", f"Choose one {dialect.headings[dialect.side]} to keep first."
        )
    return held.pop()


def _count(text: str, meaning: str = "a number of copies") -> int:
    if not (text.isdecimal() and len(text) <= 9):
        raise InputError("bad_change", f"{quoted(text)} is not {meaning}.")
    return int(text)


def _without_empty(entries: Iterable[DeckEntry]) -> list[DeckEntry]:
    return [entry for entry in entries if entry.count]


_EDITS: dict[str, Callable[[list[DeckEntry], str, _Pile], list[DeckEntry]]] = {
    "add": _add,
    "remove": _remove,
    "set": _set,
    "shift": _shift,
    "drop": _drop,
    "move": _move,
    "swap": _swap,
}
