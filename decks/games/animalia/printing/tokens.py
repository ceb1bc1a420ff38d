"""What a deck needs on the table besides its own cards: tokens and counters."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import astuple

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.tokens import pool_of_basics
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.library.loading import LoadedDeck
from decks.printing.interface import COUNTER
from decks.printing.sheets.job import CounterLook
from engine.animalia.cards import abilities as kinds
from engine.animalia.cards.costs import SACRIFICE_THIS
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.effects import AddCounters, Copy, Create, Damage, Kill, Raid, Trophy
from engine.animalia.cards.filters import HowMuch, Selection, Target
from engine.animalia.cards.keywords import BIOMASS, FAT, HUNT, NEUROTOXIN, counter_bonus
from engine.animalia.cards.reading import unread_wording
from engine.animalia.cards.statics import Arrival, BaseAbility, Revival, Static
from engine.animalia.cards.terms import Term, signed
from engine.animalia.cards.triggers import Consumed, Dies, Enters, Invoked, Leaves, Sacrificed

# No slug has a colon, so these keys cannot clash with a card's.
COPY = "write-in:copy"
FOOD_COPY = "write-in:biomass-copy"
TROPHY = "write-in:trophy"


class WriteIn(NamedTuple):
    """A token that no release lists, because play decides its values. Players write those in."""

    card: CardDefinition
    text: str
    without: tuple[str, ...] = ()


WRITE_INS = {
    COPY: WriteIn(
        CardDefinition(slug="token-copy", name="Token Copy", type="animalia", token=True),
        "Write in the printed values of the original, but never its [Paragon].",
    ),
    FOOD_COPY: WriteIn(
        CardDefinition(
            slug="biomass-copy",
            name="Biomass Copy",
            type="animalia",
            token=True,
            keywords=(BIOMASS,),
            abilities=(),
        ),
        "Food only: write in the Yield and traits of the original, but never its [Paragon]. "
        "It is gone when the turn ends.",
        without=("damage", "defense", "corpse_value", "family", "species"),
    ),
    TROPHY: WriteIn(
        CardDefinition(slug="blank-trophy", name="Blank Trophy", type="trophy", token=True),
        "Write in the score of the token or card that this replaces in your Corpse Pile.",
    ),
}


# How many a kit has of what can be made again and again, and at most of what is made once a card.
REPEATED = 6
MOST = 12
BLANK_TROPHIES = 2

_COLLECTING = {HUNT, NEUROTOXIN}
_NAMED_COUNTER = re.compile(r"([+\-−]\d+/[+\-−]\d+|\bFat)\s+counter", re.IGNORECASE)


class _Need(NamedTuple):
    key: str
    number: int
    for_each_copy: bool = False


def tokens_for(deck: LoadedDeck) -> Counter[str]:
    """Return how many of each of the release's tokens the deck's kit has, by slug."""
    pool = deck.release.pool
    supplies = supplies_for(deck.verdict.copies, pool)
    return Counter({key: number for key, number in supplies.items() if key in pool.cards})


def supplies_for(copies: Mapping[str, int], pool: ResolvedPool) -> dict[str, int]:
    """Count tokens, write-in tokens and counters by key, also those that tokens make in turn."""
    finder = _NeedFinder(pool)
    counted: Counter[str] = Counter()
    least = Counter(table_counters(pool))
    makers = [(pool.cards[slug], number) for slug, number in copies.items() if slug in pool.cards]
    seen = set(copies)
    while makers:
        card, number = makers.pop()
        for need in finder.needs_of(card):
            least[need.key] = max(least[need.key], need.number)
            counted[need.key] += need.number * number * need.for_each_copy
            if need.key in pool.cards and need.key not in seen:
                seen.add(need.key)
                makers.append((pool.cards[need.key], REPEATED))
    return {key: max(least[key], min(counted[key], MOST)) for key in sorted(least) if least[key]}


def deckends(pool: ResolvedPool) -> list[str]:
    tokens = (ANIMALIA.definition_of(card) for card in pool.cards.values() if card.is_token)
    return [token.slug for token in tokens if token.type == "deckend" and not token.retired]


def table_counters(pool: ResolvedPool) -> dict[str, int]:
    """Return the damage and score counters of every kit. They show any score short of victory."""
    tens = min((ANIMALIA.format_of(pool).victory_target - 1) // 10, MOST)
    numbers = {"Damage 1": 8, "Damage 5": 2, "Score 1": 4, "Score 5": 1, "Score 10": tens}
    return {COUNTER + label: number for label, number in numbers.items()}


class _NeedFinder:
    def __init__(self, pool: ResolvedPool) -> None:
        self._pool = pool
        self._basics = pool_of_basics(pool).basics
        self._tokens = [
            card
            for card in pool.cards.values()
            if card.is_token and ANIMALIA.definition_of(card).type != "deckend"
        ]

    def needs_of(self, card: PoolCard) -> Iterator[_Need]:
        own = ANIMALIA.definition_of(card)
        types = () if own.basic else own.resource_types or ()
        inherited = [self._pool.cards[self._basics[t].slug] for t in types if t in self._basics]
        for source in (card, *inherited):
            definition = ANIMALIA.definition_of(source)
            for ability in definition.abilities or ():
                for term, times in _occurrences(ability, 1 if _happens_once(ability) else None):
                    yield from self._needs(term, times, ability)
            for unread in unread_wording(definition):
                yield from self._named_in(unread.text)
        scores_when_collected = own.token and own.type == "animalia" and own.corpse_value != 0
        if scores_when_collected or _COLLECTING.intersection(own.keywords or ()):
            yield _Need(TROPHY, BLANK_TROPHIES)

    def _needs(self, term: Term, times: int | None, ability: BaseAbility) -> Iterator[_Need]:
        match term:
            case Create():
                made = Counter(slug for slug in term.tokens if slug in self._pool.cards)
                yield from (
                    _made(slug, term.count, times and times * n) for slug, n in made.items()
                )
            case Raid() if term.token in self._pool.cards:
                yield _Need(term.token, 1)
            case Copy(food_only=True):
                # They are gone when the turn ends, so one turn's worth is enough.
                is_limited = isinstance(ability, kinds.Activated) and ability.once_per_turn
                yield _made(
                    FOOD_COPY, term.count, _on_each(term.target, 1 if is_limited else times)
                )
            case Copy():
                yield _made(COPY, term.count, _on_each(term.target, times))
                yield _Need(TROPHY, BLANK_TROPHIES)
            case Trophy():
                yield _made(self._trophy_worth(term.value), 1, times)
            case Revival():
                yield _Need(TROPHY, REPEATED)
            case Kill() | Damage(collects=True):
                yield _Need(TROPHY, BLANK_TROPHIES)
            case Static() if _COLLECTING.intersection(term.keywords):
                yield _Need(TROPHY, BLANK_TROPHIES)
            case AddCounters():
                yield _made(COUNTER + term.counter, term.count, _on_each(term.target, times))
            case Arrival(counter=str(counter)):
                yield _made(COUNTER + counter, term.count, times)
            case kinds.Sponsor():
                yield _Need(COUNTER + term.mark, 1, for_each_copy=True)

    def _trophy_worth(self, value: HowMuch) -> str:
        tokens = map(ANIMALIA.definition_of, self._tokens)
        fitting = (t.slug for t in tokens if t.type == "trophy" and t.corpse_value == value)
        return next(fitting, TROPHY)

    def _named_in(self, wording: str) -> Iterator[_Need]:
        """Find tokens and counters in wording that is not played, where no ability names them."""
        for label in _NAMED_COUNTER.findall(wording):
            if label.isalpha():
                yield _Need(COUNTER + FAT, REPEATED)
            elif any(bonus := counter_bonus(label)):
                yield _Need(COUNTER + signed(*bonus), REPEATED)
        for token in self._tokens:
            names = "|".join(map(re.escape, (token.name, *token.other_names)))
            # "Rabbit" and "Plankton" alone are a card and a Yield.
            alone = f"|{re.escape(token.name)}s?" if self._pool.find(token.name) is token else ""
            if re.search(rf"(?<!\w)(?:(?:{names}) tokens?{alone})(?!\w)", wording, re.IGNORECASE):
                yield _Need(token.slug, REPEATED)


def _occurrences(value: object, times: int | None) -> Iterator[tuple[Term, int | None]]:
    """Yield every term, with how often it happens for one copy of its card. None is no limit."""
    if isinstance(value, Term):
        yield value, times
        if isinstance(value, kinds.Grant | kinds.Establish):
            times = None
        elif (times and isinstance(value, kinds.Have) and value.player == "each") or (
            times and isinstance(value, kinds.Triggered) and value.each_player
        ):
            times *= 2
        value = astuple(value)
    for part in value if isinstance(value, tuple) else ():
        yield from _occurrences(part, times)


def _on_each(target: Target, times: int | None) -> int | None:
    """Return how many cards an effect acts on in all, or None if play decides that."""
    if not isinstance(target, Selection):
        return None if target == "affected" else times
    count = target.count
    return times * count if times and target.choose and isinstance(count, int) else None


def _made(key: str, count: HowMuch, times: int | None) -> _Need:
    if not isinstance(count, int):
        count = min(count.at_most or REPEATED, REPEATED)
    if times is None:
        return _Need(key, max(count, REPEATED))
    return _Need(key, max(count, min(count * times, MOST)), for_each_copy=True)


def _happens_once(ability: BaseAbility) -> bool:
    match ability:
        case kinds.Limited(once_per_game=True):
            return True
        case kinds.Triggered(when=when):
            once = Invoked | Enters | Consumed | Dies | Leaves | Sacrificed
            return isinstance(when, once) and when.is_own
        case kinds.Activated():
            return SACRIFICE_THIS in ability.cost
        case Arrival():
            return ability.affects == "self"
    return isinstance(ability, kinds.OnResolve | kinds.Response | kinds.Reaction | kinds.ExtraCost)


_COLOURS = {"Damage": "a52a2f", "Score": "30363a", "Fat": "a87800"}
_BONUS_COLOUR = "2a5f34"
_PENALTY_COLOUR = "5b2a78"
_OTHER_COLOUR = "1f5c8c"


def counter_look(label: str) -> CounterLook:
    """Return the look for a label such as "Fat", "+1/+1" or "Damage 5"."""
    bonus = counter_bonus(label)
    fallback = _PENALTY_COLOUR if sum(bonus) < 0 else _BONUS_COLOUR if any(bonus) else _OTHER_COLOUR
    colour = _COLOURS.get(label.partition(" ")[0], fallback)
    if numbered := re.fullmatch(r"(.+) ([0-9]+)", label):
        return CounterLook(numbered[2], numbered[1], colour)
    if label.isalpha() and any(bonus):
        return CounterLook(label, signed(*bonus), colour)
    return CounterLook(label[:1].upper() + label[1:], "", colour)
