from django.apps import AppConfig

from cards.plugins.registry import register


class CardsConfig(AppConfig):
    name = "cards"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        # Imported here because they need the models, which are not loaded before now.
        from cards.games.animalia.plugin import PLUGIN as ANIMALIA
        from cards.games.boss.plugin import PLUGIN as BOSS
        from cards.games.oceans.plugin import PLUGIN as OCEANS

        for plugin in (ANIMALIA, BOSS, OCEANS):
            register(plugin)
