"""What stands for the fallback fonts in an image's address. No PDF library is loaded for it."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings


@cache
def font_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def fallback_digests() -> list[str]:
    return [font_digest(path) for path in settings.FALLBACK_FONTS]
