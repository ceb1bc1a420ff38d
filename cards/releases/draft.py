"""The draft: the one release whose pool follows the catalog's versions and layers."""

from collections import defaultdict

from django.db import transaction

from cards import models
from cards.games import find_game
from cards.releases.layering import Base, CardStack, Patch, resolve_pool
from cards.releases.resolved import Printing, ResolvedPool
from cards.releases.store import save_pool


@transaction.atomic
def refresh_draft(game: str) -> ResolvedPool:
    """Call it in the transaction of any change to cards or layers, so a bad change is undone."""
    catalog = models.Catalog.objects.select_for_update().get(game=game)
    pool = resolve_pool(find_game(game), catalog.format, _stacks(catalog))
    catalog.releases.update_or_create(name=models.DRAFT, defaults={"pool": save_pool(pool)})
    return pool


def _stacks(catalog: models.Catalog) -> list[CardStack]:
    patches, names, printings = _patches(catalog), _names(catalog), _printings(catalog)
    return [
        CardStack(
            card.slug,
            base_of(card),
            tuple(patches[card.pk]),
            tuple(names[card.pk]),
            tuple(printings[card.pk]),
        )
        for card in catalog.cards.select_related("base")
    ]


def base_of(card: models.Card) -> Base | None:
    if (version := card.base) is None:
        return None
    return Base(version.values, tuple(version.partial), tuple(version.lines), version.source)


def _patches(catalog: models.Catalog) -> dict[int, list[Patch]]:
    overrides = models.Override.objects.filter(layer__catalog=catalog, layer__enabled=True)
    rows = overrides.order_by("layer__position", "layer__pk")
    patches = defaultdict(list)
    for card, layer, values, reason in rows.values_list("card", "layer__name", "values", "reason"):
        patches[card].append(Patch(layer, values, reason))
    return patches


def _names(catalog: models.Catalog) -> dict[int, list[str]]:
    names = defaultdict(list)
    for row in models.CardName.objects.filter(card__catalog=catalog):
        names[row.card_id].append(row.name)
    return names


def _printings(catalog: models.Catalog) -> dict[int, list[Printing]]:
    printings = defaultdict(list)
    for row in models.Printing.objects.filter(card__catalog=catalog):
        printings[row.card_id].append(Printing(row.set_code, row.number, row.name))
    return printings
