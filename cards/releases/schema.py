"""What the release routes take and give."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers as s

from cards.pools.differences import Nature
from cards.web.api import Body, ReleaseNameField
from cards.web.openapi import Serializer, answer_example, request_example, words

FROM = OpenApiParameter(
    "from", str, description="By default, the release that players had before this one."
)
FORMAT = OpenApiParameter("format", str, enum=["json", "markdown"], default="json")

_RELEASE = {
    "name": "0.57",
    "game": "animalia",
    "notes": "Seals hit harder.",
    "default": True,
    "baseline": False,
    "author": "designer",
    "published": "2026-03-01T12:00:00Z",
    "pool_hash": "9f2c…",
    "card_count": 97,
    "starters": ["whales", "bears"],
}
_DAMAGE = {
    "field": "damage",
    "nature": "filled",
    "before": {"value": 2, "source": "proposal"},
    "after": {"value": 3, "source": "edits"},
}
_CHANGES = {
    "game": "animalia",
    "from": "0.56-playtest.1",
    "to": "0.57",
    "fingerprint": "51ab…",
    "summary": "1 card given real values.",
    **{key: [] for key in ("added", "removed", "renamed", "retired", "format", "starters")},
    "rulings": [],
    "changed": [{"slug": "seal", "name": "Seal", "fields": [_DAMAGE]}],
    "markdown": "## Animalia 0.57, since 0.56-playtest.1\n…",
}
RELEASE_EXAMPLE = answer_example("A release", _RELEASE)
CHANGES_EXAMPLE = answer_example("A real value", _CHANGES)
PUBLICATION_EXAMPLE = request_example("With notes", {"name": "0.57", "notes": "Seals hit harder."})
DEFAULT_EXAMPLE = request_example("Make it the default", {"default": True})


class ReleaseSerializer(Serializer):
    name = s.CharField()
    game = s.CharField()
    notes = s.CharField(allow_blank=True)
    default = s.BooleanField()
    baseline = s.BooleanField(help_text="The first release with the designer's real card list.")
    author = s.CharField(allow_null=True)
    published = s.DateTimeField(allow_null=True, help_text="Null for the draft and shipped ones.")
    pool_hash = s.CharField()
    card_count = s.IntegerField()
    starters = words(help_text="The slugs of its starter decks.")


class PublicationSerializer(Body):
    name = ReleaseNameField()
    notes = s.CharField(allow_blank=True, required=False)
    default = s.BooleanField(default=True)
    baseline = s.BooleanField(required=False, help_text="By default, after the first import.")
    fingerprint = s.CharField(
        required=False,
        help_text="From `releases/draft/changes/`. If the draft has moved since, you get a 409.",
    )


class DefaultChoiceSerializer(Body):
    default = s.BooleanField(
        help_text="Only `true`: choose another release to end this one's turn."
    )

    def validate_default(self, value: bool) -> bool:
        if not value:
            raise s.ValidationError("One release is always the default. Choose another instead.")
        return value


class ComparedValueSerializer(Serializer):
    value = s.JSONField(allow_null=True)
    source = s.CharField(allow_null=True)  # type: ignore[assignment]


class ComparedFieldSerializer(Serializer):
    field = s.CharField()
    nature = s.ChoiceField(
        [nature.value for nature in Nature],
        help_text="`game`: the game's own value changed. `filled`: a real value replaced a "
        "proposal or an unknown. `proposal`: only our stand-in changed.",
    )
    before = ComparedValueSerializer()
    after = ComparedValueSerializer()


class ComparedCardSerializer(Serializer):
    slug = s.CharField()
    name = s.CharField()


class ListedCardSerializer(ComparedCardSerializer):
    invented = s.BooleanField(help_text="The card exists as our proposal only.")


class RenamedCardSerializer(ComparedCardSerializer):
    former_name = s.CharField()


class ChangedCardSerializer(ComparedCardSerializer):
    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # A serializer has `fields` of its own.
        return super().get_fields() | {"fields": ComparedFieldSerializer(many=True)}


class ComparedCopiesSerializer(ComparedCardSerializer):
    before = s.IntegerField()
    after = s.IntegerField()


class ComparedStarterSerializer(ComparedCardSerializer):
    change = s.CharField(help_text="`added`, `removed`, `changed`, or `real_list`.")
    reconstruction = s.BooleanField()
    cards = ComparedCopiesSerializer(many=True)


class ComparedRulingSerializer(ComparedCardSerializer):
    change = s.CharField(help_text="`added` or `removed`. A rewritten ruling is both.")
    date = s.DateField(allow_null=True, help_text="Null for one from a reference guide.")
    kind = s.CharField()
    text = s.CharField()


class ReleaseChangesSerializer(Serializer):
    game = s.CharField()
    to = s.CharField()
    fingerprint = s.CharField(help_text="Of the cards, starters and rulings of `to`.")
    summary = s.CharField()
    added = ListedCardSerializer(many=True)
    removed = ListedCardSerializer(many=True)
    retired = ListedCardSerializer(many=True)
    renamed = RenamedCardSerializer(many=True)
    changed = ChangedCardSerializer(many=True, help_text="The renamed and the retired too.")
    format = ComparedFieldSerializer(many=True)
    starters = ComparedStarterSerializer(many=True)
    rulings = ComparedRulingSerializer(many=True)
    markdown = s.CharField(help_text="The changelog, to paste into a chat.")

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # `from` cannot be an attribute's name.
        return super().get_fields() | {"from": s.CharField(allow_null=True)}
