"""The remembered forms."""

from datetime import timedelta

from django.db import models

LIFETIME = timedelta(days=1)


class Submission(models.Model):
    """A form that is being handled, or the answer that it got."""

    digest = models.CharField(max_length=64, primary_key=True)
    browser = models.CharField(max_length=64, db_index=True, help_text="Its CSRF cookie's digest.")
    received = models.DateTimeField(auto_now_add=True)
    # Encrypted with a key that only the same submission gives, since it may show a new token.
    answer = models.BinaryField(null=True)
    is_redirect = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.digest
