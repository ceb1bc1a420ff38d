from django.apps import AppConfig

from decks.plugins import register


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        # Imported here because they need the models, which are not loaded before now.
        from cards.pools import deck_access
        from decks.catalog_access import VisibleDecks
        from decks.games.animalia.plugin import PLUGIN as ANIMALIA
        from decks.games.boss.plugin import PLUGIN as BOSS

        deck_access.register(VisibleDecks)
        for plugin in (ANIMALIA, BOSS):
            register(plugin)
