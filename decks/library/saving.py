"""Creates, changes and deletes saved decks."""

import base64
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec
from django.db import transaction
from django.utils.text import slugify

from cards.models import DRAFT
from cards.names import fold
from decks.decklist import DeckEntry, Decklist, Unreadable, Zone
from decks.library.changed_cards import changed_cards, definitions_of, fingerprint, still_unseen
from decks.library.details import clean_description, clean_name, clean_note, clean_tags
from decks.library.loading import UNTITLED, LoadedDeck, no_such_deck, saved_deck
from decks.library.merging import Merge, is_same_list
from decks.library.pins import is_in_own_release, release_to_pin
from decks.library.search import deck_terms
from decks.lists import limits
from decks.models import NAME_LENGTH, Deck, Revision, Visibility
from decks.plugins import DECK_PLUGINS
from decks.validation.interface import home_zone
from decks.viewers import Viewer
from engine.core.errors import ConflictError, InputError

_NARROWEST_FIRST = (Visibility.PRIVATE, Visibility.UNLISTED, Visibility.PUBLIC)


@transaction.atomic
def create_deck(
    source: LoadedDeck,
    author: Viewer,
    name: str = "",
    visibility: str = Visibility.PRIVATE,
    *,
    autosave: bool = False,
    note: str = "",
    **details: Any,
) -> Deck:
    """Save a new deck. `details` may hold its description, tags and pin: see `_cleaned`."""
    name = clean_name(name) or clean_name(source.name[:NAME_LENGTH]) or UNTITLED
    deck = Deck(catalog_id=source.release.game, slug=_new_slug(name), **author.as_owner())
    _describe(deck, _cleaned(deck, name, visibility, **details))
    _record(deck, **_edited(source), autosave=autosave, note=clean_note(note))
    return deck


@transaction.atomic
def fork_deck(
    source: LoadedDeck, author: Viewer, name: str = "", visibility: str = Visibility.PRIVATE
) -> Deck:
    """Save a copy that remembers where it came from. It takes no history with it."""
    suffix = " (copy)"
    name = clean_name(name) or source.name[: NAME_LENGTH - len(suffix)] + suffix
    was, pin = source.revision, source.saved.pinned_release if source.saved else ""
    details: dict[str, Any] = {"description": was.description, "tags": was.tags} if was else {}
    if pin == source.release.name:
        details["pinned_release"] = pin
    fork = create_deck(source, author, name, visibility, **details)
    fork.origin, fork.origin_revision = source.saved, was.number if was else None
    fork.origin_starter = source.starter.slug if source.starter else ""
    fork.save()
    return fork


@transaction.atomic
def update_deck(
    slug: str,
    author: Viewer,
    *,
    based_on: int | None = None,
    merge: Merge | None = None,
    source: LoadedDeck | None = None,
    autosave: bool = False,
    note: str = "",
    **details: Any,
) -> Deck:
    """Save what is given as a new revision, merged with whatever was saved after `based_on`.

    Only a change to something that was also changed since then is a conflict. If nothing changes, a
    note goes on the latest revision. `details` are those that `_cleaned` takes.
    """
    deck, latest = _lock_own(slug, author)
    note = clean_note(note)
    details = _cleaned(deck, **details)
    details, source = _merged(latest, based_on, merge or Merge(), details, source)
    _describe(deck, details)
    edited = _edited(source, latest) if source and not _holds(latest, source) else None
    if edited is None and deck.details == latest.details:
        if note and note != latest.note:
            if based_on not in (None, deck.revision):
                raise _stale(deck, based_on)
            deck.revisions.filter(pk=latest.pk).update(note=note)
        return deck
    _advance(deck, latest, **(edited or _unedited(latest)), autosave=autosave, note=note)
    return deck


@transaction.atomic
def restore_revision(
    old: LoadedDeck, author: Viewer, *, based_on: int | None = None, note: str = ""
) -> Deck:
    """Save an old revision's list as a new revision. The name and other details stay.

    It is a conflict if the list has changed since `based_on`.
    """
    assert old.revision
    deck, latest = _lock_own(old.slug or "", author)
    note = clean_note(note)
    if not _holds(latest, old):
        _merged(latest, based_on, Merge(), {}, old)
        edited = _edited(old, old.revision, latest)
        _advance(deck, latest, **edited, restored_from=old.revision.number, note=note)
    return deck


@transaction.atomic
def accept_card_changes(
    shown: LoadedDeck, author: Viewer, *, based_on: int | None = None, seen: str = ""
) -> Deck:
    """Mark the changes to a deck's cards as seen. `seen` is the fingerprint of those shown."""
    deck, latest = _lock_own(shown.slug or "", author)
    current = saved_deck(latest, shown.release)
    if not is_in_own_release(current):
        own = f"release {deck.pinned_release}" if deck.pinned_release else "the default release"
        message = (
            f"This deck is played in {own}, so its cards' changes in release "
            f"{shown.release.name} cannot be marked as seen."
        )
        raise InputError("other_release", message)
    if not (changes := changed_cards(current)):
        return deck
    if seen and seen != fingerprint(changes):
        message = "The deck's cards have changed again since these changes were shown."
        raise ConflictError("stale_revision", message, revision=deck.revision)
    if based_on is not None and not _holds(_base_revision(latest, based_on), current):
        raise _stale(deck, based_on)
    _advance(deck, latest, **_edited(current) | {"content": latest.content})
    return deck


@transaction.atomic
def write_note(slug: str, number: int, author: Viewer, note: str) -> None:
    """Set a revision's note. An empty one removes it."""
    deck, _ = _lock_own(slug, author)
    if not deck.revisions.filter(number=number).update(note=clean_note(note)):
        raise no_such_deck(f"{slug}@{number}")


@transaction.atomic
def delete_deck(slug: str, author: Viewer) -> None:
    _lock_own(slug, author)[0].delete()


def stored_list(source: LoadedDeck) -> Decklist:
    """Return the list in a normal form, so that equal decks are stored alike."""
    copies: Counter[tuple[str, str | None, Zone | None]] = Counter()
    for entry in source.decklist.entries:
        home = home_zone(source.release.pool.cards.get(entry.card or ""))
        copies[entry.name, entry.card, None if entry.zone == home else entry.zone] += entry.count
    entries = [DeckEntry(name, count, card, zone) for (name, card, zone), count in copies.items()]
    entries.sort(key=lambda entry: (entry.key, entry.zone or ""))
    unreadable = [Unreadable(line.text, line.reason) for line in source.decklist.unreadable]
    return Decklist(entries, unreadable, source.decklist.comments)


def _lock_own(slug: str, author: Viewer) -> tuple[Deck, Revision]:
    deck = Deck.objects.select_for_update().filter(author.owns, slug=slug).first()
    if deck is None:
        raise no_such_deck(slug)
    return deck, deck.revisions.get(number=deck.revision)


def _cleaned(
    deck: Deck,
    name: str = "",
    visibility: str = "",
    description: str | None = None,
    tags: Iterable[str] | None = None,
    pinned_release: str | None = None,
) -> dict[str, Any]:
    """Return the details that were given, as they are stored."""
    # A pin that stays is not looked up: it may be to a draft that has been closed since.
    if pinned_release and pinned_release != deck.pinned_release:
        pinned_release = release_to_pin(pinned_release, deck.catalog_id).name
    details = {
        "name": clean_name(name) or None,
        "visibility": visibility or None,
        "description": description and clean_description(description),
        "tags": None if tags is None else clean_tags(tags),
        "pinned_release": pinned_release,
    }
    return {field: value for field, value in details.items() if value is not None}


def _describe(deck: Deck, details: dict[str, Any]) -> None:
    for field, value in details.items():
        setattr(deck, field, value)


def _merged(
    latest: Revision,
    based_on: int | None,
    merge: Merge,
    details: dict[str, Any],
    source: LoadedDeck | None,
) -> tuple[dict[str, Any], LoadedDeck | None]:
    """Return the details and list to write, for a save made from revision `based_on`."""
    if based_on is None or based_on == latest.number:
        return details, source
    deck, base = latest.deck, _base_revision(latest, based_on)
    history = deck.revisions.filter(number__gte=based_on).order_by("number").values(*deck.details)
    details = merge.details(details, list(history))
    if source:
        was, saved = (stored_list(saved_deck(one, source.release)) for one in (base, latest))
        source = replace(source, decklist=merge.decklist(was, stored_list(source), saved))
        limits.check_copies(source.decklist)
    if merge.clashes and merge.decided != latest.number:
        raise _stale(deck, based_on, conflicts=[clash.label for clash in merge.clashes])
    return details, source


def _base_revision(latest: Revision, based_on: int) -> Revision:
    """Return the revision that a save says it was made from."""
    if not 1 <= based_on <= latest.number:
        raise _stale(latest.deck, based_on)
    return latest.deck.revisions.get(number=based_on)


def _stale(deck: Deck, based_on: int | None, **details: Any) -> ConflictError:
    message = f"This deck has been saved elsewhere since revision {based_on}."
    return ConflictError("stale_revision", message, revision=deck.revision, **details)


def _advance(deck: Deck, latest: Revision, **fields: Any) -> None:
    deck.revision += 1
    if _NARROWEST_FIRST.index(deck.visibility) > _NARROWEST_FIRST.index(latest.visibility):
        deck.shared_from = deck.revision
    _record(deck, **fields)
    if deck.visibility == Visibility.PRIVATE:
        deck.simulations.update(private=True)


def _record(deck: Deck, **fields: Any) -> None:
    revision = Revision(deck=deck, number=deck.revision, **deck.details, **fields)
    deck.name_key, deck.terms = fold(deck.name), deck_terms(revision.decklist, deck.tags)
    if deck.pinned_release == DRAFT:
        deck.last_pinned_to_draft = deck.revision
    deck.save()
    revision.save()


def _holds(revision: Revision, source: LoadedDeck) -> bool:
    """Return whether a revision has this list. One release reads both, so a rename is no edit."""
    return is_same_list(stored_list(saved_deck(revision, source.release)), stored_list(source))


def _edited(source: LoadedDeck, *earlier: Revision) -> dict[str, Any]:
    """Return a revision's fields for a new list, keeping card changes that are still unseen."""
    return {
        "content": msgspec.to_builtins(stored_list(source)),
        "edited_in": source.release.name,
        "definitions": definitions_of(source) | _token_definitions(source),
        "unseen": still_unseen(source, earlier),
    }


def _token_definitions(source: LoadedDeck) -> dict[str, str]:
    """Return the digests of a draft deck's tokens, so that a reprint notices changes."""
    pool = source.release.pool
    printing = DECK_PLUGINS[pool.game.slug].printing
    if source.release.name != DRAFT or printing is None:
        return {}
    listed = source.decklist.printed_copies(pool.cards)
    supplies = printing.supplies(listed, pool) if listed else {}
    return {key: pool.cards[key].digest for key in supplies if key in pool.cards}


def _unedited(latest: Revision) -> dict[str, Any]:
    fields = ("content", "edited_in", "definitions", "unseen")
    return {field: getattr(latest, field) for field in fields}


def _new_slug(name: str) -> str:
    """Make a slug with 80 random bits: an unlisted deck's address is its only protection."""
    suffix = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    return f"{slugify(name).replace('_', '-')[:40].strip('-') or 'deck'}-{suffix}"
