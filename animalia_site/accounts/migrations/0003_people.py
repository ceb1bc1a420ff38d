import sys
from itertools import count
from typing import Any

from django.db import migrations, models

import animalia_site.accounts.models
from animalia_site.accounts.names import name_key, name_shape


def fill_names(apps: Any, schema_editor: Any) -> None:
    """Of users whose names are now one name, the owner or else the first keeps it."""
    users = sorted(
        apps.get_model("accounts", "User").objects.all(),
        key=lambda user: (user.role != "owner", user.pk),
    )
    keys: set[str] = set()
    shapes: set[str] = set()

    def take(user: Any, name: str) -> bool:
        key, shape = name_key(name), name_shape(name)
        if key in keys or shape in shapes:
            return False
        keys.add(key)
        shapes.add(shape)
        user.username, user.name_key, user.name_shape = name, key, shape
        user.save()
        return True

    clashing = [user for user in users if not take(user, user.username)]
    for user in clashing:
        old = user.username
        next(n for n in count(2) if take(user, f"{old[:140]}-{n}"))
        print(f"The user {old} is now {user.username}: another has that name.", file=sys.stderr)
    for token in apps.get_model("accounts", "ApiToken").objects.all():
        token.name = f"token-{token.digest[:8]}"
        token.save()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_owner")]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("note", models.CharField(blank=True, max_length=60)),
                (
                    "role",
                    models.CharField(
                        choices=[("player", "Player"), ("designer", "Designer")],
                        default="player",
                        max_length=16,
                    ),
                ),
                ("expires", models.DateTimeField()),
            ],
            options={"ordering": ["pk"]},
        ),
        migrations.CreateModel(
            name="SitePolicy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sign_up_open", models.BooleanField(default=True)),
            ],
        ),
        migrations.AlterModelOptions(name="apitoken", options={"ordering": ["pk"]}),
        migrations.AlterModelManagers(
            name="user", managers=[("objects", animalia_site.accounts.models.UserManager())]
        ),
        migrations.AddField("apitoken", "last_used", models.DateField(blank=True, null=True)),
        migrations.AddField(
            "apitoken", "name", models.CharField(default="", max_length=60), preserve_default=False
        ),
        migrations.AddField(
            "user", "name_key", models.TextField(default=""), preserve_default=False
        ),
        migrations.AddField(
            "user", "name_shape", models.TextField(default=""), preserve_default=False
        ),
        migrations.RunPython(fill_names, migrations.RunPython.noop),
        migrations.AlterField("user", "name_key", models.TextField(editable=False, unique=True)),
        migrations.AlterField("user", "name_shape", models.TextField(editable=False, unique=True)),
        migrations.AddConstraint(
            "apitoken", models.UniqueConstraint(fields=("user", "name"), name="one_token_a_name")
        ),
    ]
