"""A model field for JSON that is large and repetitive, and that no query looks into."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from django.db import models


class PackedListField(models.JSONField):
    """Stores a list compressed, as one JSON string. A list that was stored plain reads as it is."""

    def get_prep_value(self, value: Any) -> Any:
        if value and isinstance(value, list):
            value = b64encode(zlib.compress(json.dumps(value).encode())).decode()
        return super().get_prep_value(value)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        return json.loads(zlib.decompress(b64decode(stored))) if isinstance(stored, str) else stored
