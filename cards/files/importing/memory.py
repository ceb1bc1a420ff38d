"""What one import tells the next: how columns are mapped, and which card each id means."""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.bulk import upsert
from cards.models import ColumnMapping, DesignerId
from engine.core.errors import InputError

_LONGEST = 200


@dataclass(frozen=True)
class Memory:
    mapping: Mapping[str, str]
    ids: Mapping[str, str]

    def __bool__(self) -> bool:
        return bool(self.mapping or self.ids)

    def beyond(self, known: "Memory") -> "Memory":
        return Memory(_news(self.mapping, known.mapping), _news(self.ids, known.ids))


def recall(game: str) -> Memory:
    return Memory(
        dict(ColumnMapping.objects.filter(catalog=game).values_list("header", "field")),
        dict(DesignerId.objects.filter(catalog=game).values_list("value", "slug")),
    )


def remember(game: str, memory: Memory) -> None:
    upsert(ColumnMapping, game, "header", "field", memory.mapping.items())
    upsert(DesignerId, game, "value", "slug", memory.ids.items())


def _news(new: Mapping[str, str], known: Mapping[str, str]) -> dict[str, str]:
    news = {key: value for key, value in new.items() if known.get(key) != value}
    if odd := next((key for key in news if len(key) > _LONGEST or not key.isprintable()), None):
        rule = f"An id or a mapped header is one line of up to {_LONGEST} characters"
        raise InputError("invalid_request", f"{rule}, unlike {odd[:40]!r}.")
    return news
