from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "decks.play"
    # Databases and backups know its tables and migrations by this label.
    label = "tables"
