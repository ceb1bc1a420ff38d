"""Validates the bodies of the draft's API requests, and converts them to batches."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers as s

from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit, RulingEdit
from cards.faces.artwork import artwork_file
from cards.models import Ruling
from cards.pools.draft_state import LayerState
from cards.pools.resolved import ARTWORK, OtherName, Printing
from cards.web.forms import Body


def _optional_strings(help_text: str) -> s.ListField:
    return s.ListField(child=s.CharField(), required=False, help_text=help_text)


class WithReason(Body):
    reason = s.CharField(help_text="Why. The history shows it.")


class WithRevision(WithReason):
    based_on = s.IntegerField(
        min_value=0,
        help_text="The `revision` that you read. If the same thing has changed since: 409.",
    )


class OtherNameSerializer(Body):
    name = s.CharField()
    language = s.CharField(allow_blank=True, default="", help_text="Such as `de`. Empty: none.")


class PrintingSerializer(Body):
    set_code = s.CharField()
    number = s.CharField()
    name = s.CharField(allow_blank=True, default="", help_text="If it prints another name.")


class LayerSwitchSerializer(Body):
    name = s.CharField()
    enabled = s.BooleanField(default=True)


class CardFields(Body):
    layer = s.CharField(default=DEFAULT_LAYER, help_text="Created on top if it is new.")
    values = s.DictField(required=False, help_text="A card's fields. Null makes one unknown.")
    names = OtherNameSerializer(many=True, required=False, help_text="Replaces designers' list.")
    printings = PrintingSerializer(many=True, required=False, help_text="Replaces the list.")

    def validate_values(self, values: dict[str, Any]) -> dict[str, Any]:
        if (picture := values.get(ARTWORK)) is not None and not artwork_file(str(picture)):
            raise s.ValidationError("`artwork` is not the hash of an uploaded picture.")
        return values


class CardChanges(CardFields):
    reset = _optional_strings("Fields that the layer stops overriding.")
    confirm = _optional_strings(
        "Fields whose proposed, partial or unchecked value becomes the designer's."
    )
    drop_proposals = s.BooleanField(required=False, help_text="False brings them back.")


class NewCardSerializer(CardFields, WithReason):
    values = s.DictField(help_text="The card's fields, `name` among them.")


class CardPatchSerializer(CardChanges, WithRevision):
    pass


class CardEditSerializer(CardChanges):
    slug = s.CharField(required=False, help_text="Without it, the card is new.")


class RulingFields(Body):
    cards = s.ListField(child=s.CharField(), min_length=1, help_text="Slugs.")
    text = s.CharField()
    kind = s.CharField(default=Ruling.Kind.CLARIFICATION.value, help_text="Or `erratum`.")
    date = s.DateField(required=False, help_text="Today, for a new ruling.")


class NewRulingSerializer(RulingFields, WithReason):
    pass


class RulingPutSerializer(RulingFields, WithRevision):
    pass


class DraftFields(Body):
    format = s.DictField(required=False, help_text="Numbers and whole word lists. Null resets one.")
    layers = LayerSwitchSerializer(many=True, required=False, help_text="To create or switch.")
    layer_order = _optional_strings("Every designer's layer, lowest first.")


class DraftPatchSerializer(DraftFields, WithRevision):
    pass


class BatchFields(DraftFields):
    cards = CardEditSerializer(many=True, required=False)
    replace_layers = _optional_strings("Layers to empty before the cards are edited.")


class BatchSerializer(BatchFields, WithRevision):
    pass


class BatchPreviewSerializer(BatchFields):
    reason = s.CharField(required=False, help_text="Ignored.")
    based_on = s.IntegerField(required=False, help_text="Ignored.")


class RevertSerializer(WithReason):
    with_dependents = s.BooleanField(
        default=False, help_text="Also revert the later changes that a 409 lists as `dependents`."
    )
    based_on = s.IntegerField(
        min_value=0,
        required=False,
        help_text="The `revision` of that 409. If the draft has moved since, you get a new list.",
    )


def card_edit(data: Mapping[str, Any], slug: str = "") -> CardEdit:
    names, printings = data.get("names"), data.get("printings")
    return CardEdit(
        slug=data.get("slug", slug),
        layer=data["layer"],
        values=data.get("values", {}),
        reset=data.get("reset", ()),
        confirm=data.get("confirm", ()),
        drop_proposals=data.get("drop_proposals"),
        names=None if names is None else [OtherName(**name) for name in names],
        printings=None if printings is None else [Printing(**one) for one in printings],
    )


def ruling_edit(data: Mapping[str, Any]) -> RulingEdit:
    return RulingEdit(
        cards=data["cards"], text=data["text"], kind=data["kind"], date=data.get("date")
    )


def whole_batch(data: Mapping[str, Any]) -> Batch:
    return Batch(
        cards=[card_edit(card) for card in data.get("cards", ())],
        replace_layers=data.get("replace_layers", ()),
        format=data.get("format", {}),
        layers=[LayerState(**layer) for layer in data.get("layers", ())],
        layer_order=data.get("layer_order"),
    )
