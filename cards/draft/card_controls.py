"""The card form's controls: how each kind of field is shown in one, and read back from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django import forms

from cards.plugins import fields
from cards.plugins.game import Game, Values
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.core.errors import InputError
from engine.core.schema import LARGEST_NUMBER


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lines(text: str) -> str:
    return "\n".join(text.splitlines()).strip()


def comma_separated(text: str, _: object = None) -> list[str]:
    return [word for part in text.split(",") if (word := part.strip())]


def _number(text: str, _: object) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) <= LARGEST_NUMBER):
        message = f"Give a whole number from 0 to {LARGEST_NUMBER}, or mark it unknown."
        raise InputError("invalid_request", message)
    return int(text)


def _name(text: str, _: object) -> str:
    if not text:
        raise InputError("invalid_request", "A card needs a name.")
    return text


def _menu(choices: Mapping[str, str]) -> forms.Select:
    return forms.Select(choices=[("", "Unknown"), *choices.items()])


@dataclass(frozen=True)
class ControlKind:
    """How one field is shown in the form, and read back from it."""

    widget: forms.Widget = field(default_factory=forms.TextInput)
    read: Callable[[str, ResolvedPool], Any] = lambda text, _: text
    # For a value that its control does not hold as people read it.
    show: Callable[[Any], str] | None = None
    # Takes out what a browser or a stray space changes without the designer meaning it.
    tidy: Callable[[str], str] = _one_line
    # The value that says "known to have none". Without one, that mark is not offered.
    none: Any = None
    can_be_unknown: bool = True
    # It is tried on a bare card, since a whole one tells only its first fault.
    is_checked_alone: bool = False
    hint: Callable[[ResolvedPool], str] = lambda _: ""
    # Words that a click puts in the control.
    suggestions: Callable[[ResolvedPool], Sequence[str]] = lambda _: ()
    # "lead", "values", "rules" or "decks"; and "narrow", "wide" or "".
    panel: str = "values"
    size: str = ""


_YES_NO = {"Yes": True, "No": False}
LIST = ControlKind(read=comma_separated, none=[], size="wide")
NUMBER = ControlKind(forms.TextInput({"inputmode": "numeric"}), _number, size="narrow")
OPTIONAL_NUMBER = replace(
    NUMBER, read=lambda text, pool: _number(text, pool) if text else None, can_be_unknown=False
)
WORDING = ControlKind(
    forms.Textarea({"rows": 3}),
    tidy=_lines,
    can_be_unknown=False,
    panel="rules",
    size="wide",
)
TICK = ControlKind(
    forms.CheckboxInput(),
    lambda text, _: bool(text),
    show=lambda value: "on" if value else "",
    can_be_unknown=False,
    panel="decks",
    size="narrow",
)


def control_kinds(
    game: Game, own: Mapping[str, ControlKind], first: Sequence[str] = ()
) -> dict[str, ControlKind]:
    """Return the control of each of a game's fields: the one in `own`, or else its default.

    The form has the fields named in `first`, and then the others in the order of the table.
    """
    return {
        spec.name: _with_hint(own.get(spec.name) or _default_control(spec), spec.hint)
        for spec in game.fields_in_order(first)
    }


def _with_hint(kind: ControlKind, hint: str) -> ControlKind:
    return replace(kind, hint=lambda _: hint) if hint else kind


def _default_control(spec: fields.FieldSpec) -> ControlKind:
    match spec:
        case fields.Text(name="name"):
            return ControlKind(read=_name, can_be_unknown=False)
        case fields.Text():
            return ControlKind(none="", can_be_unknown=not spec.optional)
        case fields.Wording():
            return WORDING
        case fields.Number():
            return OPTIONAL_NUMBER if spec.optional else NUMBER
        case fields.Words():
            return replace(LIST, can_be_unknown=not spec.optional)
        case fields.Flag(optional=True):
            return TICK
        case fields.Flag():
            return ControlKind(_menu({w: w for w in _YES_NO}), lambda text, _: _YES_NO.get(text))
        case fields.Choice(choices=choices):
            return ControlKind(_menu(choices), lambda text, _: text or None)
    raise TypeError(f"The game must give the field {spec.name} a control.")


@dataclass(frozen=True, kw_only=True)
class RulesPanel:
    """The head of the card form in a game whose wording is read into abilities."""

    # It shows the fields whose panel is "lead", and includes `report`.
    template: str
    # Says what the card plays. Each preview replaces it.
    report: str
    # What `template` needs of the draft.
    menus: Callable[[ResolvedPool], Values]
    # What `report` needs, given a card, its pool and the draft as it is saved.
    played: Callable[[PoolCard, ResolvedPool, ResolvedPool], Values]
    # The wording of each ability, given what every control holds.
    wordings: Callable[[Mapping[str, str], ResolvedPool], list[str]]
    # Returns the values to save, given those typed, what every control holds, and what the
    # designer says of the abilities.
    settled: Callable[[Values, Mapping[str, str], str], Values]


@dataclass(frozen=True, kw_only=True)
class Editor:
    """A game's card form, and the wording of its format page."""

    # By field, in the form's order.
    kinds: Mapping[str, ControlKind]
    # What a new card starts with. These are saved even if they are left as they are.
    new_card: Values
    # Where the format's page words a setting otherwise than a changelog does.
    format_labels: Mapping[str, str] = field(default_factory=dict)
    format_hints: Mapping[str, str] = field(default_factory=dict)
    rules: RulesPanel | None = None


EDITORS = GameFeature(CARD_PLUGINS, lambda plugin: plugin.editor, lacking="has no card editor.")


def control_text(game: Game, name: str, value: Any) -> str:
    """Return a value as its control holds it."""
    if value is None:
        return ""
    if show := EDITORS.of(game).kinds[name].show:
        return show(value)
    return value if isinstance(value, str) else game.describe(name, value)
