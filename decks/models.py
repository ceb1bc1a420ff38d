"""Saved decks and simulations. Starters are not here: they are a release's data."""

import uuid
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.models import Catalog, Immutable, Pool
from cards.pools.draft_access import is_closed_draft, may_read_draft
from decks.decklist import Decklist
from decks.fields import PackedListField
from decks.viewers import Viewer

NAME_LENGTH = 100


class Owned(models.Model):
    """A row that belongs to a user or a guest. What a command saves has no owner."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    guest = models.CharField(max_length=32, blank=True, db_index=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    @property
    def author_name(self) -> str | None:
        return self.owner.get_username() if self.owner else None

    def is_owned_by(self, viewer: Viewer) -> bool:
        as_user = self.owner_id is not None and self.owner_id == viewer.user_id
        return as_user or (self.guest != "" and self.guest == viewer.guest)


class Visibility(models.TextChoices):
    PRIVATE = "private", "Private: only you"
    UNLISTED = "unlisted", "Unlisted: anyone with the link"
    PUBLIC = "public", "Public: listed for everyone"


class Details(models.Model):
    """What an owner says of a deck besides its list. Every revision keeps a copy."""

    name = models.CharField(max_length=NAME_LENGTH)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    description = models.TextField(blank=True)
    tags = models.JSONField(default=list, blank=True)
    pinned_release = models.CharField(
        max_length=64, blank=True, help_text="Empty to follow the default release."
    )

    class Meta:
        abstract = True

    @property
    def details(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Details._meta.fields}


class Deck(Owned, Details):
    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="+")
    slug = models.SlugField(max_length=80, unique=True)
    revision = models.PositiveIntegerField(default=1, help_text="The latest revision's number.")
    shared_from = models.PositiveIntegerField(
        default=1, help_text="The revision that last opened it wider. Others see none before it."
    )
    last_pinned_to_draft = models.PositiveIntegerField(
        default=0, help_text="The last revision that was. Up to it, the history is the draft's."
    )
    updated = models.DateTimeField(auto_now=True)
    origin = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="forks")
    origin_revision = models.PositiveIntegerField(null=True, blank=True)
    origin_starter = models.TextField(blank=True, help_text="The slug, if it forks a starter.")
    # Folded in Python, so that a search finds the same on SQLite and PostgreSQL.
    name_key = models.TextField(blank=True)
    terms = models.TextField(blank=True, help_text="Its tags and cards, a line for each.")

    class Meta:
        ordering = ["-updated", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("deck-detail", args=[self.slug])

    def is_visible_to(self, viewer: Viewer) -> bool:
        """Return whether the viewer may open it. A deck pinned to the draft is part of it."""
        if self.is_owned_by(viewer):
            return True
        is_closed = is_closed_draft(self.catalog_id, self.pinned_release)
        return self.visibility != Visibility.PRIVATE and not is_closed

    def first_revision_for(self, viewer: Viewer) -> int:
        """Return the oldest revision open to a viewer who can see the deck."""
        if self.is_owned_by(viewer):
            return 1
        if self.last_pinned_to_draft >= self.shared_from and not may_read_draft(self.catalog_id):
            return self.last_pinned_to_draft + 1
        return self.shared_from


class Revision(Immutable, Details):
    """A deck as one save left it. Cards are held by slug, so a rename changes nothing."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)
    autosave = models.BooleanField(default=False)
    note = models.TextField(blank=True, help_text="The one field that its owner can rewrite.")
    restored_from = models.PositiveIntegerField(null=True, blank=True)
    edited_in = models.CharField(
        max_length=64, blank=True, help_text="The release in which the list was last edited."
    )
    # Not a pool, so that a page of decks from many releases needs one query for their old cards.
    definitions = models.JSONField(default=dict, help_text="By slug, its cards' digests then.")
    unseen = models.JSONField(
        default=dict,
        help_text="By slug, a changed card's release and digest when its owner last saw it.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deck", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.deck}, revision {self.number}"

    @property
    def decklist(self) -> Decklist:
        return msgspec.convert(self.content, Decklist)


class PrintRecord(Owned):
    """What somebody has of a deck on paper. It keeps its pool, even one of the draft's."""

    subject = models.TextField(db_index=True, help_text="The deck's slug, or a file's full path.")
    deck = models.ForeignKey(Deck, models.CASCADE, null=True, blank=True, related_name="+")
    revision = models.PositiveIntegerField(null=True, blank=True)
    release = models.CharField(max_length=64)
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="+")
    counts = models.JSONField(help_text="By key: its cards, tokens and counters.")
    usual = models.JSONField(help_text="By key: its tokens and counters, had none been chosen.")
    owner_mark = models.TextField(blank=True)
    options = models.JSONField(default=dict, help_text="Its paper options, or {} if not known.")

    def __str__(self) -> str:
        return f"{self.subject} in release {self.release}"


class Simulation(Owned):
    """A lab job and then its report. It keeps its inputs, so later changes do not affect it."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    PENDING = (Status.QUEUED, Status.RUNNING)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=20)
    setup = models.JSONField(help_text="The lists, release, games, seed and other options.")
    decks = models.ManyToManyField(Deck, related_name="simulations", blank=True)
    private = models.BooleanField(default=False, help_text="Whether only its owner may see it.")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    games = models.PositiveIntegerField()
    games_lent = models.PositiveIntegerField(default=0)
    games_done = models.PositiveIntegerField(default=0)
    served = models.DateTimeField(null=True, blank=True, help_text="When a worker last took games.")
    tally = models.JSONField(default=list, blank=True, help_text="The counts so far.")
    cpu_seconds = models.FloatField(default=0)
    report = models.JSONField(null=True, blank=True)
    logs = PackedListField(default=list, blank=True, help_text="Its first games, in words.")
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("simulation-detail", args=[self.pk])

    @property
    def is_pending(self) -> bool:
        return self.status in self.PENDING


class HeldPool(models.Model):
    """Keeps a pool that a report needs from being cleared away with the draft's old ones."""

    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="held_pools")
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return self.pool_id


class Chunk(models.Model):
    """Games that a worker holds. Lending them again makes a new row, so the id is the lease."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="chunks")
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
    attempt = models.PositiveSmallIntegerField()
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"games {self.start} to {self.stop}"

    @property
    def numbers(self) -> range:
        return range(self.start, self.stop)
