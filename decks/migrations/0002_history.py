import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="deck",
            name="description",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="deck",
            name="name_key",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="deck",
            name="origin",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="forks",
                to="decks.deck",
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="origin_revision",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="deck",
            name="origin_starter",
            field=models.TextField(blank=True, help_text="The slug, if it forks a starter."),
        ),
        migrations.AddField(
            model_name="deck",
            name="pinned_release",
            field=models.CharField(
                blank=True, help_text="Empty to follow the default release.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="shared_from",
            field=models.PositiveIntegerField(
                default=1,
                help_text="The revision that last opened it wider. Others see none before it.",
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="tags",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="deck",
            name="terms",
            field=models.TextField(
                blank=True, help_text="Its tags and cards: see decks.history.terms."
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="autosave",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="revision",
            name="definitions",
            field=models.JSONField(default=dict, help_text="By slug, its cards' digests then."),
        ),
        migrations.AddField(
            model_name="revision",
            name="description",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="revision",
            name="edited_in",
            field=models.CharField(
                blank=True,
                help_text="The release in which the list was last edited.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="name",
            field=models.CharField(default="", max_length=100),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="revision",
            name="note",
            field=models.TextField(
                blank=True, help_text="The one field that its owner can rewrite."
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="pinned_release",
            field=models.CharField(
                blank=True, help_text="Empty to follow the default release.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="restored_from",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="revision",
            name="tags",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="revision",
            name="visibility",
            field=models.CharField(
                choices=[
                    ("private", "Private: only you"),
                    ("unlisted", "Unlisted: anyone with the link"),
                    ("public", "Public: listed for everyone"),
                ],
                default="private",
                max_length=10,
            ),
        ),
    ]
