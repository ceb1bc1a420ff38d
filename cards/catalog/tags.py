"""The catalog's template filters."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from django import template
from django.conf import settings

from cards.pools.resolved import PoolCard
from cards.pools.shipped import read_yaml

register = template.Library()


class Erratum(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    published: str
    corrected: str


@register.filter
def corrected_lines(card: PoolCard) -> list[str]:
    """Return the lines of a card's text that a shipped erratum corrects, as they should read.

    The published text itself cannot change.
    """
    erratum = _errata(settings.FIXTURES_DIR / card.game.slug / "errata.yaml").get(card.slug)
    if erratum is None:
        return []
    lines = [line for line in card.text.splitlines() if erratum.published in line]
    return [line.replace(erratum.published, erratum.corrected) for line in lines]


@cache
def _errata(path: Path) -> dict[str, Erratum]:
    return read_yaml(path, dict[str, Erratum]) if path.exists() else {}


@register.filter
def values_of(mapping: Mapping[str, object]) -> list[object]:
    """Return a mapping's values. In a template, `mapping.values` fails if a key is "values"."""
    return list(mapping.values())
