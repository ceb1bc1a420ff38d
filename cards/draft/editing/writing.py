"""Writes a workbench to the tables as one change, in two steps.

Making a `Writer` encodes the rows. Its `write` then has little left to do under the catalog's
lock, for which every save on SQLite waits.
"""

import json
from collections import defaultdict

import msgspec
from django.db import connection

from cards import models
from cards.bulk import insert_rows
from cards.draft.editing.steps import encode_state
from cards.draft.editing.summary import summarize
from cards.draft.editing.workbench import Workbench
from cards.pools.draft_settings import LAYERS, write_part
from cards.pools.draft_state import CardState, move_draft
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.store import batches, save_pool


class Writer:
    def __init__(self, bench: Workbench, pool: ResolvedPool, change: models.Change) -> None:
        """`change` is unsaved, and has its author, reason and kind."""
        self._bench, self._pool, self._change = bench, pool, change
        edited = bench.edited
        change.parts = bench.changed_parts
        change.summary = change.summary or summarize(bench, pool)
        self._definitions = _definition_rows(pool, bench.before)
        self._new_cards = [slug for slug in edited if bench.cards[slug].pk is None]
        self._ids = {slug: card.pk for slug, card in bench.cards.items() if card.pk}
        self._outdated, self._overrides = _override_rows(bench, edited)
        self._names = _changed(bench, edited, "names")
        self._printings = _changed(bench, edited, "printings")
        self._dropping = _changed(bench, edited, "proposals_dropped")
        self._history = _history_rows(bench, edited, pool)

    def write(self) -> None:
        """The caller holds the catalog's lock, and has checked that the workbench is current."""
        catalog, change = self._bench.catalog, self._change
        catalog.revision += 1
        catalog.save(update_fields=["revision"])
        change.catalog, change.number = catalog, catalog.revision
        change.save()
        insert_rows(models.Definition, ("digest", "body"), self._definitions, conflict="DO NOTHING")
        self._write_new_cards()
        for key, (_, value) in change.parts.items():
            write_part(catalog, key, value)
        self._write_overrides()
        self._write_other_state()
        if LAYERS in change.parts:
            catalog.layers.exclude(name__in=[layer.name for layer in self._bench.layers]).delete()
        insert_rows(
            models.ChangedCard,
            (
                "change_id",
                "card_id",
                "state_before",
                "state_after",
                "digest_before",
                "digest_after",
            ),
            ((change.pk, self._ids[slug], *row) for slug, *row in self._history),
        )
        move_draft(catalog, save_pool(self._pool, after=self._pool))

    def _write_new_cards(self) -> None:
        catalog = self._bench.catalog
        for slugs in batches(self._new_cards):
            insert_rows(
                models.Card,
                ("catalog_id", "slug", "shipped", "proposals_dropped"),
                ((catalog.pk, slug, False, False) for slug in slugs),
            )
            self._ids.update(catalog.cards.filter(slug__in=slugs).values_list("slug", "pk"))

    def _write_overrides(self) -> None:
        layers = dict(self._bench.catalog.layers.values_list("name", "pk"))
        ids = self._ids
        for layer, slugs in self._outdated.items():
            for some in batches(ids[slug] for slug in slugs):
                models.Override.objects.filter(layer=layers[layer], card__in=some).delete()
        author = self._change.author_id
        created = connection.ops.adapt_datetimefield_value(self._change.created)
        insert_rows(
            models.Override,
            ("author_id", "created", "layer_id", "card_id", "values", "reason"),
            (
                (author, created, layers[layer], ids[slug], *row)
                for layer, slug, *row in self._overrides
            ),
            conflict="(layer_id, card_id) DO UPDATE SET author_id = excluded.author_id, "
            'created = excluded.created, "values" = excluded."values", reason = excluded.reason',
        )

    def _write_other_state(self) -> None:
        ids = self._ids
        for cards in batches(ids[slug] for slug in self._names):
            models.CardName.objects.filter(card__in=cards, shipped=False).delete()
        insert_rows(
            models.CardName,
            ("card_id", "name", "language", "shipped"),
            (
                (ids[slug], other.name, other.language, False)
                for slug, state in self._names.items()
                for other in state.names
            ),
        )
        for cards in batches(ids[slug] for slug in self._printings):
            models.Printing.objects.filter(card__in=cards).delete()
        insert_rows(
            models.Printing,
            ("card_id", "set_code", "number", "name"),
            (
                (ids[slug], one.set_code, one.number, one.name)
                for slug, state in self._printings.items()
                for one in state.printings
            ),
        )
        for slug, state in self._dropping.items():
            models.Card.objects.filter(pk=ids[slug]).update(
                proposals_dropped=state.proposals_dropped
            )


def _definition_rows(pool: ResolvedPool, before: ResolvedPool) -> list[tuple[str, str]]:
    stored = {card.digest for card in before.cards.values()}
    new = (card for card in pool.cards.values() if card.digest not in stored)
    return [(card.digest, msgspec.json.encode(card.record).decode()) for card in new]


def _override_rows(
    bench: Workbench, edited: list[str]
) -> tuple[dict[str, list[str]], list[tuple[str, str, str, str]]]:
    """By layer, the cards whose override goes. Then rows to write: layer, card, values, reason."""
    outdated, rows = defaultdict(list), []
    for card in map(bench.cards.__getitem__, edited):
        before, after = card.state.overrides, bench.state(card.slug).overrides
        for layer in before.keys() - after.keys():
            outdated[layer].append(card.slug)
        rows += [
            (layer, card.slug, json.dumps(entry.values), entry.reason)
            for layer, entry in after.items()
            if entry != before.get(layer)
        ]
    return outdated, rows


def _changed(bench: Workbench, edited: list[str], attribute: str) -> dict[str, CardState]:
    pairs = ((bench.cards[slug], bench.state(slug)) for slug in edited)
    return {
        card.slug: state
        for card, state in pairs
        if getattr(card.state, attribute) != getattr(state, attribute)
    }


def _history_rows(
    bench: Workbench, edited: list[str], pool: ResolvedPool
) -> list[tuple[str, str, str, str, str]]:
    """Also of the cards that only resolve differently, as when a layer is switched off."""
    before, after = bench.before.cards, pool.cards
    shown = {s for s in bench.cards if _digest(before.get(s)) != _digest(after.get(s))}
    return [
        (
            slug,
            encode_state(bench.cards[slug].state),
            encode_state(bench.state(slug)),
            _digest(before.get(slug)),
            _digest(after.get(slug)),
        )
        for slug in sorted(shown.union(edited))
    ]


def _digest(card: PoolCard | None) -> str:
    return card.digest if card else ""
