"""Links each typed name to the one starter, or deck of the author's, that had that name.

It has its own copies of the name key and the list digest, so later code cannot change what it does.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from typing import Any

import msgspec
from django.db import migrations

_UNWRITTEN = "'’‘‛`´ʼʹ′＇\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_MARKS = str.maketrans(dict.fromkeys(_UNWRITTEN, "") | dict.fromkeys("‐‑‒–—―−", "-"))
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def loose_key(name: str) -> str:
    folded = unicodedata.normalize("NFKD", name.translate(_MARKS)).casefold()
    plain = re.sub("[\u0300-\u036f]", "", folded).translate(_LETTERS)
    words = re.sub(r'[-_.,:;!?"“”„«»()\[\]/]', " ", plain).split()
    return "".join(word for word in words if word not in ("the", "starter", "deck"))


def link_typed_names(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    sides = apps.get_model("paper", "Side").objects.using(database)
    releases = apps.get_model("cards", "Release").objects.using(database)
    decks = apps.get_model("decks", "Deck").objects.using(database)
    for side in sides.filter(starter="", revision=None).exclude(name="").select_related("game"):
        game, key = side.game, loose_key(side.name)
        release = releases.filter(catalog=game.catalog_id, name=game.release).first()
        if not key or release is None:
            continue
        starters = [
            row for row in release.starters if key in map(loose_key, (row["name"], row["slug"]))
        ]
        own = decks.filter(catalog=game.catalog_id, owner=game.owner_id, guest=game.guest)
        latest = (
            deck.revisions.filter(created__lte=game.created).order_by("number") for deck in own
        )
        saved = [
            revision
            for revision in (revisions.last() for revisions in latest)
            if revision and loose_key(revision.name) == key
        ]
        if len(starters) + len(saved) != 1:
            continue
        if starters:
            side.starter, side.name = starters[0]["slug"], starters[0]["name"]
            copies = Counter(dict(starters[0]["cards"]))
        else:
            side.deck_id, side.revision, side.name = saved[0].deck_id, saved[0].number, ""
            copies = Counter()
            for entry in saved[0].content.get("entries", ()):
                if entry.get("card") and entry.get("zone") != "maybe":
                    copies[entry["card"]] += entry["count"]
        side.cards = hashlib.sha256(msgspec.json.encode(sorted(copies.items()))).hexdigest()
        side.save()


class Migration(migrations.Migration):
    dependencies = [("paper", "0001_initial")]

    operations = [migrations.RunPython(link_typed_names, migrations.RunPython.noop)]
