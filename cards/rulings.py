"""Rulings belong to a card's identity, so every release shows them."""

from collections import defaultdict
from collections.abc import Collection

from cards.models import Ruling

# Past this many cards it is cheaper to read all of a game's rulings than to name the cards.
_MOST_CARDS_NAMED = 500


def rulings_by_slug(game: str, slugs: Collection[str]) -> defaultdict[str, list[Ruling]]:
    """Each card's rulings, oldest first, in one query."""
    links = Ruling.cards.through.objects.filter(card__catalog=game)
    if len(slugs) <= _MOST_CARDS_NAMED:
        links = links.filter(card__slug__in=slugs)
    rulings = defaultdict(list)
    for link in links.select_related("card", "ruling").order_by("ruling__date", "ruling__pk"):
        rulings[link.card.slug].append(link.ruling)
    return rulings
