"""The catalog's tables. Cards are read through resolved pools: see `cards.pools`."""

import re
import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.db.models.lookups import In

from cards.sources import RESERVED_SOURCES, RULEBOOK
from engine.core.errors import ConflictError

DRAFT = "draft"
RELEASE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")


class Immutable(models.Model):
    """A row that others point at, trusting that it never changes."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ConflictError("immutable", f"A saved {self._meta.verbose_name} cannot change.")
        super().save(*args, **kwargs)


class Authored(models.Model):
    """Who made a change, when and why. Shipped data has no author."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    created = models.DateTimeField(auto_now_add=True)
    reason = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def author_name(self) -> str:
        return self.author.get_username() if self.author else "the command line"


class Catalog(models.Model):
    """One game's state on this site."""

    game = models.SlugField(primary_key=True)
    format = models.JSONField(default=dict, help_text="The format as it ships.")
    format_edits = models.JSONField(default=dict, help_text="What designers lay over `format`.")
    revision = models.PositiveIntegerField(default=0, help_text="The latest change's number.")
    former_drafts = models.JSONField(default=list, help_text="Hashes of pools, oldest first.")
    shipped_fingerprint = models.CharField(max_length=64, blank=True)
    shipped_default = models.ForeignKey("Release", models.PROTECT, null=True, related_name="+")
    chosen_default = models.ForeignKey(
        "Release", models.PROTECT, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return self.game

    @property
    def default_id(self) -> int | None:
        return self.chosen_default_id or self.shipped_default_id


class Card(models.Model):
    """A card's permanent identity. All its names and printings share one copy allowance."""

    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="cards")
    slug = models.SlugField(max_length=200)
    shipped = models.BooleanField(default=False)
    proposals_dropped = models.BooleanField(default=False)
    base = models.ForeignKey(
        "CardVersion",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The version under the layers. Without one, a layer must name the card.",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["catalog", "slug"], name="one_card_a_slug")]

    def __str__(self) -> str:
        return self.slug


class CardName(models.Model):
    """A former, short, full or translated name."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="other_names")
    name = models.CharField(max_length=200)
    language = models.CharField(max_length=35, blank=True)
    shipped = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["card", "name", "language", "shipped"], name="each_name_once"
            )
        ]

    def __str__(self) -> str:
        return self.name


class Printing(models.Model):
    """One appearance of a card in a set, perhaps under a name of its own."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="printings")
    set_code = models.CharField(max_length=20)
    number = models.CharField(max_length=20)
    name = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["card", "set_code", "number"], name="each_printing_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.set_code} {self.number}"


class CardVersion(Immutable, Authored):
    """One definition of a card, as far as its source states it."""

    card = models.ForeignKey(Card, models.PROTECT, related_name="versions")
    source = models.CharField(max_length=50, default=RULEBOOK)
    values = models.JSONField()
    partial = models.JSONField(default=list, blank=True, help_text="Fields known only in part.")
    lines = models.JSONField(default=list, blank=True, help_text="Lines of the rulebook.")

    def __str__(self) -> str:
        return f"{self.card}, version {self.pk}"


class Layer(models.Model):
    """A named set of overrides. A higher position lies on top."""

    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="layers")
    name = models.SlugField()
    position = models.PositiveIntegerField()
    enabled = models.BooleanField(default=True)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(Lower("name"), "catalog", name="one_layer_a_name"),
            # A field's source is its layer's name, which must not pass for the rulebook.
            models.CheckConstraint(
                condition=~models.Q(In(Lower("name"), RESERVED_SOURCES)),
                name="layer_name_is_not_a_source",
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Override(Authored):
    """New values for some fields of one card."""

    layer = models.ForeignKey(Layer, models.PROTECT, related_name="overrides")
    card = models.ForeignKey(Card, models.PROTECT, related_name="overrides")
    values = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["layer", "card"], name="one_override_a_layer")
        ]

    def __str__(self) -> str:
        return f"{self.card} in {self.layer}"


class Definition(Immutable):
    """A resolved card, text included, stored once however many pools hold it."""

    digest = models.CharField(max_length=64, unique=True)
    # Text, because PostgreSQL's JSON type would reorder the fields.
    body = models.TextField()

    def __str__(self) -> str:
        return self.digest


class Pool(Immutable):
    """A set of resolved cards with the format's numbers, known by the hash of its content."""

    hash = models.CharField(max_length=64, primary_key=True)
    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="pools")
    schema_version = models.PositiveSmallIntegerField()
    format = models.JSONField()
    card_count = models.PositiveIntegerField()
    # Not a relation, which would make an edit of one card write a row for every other.
    digests = models.TextField(default="", help_text="Of its definitions, with spaces between.")

    def __str__(self) -> str:
        return self.hash


class Release(models.Model):
    """A name for a pool. Only the draft's pool moves."""

    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="releases")
    name = models.CharField(max_length=64)
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="releases")
    notes = models.TextField(blank=True)
    starters = models.JSONField(default=list, blank=True)
    shipped = models.BooleanField(default=False)
    baseline = models.BooleanField(default=False, help_text="The first with the real cards.")
    follows = models.CharField(
        max_length=64, blank=True, help_text="The release that players had when it was published."
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(Lower("name"), "catalog", name="one_release_a_name")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        frozen = Release.objects.filter(pk=self.pk).exclude(name=DRAFT)
        saved = frozen.values_list("pool", "name", "notes", "starters").first() if self.pk else None
        if saved and saved != (self.pool_id, self.name, self.notes, self.starters):
            raise ConflictError("immutable", f"Release {saved[1]} is published: it cannot change.")
        super().save(*args, **kwargs)


class Ruling(models.Model):
    """A dated clarification or erratum of the draft, linked to the cards that it names."""

    class Kind(models.TextChoices):
        CLARIFICATION = "clarification"
        ERRATUM = "erratum"

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    cards = models.ManyToManyField(Card, related_name="rulings")
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.CLARIFICATION)
    date = models.DateField()
    text = models.TextField()

    class Meta:
        ordering = ["date", "pk"]

    def __str__(self) -> str:
        return f"{self.date}: {self.text}"


class PublishedRuling(Immutable):
    """One card's ruling, as it stood when a release was published."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="rulings")
    slug = models.TextField()
    kind = models.CharField(max_length=20, choices=Ruling.Kind)
    date = models.DateField()
    text = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["release", "slug"], name="rulings_of_a_released_card")]

    def __str__(self) -> str:
        return f"{self.date}: {self.text}"


class GuideNote(models.Model):
    """An undated ruling or erratum from a guide. The draft's are replaced whole by an import."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="guide_notes")
    slug = models.TextField()
    kind = models.CharField(max_length=20, choices=Ruling.Kind)
    text = models.TextField()

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["release", "slug"], name="guide_notes_of_a_card")]

    def __str__(self) -> str:
        return self.text


class GuideSection(models.Model):
    """Rules from a guide that belong to no one card."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="guide_sections")
    chapter = models.TextField()
    title = models.TextField()
    text = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class Change(Authored):
    """One step of the draft's history, which holds enough to take the step back."""

    class Kind(models.TextChoices):
        EDIT = "edit"
        IMPORT = "import"
        REVERT = "revert"

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="changes")
    number = models.PositiveIntegerField(help_text="The draft's revision after this change.")
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.EDIT)
    summary = models.TextField()
    reverts = models.ForeignKey("self", models.PROTECT, null=True, related_name="reverted_by")
    also_reverts = models.JSONField(
        default=list, help_text="The numbers of the changes that depended on the reverted one."
    )
    # The draft's settings that changed, by key: see `cards.pools.draft_settings`.
    parts = models.JSONField(default=dict, help_text="[before, after] of all that is no card.")

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["catalog", "number"], name="one_change_a_number")
        ]

    def __str__(self) -> str:
        return self.summary

    @property
    def reverted_numbers(self) -> list[int]:
        """The numbers of all the changes that this one takes back."""
        return [self.reverts.number, *self.also_reverts] if self.reverts else []


class ChangedCard(models.Model):
    """What a change did to one card: to what designers say of it, and to how it resolves."""

    change = models.ForeignKey(Change, models.CASCADE, related_name="cards")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    state_before = models.TextField()
    state_after = models.TextField()
    # Empty while the card is not in the draft.
    digest_before = models.CharField(max_length=64, blank=True)
    digest_after = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"{self.card} in change {self.change.number}"


class ColumnMapping(models.Model):
    """The field that a designer chose for a header in their files."""

    catalog = models.ForeignKey(Catalog, models.CASCADE, related_name="column_mappings")
    header = models.CharField(max_length=200)
    field = models.CharField(max_length=50, blank=True, help_text="Empty to ignore the column.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["catalog", "header"], name="one_mapping_a_header")
        ]

    def __str__(self) -> str:
        return self.header


class DesignerId(models.Model):
    """The id by which a designer's files know a card."""

    catalog = models.ForeignKey(Catalog, models.CASCADE, related_name="designer_ids")
    value = models.CharField(max_length=200)
    slug = models.SlugField(max_length=200)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["catalog", "value"], name="one_card_an_id")]

    def __str__(self) -> str:
        return self.value


class Sheet(models.Model):
    """A designer's file that is remembered by name, so that each import merges with the last."""

    catalog = models.ForeignKey(Catalog, models.CASCADE, related_name="sheets")
    name = models.CharField(max_length=100)
    key = models.TextField(help_text="The name as it is compared.")
    layer = models.CharField(max_length=50)
    source = models.TextField(blank=True, help_text="A link or a path. Empty for an upload.")
    file_name = models.TextField(blank=True)
    encoding = models.TextField(blank=True)
    mapping = models.JSONField(default=dict, help_text="By header, the field chosen for it.")
    synced = models.DateTimeField()

    class Meta:
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["catalog", "key"], name="one_sheet_a_name")]

    def __str__(self) -> str:
        return self.name


class SheetVersion(models.Model):
    """A sheet's rows as one import left them. The newest that is not reverted counts."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="versions")
    change = models.PositiveIntegerField(null=True, help_text="The number of the import's change.")
    rows = models.TextField(help_text="JSON: see `cards.files.importing.remembered_sheets`.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.sheet} at change {self.change}"
