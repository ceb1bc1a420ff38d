"""Which abilities work on which types of card. One that could never act is refused."""

from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Ability
from engine.core.schema import DefinitionError

SINGLE_USE_TYPES = ("event", "ability", "instinct", "alien", "deckend")
_ACTS_IN_PLAY = (
    kinds.Triggered,
    kinds.Activated,
    kinds.Static,
    kinds.Attachment,
    kinds.Irreplaceable,
    kinds.Revival,
)
_TYPES_FOR: dict[type, tuple[str, ...]] = {
    kinds.OnResolve: SINGLE_USE_TYPES,
    kinds.Response: ("instinct",),
    kinds.Sponsor: ("event", "ability"),
    kinds.CheatDeath: ("animalia",),
    kinds.Attachment: ("event", "ability", "habitat", "influence", "equipment", "alien"),
}
_COMBAT_TRIGGERS = (
    triggers.Attacks,
    triggers.Hunts,
    triggers.Defends,
    triggers.Intercepted,
    triggers.AttackEnds,
)
_AT_MOST_ONE = (kinds.Response, kinds.Sponsor, kinds.Attachment, kinds.CheatDeath)


def stays_in_play(card_type: str | None, abilities: tuple[Ability, ...]) -> bool:
    """An Alien lasts if it has something to do in play, and an Event if it attaches."""
    if card_type == "alien":
        return any(isinstance(ability, _ACTS_IN_PLAY) for ability in abilities)
    return card_type not in SINGLE_USE_TYPES or _attaches(abilities)


def references_of(card_type: str | None, abilities: tuple[Ability, ...]) -> frozenset[str]:
    has_host = card_type == "equipment" or _attaches(abilities)
    return frozenset({"self", "host"} if has_host else {"self"})


def check_placement(card_type: str | None, abilities: tuple[Ability, ...], path: str) -> None:
    if card_type is None:
        return
    for index, ability in enumerate(abilities):
        if reason := _misfit(card_type, ability, abilities[:index], abilities):
            raise DefinitionError(f"{path}[{index}]", reason)


def _misfit(
    card_type: str, ability: Ability, earlier: tuple[Ability, ...], abilities: tuple[Ability, ...]
) -> str | None:
    types = _TYPES_FOR.get(type(ability))
    if types is not None and card_type not in types:
        return f"this kind of ability needs a card of type {' or '.join(types)}."
    if isinstance(ability, _ACTS_IN_PLAY) and not stays_in_play(card_type, abilities):
        return f"a card of type {card_type} does not stay in play, so this would never act."
    if card_type != "animalia" and _needs_a_body(ability):
        return "only an Animalia can have this ability."
    if isinstance(ability, _AT_MOST_ONE) and any(type(a) is type(ability) for a in earlier):
        return "a card can have only one ability of this kind."
    return None


def _needs_a_body(ability: Ability) -> bool:
    if isinstance(ability, kinds.Static):
        return ability.affects == "self"
    if not isinstance(ability, kinds.Triggered):
        return False
    if isinstance(ability.when, triggers.Consumed | triggers.Dies):
        return ability.when.card is None
    return isinstance(ability.when, _COMBAT_TRIGGERS)


def _attaches(abilities: tuple[Ability, ...]) -> bool:
    return any(isinstance(ability, kinds.Attachment) for ability in abilities)
