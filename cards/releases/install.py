"""Puts the shipped data in the database. It replaces shipped data and nothing else."""

import logging

from django.db import transaction

from cards.models import DRAFT, Card, CardName, Catalog, Layer, Release
from cards.plugins.game import Values
from cards.plugins.registry import GAMES
from cards.pools.draft_settings import STARTER
from cards.pools.draft_state import base_of, refresh_draft
from cards.pools.layering import Base, CardStack
from cards.pools.shipped import (
    ShippedData,
    ShippedRelease,
    earlier_editions,
    shipped_data,
    shipped_fingerprint,
)
from cards.pools.store import save_pool, starters_from_json, starters_to_json
from cards.sources import PROPOSALS_LAYER, RULEBOOK
from engine.core.errors import InputError

logger = logging.getLogger(__name__)


def install_shipped_data() -> None:
    """Install what has changed, all or nothing. If nothing has, this is one query and no lock."""
    installed = dict(Catalog.objects.values_list("game", "shipped_fingerprint"))
    shipped = {game: shipped_fingerprint(game) for game in GAMES}
    if stale := [game for game in GAMES if installed.get(game) != shipped[game]]:
        with transaction.atomic():
            for game in stale:
                _install(shipped_data(game), shipped[game])


def _install(data: ShippedData, fingerprint: str) -> None:
    catalog, _ = Catalog.objects.select_for_update().get_or_create(game=data.game.slug)
    if catalog.shipped_fingerprint == fingerprint:
        return  # Another process got here first.
    releases = {
        release.name: _install_release(catalog, edition, release)
        for edition in (*earlier_editions(catalog.game), data)
        for release in edition.releases
    }
    if data.default != DRAFT and releases[data.default].shipped:
        catalog.shipped_default = releases[data.default]
    catalog.shipped_fingerprint = ""
    catalog.save()
    try:
        with transaction.atomic():
            _install_draft(catalog, data)
    except InputError as error:
        # The site must still start, or nobody could mend the layer. The next start tries again.
        logger.warning("The draft keeps its old cards: a layer no longer fits. %s", error)
    else:
        catalog.shipped_fingerprint = fingerprint
        catalog.save(update_fields=["shipped_fingerprint"])


def _install_release(catalog: Catalog, data: ShippedData, shipped: ShippedRelease) -> Release:
    """Create a shipped release. One of that name, shipped or the site's own, is left as it is."""
    return catalog.releases.filter(name__iexact=shipped.name).first() or catalog.releases.create(
        name=shipped.name,
        shipped=True,
        pool=save_pool(data.pools[shipped.name]),
        notes=shipped.notes.strip(),
        starters=starters_to_json(data.starters if shipped.starters else []),
    )


def _install_draft(catalog: Catalog, data: ShippedData) -> None:
    catalog.format_edits = _with_new_words(catalog, data)
    catalog.format = data.format
    catalog.save()
    _install_cards(catalog, data)
    refresh_draft(catalog.game)
    draft = catalog.releases.get(name=DRAFT)
    local = {slug: s for slug, s in starters_from_json(draft.starters).items() if not s.shipped}
    starters = {s.slug: s for s in data.starters if not _was_taken_out(s.slug, draft)} | local
    draft.starters = starters_to_json(starters.values())
    draft.save()
    if data.default == DRAFT:
        catalog.shipped_default = draft
        catalog.save(update_fields=["shipped_default"])


def _was_taken_out(starter: str, draft: Release) -> bool:
    is_absent = all(row["slug"] != starter for row in draft.starters)
    return is_absent and draft.catalog.changes.filter(parts__has_key=STARTER + starter).exists()


def _with_new_words(catalog: Catalog, data: ShippedData) -> Values:
    """Return designers' format edits with the newly shipped words, which shipped cards use."""
    game, edits = data.game, dict(catalog.format_edits)
    old, new = game.whole_format(catalog.format), game.whole_format(data.format)
    for key, words in edits.items():
        if isinstance(words, list):
            known = {word.casefold() for word in [*old[key], *words]}
            edits[key] = words + [word for word in new[key] if word.casefold() not in known]
    return edits


def _install_cards(catalog: Catalog, data: ShippedData) -> None:
    proposals, _ = catalog.layers.get_or_create(name=PROPOSALS_LAYER, defaults={"position": 0})
    cards = {card.slug: card for card in catalog.cards.select_related("base")}
    for stack in data.stacks:
        card = cards.pop(stack.slug, None) or catalog.cards.create(slug=stack.slug, shipped=True)
        _install_card(card, stack, proposals)
    for withdrawn in cards.values():
        # A card that a designer has worked on stays in the draft, as it last shipped.
        if withdrawn.shipped and not withdrawn.overrides.exclude(layer=proposals).exists():
            _install_card(withdrawn, CardStack(withdrawn.slug), proposals)


def _install_card(card: Card, stack: CardStack, proposals: Layer) -> None:
    if not card.shipped or (card.base and card.base.source != RULEBOOK):
        return
    if base_of(card) != stack.base:
        _add_version(card, stack.base)
    if not stack.patches:
        proposals.overrides.filter(card=card).delete()
    for patch in stack.patches:
        fields = {"values": patch.values, "reason": patch.reason}
        proposals.overrides.update_or_create(card=card, defaults=fields)
    card.other_names.filter(shipped=True).exclude(name__in=stack.other_names).delete()
    names = [CardName(card=card, name=name, shipped=True) for name in stack.other_names]
    CardName.objects.bulk_create(names, ignore_conflicts=True)


def _add_version(card: Card, base: Base | None) -> None:
    card.base = None
    if base:
        card.base = card.versions.create(
            values=base.values,
            partial=list(base.partial),
            lines=list(base.lines),
            reason="Shipped with the program.",
        )
    card.save()
