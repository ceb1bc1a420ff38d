"""Users, their API tokens, invitations and the owner's settings."""

import hashlib
import secrets
from typing import Any, ClassVar

from django.contrib.auth import models as auth_models
from django.db import models
from django.utils import timezone

from animalia_site.accounts.names import name_key, name_shape
from engine.core.errors import InputError, NotFoundError

LABEL_LENGTH = 60


def digest_of(secret: str) -> str:
    # Random secrets this long cannot be guessed, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


class UserManager(auth_models.UserManager["User"]):
    def named(self, name: str) -> "models.QuerySet[User]":
        """Select the user of this name, however it is capitalised or encoded."""
        return self.filter(name_key=name_key(name)) if name.isprintable() else self.none()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth_models.AbstractUser):
    class Role(models.TextChoices):
        PLAYER = "player"
        DESIGNER = "designer"
        OWNER = "owner"

    role = models.CharField(max_length=16, choices=Role, default=Role.PLAYER)
    name_key = models.TextField(unique=True, editable=False)
    name_shape = models.TextField(unique=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["role"], condition=models.Q(role="owner"), name="one_owner"
            )
        ]

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None or "username" in fields:
            self.name_key, self.name_shape = name_key(self.username), name_shape(self.username)
            options["update_fields"] = fields and [*fields, "name_key", "name_shape"]
        super().save(**options)

    @property
    def is_designer(self) -> bool:
        return self.role in (self.Role.DESIGNER, self.Role.OWNER)

    @property
    def is_owner(self) -> bool:
        return self.role == self.Role.OWNER

    def issue_token(self, name: str = "") -> str:
        """Create an API token and return its secret, of which only a digest is kept."""
        secret = secrets.token_hex(32)
        digest = digest_of(secret)
        name = " ".join(name.split()) or f"token-{digest[:8]}"
        if len(name) > LABEL_LENGTH or not name.isprintable():
            message = f"A token's name is at most {LABEL_LENGTH} printable characters."
            raise InputError("bad_token_name", message)
        _, is_new = self.tokens.get_or_create(name=name, defaults={"digest": digest})
        if not is_new:
            raise InputError("token_name_taken", f"There is a token “{name}” already.")
        return secret

    def revoke_token(self, name: str) -> None:
        if not (name.isprintable() and self.tokens.filter(name=name).delete()[0]):
            raise NotFoundError("unknown_token", f"{self.username} has no token {name!r}.")


GRANTED_ROLES = [(role.value, role.label) for role in (User.Role.PLAYER, User.Role.DESIGNER)]


class ApiToken(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LABEL_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_token_a_name")]

    def __str__(self) -> str:
        return self.name

    def note_use(self) -> None:
        """Record that it was used today. Only the day is kept, so most requests write nothing."""
        if self.last_used != (today := timezone.localdate()):
            ApiToken.objects.filter(pk=self.pk).update(last_used=today)


class Invitation(models.Model):
    """Lets one person sign up, even while sign-up is closed."""

    digest = models.CharField(max_length=64, unique=True)
    note = models.CharField(max_length=LABEL_LENGTH, blank=True)
    role = models.CharField(max_length=16, choices=GRANTED_ROLES, default=User.Role.PLAYER)
    expires = models.DateTimeField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.note or f"Invitation {self.pk}"


class DraftReaders(models.TextChoices):
    DESIGNERS = "designers", "Designers only"
    MEMBERS = "members", "Everyone with an account"
    EVERYONE = "everyone", "Everyone"


class SitePolicy(models.Model):
    """The owner's choices. There is one row, or none while the defaults stand."""

    sign_up_open = models.BooleanField(default=True)
    draft_readers = models.CharField(
        max_length=16, choices=DraftReaders, default=DraftReaders.DESIGNERS
    )

    def __str__(self) -> str:
        return "The site's policy"

    @classmethod
    def current(cls) -> "SitePolicy":
        return cls.objects.first() or cls()
