"""Releases and their changes, as the API and the commands give them."""

from dataclasses import asdict

from cards.plugins.game import Values
from cards.pools.differences import CardChange, FieldChange, PoolChanges
from cards.pools.lookup import ReleaseSummary
from cards.pools.resolved import PoolCard
from cards.releases.changelog import Changelog
from cards.releases.comparison import RulingChange, StarterChange
from cards.releases.markdown import changelog_markdown
from cards.releases.publishing import fingerprint


def release_json(release: ReleaseSummary) -> Values:
    is_undated = release.is_draft or release.is_shipped
    return {
        "name": release.name,
        "game": release.game,
        "notes": release.notes,
        "default": release.is_default,
        "baseline": release.is_baseline,
        "author": release.author or None,
        "published": None if is_undated else release.created.isoformat(timespec="seconds"),
        "pool_hash": release.pool_hash,
        "card_count": release.card_count,
        "starters": list(release.starters),
    }


def changes_json(changelog: Changelog) -> Values:
    comparison = changelog.comparison
    return {
        "game": comparison.after.game,
        "from": comparison.before.name if comparison.before else None,
        "to": comparison.after.name,
        "fingerprint": fingerprint(comparison.after),
        "summary": changelog.summary,
        **_pool_changes(comparison.cards),
        "starters": [_starter(change) for change in comparison.starters],
        "rulings": [_ruling(change) for change in comparison.rulings],
        "markdown": changelog_markdown(changelog),
    }


def _pool_changes(cards: PoolChanges) -> Values:
    return {
        "added": [_listed(card) for card in cards.added],
        "removed": [_listed(card) for card in cards.removed],
        "retired": [_listed(change.after) for change in cards.retired],
        "renamed": [_card(c.after) | {"former_name": c.before.name} for c in cards.renamed],
        "changed": [_changed(change) for change in cards.changed],
        "format": [_field(change) for change in cards.format],
    }


def _card(card: PoolCard) -> Values:
    return {"slug": card.slug, "name": card.name}


def _listed(card: PoolCard) -> Values:
    return _card(card) | {"invented": card.is_invented}


def _changed(change: CardChange) -> Values:
    return _card(change.after) | {"fields": [_field(field) for field in change.fields]}


def _field(change: FieldChange) -> Values:
    return {
        "field": change.field,
        "nature": change.nature.value,
        "before": {"value": change.before.value, "source": change.before.source or None},
        "after": {"value": change.after.value, "source": change.after.source or None},
    }


def _ruling(change: RulingChange) -> Values:
    return {
        "slug": change.slug,
        "name": change.name,
        "change": "added" if change.is_added else "removed",
        "date": change.ruling.date and change.ruling.date.isoformat(),
        "kind": change.ruling.kind,
        "text": change.ruling.text,
    }


def _starter(change: StarterChange) -> Values:
    return {
        "slug": change.slug,
        "name": change.latest.name,
        "change": change.kind,
        "reconstruction": change.latest.shipped,
        "cards": [asdict(card) for card in change.cards],
    }
