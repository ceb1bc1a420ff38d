import hashlib
import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    class Role(models.TextChoices):
        PLAYER = "player"
        DESIGNER = "designer"
        OWNER = "owner"

    role = models.CharField(max_length=16, choices=Role, default=Role.PLAYER)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["role"], condition=models.Q(role="owner"), name="one_owner"
            )
        ]

    @property
    def is_designer(self) -> bool:
        return self.role in (self.Role.DESIGNER, self.Role.OWNER)

    def issue_token(self) -> str:
        """A new API token. Only its digest is kept, so it cannot be shown again."""
        secret = secrets.token_hex(32)
        self.tokens.create(digest=ApiToken.digest_of(secret))
        return secret


class ApiToken(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"API token {self.pk}"

    @staticmethod
    def digest_of(secret: str) -> str:
        # 256 random bits cannot be guessed, so a slow password hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()
