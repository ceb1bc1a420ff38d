import copy
import itertools

import pytest
import yaml

from cards import models
from tests.cards.helpers import SMALL_GAME


@pytest.fixture
def ship(settings, tmp_path, monkeypatch):
    """Ships a small game in place of the real one: `ship({"cards/a.yaml": ...})` varies a file."""
    numbers = itertools.count()
    monkeypatch.setattr("cards.releases.install.GAMES", ["animalia"])

    def write(changes=()):
        settings.FIXTURES_DIR = tmp_path / str(next(numbers))
        for name, content in (copy.deepcopy(SMALL_GAME) | dict(changes)).items():
            path = settings.FIXTURES_DIR / "animalia" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if not isinstance(content, str | bytes):
                content = yaml.safe_dump(content)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@pytest.fixture
def empty_catalog(db):
    models.Catalog.objects.update(shipped_default=None)
    models.Card.objects.update(base=None)
    tables = "ChangedCard Change Release Pool Definition Override Layer CardVersion Card Catalog"
    for name in tables.split():
        getattr(models, name).objects.all().delete()
