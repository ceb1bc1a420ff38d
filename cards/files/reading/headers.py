"""Works out which card field a header means."""

import re
from collections.abc import Mapping

from cards.files.reading.dialect import IGNORE, CardFiles
from cards.tabular.sheets import LONGEST_HEADER, bare_header_key, header_key
from engine.core.errors import InputError

IDENTITY_FIELDS = frozenset({"name", "slug", "id"})
# What our exports and the API add for people to read.
READ_ONLY = frozenset(
    {"text", "game", "url", "imageurl", "rulings", "errata", "othernames", "printings"}
)

# Objects whose fields are the card's own. Those of any other, such as `token.attack`, are not.
_SECTIONS = re.compile(
    "stats|statistics|combat|printed|base|card|definition|data|fields|values|properties"
    "|attributes|overrides?|patch|changes|set|rules"
)
_PREFIX = re.compile("^(card|printed|base)")


class Headers:
    """Looks up the field that a header means, with the caller's mapping on top."""

    def __init__(self, dialect: CardFiles, mapping: Mapping[str, str]) -> None:
        self.dialect = dialect
        self._mapping = {header_key(h): _choice(field, dialect) for h, field in mapping.items()}
        self._fields: dict[str, str | None] = {}

    def is_mapped(self, header: str) -> bool:
        return header_key(header) in self._mapping

    def field(self, header: str) -> str | None:
        if header not in self._fields:
            field = self._mapping.get(header_key(header)) or _meaning(header, self.dialect.meanings)
            self._fields[header] = None if field == IGNORE else field
        return self._fields[header]


def _meaning(header: str, meanings: Mapping[str, str]) -> str | None:
    key = bare_header_key(header)
    if field := meanings.get(key) or meanings.get(_PREFIX.sub("", key)):
        return field
    section, dot, rest = header[:LONGEST_HEADER].partition(".")
    if not dot or not _SECTIONS.fullmatch(header_key(section)):
        return None
    field = _meaning(rest, meanings)
    # `set.name` is as likely the name of the card's set.
    return None if header_key(section) == "set" and field in IDENTITY_FIELDS else field


def _choice(field: str, dialect: CardFiles) -> str:
    if not field or field in dialect.choices:
        return field or IGNORE
    if meant := dialect.meanings.get(header_key(field)):
        return meant
    message = f"A column cannot be mapped to “{field}”. Choose from: {', '.join(dialect.choices)}."
    raise InputError("unknown_field", message, choices=list(dialect.choices))
