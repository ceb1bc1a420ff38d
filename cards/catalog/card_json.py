"""A card as the API gives it. One record for each game both renders and documents it."""

import operator
from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import Annotated, Any, Literal, TypeAlias

from django.http import HttpRequest
from msgspec import Raw, Struct, defstruct, json, structs

from cards.faces.images import image_paths
from cards.plugins.game import Game, UnreadText, Values
from cards.plugins.registry import GAMES
from cards.pools.lookup import OpenRelease, card_paths
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.pools.rulings import ShownRuling, published_rulings, rulings_in
from cards.reference.book import Book, book_of
from cards.reference.interface import REFERENCES
from cards.web.addresses import absolute_url
from cards.web.shapes import about, component


class PlainCard(Struct, kw_only=True, tag_field="game"):
    """What a card of any game has besides its definition."""

    other_names: Sequence[str]
    text: Annotated[str, about("What prints. A proposed ability ends in †.")]
    sources: Annotated[
        dict[str, str],
        about("By field: `rulebook`, `partial`, `unknown`, `proposal` or a layer's name."),
    ]
    rulings: Sequence[ShownRuling]
    url: Annotated[str, about("The card's page.")]
    image_url: str


class PlayedCard(PlainCard, kw_only=True):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    plays: Annotated[
        Literal["all", "part", "none"], about("How much of what the card says the engine plays.")
    ]
    played_text: Annotated[str, about("What the engine plays, in its own words.")]
    unread: Annotated[Sequence[UnreadText], about("What prints and is not played.")]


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
        if field.encode_name in game.computed_fields:
            kind, note = dict[str, Any] | None, about("Worked out when the card is saved.")
        own.append((field.encode_name, Annotated[kind, note] if note else kind))
    base = ReferenceCard if REFERENCES.find(game) else PlayedCard
    name, namespace = f"{game.slug.title()}Card", {"__doc__": base.__doc__}
    return defstruct(name, own, bases=(base,), namespace=namespace, tag=game.slug)


Card: TypeAlias = Annotated[
    Any, component("Card", reduce(operator.or_, map(_record_type, GAMES.values())))
]

# By release name and slug: a card's notes, and its JSON with those notes, cut at each address.
_Encoded: TypeAlias = dict[str, dict[str, tuple[Values, Sequence[bytes]]]]
# This matches only the two addresses' keys: within a string, a quotation mark is escaped.
_ADDRESS = b'url":"%b/'
_NO_RULINGS: Values = {"rulings": ()}
_encoded_of: Callable[[ResolvedPool], _Encoded] = cached_per_pool(lambda pool: {})


def encoded_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Card]:
    """Return each card's record as JSON text. Encoding is slow beside a search, so it is cached."""
    known = _encoded_of(release.pool).setdefault(release.name, {})
    site = _ADDRESS % json.encode(absolute_url(request, "/").removesuffix("/"))[1:-1]
    page_of, image_of = card_paths(release), image_paths(release)
    encoded = []
    for card, notes in zip(cards, _notes(release, cards) if cards else (), strict=True):
        former_notes, parts = known.get(card.slug, (None, ()))
        if notes != former_notes:
            record = _record(card, notes, page_of(card), image_of(card))
            parts = tuple(json.encode(record).split(_ADDRESS % b""))
            known[card.slug] = notes, parts
        encoded.append(Raw(site.join(parts)))
    return encoded


def cards_json(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Values]:
    """Return the API's card objects, in one query however many there are."""
    return [json.decode(card) for card in encoded_cards(request, release, cards)]


def _record(card: PoolCard, notes: Values, url: str, image_url: str) -> Struct:
    # Not `card.coverage`, which would keep a second copy of what the JSON holds.
    coverage = card.game.coverage(card)
    played = coverage and {
        "plays": coverage.plays,
        "unread": coverage.unread,
        "played_text": card.game.played_text(card),
    }
    return _record_type(card.game)(
        **card.record.values,
        **notes,
        **(played or {}),
        other_names=card.other_names,
        text=card.text,
        sources=card.sources,
        url=url,
        image_url=image_url,
    )


def _notes(release: OpenRelease, cards: Sequence[PoolCard]) -> list[Values]:
    """Return the fields of each card's record that come from its rulings."""
    if REFERENCES.find(release.pool.game):
        book = book_of(release)
        return [_of_reference(book, card) for card in cards]
    if release.published:
        rulings = published_rulings(release.game, release.name, release.published)
    else:
        rulings = rulings_in(release.game, release.name, [card.slug for card in cards])
    return [{"rulings": rulings[c.slug]} if c.slug in rulings else _NO_RULINGS for c in cards]


def _of_reference(book: Book, card: PoolCard) -> Values:
    entry = book.entries[card.slug]
    return {
        "rulings": entry.rulings,
        "errata": entry.errata,
        "mentions": [other.slug for other in book.mentions(entry.texts, card)],
        "mentioned_by": [other.card.slug for other in book.mentioned_by(card)],
        "mentioned_in": [topic.slug for topic in book.topics_mentioning(card)],
    }
