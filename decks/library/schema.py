"""Defines decks and verdicts as the API and the commands' `--json` give them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import msgspec
from django.http import HttpRequest
from rest_framework.utils.urls import replace_query_param

from cards.web.addresses import absolute_url, release_query
from cards.web.shapes import about
from decks.decklist import ReadLine
from decks.library.loading import LoadedDeck
from decks.library.pins import refusal_in_default
from decks.library.sharing import Origin, origin_of
from decks.models import Visibility
from decks.validation.interface import Advice, DeckProblem
from decks.viewers import Viewer, viewer_of

Timestamp = Annotated[str, msgspec.Meta(extra_json_schema={"format": "date-time"})]


@dataclass
class DeckVerdict:
    """Whether a list is legal, with its problems and advice."""

    legal: bool
    release: str
    zones: Annotated[
        dict[str, dict[str, int]],
        about("For `main` and `alien`, or in the Boss game `boss`: copies by slug."),
    ]
    problems: list[DeckProblem]
    advice: list[Advice]
    notices: Annotated[list[str], about("What was assumed or set aside in reading.")]


@dataclass
class ListVerdict(DeckVerdict):
    """The verdict on a posted list."""

    lines: Annotated[list[ReadLine], about("What each line of the list was taken as.")]


@dataclass
class RandomDeck(DeckVerdict):
    """A random legal deck."""

    seed: Annotated[int, about("Ask with it to get this deck again.")]
    list: Annotated[str, about("The deck as decklist text.")]


@dataclass
class DeckIdentity:
    """Names one revision of a deck."""

    slug: str
    url: Annotated[str, about("The deck's page.")]
    name: str
    revision: int


@dataclass
class Deck(DeckVerdict, DeckIdentity):
    """A starter, or one revision of a saved deck."""

    visibility: Visibility
    latest_revision: int
    starter: bool
    notes: Annotated[str, about("How a starter's list was arrived at.")]
    author: Annotated[str | None, about("Null for a starter and for a guest's deck.")]
    description: str
    tags: list[str]
    pinned_release: Annotated[str | None, about("Null if it follows the default.")]
    problems_in_default: Annotated[
        list[DeckProblem],
        about("Why the default release forbids a deck that is legal where pinned."),
    ]
    origin: Annotated[Origin | None, about("What it forks, if you may see that.")]
    saved: Annotated[Timestamp | None, about("When this revision was saved.")]
    list: Annotated[str, about("The deck as decklist text.")]


def verdict_record(deck: LoadedDeck) -> DeckVerdict:
    return msgspec.convert(deck.verdict, DeckVerdict, from_attributes=True)


def identity_record(deck: LoadedDeck, request: HttpRequest | None) -> DeckIdentity:
    address = deck.path + deck.scope
    # A release that was asked for by name stays in the address, even while it is the default.
    if request and request.GET.get("release"):
        address = deck.path + release_query(deck.release.game, deck.release.name)
    if deck.old_revision:
        address = replace_query_param(address, "revision", deck.old_revision)
    revision = deck.old_revision or (deck.saved.revision if deck.saved else 1)
    return DeckIdentity(deck.slug or "", absolute_url(request, address), deck.name, revision)


def deck_record(deck: LoadedDeck, request: HttpRequest | None) -> Deck:
    saved, shown = deck.saved, deck.revision or deck.saved
    audience = Visibility(saved.visibility) if saved else Visibility.PUBLIC
    refusal = refusal_in_default(deck, request)
    return Deck(
        **vars(identity_record(deck, request)),
        **vars(verdict_record(deck)),
        visibility=Visibility.PRIVATE if deck.is_private else audience,
        latest_revision=saved.revision if saved else 1,
        starter=deck.starter is not None,
        notes=deck.starter.notes if deck.starter else "",
        author=saved.author_name if saved else None,
        description=shown.description if shown else "",
        tags=shown.tags if shown else [],
        pinned_release=saved.pinned_release or None if saved else None,
        problems_in_default=refusal.problems if refusal else [],
        origin=origin_of(deck, viewer_of(request) if request else Viewer()),
        saved=timestamp(deck.revision.created) if deck.revision else None,
        list=deck.text,
    )


def timestamp(moment: datetime) -> Timestamp:
    return moment.isoformat(timespec="seconds")
