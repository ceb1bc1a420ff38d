"""Encodes cards as JSON, once for each release, and describes them in the OpenAPI schema."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

import msgspec
from django.http import HttpRequest
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from msgspec import inspect
from rest_framework import serializers as s

from cards.faces.images import image_path
from cards.plugins.game import Game, Values
from cards.plugins.registry import GAMES
from cards.pools.lookup import OpenRelease, card_path
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import rulings_in
from cards.reference.book import Book, book_of
from cards.reference.interface import REFERENCES
from cards.web.addresses import absolute_url
from cards.web.openapi import PageSerializer, Serializer, words


class _ReadyCard(NamedTuple):
    # A JSON object without its closing brace.
    opening: bytes
    page_path: bytes
    image_path: bytes

    def finish(self, site: bytes, notes: bytes) -> msgspec.Raw:
        parts = (self.opening, notes, site, self.page_path, site, self.image_path)
        return msgspec.Raw(b'%b,%b,"url":"%b%b","image_url":"%b%b"}' % parts)


# By pool, release name and slug.
_ready: WeakKeyDictionary[ResolvedPool, dict[str, dict[str, _ReadyCard]]] = WeakKeyDictionary()


def encoded_cards(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[msgspec.Raw]:
    """Return the API's object for each card, as JSON text."""
    ready = _ready.setdefault(release.pool, {}).setdefault(release.name, {})
    ready |= {card.slug: _make_ready(release, card) for card in cards if card.slug not in ready}
    site = _inside_string(absolute_url(request, "/").removesuffix("/"))
    notes = _notes(release, cards) if cards else {}
    return [ready[card.slug].finish(site, notes.get(card.slug, b'"rulings":[]')) for card in cards]


def _notes(release: OpenRelease, cards: Sequence[PoolCard]) -> dict[str, bytes]:
    """Return, by slug, the members of each card's object that come from its rulings."""
    if REFERENCES.find(release.pool.game):
        book = book_of(release)
        members = {card.slug: _of_reference(book, card) for card in cards}
    else:
        rulings = rulings_in(release.game, release.name, [card.slug for card in cards])
        members = {slug: {"rulings": [r._asdict() for r in own]} for slug, own in rulings.items()}
    return {slug: msgspec.json.encode(own)[1:-1] for slug, own in members.items()}


def _of_reference(book: Book, card: PoolCard) -> Values:
    entry = book.entries[card.slug]
    return {
        "rulings": [ruling._asdict() for ruling in entry.rulings],
        "errata": [erratum._asdict() for erratum in entry.errata],
        "mentions": [other.slug for other in book.mentions(entry.texts, card)],
        "mentioned_by": [other.card.slug for other in book.mentioned_by(card)],
        "mentioned_in": [topic.slug for topic in book.topics_mentioning(card)],
    }


def _make_ready(release: OpenRelease, card: PoolCard) -> _ReadyCard:
    shown = {"other_names": card.other_names, "text": card.text, "sources": card.sources}
    return _ReadyCard(
        msgspec.json.encode(card.record.values | {"game": release.game} | shown)[:-1],
        _inside_string(card_path(release, card)),
        _inside_string(image_path(release, card)),
    )


def _inside_string(text: str) -> bytes:
    return msgspec.json.encode(text)[1:-1]


class RulingSerializer(Serializer):
    date = s.DateField(allow_null=True, help_text="Null for one from a reference guide.")
    kind = s.CharField(help_text="`clarification` or `erratum`.")
    text = s.CharField()


class PlainCardSerializer(Serializer):
    """Null is a value that is unknown or does not apply. `sources` says where each comes from."""

    slug = s.SlugField()
    game = s.CharField()
    other_names = words()
    text = s.CharField(help_text="What prints. A proposed ability ends in †.")
    rulings = RulingSerializer(many=True)
    url = s.URLField(help_text="The card's page.")
    image_url = s.URLField()
    sources = s.DictField(
        child=s.CharField(),
        help_text="By field: `rulebook`, `partial`, `unknown`, `proposal` or a layer's name.",
    )


class ReferenceCardSerializer(PlainCardSerializer):
    """Null is a number that the card lacks. Text and rulings come from an imported guide."""

    rulings = RulingSerializer(many=True, help_text="Without the errata.")
    errata = RulingSerializer(many=True)
    mentions = words(help_text="Slugs of the cards that its text, errata and rulings name.")
    mentioned_by = words(help_text="Slugs of the cards that name it.")
    mentioned_in = words(help_text="Slugs of the rules sections that name it.")


@extend_schema_field({"oneOf": [{"type": "integer", "nullable": True}, {"type": "string"}]})
class _NumberOrTextField(s.JSONField):
    pass


def card_shapes() -> dict[str, Any]:
    """Return the serializer that describes each game's cards, by the game's slug."""
    return {slug: _card_shape(game) for slug, game in GAMES.items()}


@cache
def _card_shape(game: Game) -> type:
    """Describe the fields of a game's table, with the types that its card definition gives them."""
    definition = cast(inspect.StructType, inspect.type_info(game.definition_type))
    types = {field.encode_name: field.type for field in definition.fields}
    own = {f.name: _schema_field(types[f.name], help_text=f.api_note) for f in game.field_table}
    base = ReferenceCardSerializer if REFERENCES.find(game) else PlainCardSerializer
    return type(f"{game.slug.title()}CardSerializer", (base,), {"__doc__": base.__doc__, **own})


def _schema_field(shape: inspect.Type, **options: Any) -> s.Field[Any, Any, Any, Any]:
    choices = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    options["allow_null"] = inspect.NoneType() in choices
    match [choice for choice in choices if choice != inspect.NoneType()]:
        case [inspect.IntType()]:
            return s.IntegerField(**options)
        case [inspect.BoolType()]:
            return s.BooleanField(**options)
        case [inspect.StrType() | inspect.LiteralType()]:
            return s.CharField(**options)
        case [inspect.IntType(), inspect.StrType()]:
            return _NumberOrTextField(**options)
        case [inspect.VarTupleType(item_type=item)]:
            return s.ListField(child=_schema_field(item), **options)
        case [inspect.DictType(value_type=value)]:
            return s.DictField(child=_schema_field(value), **options)
        case [inspect.StructType(), *_]:
            return s.DictField(**options)
    raise TypeError(f"The card schema has no field for {shape}.")


CARD = PolymorphicProxySerializer("Card", card_shapes, resource_type_field_name="game")


@extend_schema_field(CARD)
class CardField(s.DictField):
    """A card of any game."""


class CardListField(s.ListField):
    child = CardField()

    def to_representation(self, data: Any) -> Any:
        """Return the cards as they are, since `encoded_cards` has made their JSON."""
        return data


class CardPageSerializer(PageSerializer):
    results = CardListField()


class CardBatchSerializer(Serializer):
    results = CardListField(help_text="One for each name found, in the order asked.")
    not_found = words(help_text="The other names, as they were sent.")


class ReleaseCardsSerializer(Serializer):
    game = s.CharField()
    release = s.CharField()
    pool_hash = s.CharField()
    format = s.DictField(help_text="Deck sizes, copy limit, victory target and the like.")
    cards = CardListField()


def cards_json(
    request: HttpRequest | None, release: OpenRelease, cards: Sequence[PoolCard]
) -> list[Values]:
    """Return the API's card objects, in one query however many there are."""
    return [msgspec.json.decode(card) for card in encoded_cards(request, release, cards)]
