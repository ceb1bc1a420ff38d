"""The JSON that the release routes take, and that they and the `publish` command give."""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Self

from msgspec import Struct
from rest_framework import serializers as s

from cards.pools.differences import ChangeKind, FieldChange, FieldState
from cards.pools.lookup import ReleaseSummary
from cards.pools.resolved import PoolCard
from cards.releases.changelog import changelog_markdown
from cards.releases.comparison import Comparison, CopiesChange, RulingChange
from cards.releases.publishing import fingerprint, release_warnings
from cards.web.forms import Body, ReleaseNameField
from cards.web.shapes import about

_Warnings = Annotated[
    list[str],
    about("Of text that is not played, names that no card has, and starters that lack a card."),
]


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


class Release(Struct):
    name: str
    game: str
    notes: str
    default: bool
    baseline: Annotated[bool, about("The first release with the designer's real card list.")]
    author: str | None
    published: Annotated[str | None, about("ISO 8601. Null for the draft and shipped ones.")]
    pool_hash: str
    card_count: int
    starters: Annotated[list[str], about("The slugs of its starter decks.")]

    @classmethod
    def of(cls, release: ReleaseSummary, **more: Any) -> Self:
        is_undated = release.is_draft or release.is_shipped
        return cls(
            name=release.name,
            game=release.game,
            notes=release.notes,
            default=release.is_default,
            baseline=release.is_baseline,
            author=release.author or None,
            published=None if is_undated else release.created.isoformat(timespec="seconds"),
            pool_hash=release.pool_hash,
            card_count=release.card_count,
            starters=list(release.starters),
            **more,
        )


class CheckedRelease(Release):
    warnings: _Warnings

    @classmethod
    def of(cls, release: ReleaseSummary, **more: Any) -> Self:
        return super().of(release, warnings=release_warnings(release.open()))


class ComparedValue(Struct):
    value: Any
    source: str | None


class ComparedField(Struct):
    field: str
    nature: Annotated[
        ChangeKind,
        about(
            "`game`: the game's own value changed. `filled`: a real value replaced a "
            "proposal or an unknown. `proposal`: only our stand-in changed."
        ),
    ]
    before: ComparedValue
    after: ComparedValue


class _Named(Struct):
    slug: str
    name: str


class ReleasedCard(_Named):
    invented: Annotated[bool, about("The card exists as our proposal only.")]


class RenamedCard(_Named):
    former_name: str


class ChangedCard(_Named):
    fields: list[ComparedField]


class ComparedStarter(_Named):
    change: Annotated[str, about("`added`, `removed`, `changed`, or `real_list`.")]
    reconstruction: bool
    cards: Sequence[CopiesChange]


class ComparedRuling(_Named):
    change: Annotated[str, about("`added` or `removed`. A rewritten ruling is both.")]
    date: Annotated[datetime.date | None, about("Null for one from a reference guide.")]
    kind: str
    text: str


class ReleaseChanges(Struct, rename={"since": "from"}):
    game: str
    since: str | None
    to: str
    fingerprint: Annotated[str, about("Of the cards, starters and rulings of `to`.")]
    summary: str
    added: list[ReleasedCard]
    removed: list[ReleasedCard]
    retired: list[ReleasedCard]
    renamed: list[RenamedCard]
    changed: Annotated[list[ChangedCard], about("The renamed and the retired too.")]
    format: list[ComparedField]
    starters: list[ComparedStarter]
    rulings: list[ComparedRuling]
    markdown: Annotated[str, about("The changelog, to paste into a chat.")]
    warnings: _Warnings

    @classmethod
    def of(cls, comparison: Comparison) -> Self:
        cards = comparison.cards
        return cls(
            game=comparison.after.game,
            since=comparison.before.name if comparison.before else None,
            to=comparison.after.name,
            fingerprint=fingerprint(comparison.after),
            summary=comparison.summary,
            added=_cards(cards.added),
            removed=_cards(cards.removed),
            retired=_cards([change.after for change in cards.retired]),
            renamed=[RenamedCard(c.after.slug, c.after.name, c.before.name) for c in cards.renamed],
            changed=[
                ChangedCard(c.after.slug, c.after.name, _fields(c.fields)) for c in cards.changed
            ],
            format=_fields(cards.format),
            starters=[
                ComparedStarter(c.slug, c.latest.name, c.kind, c.latest.shipped, c.cards)
                for c in comparison.starters
            ],
            rulings=[_ruling(change) for change in comparison.rulings],
            markdown=changelog_markdown(comparison),
            warnings=release_warnings(comparison.opened_after),
        )


def _cards(cards: Sequence[PoolCard]) -> list[ReleasedCard]:
    return [ReleasedCard(card.slug, card.name, card.is_invented) for card in cards]


def _fields(changes: Sequence[FieldChange]) -> list[ComparedField]:
    def value(side: FieldState) -> ComparedValue:
        return ComparedValue(side.value, side.source or None)

    return [ComparedField(c.field, c.nature, value(c.before), value(c.after)) for c in changes]


def _ruling(change: RulingChange) -> ComparedRuling:
    ruling, kind = change.ruling, "added" if change.is_added else "removed"
    return ComparedRuling(change.slug, change.name, kind, ruling.date, ruling.kind, ruling.text)
