from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        # Imported here because both need the models, which are not loaded before now.
        from cards import deck_access
        from decks.provider import VisibleDecks

        deck_access.register(VisibleDecks)
