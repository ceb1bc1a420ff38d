"""Copies a game. It walks the dataclass fields, so that a new field cannot be forgotten."""

from copy import copy
from random import Random
from typing import Any, TypeVar, cast

from engine.animalia.rules.decisions import Decision
from engine.animalia.rules.pieces import Mutable

T = TypeVar("T")


def clone(value: T) -> T:
    return cast(T, _clone(value, {}))


def _clone(value: Any, seen: dict[int, Any]) -> Any:
    kind = type(value)
    if kind is list or kind is tuple:
        return kind([_clone(item, seen) for item in value])
    if kind is dict:
        return {key: _clone(item, seen) for key, item in value.items()}
    if kind is set or kind is Random:
        return copy(value)
    if not isinstance(value, _DUPLICATED):
        return value
    twin = seen.get(id(value))
    if twin is None:
        twin = seen[id(value)] = object.__new__(kind)
        for name in kind.__dataclass_fields__:
            setattr(twin, name, _clone(getattr(value, name), seen))
    return twin


_DUPLICATED = (Mutable, Decision)
