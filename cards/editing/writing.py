"""Writes a workbench to the tables as one change, in two steps.

Making a `Writer` stores what nobody can see, and encodes every other row. Its `write` then has
little left to do under the catalog's lock, for which every save on SQLite waits.
"""

import json
from collections import defaultdict
from dataclasses import replace

import msgspec
from django.db import connection

from cards import models
from cards.bulk import insert_rows
from cards.editing.parts import LAYERS, write_part
from cards.editing.steps import encode_state
from cards.editing.summary import summarize
from cards.editing.workbench import Workbench
from cards.releases.draft import CardState, move_draft
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.releases.store import batches, save_pool


class Writer:
    def __init__(self, bench: Workbench, pool: ResolvedPool, change: models.Change) -> None:
        """`change` is unsaved, and has its author, reason and kind."""
        self._bench, self._pool, self._change = bench, pool, change
        edited = bench.edited
        change.parts = bench.changed_parts
        change.summary = change.summary or summarize(bench, pool)
        _store_definitions(pool, bench.before)
        _store_identities(bench, edited)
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
            ((change.pk, *row) for row in self._history),
        )
        move_draft(catalog, save_pool(self._pool, after=self._pool))

    def _write_overrides(self) -> None:
        layers = dict(self._bench.catalog.layers.values_list("name", "pk"))
        for layer, cards in self._outdated.items():
            for some in batches(cards):
                models.Override.objects.filter(layer=layers[layer], card__in=some).delete()
        author = self._change.author_id
        created = connection.ops.adapt_datetimefield_value(self._change.created)
        insert_rows(
            models.Override,
            ("author_id", "created", "layer_id", "card_id", "values", "reason"),
            ((author, created, layers[layer], *row) for layer, *row in self._overrides),
            conflict="(layer_id, card_id) DO UPDATE SET author_id = excluded.author_id, "
            'created = excluded.created, "values" = excluded."values", reason = excluded.reason',
        )

    def _write_other_state(self) -> None:
        for cards in batches(self._names):
            models.CardName.objects.filter(card__in=cards, shipped=False).delete()
        insert_rows(
            models.CardName,
            ("card_id", "name", "language", "shipped"),
            (
                (pk, other.name, other.language, False)
                for pk, state in self._names.items()
                for other in state.names
            ),
        )
        for cards in batches(self._printings):
            models.Printing.objects.filter(card__in=cards).delete()
        insert_rows(
            models.Printing,
            ("card_id", "set_code", "number", "name"),
            (
                (pk, one.set_code, one.number, one.name)
                for pk, state in self._printings.items()
                for one in state.printings
            ),
        )
        for pk, state in self._dropping.items():
            models.Card.objects.filter(pk=pk).update(proposals_dropped=state.proposals_dropped)


def _store_definitions(pool: ResolvedPool, before: ResolvedPool) -> None:
    """A definition shows nowhere until a pool lists it."""
    stored = {card.digest for card in before.cards.values()}
    new = (card for card in pool.cards.values() if card.digest not in stored)
    rows = ((card.digest, msgspec.json.encode(card.record).decode()) for card in new)
    insert_rows(models.Definition, ("digest", "body"), rows, conflict="DO NOTHING")


def _store_identities(bench: Workbench, edited: list[str]) -> None:
    """A card that no layer names is not in the draft, and leaves its slug free."""
    for slugs in batches(slug for slug in edited if bench.cards[slug].pk is None):
        insert_rows(
            models.Card,
            ("catalog_id", "slug", "shipped", "proposals_dropped"),
            ((bench.catalog.pk, slug, False, False) for slug in slugs),
            conflict="DO NOTHING",
        )
        for slug, pk in bench.catalog.cards.filter(slug__in=slugs).values_list("slug", "pk"):
            bench.cards[slug] = replace(bench.cards[slug], pk=pk)


def _override_rows(
    bench: Workbench, edited: list[str]
) -> tuple[dict[str, list[int | None]], list[tuple[str, int | None, str, str]]]:
    """By layer, the cards whose override goes. Then rows to write: layer, card, values, reason."""
    outdated, rows = defaultdict(list), []
    for card in map(bench.cards.__getitem__, edited):
        before, after = card.state.overrides, bench.state(card.slug).overrides
        for layer in before.keys() - after.keys():
            outdated[layer].append(card.pk)
        rows += [
            (layer, card.pk, json.dumps(entry.values), entry.reason)
            for layer, entry in after.items()
            if entry != before.get(layer)
        ]
    return outdated, rows


def _changed(bench: Workbench, edited: list[str], attribute: str) -> dict[int, CardState]:
    pairs = ((bench.cards[slug], bench.state(slug)) for slug in edited)
    return {
        card.pk: state
        for card, state in pairs
        if card.pk and getattr(card.state, attribute) != getattr(state, attribute)
    }


def _history_rows(
    bench: Workbench, edited: list[str], pool: ResolvedPool
) -> list[tuple[int | None, str, str, str, str]]:
    """Also of the cards that only resolve differently, as when a layer is switched off."""
    before, after = bench.before.cards, pool.cards
    shown = {s for s in bench.cards if _digest(before.get(s)) != _digest(after.get(s))}
    return [
        (
            bench.cards[slug].pk,
            encode_state(bench.cards[slug].state),
            encode_state(bench.state(slug)),
            _digest(before.get(slug)),
            _digest(after.get(slug)),
        )
        for slug in sorted(shown.union(edited))
    ]


def _digest(card: PoolCard | None) -> str:
    return card.digest if card else ""
