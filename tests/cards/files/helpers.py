import json
from pathlib import Path

from cards.files.importing.importer import apply_import, preview_import
from cards.files.importing.request import ImportRequest
from cards.files.reading.rows import Upload

SAMPLES = Path(__file__).with_name("samples")
DESIGNERS_FILES = [
    SAMPLES / name for name in ("cards.base.json", "layer-1-balance.json", "layer-2-tweaks.csv")
]


def upload(number, content):
    """Text is a CSV, bytes are any file, and anything else is JSON."""
    if isinstance(content, Path):
        return Upload(content.name, content.read_bytes())
    if not isinstance(content, str | bytes):
        return Upload(f"file{number}.json", json.dumps(content).encode())
    return Upload(f"file{number}", content.encode() if isinstance(content, str) else content)


def asking(*files, game="animalia", **options):
    return ImportRequest(game, [upload(*pair) for pair in enumerate(files, 1)], options)


def previewed(*files, **options):
    return preview_import(asking(*files, **options))


def imported(*files, **options):
    """Also holds every import to its preview, and to changing nothing the second time."""
    preview = previewed(*files, **options)
    report = apply_import(asking(*files, **options), None, previewed=preview["preview"])
    state = ("applied", "change", "needs_baseline")
    assert report == preview | {key: report[key] for key in state}
    assert apply_import(asking(*files, **options), None)["change"] is None
    return report


def slugs(cards):
    return [card["slug"] for card in cards]
