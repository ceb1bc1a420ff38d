"""What the routes of a deck's history take and give, with examples."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework import serializers as s

from cards.api.release_schema import ComparedCardSerializer, StrictSerializer
from cards.releases.changes import Nature
from decks.api.deck_schema import DeckIdentitySerializer, Serializer
from decks.history.words import NOTE_LENGTH
from decks.models import NAME_LENGTH, Visibility


def _parameter(name: str, description: str, example: str, **options: Any) -> OpenApiParameter:
    examples = [OpenApiExample(example, example)]
    return OpenApiParameter(name, str, description=description, examples=examples, **options)


SEARCH = [
    _parameter("q", "Words, each in the name, a tag, a card or the author.", "orca"),
    _parameter("name", "Words that are all in the name.", "whale"),
    _parameter("tag", "Whole tags, with commas between or repeated. All must be there.", "budget"),
    _parameter("card", "Whole names or slugs, given like tags. All must be there.", "Ice Krill"),
    _parameter("author", "A whole username.", "ada"),
]
REVISION = OpenApiParameter(
    "revision", {"type": "integer", "minimum": 1}, description="Without it, the latest."
)
COMPARED = [
    _parameter(
        "from", "A deck's slug, SLUG@N for a revision, or its link.", "whales", required=True
    ),
    _parameter("to", "The same, for the deck that it becomes.", "bears", required=True),
]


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
    other_changes = s.ListField(child=s.CharField(), help_text="In sentences.")
    list = s.CharField(allow_blank=True, help_text="As decklist text.")


class RevisionPageSerializer(Serializer):
    count = s.IntegerField()
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    results = RevisionSerializer(many=True)


class NoteSerializer(StrictSerializer):
    note = s.CharField(max_length=NOTE_LENGTH, allow_blank=True, help_text="Empty to remove it.")


class SeenRevisionSerializer(StrictSerializer):
    revision = s.IntegerField(
        required=False, help_text="The latest that you have seen. If it is stale, you get a 409."
    )


class RestorationSerializer(SeenRevisionSerializer):
    note = s.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class NewForkSerializer(StrictSerializer):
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


def _request(name: str, value: object) -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True)


def _response(name: str, value: object) -> OpenApiExample:
    return OpenApiExample(name, value, response_only=True)


def _page(result: object) -> dict[str, object]:
    return {"count": 1, "next": None, "previous": None, "results": [result]}


def _identity(revision: int) -> dict[str, object]:
    slug = "colony-k3v7qmx2hw5tzr4d"
    url = f"https://example.org/decks/{slug}/?revision={revision}"
    return {"slug": slug, "url": url, "name": "Colony", "revision": revision}


_DIFFERENCE = {
    "cards_in": [{"slug": "orca", "name": "Orca", "zone": "main", "before": 0, "after": 2}],
    "cards_out": [{"slug": "kelp", "name": "Kelp", "zone": "main", "before": 70, "after": 68}],
    "totals": {"in": 2, "out": 2, "shared": 68},
}
_REVISION = _identity(2) | {
    "saved": "2026-03-01T18:30:00+00:00",
    "note": "Trying Orca",
    "autosave": False,
    "restored_from": None,
    "difference": _DIFFERENCE,
    "other_changes": ["Made public."],
    "list": "68 Kelp\n2 Orca\n",
}
_DECK = _identity(2) | {
    "visibility": "public",
    "latest_revision": 2,
    "saved": _REVISION["saved"],
    "starter": False,
    "notes": "",
    "author": "ada",
    "description": "Kelp and little else.",
    "tags": ["budget"],
    "pinned_release": None,
    "origin": {"slug": "whales", "name": "Whales", "author": None, "revision": None},
    "list": "70 Kelp\n\n3 Breeding Program\n",
    "legal": True,
    "release": "0.56-playtest.1",
    "zones": {"main": {"kelp": 70}, "alien": {"breeding-program": 3}},
    "problems": [],
    "advice": [],
    "notices": [],
}
_CHANGED_FIELD = {
    "field": "damage",
    "nature": "game",
    "before": {"value": 2, "text": "2", "source": "edits"},
    "after": {"value": 3, "text": "3", "source": "edits"},
}
_CHANGED_CARD = {"slug": "newt", "name": "Newt", "change": "changed", "fields": [_CHANGED_FIELD]}

NEW_DECK = _request(
    "A public deck",
    {"name": "Colony", "list": "66 Kelp\n4 Seal", "visibility": "public", "tags": ["budget"]},
)
DECK_CHANGE = _request(
    "A new list, with a note", {"list": "68 Kelp\n2 Orca", "note": "Trying Orca", "revision": 1}
)
NOTE = _request("A note", {"note": "Won three of four games"})
SEEN = _request("Unless it has been saved since", {"revision": 4})
FORK = _request("Under a new name", {"name": "Faster whales"})
ONE_REVISION = _response("Two Orca for two Kelp", _REVISION)
REVISIONS = _response("One revision", _page(_REVISION))
DECK = _response("A fork of a starter", _DECK)
NEW_DECK_SAVED = OpenApiExample("Saved", _DECK, response_only=True, status_codes=[201])
DECKS = _response("One deck", _page(_DECK))
COMPARISON = _response(
    "Two revisions", {"from": _identity(1), "to": _identity(2), **_DIFFERENCE, "unchanged": []}
)
CHANGES = _response(
    "A designer's card", {"edited_in": "0.57", "release": "0.58", "cards": [_CHANGED_CARD]}
)
