from io import BytesIO

import pytest
from PIL import Image

from decks.online import pictures
from tests.decks.online.tables import swatch_of


@pytest.fixture
def home(settings, tmp_path):
    settings.DATA_HOME = tmp_path
    return tmp_path


@pytest.fixture
def swatches(home, monkeypatch):
    """Each face is a patch of its own colour, since drawing a whole release takes long."""

    def png(face):
        Image.new("RGB", (32, 48), swatch_of(face)).save(file := BytesIO(), "PNG")
        return file.getvalue()

    monkeypatch.setattr(pictures, "face_image", png)
