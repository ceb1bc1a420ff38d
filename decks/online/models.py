"""The record of each picture that an export has pointed at."""

from django.db import models

from cards.models import Pool


class KeptPicture(models.Model):
    """How to draw a picture whose address has been given out. It says nothing of any deck."""

    digest = models.CharField(max_length=20, primary_key=True)
    # Protected, so that the cards outlast the draft that they were exported from.
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="+")
    release = models.CharField(max_length=64)
    slugs = models.JSONField(help_text="Left to right, then down. Empty for a back.")
    back = models.CharField(max_length=16, blank=True)
    columns = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.digest
