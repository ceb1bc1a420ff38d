"""Says what each repeatable ability of a card needs for one more use, and what it gives.

It errs on the side of giving too much, since the sets that it suspects are then played.
"""

from typing import Final

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import costs, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import BIOMASS
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.needs import Need

# Which cards an event can be about. None is any card, or no card at all.
Subject = Card | Filter | None
Event = tuple[str, Subject]
# Any of the events will do, and so many of them are needed.
Want = tuple[list[Event], int]

_ANIMAL: Final = Filter()
_RESOURCE: Final = Filter(type="resource")
# A card from one of these places is not one that has just been played.
_UNPLAYED: Final = ("zoo", "looked", "drawn", "aside")
_MANY: Final = 6  # stands for a number that is not printed
_COPIES: Final = 2  # of a card that watches others
_CHEAP: Final = 2  # symbols. A card without abilities is worth replaying only if it is.

# By each effect's class, what happens to its target or else just happens.
GIVEN_BY: Final[dict[type, tuple[str, ...]]] = {
    fx.Ready: ("ready",),
    fx.Exhaust: ("exhausted",),
    fx.Renew: ("renewed",),
    fx.Kill: ("leaves", "dies", "corpse"),
    fx.Destroy: ("leaves", "dies"),
    fx.Sacrifice: ("leaves", "given up"),
    fx.Consume: ("leaves", "given up"),
    fx.Damage: ("damaged", "leaves", "dies"),
    fx.Fight: ("damaged", "leaves", "dies"),
    fx.AddCounters: ("counters",),
    fx.Trophy: ("corpse",),
    fx.Draw: ("drawn", "hand"),
    fx.Ravage: ("ravaged", "corpse"),
    fx.Search: ("searched", "hand"),
    fx.Recover: ("hand", "in hand"),
    fx.Discard: ("leaves", "discarded"),
    fx.ReturnToHand: ("leaves", "hand", "in hand"),
    fx.SetAside: ("leaves",),
    fx.Invoke: ("enters", "invoked"),
    fx.Swap: ("enters", "leaves"),
}
# By each trigger's class, the event that fires it. Any other fires once a turn, or in an attack.
FIRED_BY: Final[dict[type, str]] = {
    triggers.Invoked: "invoked",
    triggers.Enters: "enters",
    triggers.Leaves: "leaves",
    triggers.Consumed: "given up",
    triggers.Sacrificed: "given up",
    triggers.GivesBlood: "exhausted",
    triggers.WouldDie: "dies",
    triggers.Dies: "dies",
    triggers.Damaged: "damaged",
    triggers.BecomesExhausted: "exhausted",
    triggers.BecomesReady: "ready",
    triggers.GainsCounters: "counters",
    triggers.Ravaged: "ravaged",
    triggers.Discarded: "discarded",
    triggers.Collected: "corpse",
    triggers.Draws: "drawn",
    triggers.Ravages: "ravaged",
    triggers.Searches: "searched",
    triggers.SpendsCorpse: "spent",
    triggers.CorpseAdded: "corpse",
}
# These happen to another card than the one that the trigger watches.
_CAUSED: Final[dict[type, str]] = {
    triggers.Kills: "dies",
    triggers.DealsDamage: "damaged",
    triggers.Prevents: "damaged",
}


@mypyc_attr(serializable=True)
class Gear:
    """One thing that a card, its `owner`, or that card's tokens could do again and again.

    An event that happens several times in one use is in `gives` as often.
    """

    def __init__(self, owner: Card, wants: list[Want], gives: list[Event], fires: bool) -> None:
        self.owner = owner
        self.wants = wants
        self.gives = gives
        self.fires = fires  # by itself, as a trigger does

    def supply(self, want: Want) -> float:
        """Return for how many uses one use of this gear meets a want."""
        events, count = want
        given = sum(
            any(verb == its_verb and _may_overlap(subject, its) for verb, subject in events)
            for its_verb, its in self.gives
        )
        return given / count


def _may_overlap(one: Subject, other: Subject) -> bool:
    if one is None or other is None:
        return True
    if isinstance(one, Card):
        return one is other if isinstance(other, Card) else _may_fit(other, one)
    if isinstance(other, Card):
        return _may_fit(one, other)
    types = {one.card_type, other.card_type} - {"card"}
    sides = {one.controller, other.controller} - {"any"}
    families = {it.family or it.kind for it in (one, other)} - {None}
    basics = {one.basic, other.basic} - {None}
    return len(types) < 2 and len(sides) < 2 and len(families) < 2 and len(basics) < 2


def _may_fit(filter: Filter, card: Card) -> bool:
    """Test the printed values that designers most often ask for."""
    kind = filter.kind
    return (
        filter.card_type in ("card", card.type)
        and filter.controller != "opponent"
        and filter.name in (None, card.name)
        and filter.family in (None, card.family)
        and (
            kind is None
            or kind in card.traits
            or kind in f"{card.family} {card.species} {card.name}"
        )
        and filter.basic in (None, card.basic)
        and filter.token in (None, card.token)
        and (filter.resource_type is None or filter.resource_type in card.resource_types)
        and all(name in card.yields for name in filter.yields)
    )


def gears_of(card: Card, library: Library) -> list[Gear]:
    gears: list[Gear] = []
    read: list[kinds.Ability] = []
    for definition in library.involved([card.slug]):
        if definition.token or definition.slug == card.slug:
            part = library.card(definition.slug)
            for ability in part.abilities:
                if ability not in read and (
                    card.basic or not _is_inherited(ability, card, library)
                ):
                    gears += _Reader(card, library, part).gears(ability)
                    read += [] if _is_about_itself(ability) else [ability]
    needs = card.needs
    if not card.token and card.type != "alien" and not card.is_resource:
        if card.abilities or sum(need.count for need in needs) <= _CHEAP:
            gears.append(_Reader(card, library, card).playing(card))
        if card.is_animal and (card.own_triggers or card.watchers):
            gears.append(_attacking(card, card))
    return gears


def _is_about_itself(ability: kinds.Ability) -> bool:
    """Return whether the same ability would be another gear on a token than on its maker."""
    return not isinstance(ability, kinds.Activated) or ability.cost != ""


def _is_inherited(ability: object, card: Card, library: Library) -> bool:
    basics = [library.pool.basics.get(kind) for kind in card.resource_types]
    return any(it is not None and ability in (it.abilities or ()) for it in basics)


def _one(verb: str, subject: Subject) -> Want:
    return [(verb, subject)], 1


def _fresh(subject: Subject, count: int) -> Want:
    """Return the want of cards to exhaust."""
    return [("ready", subject), ("enters", subject)], count


def _attacking(owner: Card, attacker: Subject) -> Gear:
    gives: list[Event] = [("attack", None), ("exhausted", attacker)]
    gives += [("ravaged", None), ("corpse", None)] * _MANY
    return Gear(owner, [_one("renewed", attacker), _one("ready", attacker)], gives, False)


class _Reader:
    """Reads the abilities of an owner's card or token, or those that it grants to a `holder`."""

    def __init__(self, owner: Card, library: Library, holder: Subject) -> None:
        self.owner: Final = owner
        self.library: Final = library
        self.holder: Final = holder

    def gears(self, ability: kinds.Ability) -> list[Gear]:
        gears = []
        for term in terms_in(ability):
            if isinstance(term, kinds.Bestow | kinds.Grant | kinds.Establish):
                gears += _Reader(self.owner, self.library, None).gears(term.ability)
            elif isinstance(term, fx.Renew):
                gears.append(_attacking(self.owner, self._subject(term.target)))
        if isinstance(ability, kinds.Limited) and (ability.once_per_turn or ability.once_per_game):
            return gears
        if isinstance(ability, kinds.Activated) and not ability.twice_per_turn:
            gears.append(self._using(ability))
        elif isinstance(ability, kinds.Triggered) and (event := self._firing(ability.when)):
            copies = 1 if getattr(ability.when, "is_own", False) or ability.shared else _COPIES
            gears.append(
                Gear(self.owner, [([event], 1)], self._events(ability.effects) * copies, True)
            )
        elif isinstance(ability, statics.CostChange) and not ability.more:
            cards = self._subject(ability.affects)
            gears.append(
                Gear(self.owner, [_one("invoked", cards)], [("discount", cards)] * _MANY, True)
            )
        elif isinstance(ability, statics.DiscardPlay):
            cards = self._subject(ability.affects)
            gears.append(Gear(self.owner, [_one("leaves", cards)], [("in hand", cards)], True))
        elif isinstance(ability, statics.Revival):
            gears.append(Gear(self.owner, [_one("buried", None)], [("in hand", _ANIMAL)], True))
        elif isinstance(ability, statics.Static) and "be_consumed_at_once" in ability.can:
            cards = self._subject(ability.affects)
            gears.append(Gear(self.owner, [_one("enters", cards)], [("food", cards)] * _MANY, True))
        return gears

    def playing(self, card: Card) -> Gear:
        wants, gives = self._paying(card.needs, card.price)
        wants = [_one("in hand", card), *(([*it, ("discount", card)], n) for it, n in wants)]
        gives += [("invoked", card), *self._events(card.effects)]
        gives += _arrival(card) if card.lasting else [("leaves", card)]
        return Gear(self.owner, wants, gives, False)

    def _using(self, ability: kinds.Activated) -> Gear:
        format = self.library.format
        columns = costs.parse_cost(ability.cost, format, activation=True)
        wants, gives = self._paying(roles.needs_of(columns, format), ability.price)
        symbols = [column.symbols[0] for column in columns]
        if costs.EXHAUST in symbols:
            wants.append(_fresh(self.holder, 1))
            gives.append(("exhausted", self.holder))
        if ability.exhaust is not None:
            wants.append(_fresh(ability.exhaust, ability.exhaust_count))
            gives += [("exhausted", ability.exhaust)] * ability.exhaust_count
        if costs.SACRIFICE_THIS in symbols:
            wants.append(_one("enters", self.holder))
            gives += [("leaves", self.holder), ("given up", self.holder)]
        if isinstance(first := ability.effects[0], fx.Swap):
            wants.append(_one("enters", first.out))
        if isinstance(ability, kinds.DiscardActivated) and not wants:
            wants.append(([("leaves", self.holder), ("discarded", self.holder)], 1))
        return Gear(self.owner, wants, gives + self._events(ability.effects), False)

    def _paying(
        self, needs: roles.Needs, price: tuple[kinds.Effect, ...]
    ) -> tuple[list[Want], list[Event]]:
        wants: list[Want] = []
        gives = self._events(price)
        for need in needs:
            want, given = _source_of(need)
            wants.append((want, need.count))
            gives += given * need.count
        for part in price:
            subject = self._subject(part.target) if isinstance(part, fx.Targeted) else None
            if isinstance(part, fx.RemoveCounters):
                wants.append(([("counters", None), ("enters", subject)], 1))
            elif isinstance(part, fx.Exhaust):
                wants.append(_fresh(subject, 1))
            elif isinstance(subject, Filter) and subject.among == "hand":
                wants.append(_one("hand", None))
            elif "leaves" in GIVEN_BY.get(type(part), ()) and not isinstance(part, fx.Damage):
                wants.append(_one("enters", subject))
        return wants, gives

    def _firing(self, when: triggers.Trigger) -> Event | None:
        if isinstance(when, triggers.TurnStep | triggers.UnstatedTrigger | triggers.JoinsSwarm):
            return None
        if type(when) not in FIRED_BY:
            return _CAUSED.get(type(when), "attack"), None
        subject: Subject = None
        if isinstance(when, triggers.Watching) and not when.host:
            subject = self.holder if when.card is None else when.card
        return FIRED_BY[type(when)], subject

    def _subject(self, target: object) -> Subject:
        if isinstance(target, Selection):
            return target.filter
        if isinstance(target, Filter):
            return target
        return self.holder if target == "self" else None

    def _events(self, effects: tuple[kinds.Effect, ...]) -> list[Event]:
        events: list[Event] = []
        later = [it for t in terms_in(effects) if type(t) is kinds.Later for it in terms_in(t)]
        # The cards that an earlier effect chose, as long as it is known which.
        last: Selection | None = None
        for term in terms_in(effects):
            if isinstance(term, fx.BaseEffect) and not any(term is it for it in later):
                target = term.target if isinstance(term, fx.Targeted) else None
                if isinstance(target, Selection):
                    last = target
                elif target == "affected" and last is not None:
                    target = last
                elif "affected" in term.introduces():
                    last = None
                events += self._events_of(term, target) * _times(term, target)
        return events

    def _events_of(self, effect: fx.BaseEffect, target: object) -> list[Event]:
        subject = self._subject(target)
        among = subject.among if isinstance(subject, Filter) else "play"
        if isinstance(effect, fx.ReturnToHand) and among in _UNPLAYED:
            return [("hand", None)]
        if isinstance(effect, fx.Discard) and among != "play":
            return [("discarded", subject)]
        if isinstance(effect, fx.Search | fx.Recover):
            subject = effect.card
        elif isinstance(effect, fx.Swap):
            subject = replace(effect.back, basic=bool(effect.back.basic))
        elif type(effect) is fx.Fight:
            subject = _ANIMAL
        elif isinstance(effect, fx.Copy):
            return [("enters", _ANIMAL), *[("food", None)] * (_MANY * effect.food_only)]
        events: list[Event] = [(verb, subject) for verb in GIVEN_BY.get(type(effect), ())]
        if isinstance(effect, fx.Create):
            events += [it for slug in effect.tokens for it in _arrival(self.library.card(slug))]
        elif isinstance(effect, fx.Move | fx.Search) and effect.to == "play":
            events += [("enters", subject), ("invoked", subject)]
        elif isinstance(effect, fx.Move):
            events += [("leaves", subject)] if among == "play" else []
            events += [("corpse", None), ("buried", None)] if effect.to == "corpses" else []
        elif isinstance(effect, fx.Boost) and effect.favour < 0:
            events += [("dies", subject), ("leaves", subject)]
        return events


def _times(effect: fx.BaseEffect, target: object) -> int:
    """Return how many cards, counters or points an effect is for, as far as that is printed."""
    counts = [getattr(effect, "count", 1), effect.value if isinstance(effect, fx.Trophy) else 1]
    if isinstance(target, Selection):
        counts.append(target.count if target.all is None else None)
    elif target in ("affected", "paid", "foes"):
        counts.append(None)
    times = 1
    for count in counts:
        times *= count if isinstance(count, int) else _MANY
    return max(1, min(times, 2 * _MANY))


def _arrival(card: Card) -> list[Event]:
    """Return that a card enters, and the food that it is if it may be eaten at once."""
    units = max([1, *card.yields.values()]) if BIOMASS in card.keywords else 0
    return [("enters", card), *[("food", card)] * units]


def _source_of(need: Need) -> tuple[list[Event], list[Event]]:
    """Return what would renew the source that pays a need, and what paying with it causes."""
    if need.is_resource:
        resource = Filter(resource_type=need.symbol)
        return [("ready", resource), ("enters", resource)], [("exhausted", resource)]
    if need.role == costs.SACRIFICE_RESOURCE:
        return [("enters", _RESOURCE)], [("leaves", _RESOURCE), ("given up", _RESOURCE)]
    if need.is_donation:
        return [("ready", _ANIMAL), ("enters", _ANIMAL)], [("exhausted", _ANIMAL)]
    if need.role == costs.CORPSE:
        return [("corpse", None)], [("spent", None)]
    meal = Filter(controller="you", yields=need.symbols if need.is_diet else ())
    want: list[Event] = [("food", meal)]
    given: list[Event] = [("leaves", meal), ("given up", meal)]
    if need.role == costs.ANY:
        want += [("ready", _RESOURCE), ("enters", _RESOURCE), ("corpse", None)]
        given += [("exhausted", _RESOURCE), ("spent", None)]
    return want, given
