"""The ability vocabulary as data for the form's controls, read from the terms' own schema."""

import re
from inspect import cleandoc
from typing import Any

import msgspec
from msgspec import inspect as shapes

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.keywords import EVASION_ANSWERS, keywords_of

Control = dict[str, Any]


def vocabulary(pool: ResolvedPool) -> dict[str, Any]:
    """`abilities` is the control for a card's list, and `terms` those that it leads to."""
    builder = _Builder(pool)
    return {
        "abilities": builder.control(shapes.type_info(tuple[Ability, ...]), "abilities"),
        "terms": builder.terms,
    }


def keyword_choices(pool: ResolvedPool) -> list[str]:
    return keywords_of(ANIMALIA.format_of(pool))


class _Builder:
    def __init__(self, pool: ResolvedPool) -> None:
        self.terms: dict[str, dict[str, Any]] = {}
        tokens = {
            card.slug: card.name
            for card in pool.cards.values()
            if card.is_token and card.record.values["type"] == "animalia"
        }
        # By field: the words that a text may be, which the schema cannot know.
        self._words: dict[str, dict[Any, str]] = {
            "token": tokens,
            "tokens": tokens,
            "yields": {word: word for word in ANIMALIA.format_of(pool).yields},
            "resource_type": {word: word for word in ANIMALIA.format_of(pool).resource_types},
            "no_evasion": {word: word for word in EVASION_ANSWERS},
        }

    def control(self, shape: shapes.Type, field: str) -> Control:
        match shape:
            case shapes.UnionType():
                return self._union(shape, field)
            case shapes.VarTupleType():
                return {"kind": "list", "item": self.control(shape.item_type, field)}
            case shapes.StructType():
                return _choice({}, [self._term(shape)])
            case shapes.LiteralType():
                return _choice({word: _spaced(str(word)) for word in shape.values}, [])
            case shapes.IntType():
                return {"kind": "number", "least": shape.ge, "most": shape.le}
            case shapes.BoolType():
                return {"kind": "flag"}
            case shapes.StrType():
                return _choice(self._words[field], []) if field in self._words else {"kind": "text"}
        raise TypeError(f"The form has no control for {shape}.")

    def _union(self, shape: shapes.UnionType, field: str) -> Control:
        given = [part for part in shape.types if not isinstance(part, shapes.NoneType)]
        parts = [self.control(part, field) for part in given]
        if parts == [{"kind": "flag"}]:
            return _choice({True: "yes", False: "no"}, [])
        if len(parts) == 1:
            return parts[0]
        words = {word: label for part in parts for word, label in part["words"]}
        return _choice(words, [term for part in parts for term in part["terms"]])

    def _term(self, shape: shapes.StructType) -> str:
        name = shape.cls.__name__
        if name not in self.terms:
            # Entered before its fields, because a filter can hold filters.
            self.terms[name] = {
                "label": _spaced(str(shape.tag or name)).capitalize(),
                "help": _plain(shape.cls.__doc__ or ""),
                "tag": {shape.tag_field: shape.tag} if shape.tag_field else {},
            }
            self.terms[name]["fields"] = [self._field(field) for field in shape.fields]
        return name

    def _field(self, field: shapes.Field) -> dict[str, Any]:
        has_default = field.default is not msgspec.NODEFAULT
        return {
            "name": field.encode_name,
            "label": _spaced(field.encode_name).capitalize(),
            "control": self.control(field.type, field.encode_name),
            "required": field.required,
            "default": msgspec.to_builtins(field.default) if has_default else None,
        }


def _choice(words: dict[Any, str], terms: list[str]) -> Control:
    return {"kind": "choice", "words": list(words.items()), "terms": terms}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _plain(docstring: str) -> str:
    """Field names are put as the form labels them."""
    text = " ".join(cleandoc(docstring).split())
    return re.sub(r"`([^`]*)`", lambda match: f"“{_spaced(match[1])}”", text)
