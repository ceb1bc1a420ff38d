"""What the deck routes take and give."""

from rest_framework import serializers
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField

from cards.web.api import Body, ReleaseNameField
from cards.web.openapi import PageSerializer, Serializer, words
from decks.decklist import KIND_WORDS
from decks.library.details import DESCRIPTION_LENGTH, MOST_TAGS, NOTE_LENGTH, TAG_LENGTH
from decks.models import NAME_LENGTH, Visibility


class DeckProblemSerializer(Serializer):
    code = CharField()
    card = CharField(allow_null=True, help_text="The card's slug.")
    line = IntegerField(allow_null=True, help_text="Of the list as it was sent.")
    message = CharField()
    text = CharField(allow_null=True, help_text="The unknown name or the unreadable line.")
    suggestions = words(help_text="Names that an unknown one may mean.")


class AdviceSerializer(Serializer):
    code = CharField(help_text="Such as `unpayable`. Advice never makes a deck illegal.")
    card = CharField(allow_null=True, help_text="The card's slug; null if it is about the deck.")
    message = CharField()
    suggestions = words(help_text="The slugs of cards that would help.")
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
    notices = words(help_text="What was assumed or set aside in reading.")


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
    tags = words()
    pinned_release = CharField(allow_null=True, help_text="Null if it follows the default.")
    problems_in_default = DeckProblemSerializer(
        many=True, help_text="Why the default release forbids a deck that is legal where pinned."
    )
    origin = OriginSerializer(allow_null=True, help_text="What it forks, if you may see that.")
    saved = serializers.DateTimeField(allow_null=True, help_text="When this revision was saved.")
    starter = serializers.BooleanField()
    notes = CharField(allow_blank=True, help_text="How a starter's list was arrived at.")
    list = CharField(allow_blank=True, help_text="The deck as decklist text.")


class DeckPageSerializer(PageSerializer):
    results = DeckSerializer(many=True)


class NewDeckSerializer(Body):
    name = CharField(
        max_length=NAME_LENGTH, required=False, help_text="By default, the list's title."
    )
    list = CharField(allow_blank=True, trim_whitespace=False, help_text="Decklist text.")
    visibility = ChoiceField(Visibility.values, default=Visibility.PRIVATE.value)
    description = CharField(max_length=DESCRIPTION_LENGTH, required=False, allow_blank=True)
    tags = ListField(child=CharField(max_length=TAG_LENGTH), max_length=MOST_TAGS, required=False)
    pinned_release = ReleaseNameField(
        required=False, allow_null=True, help_text="A release's name. Null follows the default."
    )
    note = CharField(
        max_length=NOTE_LENGTH, required=False, allow_blank=True, help_text="On this revision."
    )

    def validate_pinned_release(self, name: str | None) -> str:
        return name or ""


class DeckChangeSerializer(NewDeckSerializer):
    # A deck that was read can be sent back whole.
    ignored = tuple(DeckSerializer().fields)

    list = CharField(allow_blank=True, trim_whitespace=False, required=False)
    visibility = ChoiceField(Visibility.values, required=False)
    revision = IntegerField(
        required=False,
        help_text="The revision that you changed. A later change to the same field is a 409.",
    )


class ReadLineSerializer(Serializer):
    line = serializers.IntegerField(allow_null=True, help_text="Null for a part of XML or JSON.")
    text = serializers.CharField(allow_blank=True)
    kind = serializers.CharField(help_text=f"One of: {', '.join(KIND_WORDS)}.")
    meaning = serializers.CharField()


class ListVerdictSerializer(VerdictSerializer):
    lines = ReadLineSerializer(many=True, help_text="What each line of the list was taken as.")
