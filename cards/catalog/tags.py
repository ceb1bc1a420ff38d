"""Corrections to the wording of shipped cards, whose published text cannot change."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from django import template
from django.conf import settings

from cards.pools.fixture_files import read_yaml
from cards.pools.resolved import PoolCard

register = template.Library()


class Erratum(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    published: str
    corrected: str


@register.filter
def corrected_lines(card: PoolCard) -> list[str]:
    """The lines of the card's text that a shipped erratum is about, as they should read."""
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
    """For keys that users choose: in `mapping.values`, a template takes the key "values" first."""
    return list(mapping.values())
