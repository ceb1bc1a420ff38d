"""Drawn pictures, beside the cards' images in the data folder. Any of them can be drawn again."""

import logging
from pathlib import Path

from django.conf import settings

from cards.faces.files import write_whole

logger = logging.getLogger(__name__)


def cached_jpeg(name: str) -> bytes | None:
    try:
        return _folder().joinpath(f"{name}.jpg").read_bytes()
    except OSError:
        return None


def store_jpeg(name: str, content: bytes) -> bytes:
    try:
        _folder().mkdir(parents=True, exist_ok=True)
        write_whole(_folder() / f"{name}.jpg", content)
    except OSError as error:
        logger.warning("The picture %s could not be cached: %s", name, error)
    return content


def _folder() -> Path:
    return Path(settings.DATA_HOME) / "faces" / "online"
