"""Creating, changing and deleting saved decks."""

import base64
import secrets
import unicodedata
from collections import Counter
from typing import Any

import msgspec
from django.db import transaction
from django.utils.text import slugify

from decks.construction.placement import home_zone
from decks.lists.decklist import Decklist, Entry, Unreadable, Zone
from decks.models import NAME_LENGTH, Deck, Visibility
from decks.sources import UNTITLED, LoadedDeck, no_such_deck
from decks.viewers import Viewer
from engine.errors import ConflictError, InputError


@transaction.atomic
def create_deck(
    source: LoadedDeck, author: Viewer, name: str = "", visibility: str = Visibility.PRIVATE
) -> Deck:
    name = clean_name(name) or clean_name(source.name[:NAME_LENGTH]) or UNTITLED
    deck = Deck.objects.create(
        catalog_id=source.release.game,
        slug=_new_slug(name),
        name=name,
        visibility=visibility,
        **author.as_owner(),
    )
    deck.revisions.create(number=deck.revision, content=_content(source))
    return deck


def copy_deck(source: LoadedDeck, author: Viewer) -> Deck:
    suffix = " (copy)"
    return create_deck(source, author, source.name[: NAME_LENGTH - len(suffix)] + suffix)


@transaction.atomic
def update_deck(
    slug: str,
    author: Viewer,
    *,
    based_on: int | None = None,
    source: LoadedDeck | None = None,
    name: str = "",
    visibility: str = "",
) -> Deck:
    """Saves what is given as a new revision, unless the deck has moved on from `based_on`.

    A change of name or visibility is a revision too, so that a stale tab cannot undo it.
    """
    deck = _lock_own(slug, author)
    content = deck.revisions.get(number=deck.revision).content
    before = (deck.name, deck.visibility, content)
    deck.name = clean_name(name) or deck.name
    deck.visibility = visibility or deck.visibility
    content = _content(source) if source else content
    if (deck.name, deck.visibility, content) == before:
        return deck
    if based_on not in (None, deck.revision):
        message = f"This deck has been saved elsewhere since revision {based_on}."
        raise ConflictError("stale_revision", message, revision=deck.revision)
    deck.revision += 1
    deck.save()
    deck.revisions.create(number=deck.revision, content=content)
    if deck.visibility == Visibility.PRIVATE:
        deck.simulations.update(private=True)
    return deck


@transaction.atomic
def delete_deck(slug: str, author: Viewer) -> None:
    _lock_own(slug, author).delete()


def _lock_own(slug: str, author: Viewer) -> Deck:
    deck = Deck.objects.select_for_update().filter(author.owns, slug=slug).first()
    if deck is None:
        raise no_such_deck(slug)
    return deck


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


def clean_name(name: str) -> str:
    visible = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
    cleaned = " ".join("".join(visible).split())
    if len(cleaned) > NAME_LENGTH:
        raise InputError("bad_name", f"A deck's name can have at most {NAME_LENGTH} characters.")
    return cleaned


def _new_slug(name: str) -> str:
    """The suffix has 80 random bits: an unlisted deck's address is its only protection."""
    suffix = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    return f"{slugify(name).replace('_', '-')[:40].strip('-') or 'deck'}-{suffix}"
