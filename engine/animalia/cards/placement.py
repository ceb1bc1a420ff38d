"""Says which types of card can have each ability, and which cards stay in play."""

from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import statics, triggers
from engine.animalia.cards.abilities import Ability
from engine.core.schema import DefinitionError

SINGLE_USE_TYPES = ("event", "ability", "instinct", "alien", "deckend")
_TYPES_FOR: dict[type, tuple[str, ...]] = {
    kinds.OnResolve: SINGLE_USE_TYPES,
    kinds.Response: ("instinct",),
    kinds.Reaction: ("instinct",),
    kinds.Sponsor: ("event", "ability"),
    statics.CheatDeath: ("animalia",),
    statics.Attachment: ("event", "ability", "habitat", "influence", "equipment", "alien"),
}
_AT_MOST_ONE = (kinds.Response, kinds.Sponsor, statics.Attachment, statics.CheatDeath)
_FROM_A_PILE = (triggers.Ravaged, triggers.Discarded)


def _acts_in_play(ability: Ability) -> bool:
    if isinstance(ability, kinds.FromDiscard | kinds.DiscardActivated):
        return False
    if isinstance(ability, kinds.Triggered):
        return not (isinstance(ability.when, _FROM_A_PILE) and ability.when.is_own)
    if isinstance(ability, statics.CostChange | statics.DiscardPlay):
        return ability.affects != "self"
    others = (kinds.Activated, statics.Attachment, statics.Irreplaceable, statics.Revival)
    return isinstance(ability, (statics.Lasting, *others))


def stays_in_play(card_type: str | None, abilities: tuple[Ability, ...]) -> bool:
    """Return whether a card stays in play after it resolves.

    An Alien does if it has something to do there, and an Event if it attaches.
    """
    if card_type == "alien":
        return any(map(_acts_in_play, abilities))
    return card_type not in SINGLE_USE_TYPES or _attaches(abilities)


def references_of(card_type: str | None, abilities: tuple[Ability, ...]) -> frozenset[str]:
    """Return the target words that every ability of such a card may use."""
    has_host = card_type == "equipment" or _attaches(abilities)
    return frozenset({"self", "host"} if has_host else {"self"})


def check_placement(card_type: str | None, abilities: tuple[Ability, ...], path: str) -> None:
    """Refuse an ability that could never act on this type of card."""
    for index in range(len(abilities)):
        if reason := why_not_placed(card_type, abilities, index):
            raise DefinitionError(f"{path}[{index}]", reason)


def why_not_placed(card_type: str | None, abilities: tuple[Ability, ...], index: int) -> str | None:
    """Return why one of a card's abilities could never act, or None if it could."""
    if card_type is None:
        return None
    ability = abilities[index]
    types = _TYPES_FOR.get(type(ability))
    if types is not None and card_type not in types:
        return f"this kind of ability needs a card of type {' or '.join(types)}."
    if _acts_in_play(ability) and not stays_in_play(card_type, abilities):
        return f"a card of type {card_type} does not stay in play, so this would never act."
    if card_type != "animalia" and _needs_animalia(ability):
        return "only an Animalia can have this ability."
    if isinstance(ability, _AT_MOST_ONE) and type(ability) in map(type, abilities[:index]):
        return "a card can have only one ability of this kind."
    return None


def _needs_animalia(ability: Ability) -> bool:
    if isinstance(ability, statics.Affecting):
        takes_damage = isinstance(ability, statics.DamageChange) and ability.redirected
        return takes_damage or (ability.animals_only and ability.affects == "self")
    if isinstance(ability, kinds.Triggered) and isinstance(ability.when, triggers.Watching):
        return ability.when.animals_only and ability.when.is_own
    return False


def _attaches(abilities: tuple[Ability, ...]) -> bool:
    return any(isinstance(ability, statics.Attachment) for ability in abilities)
