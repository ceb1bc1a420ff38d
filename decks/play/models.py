"""Tables. The engine's state is never stored: only what replays it, and what was shown."""

import uuid

from django.db import models

from cards.models import Pool
from decks.models import Owned


class Table(Owned):
    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        READ_ONLY = "read_only"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    title = models.TextField()
    release = models.CharField(max_length=64)
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="+")
    opponent = models.CharField(max_length=10)
    seat = models.PositiveSmallIntegerField(help_text="The person's, unless both seats are.")
    opening = models.JSONField(help_text="The cards, lists and seed. It is secret.")
    cards = models.JSONField(help_text="By slug, what is printed on any card that can appear.")
    step = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    turn = models.PositiveIntegerField(default=0)
    outcome = models.JSONField(null=True, blank=True)
    updated = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-updated"]

    def __str__(self) -> str:
        return self.title

    @property
    def game(self) -> str:
        return self.pool.catalog_id


class TableMoment(models.Model):
    """One point in a table's game.

    An answer adds rows and rewrites none, so it costs the same however long the game is.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="moments", db_index=False)
    number = models.PositiveIntegerField()
    body = models.TextField(help_text="JSON: see engine.table.record. It is secret.")
    view = models.BinaryField(null=True, help_text="Compressed JSON, if it begins a frame.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_moment_a_number")
        ]

    def __str__(self) -> str:
        return f"moment {self.number} of {self.table_id}"
