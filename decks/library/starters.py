"""Saves a designer's starter lists, which go into the draft like any other change."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from cards.draft.editing.batch import Batch
from cards.draft.editing.service import apply
from cards.models import DRAFT
from cards.pools.lookup import open_release
from cards.pools.store import Starter
from cards.releases.publishing import clean_notes
from decks.library.details import clean_name
from decks.library.loading import LoadedDeck, starter_deck
from decks.models import Deck
from decks.validation.interface import CONSTRUCTIONS
from engine.core.errors import ConflictError, InputError

SLUG_LENGTH = 50
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# These follow decks/ in an address.
ROUTE_WORDS = ("compare", "new", "validate", "convert", "export", "random")


@dataclass(frozen=True)
class StarterEdit:
    """A new list for a starter. An omitted name or notes stay, except a reconstruction's notes."""

    slug: str
    source: LoadedDeck
    name: str = ""
    notes: str | None = None
    # The draft's revision that the author saw.
    based_on: int | None = None


def save_starter(edit: StarterEdit, author: Any) -> LoadedDeck:
    """Save a starter in the draft, unless its list is only partly readable.

    An illegal list is saved, since the cards may be what is wrong.
    """
    game = edit.source.release.game
    _check_slug(edit.slug)
    starter = _starter(edit, edit.source.release.starters.get(edit.slug))
    apply(Batch(game=game, starters=[starter], based_on=edit.based_on), author, "")
    return starter_deck(starter, open_release(game, DRAFT))


def _starter(edit: StarterEdit, former: Starter | None) -> Starter:
    name = clean_name(edit.name or edit.source.decklist.title)
    name = name or (former.name if former else edit.slug.replace("-", " ").title())
    kept_notes = former.notes if former and not former.shipped else ""
    notes = kept_notes if edit.notes is None else clean_notes(edit.notes)
    cards = _copies(edit.source)
    # The same list in another order is no change.
    return Starter(
        edit.slug, name, notes, former.cards if former and former.cards == cards else cards
    )


def _copies(source: LoadedDeck) -> dict[str, int]:
    source.require_readable()
    copies: Counter[str] = Counter()
    for entry in source.decklist.entries:
        if entry.zone != "maybe":
            copies[entry.key] += entry.count
    if not copies:
        example = CONSTRUCTIONS.of(source.release.pool.game).dialect.example
        raise InputError("empty_decklist", f"A starter needs cards, one a line, as in “{example}”.")
    return dict(copies)


def _check_slug(slug: str) -> None:
    if not _SLUG.fullmatch(slug) or len(slug) > SLUG_LENGTH:
        message = (
            f"A starter's slug is up to {SLUG_LENGTH} lower-case letters from a to z and digits, "
            "with hyphens between words, as in fish-day."
        )
        raise InputError("bad_starter_slug", message)
    if slug in ROUTE_WORDS or Deck.objects.filter(slug=slug).exists():
        raise ConflictError(
            "slug_taken", f"The address decks/{slug}/ is taken. Choose another slug."
        )
