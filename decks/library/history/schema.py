"""What the routes of a deck's history take and give."""

from typing import Any

from rest_framework import serializers as s

from cards.pools.differences import Nature
from cards.releases.schema import ComparedCardSerializer
from cards.web.api import Body
from cards.web.openapi import PageSerializer, Serializer, words
from decks.library.details import NOTE_LENGTH
from decks.library.schema import DeckIdentitySerializer
from decks.models import NAME_LENGTH, Visibility


class CopiesSerializer(Serializer):
    slug = s.CharField(allow_null=True, help_text="Null for an unknown name.")
    name = s.CharField()
    zone = s.CharField(help_text="`main`, `alien`, `boss` or `maybe`.")
    before = s.IntegerField()
    after = s.IntegerField()


class DeckDifferenceSerializer(Serializer):
    cards_in = CopiesSerializer(many=True)
    cards_out = CopiesSerializer(many=True)
    totals = s.DictField(
        child=s.IntegerField(), help_text="Copies `in`, `out` and `shared`, without the maybe pile."
    )


class DeckComparisonSerializer(DeckDifferenceSerializer):
    to = DeckIdentitySerializer()
    unchanged = CopiesSerializer(many=True)

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        return {"from": DeckIdentitySerializer(), **super().get_fields()}


class RevisionSerializer(DeckIdentitySerializer):
    saved = s.DateTimeField()
    note = s.CharField(allow_blank=True)
    autosave = s.BooleanField()
    restored_from = s.IntegerField(allow_null=True)
    difference = DeckDifferenceSerializer(
        allow_null=True, help_text="From the revision before. Null for the first that you may see."
    )
    other_changes = words(help_text="In sentences.")
    list = s.CharField(allow_blank=True, help_text="As decklist text.")


class RevisionPageSerializer(PageSerializer):
    results = RevisionSerializer(many=True)


class NoteSerializer(Body):
    note = s.CharField(max_length=NOTE_LENGTH, allow_blank=True, help_text="Empty to remove it.")


class SeenRevisionSerializer(Body):
    revision = s.IntegerField(
        required=False, help_text="The latest that you have seen. A later list is a 409."
    )


class RestorationSerializer(SeenRevisionSerializer):
    note = s.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class NewForkSerializer(Body):
    name = s.CharField(max_length=NAME_LENGTH, required=False)
    visibility = s.ChoiceField(Visibility.values, default=Visibility.PRIVATE.value)


class WordedValueSerializer(Serializer):
    value = s.JSONField(allow_null=True)
    text = s.CharField(help_text="As it prints, with a dagger if it is a proposal.")
    source = s.CharField(allow_null=True)  # type: ignore[assignment]


class WordedFieldSerializer(Serializer):
    field = s.CharField()
    nature = s.ChoiceField([nature.value for nature in Nature])
    before = WordedValueSerializer()
    after = WordedValueSerializer()


class ChangedDeckCardSerializer(ComparedCardSerializer):
    change = s.CharField(help_text="`changed`, or `added` to or `removed` from the release.")

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # A serializer has `fields` of its own.
        return super().get_fields() | {"fields": WordedFieldSerializer(many=True)}


class DeckCardChangesSerializer(Serializer):
    edited_in = s.CharField(allow_null=True, help_text="The release of the list's last edit.")
    release = s.CharField()
    cards = ChangedDeckCardSerializer(many=True)
