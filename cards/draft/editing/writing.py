"""Stores unsaved edits as one change, in two steps.

Making a `Writer` encodes the rows. Its `write` then has little left to do under the catalog's
lock, for which every save on SQLite waits.
"""

import json
from collections import defaultdict
from typing import Any

import msgspec
from django.db import connection

from cards import models
from cards.bulk import insert_rows
from cards.draft.editing.draft_changes import DraftChanges
from cards.pools.draft_settings import LAYERS, describe_setting, write_settings
from cards.pools.draft_state import move_draft
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.store import batches, definition_row, save_definitions, save_pool_row

_CARDS_NAMED = 3
_HISTORY_COLUMNS = ("state_before", "state_after", "digest_before", "digest_after")


class Writer:
    def __init__(self, draft: DraftChanges, pool: ResolvedPool, change: models.Change) -> None:
        """Encode the rows. `change` is unsaved, and has its author, reason and kind."""
        self._draft, self._pool, self._change = draft, pool, change
        edited = draft.edited
        change.parts = draft.changed_settings
        change.summary = change.summary or _summary(draft, pool)
        stored = {card.digest for card in draft.before.cards.values()}
        self._definitions = [
            definition_row(card) for card in pool.cards.values() if card.digest not in stored
        ]
        self._new_cards = [slug for slug in edited if draft.cards[slug].pk is None]
        self._ids = {slug: card.pk for slug, card in draft.cards.items() if card.pk}
        self._outdated, self._overrides = _override_rows(draft, edited)
        self._names = _changed(draft, edited, "names")
        self._printings = _changed(draft, edited, "printings")
        self._dropping = _changed(draft, edited, "proposals_dropped")
        self._history = _history_rows(draft, edited, pool)

    def write(self) -> None:
        """Write the rows. The caller holds the lock, and has checked `is_current`."""
        catalog, change = self._draft.catalog, self._change
        catalog.revision += 1
        catalog.save(update_fields=["revision"])
        change.catalog, change.number = catalog, catalog.revision
        change.save()
        save_definitions(self._definitions)
        self._write_new_cards()
        write_settings(catalog, {key: after for key, (_, after) in change.parts.items()})
        self._write_overrides()
        self._write_other_state()
        if LAYERS in change.parts:
            catalog.layers.exclude(name__in=[layer.name for layer in self._draft.layers]).delete()
        insert_rows(
            models.ChangedCard,
            ("change_id", "card_id", *_HISTORY_COLUMNS),
            ((change.pk, self._ids[slug], *row) for slug, *row in self._history),
        )
        move_draft(catalog, save_pool_row(self._pool))

    def _write_new_cards(self) -> None:
        catalog = self._draft.catalog
        for slugs in batches(self._new_cards):
            insert_rows(
                models.Card,
                ("catalog_id", "slug", "shipped", "proposals_dropped"),
                ((catalog.pk, slug, False, False) for slug in slugs),
            )
            self._ids.update(catalog.cards.filter(slug__in=slugs).values_list("slug", "pk"))

    def _write_overrides(self) -> None:
        layers = dict(self._draft.catalog.layers.values_list("name", "pk"))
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
        names = (
            (ids[slug], other.name, other.language, False)
            for slug, others in self._names.items()
            for other in others
        )
        insert_rows(models.CardName, ("card_id", "name", "language", "shipped"), names)
        for cards in batches(ids[slug] for slug in self._printings):
            models.Printing.objects.filter(card__in=cards).delete()
        printings = (
            (ids[slug], one.set_code, one.number, one.name)
            for slug, listed in self._printings.items()
            for one in listed
        )
        insert_rows(models.Printing, ("card_id", "set_code", "number", "name"), printings)
        for slug, dropped in self._dropping.items():
            models.Card.objects.filter(pk=ids[slug]).update(proposals_dropped=dropped)


def _override_rows(
    draft: DraftChanges, edited: list[str]
) -> tuple[dict[str, list[str]], list[tuple[str, str, str, str]]]:
    """Return the slugs whose override goes, by layer, and the overrides to write.

    Each of those is a row of layer, slug, values and reason.
    """
    outdated, rows = defaultdict(list), []
    for card in map(draft.cards.__getitem__, edited):
        before, after = card.state.overrides, draft.state(card.slug).overrides
        for layer in before.keys() - after.keys():
            outdated[layer].append(card.slug)
        rows += [
            (layer, card.slug, json.dumps(entry.values), entry.reason)
            for layer, entry in after.items()
            if entry != before.get(layer)
        ]
    return outdated, rows


def _changed(draft: DraftChanges, edited: list[str], attribute: str) -> dict[str, Any]:
    """Return by slug the new value of this attribute of `CardState`, where it has changed."""
    new = {slug: getattr(draft.state(slug), attribute) for slug in edited}
    return {s: new[s] for s in edited if new[s] != getattr(draft.cards[s].state, attribute)}


def _history_rows(
    draft: DraftChanges, edited: list[str], pool: ResolvedPool
) -> list[tuple[str, str, str, str, str]]:
    """Return a slug and `_HISTORY_COLUMNS` for each card that the change affects.

    That includes cards that only resolve differently, as when a layer is switched off.
    """
    before, after = draft.before.cards, pool.cards
    shown = {s for s in draft.cards if _digest(before.get(s)) != _digest(after.get(s))}
    return [
        (
            slug,
            msgspec.json.encode(draft.cards[slug].state).decode(),
            msgspec.json.encode(draft.state(slug)).decode(),
            _digest(before.get(slug)),
            _digest(after.get(slug)),
        )
        for slug in sorted(shown.union(edited))
    ]


def _digest(card: PoolCard | None) -> str:
    return card.digest if card else ""


def _summary(draft: DraftChanges, pool: ResolvedPool) -> str:
    """Describe the change in one line, for the log."""
    edited, settings = draft.edited, draft.changed_settings
    names = {s: pool.cards[s].name if s in pool.cards else draft.name_of(s) for s in edited}
    added = [name for slug, name in names.items() if slug not in draft.before.cards]
    changed = [name for slug, name in names.items() if slug in draft.before.cards]
    others = list(dict.fromkeys(describe_setting(key) for key in settings if key != LAYERS))
    phrases = [f"added {_names_or_count(added)}"] if added else []
    phrases += [f"changed {_names_or_count(changed)}"] if changed else []
    phrases += [f"changed {', '.join(others)}"] if others else []
    phrases += _layer_phrases(draft, name_new=not phrases)
    summary = "; ".join(phrases)
    return summary[:1].upper() + summary[1:]


def _names_or_count(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= _CARDS_NAMED else f"{len(names):,} cards"


def _layer_phrases(draft: DraftChanges, name_new: bool) -> list[str]:
    before, after = dict(draft.setting_before(LAYERS)), dict(draft.layers)
    phrases = [f"created the layer {name}" for name in after if name not in before and name_new]
    phrases += [
        f"switched the layer {name} {'on' if enabled else 'off'}"
        for name, enabled in after.items()
        if before.get(name, enabled) != enabled
    ]
    return phrases + ["reordered the layers"] * (list(after)[: len(before)] != list(before))
