"""What a card wants before it can be played, and an ability before it does anything.

Whatever the opponent's side of the table could provide is taken as given, and is no want.
"""

from functools import lru_cache

from msgspec.structs import replace

from decks.games.animalia.advice import wants
from decks.games.animalia.advice.fitting import Asker
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.wants import Want
from engine.animalia.cards import abilities, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import AMBUSH, BABY, HUNT

_SWARM_MATES = Filter(other=True, same_family=True, none_of=(Filter(keywords=(BABY,)),))


def to_play(kind: Kind) -> list[Want]:
    """Return what a card requires, besides its cost, before it can be played."""
    asker, card = Asker(kind), kind.card
    filters = [(r.condition.card, r.condition.count) for r in card.requirements]
    filters += [(card.attachment.to, 1)] if card.attachment else []
    return [wants.OnYourSide(asker, f, n, "play") for f, n in filters if f.controller == "you"]


def to_swarm(kind: Kind) -> Want:
    return wants.OnYourSide(Asker(kind), _SWARM_MATES, purpose="swarm")


@lru_cache(maxsize=4096)
def to_happen(kind: Kind, ability: Ability) -> list[Want]:
    """Return what an ability requires before it happens. All of it must be met."""
    asker = Asker(kind, ability)
    if isinstance(ability, abilities.Triggered) and not ability.each_player:
        return [*_for_trigger(asker, ability.when), *_for_condition(asker, ability.condition)]
    if isinstance(ability, abilities.Activated):
        power = next(power for power in kind.card.powers if power.ability == ability)
        return [wants.WholeCost(asker, power.needs)]
    if isinstance(ability, abilities.Static):
        return _for_static(asker, ability)
    if isinstance(ability, abilities.CheatDeath):
        return _yours(asker, ability.consume)
    return [wants.DietToWaive(asker)] if isinstance(ability, abilities.Sponsor) else []


def to_matter(kind: Kind, ability: Ability) -> list[Want]:
    """Return what an ability's effects could act on. If there is any, one must be met."""
    if isinstance(ability, abilities.Triggered) and ability.each_player:
        return []
    if isinstance(ability, abilities.OnResolve | abilities.Triggered | abilities.Activated):
        return _for_effects(Asker(kind, ability), ability.effects)
    return []


def _yours(asker: Asker, filter: Filter | None, count: int = 1) -> list[Want]:
    if filter is None or filter.controller != "you":
        return []
    return [wants.OnYourSide(asker, filter, count)]


def _for_trigger(asker: Asker, when: triggers.Trigger) -> list[Want]:
    if isinstance(when, triggers.Consumed) and (not when.card or when.card.controller == "you"):
        return [*_yours(asker, when.card), wants.Eater(asker, when)]
    if isinstance(when, triggers.Watching):
        return _yours(asker, when.card)
    if isinstance(when, triggers.Defends) and when.beside is not None:
        return [wants.OnYourSide(asker, replace(when.beside, other=True))]
    if isinstance(when, triggers.Intercepted):
        return [wants.Keyword(asker, AMBUSH)]
    won_hunt = isinstance(when, triggers.AttackEnds) and when.won_hunt
    return [wants.Keyword(asker, HUNT)] if won_hunt or isinstance(when, triggers.Hunts) else []


def _for_condition(asker: Asker, condition: triggers.Condition | None) -> list[Want]:
    if isinstance(condition, triggers.InPlay):
        return _yours(asker, condition.card, condition.count)
    return [wants.MealsOfOneFamily(asker)] if condition else []


def _for_static(asker: Asker, static: abilities.Static) -> list[Want]:
    gives = static.keywords or static.yields or static.traits
    takes = static.loses or static.no_evasion or static.cannot or static.corpse_value is not None
    found = [] if gives or takes else _yours(asker, static.per)
    if isinstance(static.affects, Filter):
        # A bonus for both sides is a payoff too, and one that is lost on this deck.
        is_bonus = not takes and static.damage >= 0 and static.defense >= 0
        if static.affects.controller == "you" or (static.affects.controller == "any" and is_bonus):
            found.append(wants.OnYourSide(asker, static.affects))
    return found


def _for_effects(asker: Asker, effects: tuple[fx.Effect, ...]) -> list[Want]:
    each = [_for_effect(asker, effect) for effect in effects]
    return [want for found in each for want in found] if all(each) else []


def _for_effect(asker: Asker, effect: fx.Effect) -> list[Want]:
    if isinstance(effect, fx.ChooseOne):
        return _for_effects(asker, effect.options)
    if isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
        return _yours(asker, effect.target.filter)
    if isinstance(effect, fx.Search) or (isinstance(effect, fx.Recover) and not effect.meals):
        return [wants.InDeck(asker, effect.card)]
    return [wants.OnYourSide(asker, effect.out)] if isinstance(effect, fx.Swap) else []
