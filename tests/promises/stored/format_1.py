"""A site as version 0.1 stored it: its backup, its database, and what its API then answered."""

import json
import lzma
from pathlib import Path
from zipfile import ZipFile

from django.test import Client

FOLDER = Path(__file__).parent
BACKUP = FOLDER / "format-1.zip"
PASSWORD = "kelp and krill 4 ever"
# Worked out anew for each answer, so a later version may improve them.
_NOT_STORED = {"advice", "image_url", "portrait_url", "notices", "markdown", "warnings"}


def record():
    """The ids and secrets of what the site holds, and as `answers` the API's, by role and path."""
    return json.loads((FOLDER / "format-1.json").read_bytes())


def unpack_data_folder(home):
    with ZipFile(BACKUP) as backup:
        kept = [name for name in backup.namelist() if name.startswith(("artwork/", "secret-key"))]
        backup.extractall(home, kept)
    database = lzma.decompress((FOLDER / "format-1.sqlite3.xz").read_bytes())
    (home / "animalia.sqlite3").write_bytes(database)


def answer_to(path, token):
    response = Client().get(f"/api/v1/{path}", headers={"Authorization": f"Token {token}"})
    assert response.status_code == 200, (path, response.content)
    return response.json()


def lasting_part(answer):
    if isinstance(answer, dict):
        return {k: lasting_part(v) for k, v in answer.items() if k not in _NOT_STORED}
    return list(map(lasting_part, answer)) if isinstance(answer, list) else answer
