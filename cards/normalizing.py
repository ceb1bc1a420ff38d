"""Unicode normalization in linear time."""

import re
import unicodedata
from typing import Literal

# Python sorts a letter's accents by insertion, so a pile of 100,000 takes it half a minute.
# No language piles up this many, so text that is cut after them loses nothing.
_PILE = "(?:[^\\w\x00-\u02ff]|[\uff9e\uff9f]){64}"
_PART = re.compile(f".*?(?:{_PILE}|\\Z)", re.DOTALL)


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, part) for part in _PART.findall(text))
