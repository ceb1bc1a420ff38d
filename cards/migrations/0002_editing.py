import uuid

import django.db.models.deletion
import django.db.models.functions.text
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def fill_new_fields(apps: Apps, schema_editor: object) -> None:
    pools, rulings = (apps.get_model("cards", name).objects for name in ("Pool", "Ruling"))
    for pool in pools.all():
        digests = " ".join(pool.definitions.values_list("digest", flat=True))
        pools.filter(pk=pool.pk).update(digests=digests)
    for ruling in rulings.all():
        rulings.filter(pk=ruling.pk).update(uuid=uuid.uuid4())


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("reason", models.TextField(blank=True)),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="The draft's revision after this change."
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("edit", "Edit"), ("import", "Import"), ("revert", "Revert")],
                        default="edit",
                        max_length=20,
                    ),
                ),
                ("summary", models.TextField()),
                (
                    "parts",
                    models.JSONField(
                        default=dict, help_text="[before, after] of all that is no card."
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="ChangedCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("state_before", models.TextField()),
                ("state_after", models.TextField()),
                ("digest_before", models.CharField(blank=True, max_length=64)),
                ("digest_after", models.CharField(blank=True, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="ColumnMapping",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("header", models.CharField(max_length=200)),
                (
                    "field",
                    models.CharField(
                        blank=True, help_text="Empty to ignore the column.", max_length=50
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DesignerId",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.CharField(max_length=200)),
                ("slug", models.SlugField(max_length=200)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="cardname",
            name="each_name_once",
        ),
        migrations.RemoveConstraint(
            model_name="release",
            name="one_release_a_name",
        ),
        migrations.AddField(
            model_name="card",
            name="proposals_dropped",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="cardname",
            name="language",
            field=models.CharField(blank=True, max_length=35),
        ),
        migrations.AddField(
            model_name="catalog",
            name="format_edits",
            field=models.JSONField(default=dict, help_text="What designers lay over `format`."),
        ),
        migrations.AddField(
            model_name="catalog",
            name="former_drafts",
            field=models.JSONField(default=list, help_text="Hashes of pools, oldest first."),
        ),
        migrations.AddField(
            model_name="catalog",
            name="revision",
            field=models.PositiveIntegerField(default=0, help_text="The latest change's number."),
        ),
        migrations.AddField(
            model_name="pool",
            name="digests",
            field=models.TextField(
                default="", help_text="Of its definitions, with spaces between."
            ),
        ),
        migrations.AddField(
            model_name="release",
            name="author",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="release",
            name="baseline",
            field=models.BooleanField(default=False, help_text="The first with the real cards."),
        ),
        migrations.AddField(
            model_name="ruling",
            name="uuid",
            field=models.UUIDField(default=uuid.uuid4),
        ),
        migrations.AlterField(
            model_name="catalog",
            name="format",
            field=models.JSONField(default=dict, help_text="The format as it ships."),
        ),
        migrations.AddConstraint(
            model_name="cardname",
            constraint=models.UniqueConstraint(
                fields=("card", "name", "language", "shipped"), name="each_name_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="release",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("name"),
                models.F("catalog"),
                name="one_release_a_name",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="author",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="catalog",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="changes",
                to="cards.catalog",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="reverts",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reverted_by",
                to="cards.change",
            ),
        ),
        migrations.AddField(
            model_name="changedcard",
            name="card",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.card"
            ),
        ),
        migrations.AddField(
            model_name="changedcard",
            name="change",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="cards", to="cards.change"
            ),
        ),
        migrations.AddField(
            model_name="columnmapping",
            name="catalog",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="column_mappings",
                to="cards.catalog",
            ),
        ),
        migrations.AddField(
            model_name="designerid",
            name="catalog",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="designer_ids",
                to="cards.catalog",
            ),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.UniqueConstraint(
                fields=("catalog", "number"), name="one_change_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="columnmapping",
            constraint=models.UniqueConstraint(
                fields=("catalog", "header"), name="one_mapping_a_header"
            ),
        ),
        migrations.AddConstraint(
            model_name="designerid",
            constraint=models.UniqueConstraint(fields=("catalog", "value"), name="one_card_an_id"),
        ),
        migrations.RunPython(fill_new_fields),
        migrations.RemoveField(
            model_name="pool",
            name="definitions",
        ),
        migrations.AlterField(
            model_name="ruling",
            name="uuid",
            field=models.UUIDField(default=uuid.uuid4, unique=True),
        ),
    ]
