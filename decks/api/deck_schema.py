"""What the deck routes take and give."""

from typing import Any

from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField
from rest_framework.utils.urls import replace_query_param

from cards.addresses import absolute_url, release_query
from cards.api.release_schema import NameField
from decks.history.forks import origin_of
from decks.history.words import DESCRIPTION_LENGTH, MOST_TAGS, NOTE_LENGTH, TAG_LENGTH
from decks.models import NAME_LENGTH, Visibility
from decks.sources import LoadedDeck
from decks.viewers import Viewer, viewer_of

Serializer = serializers.Serializer[Any]


def checked(serializer: Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def deck_to_json(deck: LoadedDeck, request: HttpRequest | None) -> dict[str, Any]:
    saved, shown = deck.saved, deck.revision or deck.saved
    audience = saved.visibility if saved else Visibility.PUBLIC.value
    origin = origin_of(deck, viewer_of(request) if request else Viewer())
    return {
        **deck_identity(deck, request),
        "visibility": Visibility.PRIVATE.value if deck.is_private else audience,
        "latest_revision": saved.revision if saved else 1,
        "starter": deck.starter is not None,
        "notes": deck.starter.notes if deck.starter else "",
        "author": (saved and saved.author_name) or None,
        "description": shown.description if shown else "",
        "tags": shown.tags if shown else [],
        "pinned_release": (saved and saved.pinned_release) or None,
        "origin": origin and origin._asdict() | {"author": origin.author or None},
        "saved": deck.revision and deck.revision.created.isoformat(timespec="seconds"),
        "list": deck.text,
    } | deck.verdict.to_json()


def deck_identity(deck: LoadedDeck, request: HttpRequest | None) -> dict[str, Any]:
    address = deck.path + _scope(deck, request)
    if deck.old_revision:
        address = replace_query_param(address, "revision", deck.old_revision)
    return {
        "slug": deck.slug,
        "url": absolute_url(request, address),
        "name": deck.name,
        "revision": deck.old_revision or (deck.saved.revision if deck.saved else 1),
    }


def _scope(deck: LoadedDeck, request: HttpRequest | None) -> str:
    """A release that was asked for by name stays in the address, even while it is the default."""
    if request and request.GET.get("release"):
        return release_query(deck.release.game, deck.release.name)
    return deck.scope


class DeckProblemSerializer(Serializer):
    code = CharField()
    card = CharField(allow_null=True, help_text="The card's slug.")
    line = IntegerField(allow_null=True, help_text="Of the list as it was sent.")
    message = CharField()
    text = CharField(allow_null=True, help_text="The unknown name or the unreadable line.")
    suggestions = ListField(child=CharField(), help_text="Names that an unknown one may mean.")


class AdviceSerializer(Serializer):
    code = CharField(help_text="Such as `unpayable`. Advice never makes a deck illegal.")
    card = CharField(allow_null=True, help_text="The card's slug; null if it is about the deck.")
    message = CharField()
    suggestions = ListField(child=CharField(), help_text="The slugs of cards that would help.")
    proposed = serializers.BooleanField(help_text="Whether it rests on proposed values.")


class VerdictSerializer(Serializer):
    legal = serializers.BooleanField()
    release = CharField()
    zones = serializers.DictField(
        child=serializers.DictField(child=IntegerField()),
        help_text="For `main` and `alien`, or in the Boss game `boss`: copies by slug.",
    )
    problems = DeckProblemSerializer(many=True)
    advice = AdviceSerializer(many=True)
    notices = ListField(child=CharField(), help_text="What was assumed or set aside in reading.")


class DeckIdentitySerializer(Serializer):
    slug = CharField()
    url = serializers.URLField(help_text="The deck's page.")
    name = CharField()
    revision = IntegerField()


class OriginSerializer(Serializer):
    slug = CharField()
    name = CharField()
    author = CharField(allow_null=True)
    revision = IntegerField(allow_null=True, help_text="Null for a starter, or if it is hidden.")


class DeckSerializer(DeckIdentitySerializer, VerdictSerializer):
    visibility = ChoiceField(Visibility.values)
    latest_revision = IntegerField()
    author = CharField(allow_null=True, help_text="Null for a starter and for a guest's deck.")
    description = CharField(allow_blank=True)
    tags = ListField(child=CharField())
    pinned_release = CharField(allow_null=True, help_text="Null if it follows the default.")
    origin = OriginSerializer(allow_null=True, help_text="What it forks, if you may see that.")
    saved = serializers.DateTimeField(allow_null=True, help_text="When this revision was saved.")
    starter = serializers.BooleanField()
    notes = CharField(allow_blank=True, help_text="How a starter's list was arrived at.")
    list = CharField(allow_blank=True, help_text="The deck as decklist text.")


class DeckPageSerializer(Serializer):
    count = IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = DeckSerializer(many=True)


class NewDeckSerializer(Serializer):
    name = CharField(
        max_length=NAME_LENGTH, required=False, help_text="By default, the list's title."
    )
    list = CharField(allow_blank=True, trim_whitespace=False, help_text="Decklist text.")
    visibility = ChoiceField(Visibility.values, default=Visibility.PRIVATE.value)
    description = CharField(max_length=DESCRIPTION_LENGTH, required=False, allow_blank=True)
    tags = ListField(child=CharField(max_length=TAG_LENGTH), max_length=MOST_TAGS, required=False)
    pinned_release = NameField(
        required=False, allow_null=True, help_text="A release's name. Null follows the default."
    )
    note = CharField(
        max_length=NOTE_LENGTH, required=False, allow_blank=True, help_text="On this revision."
    )

    def validate_pinned_release(self, name: str | None) -> str:
        return name or ""


class DeckChangeSerializer(NewDeckSerializer):
    revision = IntegerField(
        required=False, help_text="The revision that you changed. If it is stale, you get a 409."
    )
