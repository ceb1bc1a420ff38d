"""The menus that build abilities in the card form, derived from the types of the engine's terms.

A control is a `list`, `number`, `text`, `flag` or `choice`. A choice offers words, terms and at
most one `typed` control, as an amount does that is either a number or worked out in play. Terms
are referred to by key, since they can hold each other.
"""

import re
from functools import cache
from inspect import cleandoc
from typing import Any

import msgspec
from msgspec import inspect as shapes

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.effects.base import DURATIONS
from engine.animalia.cards.filters import REFERENCE_WORDS
from engine.animalia.cards.keywords import EVASION_ANSWERS
from engine.animalia.cards.statics import BANS, PERMITS

Control = dict[str, Any]

# These head a long menu.
COMMON_TERMS = {
    "kind": ("triggered", "static", "effect", "activated", "response"),
    "event": ("invoked", "enters", "dies", "consumed", "attacks", "turn_starts", "turn_ends"),
    "do": (
        *("draw", "damage", "kill", "boost", "create", "add_counters", "ready", "exhaust"),
        *("ravage", "search", "return_to_hand", "may", "if"),
    ),
}
# These show at once, as required fields do. A menu adds the others.
COMMON_FIELDS = (
    *("count", "amount", "damage", "defense", "until", "cost", "card", "choose", "all"),
    *("controller", "player", "whose", "relation"),
)
# A menu of exactly these words shows them as rules text says them.
_WORDINGS: tuple[dict[Any, str], ...] = (
    REFERENCE_WORDS,
    {word: said[0] for word, said in DURATIONS.items()},
    *({word: one.words for word, one in table.items()} for table in (BANS, PERMITS)),
)


def vocabulary(pool: ResolvedPool) -> dict[str, Any]:
    """Return the control for a card's list of abilities, and the terms that it leads to."""
    builder = _MenuBuilder(pool)
    return {"abilities": builder.control(_abilities_shape(), "abilities"), "terms": builder.terms}


@cache
def _abilities_shape() -> shapes.Type:
    return shapes.type_info(tuple[Ability, ...])


class _MenuBuilder:
    def __init__(self, pool: ResolvedPool) -> None:
        self.terms: dict[str, dict[str, Any]] = {}
        card_format = ANIMALIA.format_of(pool)
        tokens = {
            card.slug: card.name
            for card in pool.cards.values()
            if card.is_token and card.record.values["type"] == "animalia"
        }
        yields = {word: word for word in card_format.yields}
        # By field: the words that a text may be, which the schema cannot know.
        self._words: dict[str, dict[Any, str]] = {
            **dict.fromkeys(("token", "tokens"), tokens),
            **dict.fromkeys(("yields", "extra_yields", "loses_yields"), yields),
            "resource_type": {word: word for word in card_format.resource_types},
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
                words = {word: _spaced(str(word)) for word in shape.values}
                return _choice(next((w for w in _WORDINGS if w.keys() == words.keys()), words), [])
            case shapes.IntType():
                return {"kind": "number", "least": shape.ge, "most": shape.le}
            case shapes.BoolType():
                return {"kind": "flag"}
            case shapes.StrType() if field in self._words:
                return _choice(self._words[field], [])
            case shapes.StrType() if field in ("keywords", "loses"):
                return {"kind": "text", "suggestions": "keyword-choices"}
            case shapes.StrType():
                return {"kind": "text"}
        raise TypeError(f"The form has no control for {shape}.")

    def _union(self, shape: shapes.UnionType, field: str) -> Control:
        given = [part for part in shape.types if not isinstance(part, shapes.NoneType)]
        parts = [self.control(part, field) for part in given]
        if parts == [{"kind": "flag"}]:
            return _choice({True: "yes", False: "no"}, [])
        if len(parts) == 1:
            return parts[0]
        choices = [part for part in parts if part["kind"] == "choice"]
        words = {word: label for part in choices for word, label in part["words"]}
        choice = _choice(words, [term for part in choices for term in part["terms"]])
        match [part for part in parts if part not in choices]:
            case []:
                return choice
            case [{"kind": "number" | "text"} as typed]:
                return choice | {"typed": typed}
        raise TypeError(f"The form has no control for the union in {field}.")

    def _term(self, shape: shapes.StructType) -> str:
        key = f"{shape.tag_field}:{shape.tag}" if shape.tag_field else shape.cls.__name__
        if key not in self.terms:
            # Entered before its fields, which may lead back to it.
            self.terms[key] = {
                "label": _spaced(str(shape.tag or key)).capitalize(),
                "help": _plain(shape.cls.__doc__ or ""),
                "tag": {shape.tag_field: shape.tag} if shape.tag_field else {},
                "common": shape.tag in COMMON_TERMS.get(shape.tag_field or "", ()),
            }
            self.terms[key]["fields"] = [self._field(field) for field in shape.fields]
        return key

    def _field(self, field: shapes.Field) -> dict[str, Any]:
        has_default = field.default is not msgspec.NODEFAULT
        return {
            "name": field.encode_name,
            "label": _spaced(field.encode_name).capitalize(),
            "control": self.control(field.type, field.encode_name),
            "required": field.required,
            "common": field.encode_name in COMMON_FIELDS,
            "default": msgspec.to_builtins(field.default) if has_default else None,
        }


def _choice(words: dict[Any, str], terms: list[str]) -> Control:
    return {"kind": "choice", "words": list(words.items()), "terms": terms}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _plain(docstring: str) -> str:
    """Return a term's docstring as help, with field names as the form labels them."""
    text = " ".join(cleandoc(docstring).split())
    return re.sub(r"`([^`]*)`", lambda match: f"“{_spaced(match[1])}”", text)
