"""A card as the API gives it. One record for each game both renders and documents it."""

import operator
from collections.abc import Sequence
from functools import cache, reduce
from typing import Annotated, Any, TypeAlias

from django.http import HttpRequest
from msgspec import Struct, defstruct, structs, to_builtins

from cards.faces.images import image_path
from cards.plugins.game import Game, Values
from cards.plugins.registry import GAMES
from cards.pools.lookup import OpenRelease, card_path
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.pools.rulings import ShownRuling, rulings_in
from cards.reference.book import Book, book_of
from cards.reference.interface import REFERENCES
from cards.web.addresses import absolute_url
from cards.web.shapes import about, component


class PlainCard(Struct, kw_only=True, tag_field="game"):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    other_names: Sequence[str]
    text: Annotated[str, about("What prints. A proposed ability ends in †.")]
    sources: Annotated[
        dict[str, str],
        about("By field: `rulebook`, `partial`, `unknown`, `proposal` or a layer's name."),
    ]
    rulings: Sequence[ShownRuling]
    url: Annotated[str, about("The card's page.")]
    image_url: str


class ReferenceCard(PlainCard, kw_only=True):
    """Null is a number that the card lacks. Text and rulings come from an imported guide."""

    rulings: Annotated[Sequence[ShownRuling], about("Without the errata.")]
    errata: Sequence[ShownRuling]
    mentions: Annotated[
        list[str], about("Slugs of the cards that its text, errata and rulings name.")
    ]
    mentioned_by: Annotated[list[str], about("Slugs of the cards that name it.")]
    mentioned_in: Annotated[list[str], about("Slugs of the rules sections that name it.")]


@cache
def _record_type(game: Game) -> type[Struct]:
    """Return the record of a game's cards: its definition's fields, and then the shared ones."""
    own = []
    for field in structs.fields(game.definition_type):
        spec = game.fields.get(field.encode_name)
        kind = (spec and spec.api_type) or field.type
        note = about(spec.api_note) if spec and spec.api_note else None
        own.append((field.encode_name, Annotated[kind, note] if note else kind))
    base = ReferenceCard if REFERENCES.find(game) else PlainCard
    name, namespace = f"{game.slug.title()}Card", {"__doc__": base.__doc__}
    return defstruct(name, own, bases=(base,), namespace=namespace, tag=game.slug)


Card: TypeAlias = Annotated[
    Any, component("Card", reduce(operator.or_, map(_record_type, GAMES.values())))
]


def api_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Card]:
    """Return the API's record of each card, in one query however many there are."""
    record, site = _record_type(release.pool.game), absolute_url(request, "/").removesuffix("/")
    notes, paths = _notes(release, cards) if cards else {}, _paths(release, cards)
    return [
        record(
            **card.record.values,
            **notes[card.slug],
            other_names=card.other_names,
            text=card.text,
            sources=card.sources,
            url=site + paths[card.slug][0],
            image_url=site + paths[card.slug][1],
        )
        for card in cards
    ]


def cards_json(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Values]:
    """Return those records as plain data."""
    return list(to_builtins(api_cards(request, release, cards)))


@cached_per_pool
def _known_paths(pool: ResolvedPool) -> dict[str, dict[str, tuple[str, str]]]:
    return {}


def _paths(release: OpenRelease, cards: Sequence[PoolCard]) -> dict[str, tuple[str, str]]:
    """Return by slug the paths of each card's page and image. They are slow to make, so kept."""
    known = _known_paths(release.pool).setdefault(release.name, {})
    new = (card for card in cards if card.slug not in known)
    known |= {card.slug: (card_path(release, card), image_path(release, card)) for card in new}
    return known


def _notes(release: OpenRelease, cards: Sequence[PoolCard]) -> dict[str, Values]:
    """Return by slug the fields of each card's record that come from its rulings."""
    if REFERENCES.find(release.pool.game):
        book = book_of(release)
        return {card.slug: _of_reference(book, card) for card in cards}
    rulings = rulings_in(release.game, release.name, [card.slug for card in cards])
    return {card.slug: {"rulings": rulings.get(card.slug, ())} for card in cards}


def _of_reference(book: Book, card: PoolCard) -> Values:
    entry = book.entries[card.slug]
    return {
        "rulings": entry.rulings,
        "errata": entry.errata,
        "mentions": [other.slug for other in book.mentions(entry.texts, card)],
        "mentioned_by": [other.card.slug for other in book.mentioned_by(card)],
        "mentioned_in": [topic.slug for topic in book.topics_mentioning(card)],
    }
