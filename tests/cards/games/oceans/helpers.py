from pathlib import Path

from cards.files.importing.importer import apply_import, preview_import
from cards.files.importing.request import ImportRequest
from cards.files.reading.rows import Upload

# Invented, in the real guide's shape. Only Ambush, Hard Shell and Abundance are real names.
GUIDE_PATH = Path(__file__).with_name("guide.txt")
GUIDE = GUIDE_PATH.read_text(encoding="utf-8")


def asking(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return ImportRequest("oceans", [Upload("guide.txt", data)], options)


def preview_guide(content=GUIDE, **options):
    return preview_import(asking(content, **options))


def import_guide(content=GUIDE, **options):
    return apply_import(asking(content, **options), None)
