"""The tables of paper games, their sides and their notes on cards."""

import uuid

from django.db import models
from django.urls import reverse

from cards.models import Catalog, Pool
from decks.models import NAME_LENGTH, Deck, Owned

MOST_TURNS = 200
NOTE_LENGTH = 4_000
MOST_CARD_NOTES = 40


class PaperGame(Owned):
    """A game that people played.

    `first` and `winner` are places of its two sides. What nobody noted is null or empty.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="+")
    release = models.CharField(max_length=64)
    # Protected, so that the cards outlast the draft that they were played in.
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="+")
    played = models.DateField()
    first = models.PositiveSmallIntegerField(null=True, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    route = models.CharField(max_length=16, blank=True, help_text="See endings.py.")
    turns = models.PositiveSmallIntegerField(null=True, blank=True, help_text="One player's own.")
    notes = models.TextField(blank=True)
    key = models.CharField(max_length=64, unique=True, help_text="Names the request that made it.")
    sent = models.CharField(max_length=64, help_text="A digest of what that request said.")

    class Meta:
        ordering = ["-played", "-created"]

    def __str__(self) -> str:
        return f"paper game {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("paper-game", args=[self.pk])


class Side(models.Model):
    """A starter, a revision of a saved deck, or a deck that is not on the site.

    Nothing of a saved deck is copied but a digest, so hiding or deleting it leaves no trace here.
    """

    game = models.ForeignKey(PaperGame, models.CASCADE, related_name="sides")
    place = models.PositiveSmallIntegerField()
    starter = models.TextField(blank=True, db_index=True)
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, blank=True, related_name="+")
    revision = models.PositiveIntegerField(null=True, blank=True)
    cards = models.CharField(max_length=64, blank=True, help_text="A digest of the list.")
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Never a saved deck's.")

    class Meta:
        ordering = ["place"]
        constraints = [models.UniqueConstraint(fields=["game", "place"], name="one_side_a_place")]

    def __str__(self) -> str:
        return f"side {self.place} of {self.game_id}"


class CardNote(models.Model):
    game = models.ForeignKey(PaperGame, models.CASCADE, related_name="card_notes")
    card = models.TextField(db_index=True, help_text="The slug.")
    name = models.TextField(help_text="The card's name in that game.")
    digest = models.CharField(max_length=64, help_text="The card as it was in that game.")
    text = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"note on {self.card}"
