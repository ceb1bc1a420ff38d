"""Reads and checks scenario files. docs/designers/judge.md describes their format."""

import re
from typing import Annotated, Any, Literal

import msgspec

from engine.core.errors import InputError
from engine.core.schema import Amount, Count, DefinitionError, Record, convert
from engine.core.yaml_text import read_documents

Seat = Literal["A", "B"]
Names = str | list[str]
Phase = Literal["mulligan", "start", "main", "combat", "end"]

_CODE_FENCE = re.compile(r"^```[a-z]*[ ]*$", re.MULTILINE)

BARE_STEPS = {"combat": "combat", "end turn": "end_turn", "pass": "pass_"}
# Each thing that a step can do, with the further keys that go with it.
ACTIONS: dict[str, tuple[str, ...]] = {
    "play": ("pay", "sacrifice", "baby", "bringing", "without"),
    "use": ("ability", "pay", "sacrifice"),
    **dict.fromkeys(("respond", "accept"), ("pay", "sacrifice")),
    "hunt": ("target",),
    **dict.fromkeys(("stack", "separate", "lead", "attack", "block", "intercept", "split"), ()),
    **dict.fromkeys(("choose", "name", "first", "decline", "mulligan", "concede"), ()),
    **dict.fromkeys((*BARE_STEPS.values(), "expect"), ()),
}


def invalid(path: str, reason: str) -> InputError:
    return InputError("invalid_scenario", f"{path}: {reason}" if path else reason)


def shaped(raw: object, shape: Any, path: str) -> Any:
    try:
        return convert(raw, shape, path)
    except DefinitionError as error:
        raise invalid(error.path, error.reason) from None


def listed(names: Names | None) -> list[str]:
    return [names] if isinstance(names, str) else names or []


class PlacedCard(Record, frozen=True, kw_only=True):
    """One card of a scenario's position. All but the first three keys are for cards in play."""

    card: str
    label: str | None = msgspec.field(default=None, name="as")
    owner: Seat | None = None
    exhausted: bool = False
    marked: Amount = 0
    counters: dict[str, Count] = {}
    boost: str | None = None
    new: bool = False
    attacked: bool = False
    defended: bool = False
    used: bool = False
    behind: str | None = None
    attached_to: str | None = None
    copy: bool = False
    food_only: bool = False
    species: str | None = None
    brought_by: str | None = None


Zone = list[str | PlacedCard]


class Side(Record, frozen=True, kw_only=True):
    hand: Zone = []
    play: Zone = []
    zoo: Zone = []
    zoo_size: Amount | None = None
    discard: Zone = []
    corpses: Zone = []
    archive: Zone = []
    aliens: Zone = []
    used_aliens: Zone = []


class Step(Record, frozen=True, kw_only=True):
    play: str | None = None
    use: str | None = None
    respond: str | None = None
    stack: Annotated[list[str], msgspec.Meta(min_length=1)] | None = None
    separate: str | None = None
    lead: str | None = None
    attack: str | None = None
    hunt: str | None = None
    block: Names | None = None
    intercept: Names | None = None
    split: dict[str, int] | None = None
    choose: Names | int | None = None
    name: str | None = None
    first: str | None = None
    accept: str | None = None
    decline: str | None = None
    mulligan: Names | None = None
    concede: Seat | None = None
    combat: bool = False
    end_turn: bool = msgspec.field(default=False, name="end turn")
    pass_: bool = msgspec.field(default=False, name="pass")
    expect: dict[str, Any] | None = None

    pay: Names | None = None
    sacrifice: Names | None = None
    baby: str | None = None
    bringing: str | None = None
    without: str | None = None
    ability: Count | None = None
    target: str | None = None
    by: Seat | None = None
    refused: bool | str = False

    def given(self) -> list[str]:
        values = msgspec.structs.asdict(self)
        return [name for name, value in values.items() if value is not None and value is not False]

    @property
    def action(self) -> str:
        return next(name for name in self.given() if name in ACTIONS)

    def words(self) -> str:
        parts = []
        for key, value in msgspec.to_builtins(self).items():
            if isinstance(value, dict):
                value = [f"{name} {amount}" for name, amount in value.items()]
            shown = ", ".join(value) or "nothing" if isinstance(value, list) else value
            if key != "refused":
                parts.append(key if value is True else f"{key} {shown}")
        return "; ".join(parts)


class Branch(Record, frozen=True, kw_only=True):
    name: str | int | None = None
    steps: list[str | Step] = []
    expect: dict[str, Any] = {}


class Scenario(Branch, frozen=True, kw_only=True):
    about: str = ""
    cards: dict[str, str | dict[str, Any]] = {}
    changes: dict[str, str | dict[str, Any]] = {}
    rules: dict[str, Any] = {}
    turn: Count = 3
    active: Seat = "A"
    phase: Phase = "main"
    resource_played: bool = False
    seed: int = 1
    a: Side = msgspec.field(default_factory=Side, name="A")
    b: Side = msgspec.field(default_factory=Side, name="B")
    alternatives: list[Branch] = []


def read_scenarios(text: str) -> list[Scenario]:
    # A scenario is often pasted from a chat, in a code fence and with no-break spaces.
    documents = read_documents(_CODE_FENCE.sub("", text).replace("\u00a0", " "))
    if not documents:
        raise invalid("", "there is no scenario in it.")
    return [_scenario(document, number) for number, document in enumerate(documents, 1)]


def _scenario(document: object, number: int) -> Scenario:
    name = document.get("name") if isinstance(document, dict) else None
    title = f"scenario {number}" if name is None else str(name)
    try:
        scenario: Scenario = shaped(document, Scenario, "")
    except InputError as error:
        raise invalid(title, error.message) from None
    return msgspec.structs.replace(scenario, name=title)


def steps_of(branch: Branch, path: str) -> list[tuple[str, Step]]:
    """Return the checked steps with their paths, and the closing expectations as a last step."""
    steps = [(f"{path}steps[{index}]", step) for index, step in enumerate(branch.steps)]
    checked = [(where, _checked(step, where)) for where, step in steps]
    return [*checked, (f"{path}expect", Step(expect=branch.expect))] if branch.expect else checked


def _checked(step: str | Step, path: str) -> Step:
    if isinstance(step, str):
        if step not in BARE_STEPS:
            reason = f"“{step}” is no step. Write `play: Kelp`, or one of: {', '.join(BARE_STEPS)}."
            raise invalid(path, reason)
        bare: dict[str, Any] = {BARE_STEPS[step]: True}
        return Step(**bare)
    actions = [name for name in step.given() if name in ACTIONS]
    if len(actions) != 1:
        raise invalid(path, f"a step does one thing, and this does {len(actions)}.")
    shared = () if actions == ["expect"] else ("by", "refused")
    for name in step.given():
        if name not in (actions[0], *ACTIONS[actions[0]], *shared):
            raise invalid(path, f"`{name}` does not go with `{actions[0]}`.")
    if step.hunt is not None and step.target is None:
        raise invalid(path, "`hunt` needs a `target`.")
    if (step.bringing is None) != (step.without is None):
        raise invalid(path, "`bringing` and `without` go together.")
    if step.baby is not None and (step.pay, step.sacrifice, step.bringing) != (None, None, None):
        raise invalid(path, "a `baby` is the whole payment.")
    return step
