"""Apart from the schema's change, since PostgreSQL cannot do both in one transaction."""

from typing import Any

import msgspec
from django.db import migrations

from cards.names import fold
from decks.history.terms import deck_terms
from decks.lists.decklist import Decklist


def fill(apps: Any, schema_editor: Any) -> None:
    """Nothing says who could see an earlier revision, so only its owner will."""
    for deck in apps.get_model("decks", "Deck").objects.iterator():
        deck.revisions.update(name=deck.name, visibility=deck.visibility)
        latest = deck.revisions.get(number=deck.revision)
        deck.name_key = fold(deck.name)
        deck.terms = deck_terms(msgspec.convert(latest.content, Decklist))
        deck.shared_from = deck.revision
        deck.save(update_fields=["name_key", "terms", "shared_from"])


class Migration(migrations.Migration):
    dependencies = [("decks", "0002_history")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
