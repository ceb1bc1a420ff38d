"""What the draft's routes give."""

from uuid import UUID

from rest_framework import serializers as s

from cards.catalog.card_schema import CardField
from cards.draft.api_requests import OtherNameSerializer, PrintingSerializer
from cards.draft.editing.service import Applied
from cards.models import Change
from cards.pools.draft_settings import RULING
from cards.web.openapi import PageSerializer, Serializer, words


class LayerSerializer(Serializer):
    name = s.CharField()
    enabled = s.BooleanField()
    card_count = s.IntegerField()
    shipped = s.BooleanField()


class DraftSerializer(Serializer):
    game = s.CharField()
    revision = s.IntegerField(help_text="Send it back as `based_on`.")
    pool_hash = s.CharField()
    format = s.DictField()
    layers = LayerSerializer(many=True, help_text="Lowest first.")


class OverrideSerializer(Serializer):
    layer = s.CharField()
    enabled = s.BooleanField()
    values = s.DictField()
    reason = s.CharField()
    author = s.CharField()
    created = s.DateTimeField()


class DraftRulingSerializer(Serializer):
    id = s.UUIDField(source="uuid")
    cards = words(source="cards.all")
    kind = s.CharField()
    date = s.DateField()
    text = s.CharField()


class DraftCardSerializer(Serializer):
    revision = s.IntegerField(help_text="Send it back as `based_on`.")
    card = CardField(allow_null=True, help_text="Null while no layer that is on names it.")
    artwork = s.CharField(allow_null=True)
    unchecked_abilities = s.BooleanField(help_text="The rulebook's play under another wording.")
    proposals_dropped = s.BooleanField()
    overrides = OverrideSerializer(many=True, help_text="Lowest first.")
    names = OtherNameSerializer(many=True)
    printings = PrintingSerializer(many=True)
    rulings = DraftRulingSerializer(many=True)


class DraftChangeSerializer(Serializer):
    id = s.UUIDField(source="uuid")
    revision = s.IntegerField(source="number")
    kind = s.CharField(help_text="`edit`, `import` or `revert`.")
    summary = s.CharField()
    author = s.CharField(source="author_name")
    created = s.DateTimeField()
    reason = s.CharField()
    reverts = s.UUIDField(source="reverts.uuid", allow_null=True)
    also_reverts = s.ListField(
        child=s.IntegerField(), help_text="The `revision` of each dependent reverted with it."
    )


class LoggedChangeSerializer(DraftChangeSerializer):
    reverted_by = s.SerializerMethodField(help_text="The id of its revert, while that stands.")

    def get_reverted_by(self, change: Change) -> UUID | None:
        revert = self.context["reverted"].get(change.number)
        return revert.uuid if revert else None


class DraftChangePageSerializer(PageSerializer):
    results = LoggedChangeSerializer(many=True)


class DifferenceSerializer(Serializer):
    field = s.CharField()
    before = s.JSONField(source="before.value", allow_null=True)
    after = s.JSONField(source="after.value", allow_null=True)
    source_before = s.CharField(source="before.source")
    source_after = s.CharField(source="after.source")


class HistoryEntrySerializer(Serializer):
    change = DraftChangeSerializer()
    was_in_draft = s.BooleanField(source="was_there")
    is_in_draft = s.BooleanField(source="is_there")
    differences = DifferenceSerializer(many=True)


class HiddenValueSerializer(Serializer):
    card = s.CharField(source="slug")
    field = s.CharField()
    layer = s.CharField()
    by = s.CharField(help_text="The higher layer that sets it, or its own if that is off.")


class AppliedSerializer(Serializer):
    revision = s.IntegerField()
    change = DraftChangeSerializer(allow_null=True, help_text="Null: nothing had to change.")
    cards = words(source="slugs", help_text="The slug of each card sent.")
    rulings = s.SerializerMethodField(help_text="The ids of the rulings that changed.")
    hidden = HiddenValueSerializer(many=True, help_text="Saved values that do not show.")

    def get_rulings(self, applied: Applied) -> list[str]:
        keys = applied.change.parts if applied.change else ()
        return [key.removeprefix(RULING) for key in keys if key.startswith(RULING)]


class RevertedSerializer(AppliedSerializer):
    notes = words(help_text="Which cards do not return to how they were, and why.")


class CardFaultSerializer(Serializer):
    card = s.CharField()
    field = s.CharField()
    message = s.CharField()
    code = s.CharField()
    edit = s.IntegerField(allow_null=True, help_text="Its place among the cards sent, from 0.")


class PreviewedCardSerializer(Serializer):
    card = s.CharField(source="after.slug")
    differences = DifferenceSerializer(many=True, source="fields")


class DraftPreviewSerializer(Serializer):
    revision = s.IntegerField()
    changes_nothing = s.BooleanField()
    faults = CardFaultSerializer(many=True, help_text="With any, the batch would be refused.")
    added = words()
    removed = words()
    changed = PreviewedCardSerializer(many=True)
    format = DifferenceSerializer(many=True)
    hidden = HiddenValueSerializer(many=True)
