"""Creating, changing and deleting saved decks."""

import base64
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import transaction
from django.utils.text import slugify

from cards.models import DRAFT
from cards.names import fold
from cards.releases.lookup import ReleaseSummary, list_releases, release_named
from decks.construction.placement import home_zone
from decks.history.changed_cards import changed_cards, definitions_of
from decks.history.terms import deck_terms
from decks.history.words import clean_description, clean_name, clean_note, clean_tags
from decks.lists.decklist import Decklist, Entry, Unreadable, Zone
from decks.models import NAME_LENGTH, Deck, Revision, Visibility
from decks.printing.kit import deck_kit
from decks.sources import UNTITLED, LoadedDeck, no_such_deck, saved_deck
from decks.viewers import Viewer
from engine.errors import ConflictError, InputError, NotFoundError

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
    description: str | None = None,
    tags: Iterable[str] | None = None,
    pinned_release: str | None = None,
) -> Deck:
    name = clean_name(name) or clean_name(source.name[:NAME_LENGTH]) or UNTITLED
    deck = Deck(catalog_id=source.release.game, slug=_new_slug(name), **author.as_owner())
    _describe(deck, name, visibility, description, tags, pinned_release)
    _record(deck, **_edited(source), autosave=autosave, note=clean_note(note))
    return deck


@transaction.atomic
def fork_deck(
    source: LoadedDeck, author: Viewer, name: str = "", visibility: str = Visibility.PRIVATE
) -> Deck:
    """A deck of one's own that remembers where it came from. It takes no history with it."""
    suffix = " (copy)"
    name = clean_name(name) or source.name[: NAME_LENGTH - len(suffix)] + suffix
    was, pin = source.revision, source.saved.pinned_release if source.saved else ""
    fork = create_deck(
        source,
        author,
        name,
        visibility,
        description=was.description if was else None,
        tags=was.tags if was else None,
        pinned_release=pin if pin == source.release.name else None,
    )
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
    source: LoadedDeck | None = None,
    name: str = "",
    visibility: str = "",
    autosave: bool = False,
    note: str = "",
    description: str | None = None,
    tags: Iterable[str] | None = None,
    pinned_release: str | None = None,
) -> Deck:
    """Saves what is given as a new revision, unless the deck has moved on from `based_on`.

    A change of details is a revision too, so that a stale tab cannot undo it. If nothing changes,
    a note goes on the latest revision.
    """
    deck, latest = _lock_own(slug, author)
    note = clean_note(note)
    _describe(deck, name, visibility, description, tags, pinned_release)
    edited = _edited(source) if source and not _holds(latest, source) else None
    if edited is None and deck.details == latest.details:
        if note and note != latest.note:
            _require_current(deck, based_on)
            deck.revisions.filter(pk=latest.pk).update(note=note)
        return deck
    _advance(deck, latest, based_on, **(edited or _unedited(latest)), autosave=autosave, note=note)
    return deck


@transaction.atomic
def restore_revision(
    old: LoadedDeck, author: Viewer, *, based_on: int | None = None, note: str = ""
) -> Deck:
    """Saves an old revision's list as a new revision. The name, audience and the rest stay."""
    deck, latest = _lock_own(old.slug or "", author)
    note = clean_note(note)
    if not _holds(latest, old):
        number = old.revision.number if old.revision else None
        _advance(deck, latest, based_on, **_edited(old), restored_from=number, note=note)
    return deck


@transaction.atomic
def accept_card_changes(shown: LoadedDeck, author: Viewer, *, based_on: int | None = None) -> Deck:
    """Counts the list as edited in the release that it was shown in, without changing it."""
    deck, latest = _lock_own(shown.slug or "", author)
    current = saved_deck(latest, shown.release)
    if changed_cards(current):
        _advance(deck, latest, based_on, **_edited(current) | {"content": latest.content})
    return deck


@transaction.atomic
def write_note(slug: str, number: int, author: Viewer, note: str) -> None:
    """An empty note removes it."""
    deck, _ = _lock_own(slug, author)
    if not deck.revisions.filter(number=number).update(note=clean_note(note)):
        raise no_such_deck(f"{slug}@{number}")


@transaction.atomic
def delete_deck(slug: str, author: Viewer) -> None:
    _lock_own(slug, author)[0].delete()


def release_to_pin(name: str, game: str) -> ReleaseSummary:
    try:
        return release_named(name, list_releases(game))
    except NotFoundError as error:
        # The deck was found: it is the value that is wrong.
        raise InputError(error.code, str(error), **error.details) from None


def _lock_own(slug: str, author: Viewer) -> tuple[Deck, Revision]:
    deck = Deck.objects.select_for_update().filter(author.owns, slug=slug).first()
    if deck is None:
        raise no_such_deck(slug)
    return deck, deck.revisions.get(number=deck.revision)


def _describe(
    deck: Deck,
    name: str,
    visibility: str,
    description: str | None,
    tags: Iterable[str] | None,
    pinned_release: str | None,
) -> None:
    deck.name = clean_name(name) or deck.name
    deck.visibility = visibility or deck.visibility
    if description is not None:
        deck.description = clean_description(description)
    if tags is not None:
        deck.tags = clean_tags(tags)
    if pinned_release is not None:
        deck.pinned_release = (
            pinned_release and release_to_pin(pinned_release, deck.catalog_id).name
        )


def _require_current(deck: Deck, based_on: int | None) -> None:
    if based_on not in (None, deck.revision):
        message = f"This deck has been saved elsewhere since revision {based_on}."
        raise ConflictError("stale_revision", message, revision=deck.revision)


def _advance(deck: Deck, latest: Revision, based_on: int | None, **fields: Any) -> None:
    _require_current(deck, based_on)
    deck.revision += 1
    if _NARROWEST_FIRST.index(deck.visibility) > _NARROWEST_FIRST.index(latest.visibility):
        deck.shared_from = deck.revision
    _record(deck, **fields)
    if deck.visibility == Visibility.PRIVATE:
        deck.simulations.update(private=True)


def _record(deck: Deck, **fields: Any) -> None:
    revision = Revision(deck=deck, number=deck.revision, **deck.details, **fields)
    deck.name_key, deck.terms = fold(deck.name), deck_terms(revision.decklist, deck.tags)
    deck.save()
    revision.save()


def _holds(revision: Revision, source: LoadedDeck) -> bool:
    """Read in one release, so that a card's new name does not pass for an edit."""
    return bool(_content(saved_deck(revision, source.release)) == _content(source))


def _edited(source: LoadedDeck) -> dict[str, Any]:
    return {
        "content": _content(source),
        "edited_in": source.release.name,
        "definitions": definitions_of(source) | _token_definitions(source),
    }


def _token_definitions(source: LoadedDeck) -> dict[str, str]:
    """The draft's tokens move on too, and a reprint since this revision must notice."""
    if source.release.name != DRAFT:
        return {}
    items = deck_kit(source.decklist, source.release.pool).items
    return {item.key: item.card.digest for item in items if item.card}


def _unedited(latest: Revision) -> dict[str, Any]:
    return {field: getattr(latest, field) for field in ("content", "edited_in", "definitions")}


def _content(source: LoadedDeck) -> Any:
    """The list without what belongs to one way of writing it, so that equal decks store alike."""
    copies: Counter[tuple[str, str | None, Zone | None]] = Counter()
    for entry in source.decklist.entries:
        card = source.release.pool.cards.get(entry.card or "")
        home = home_zone(card) if card else "main"
        copies[entry.name, entry.card, None if entry.zone == home else entry.zone] += entry.count
    entries = [Entry(name, count, card, zone) for (name, card, zone), count in copies.items()]
    entries.sort(key=lambda entry: (entry.key, entry.zone or ""))
    unreadable = [Unreadable(line.text, line.reason) for line in source.decklist.unreadable]
    return msgspec.to_builtins(Decklist(entries, unreadable, source.decklist.comments))


def _new_slug(name: str) -> str:
    """The suffix has 80 random bits: an unlisted deck's address is its only protection."""
    suffix = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    return f"{slugify(name).replace('_', '-')[:40].strip('-') or 'deck'}-{suffix}"
