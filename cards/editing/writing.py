"""Writes a workbench to the tables as one change. The caller holds the catalog's lock."""

from collections import defaultdict
from dataclasses import replace

from cards import models
from cards.editing.parts import LAYERS, write_part
from cards.editing.steps import encode_state
from cards.editing.summary import summarize
from cards.editing.workbench import Workbench
from cards.releases.draft import CardState, move_draft
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.releases.store import batches, save_pool


def write(bench: Workbench, pool: ResolvedPool, change: models.Change) -> None:
    """`change` is unsaved, and has its author, reason and kind."""
    catalog, edited, parts = bench.catalog, bench.edited, bench.changed_parts
    catalog.revision += 1
    catalog.save(update_fields=["revision"])
    change.catalog, change.number, change.parts = catalog, catalog.revision, parts
    change.summary = change.summary or summarize(bench, pool)
    change.save()
    _create_cards(bench, edited)
    for key, (_, value) in parts.items():
        write_part(catalog, key, value)
    _write_overrides(bench, edited, change)
    _write_other_state(bench, edited)
    if LAYERS in parts:
        catalog.layers.exclude(name__in=[layer.name for layer in bench.layers]).delete()
    _record_cards(bench, pool, change)
    move_draft(catalog, save_pool(pool, after=bench.before))


def _create_cards(bench: Workbench, edited: list[str]) -> None:
    for slugs in batches(slug for slug in edited if bench.cards[slug].pk is None):
        rows = (models.Card(catalog_id=bench.catalog.pk, slug=slug) for slug in slugs)
        for row in models.Card.objects.bulk_create(rows):
            bench.cards[row.slug] = replace(bench.cards[row.slug], pk=row.pk)


def _write_overrides(bench: Workbench, edited: list[str], change: models.Change) -> None:
    layers = dict(bench.catalog.layers.values_list("name", "pk"))
    for slugs in batches(edited):
        outdated, rows = defaultdict(list), []
        for card in map(bench.cards.__getitem__, slugs):
            before, after = card.state.overrides, bench.state(card.slug).overrides
            for layer in (name for name in before if before[name] != after.get(name)):
                outdated[layers[layer]].append(card.pk)
            rows += [
                models.Override(
                    layer_id=layers[layer],
                    card_id=card.pk,
                    values=entry.values,
                    reason=entry.reason,
                    author_id=change.author_id,
                )
                for layer, entry in after.items()
                if entry != before.get(layer)
            ]
        for layer_id, cards in outdated.items():
            models.Override.objects.filter(layer=layer_id, card__in=cards).delete()
        models.Override.objects.bulk_create(rows)


def _write_other_state(bench: Workbench, edited: list[str]) -> None:
    for states in batches(_changed(bench, edited, "names").items()):
        models.CardName.objects.filter(card__in=dict(states), shipped=False).delete()
        models.CardName.objects.bulk_create(
            models.CardName(card_id=pk, name=other.name, language=other.language)
            for pk, state in states
            for other in state.names
        )
    for states in batches(_changed(bench, edited, "printings").items()):
        models.Printing.objects.filter(card__in=dict(states)).delete()
        models.Printing.objects.bulk_create(
            models.Printing(card_id=pk, set_code=one.set_code, number=one.number, name=one.name)
            for pk, state in states
            for one in state.printings
        )
    for pk, state in _changed(bench, edited, "proposals_dropped").items():
        models.Card.objects.filter(pk=pk).update(proposals_dropped=state.proposals_dropped)


def _changed(bench: Workbench, edited: list[str], attribute: str) -> dict[int, CardState]:
    pairs = ((bench.cards[slug], bench.state(slug)) for slug in edited)
    return {
        card.pk: state
        for card, state in pairs
        if card.pk and getattr(card.state, attribute) != getattr(state, attribute)
    }


def _record_cards(bench: Workbench, pool: ResolvedPool, change: models.Change) -> None:
    """Also the cards that only resolve differently, as when a layer is switched off."""
    before, after = bench.before.cards, pool.cards
    shown = {s for s in bench.cards if _digest(before.get(s)) != _digest(after.get(s))}
    for slugs in batches(sorted(shown.union(bench.edited))):
        models.ChangedCard.objects.bulk_create(
            models.ChangedCard(
                change_id=change.pk,
                card_id=bench.cards[slug].pk,
                state_before=encode_state(bench.cards[slug].state),
                state_after=encode_state(bench.state(slug)),
                digest_before=_digest(before.get(slug)),
                digest_after=_digest(after.get(slug)),
            )
            for slug in slugs
        )


def _digest(card: PoolCard | None) -> str:
    return card.digest if card else ""
