"""All that one side could ever have in play, as if it were there at once, and what that pays."""

from collections.abc import Hashable, Mapping
from copy import copy

from decks.games.animalia.advice.catalog import Catalog
from decks.games.animalia.advice.fitting import Asker, Subject, may_fit
from decks.games.animalia.advice.kinds import NO_GRANTS, Grants, Kind
from engine.animalia.cards import costs
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Body, Piece, Source
from engine.animalia.rules.purse import assign

UNLIMITED = 10**9
# Past this many symbols the columns are only checked one by one, which errs towards payable.
_MOST_TO_SOLVE = 40


class Supply:
    """Everything that one side could ever have in play, as if it were all there at once.

    It only grows, and `changes` counts the times that it has.
    """

    def __init__(self, catalog: Catalog, deck: Mapping[Kind, int]) -> None:
        self.catalog = catalog
        self.deck = dict(deck)
        # The cards that can be played, and of each how many different copies.
        self.played: dict[Kind, int] = {}
        self.counts: dict[Kind, int] = {}
        self.grants: dict[Kind, Grants] = {}
        self.has_corpses = False
        # Spent cards may come back: to the hand, or Resources straight into play.
        self.recovers = False
        self.swaps = False
        self.changes = 0
        self._babies: tuple[Kind, ...] = ()
        self._shares: dict[tuple[Kind, Hashable], int] = {}
        self._offers: dict[tuple[str, tuple[str, ...]], tuple[Need, dict[Kind, int]]] = {}
        # Copies share this one, since its keys hold all that a verdict depends on.
        self._verdicts: dict[tuple[Filter, Asker], dict[tuple[Kind, Grants | None], bool]] = {}

    def copy(self) -> "Supply":
        twin = copy(self)
        twin.deck, twin.played, twin.counts = dict(self.deck), dict(self.played), dict(self.counts)
        twin.grants, twin._shares = dict(self.grants), dict(self._shares)
        twin._offers = {key: (need, dict(units)) for key, (need, units) in self._offers.items()}
        return twin

    @property
    def has_stranger(self) -> bool:
        return self.catalog.stranger in self.counts

    @property
    def animals(self) -> list[Kind]:
        return [kind for kind in self.counts if kind.is_animal]

    def add(self, kind: Kind, count: int = UNLIMITED, origin: Hashable = None) -> None:
        """Add copies in play. One origin brings up to `count` in all, and origins add up."""
        more = count - self._shares.get((kind, origin), 0)
        before = self.counts.get(kind, 0)
        if more <= 0 or before >= UNLIMITED:
            return
        self._shares[kind, origin] = count
        self.counts[kind] = before + more
        # Any attacker can fill the Corpse Pile.
        self.has_corpses |= kind.is_animal
        self.changes += 1
        if not before:
            self._reprice(kind)

    def grant(self, kind: Kind, grants: Grants) -> None:
        before = self.grants.get(kind, NO_GRANTS)
        if before.include(grants):
            return
        after = before.joined(kind.receivable(grants))
        if after != before:
            self.grants[kind] = after
            self.changes += 1
            self._reprice(kind)

    def allow(self, *, corpses: bool = False, recovery: bool = False, swaps: bool = False) -> None:
        before = self.has_corpses, self.recovers, self.swaps
        self.has_corpses |= corpses
        self.recovers |= recovery
        self.swaps |= swaps
        self.changes += before != (self.has_corpses, self.recovers, self.swaps)

    def may_fit(self, filter: Filter, kind: Kind, asker: Asker) -> bool:
        if kind is self.catalog.stranger:
            return filter.card_type in ("animalia", "card")
        subject = Subject(kind, self.grants.get(kind, NO_GRANTS), self.catalog.opponents.losable)
        return may_fit(filter, subject, asker)

    def fitting(self, filter: Filter, asker: Asker) -> dict[Kind, int]:
        """Return the cards in play that could match a filter, with their copies."""
        verdicts, found = self._verdicts.setdefault((filter, asker), {}), {}
        for kind, count in self.counts.items():
            key = kind, self.grants.get(kind)
            if key not in verdicts:
                verdicts[key] = self.may_fit(filter, kind, asker)
            if verdicts[key]:
                found[kind] = count
        source = asker.kind
        # A card that leaves and returns while its ability waits is another card to that ability.
        returns = source.card.cheat_death or (self.swaps and source.card.type == "resource")
        if filter.other and source in found and not returns:
            found[source] -= 1
        return {kind: count for kind, count in found.items() if count}

    def offers(self, need: Need, source: Kind) -> dict[Kind, int]:
        """Return the cards that can pay a need, with the units that one copy pays."""
        key = need.role, need.symbols
        if key not in self._offers:
            units = {kind: n for kind in self.counts if (n := self._units(kind, need))}
            self._offers[key] = need, units
        offers = self._offers[key][1]
        if need.filter is None:
            return offers
        return {k: n for k, n in offers.items() if self.may_fit(need.filter, k, Asker(source))}

    def total(self, need: Need, source: Kind) -> int:
        if need.role in (costs.CORPSE, costs.ANY) and self.has_corpses:
            return UNLIMITED
        counts = self.counts
        return min(sum([n * counts[k] for k, n in self.offers(need, source).items()]), UNLIMITED)

    def affords(self, needs: Needs, source: Kind) -> bool:
        scarce = []
        for need in needs:
            total = self.total(need, source)
            if total < need.count:
                return False
            if total < UNLIMITED:
                scarce.append(need)
        return len(scarce) < 2 or self._affords_together(scarce, source)

    def _affords_together(self, needs: list[Need], source: Kind) -> bool:
        symbols = sum(need.count for need in needs)
        # A need with a source for every symbol of the cost can take what the others leave.
        offered = {need: self.offers(need, source) for need in needs}
        tight = {n: o for n, o in offered.items() if sum(self.counts[k] for k in o) < symbols}
        if len(tight) < 2 or symbols > _MOST_TO_SOLVE:
            return True
        bodies: dict[Kind, list[Source]] = {
            kind: [Body(Piece(0, kind.card, 0), 0) for _ in range(self.counts[kind])]
            for offers in tight.values()
            for kind in offers
        }
        demands = [
            (need.count, {body: units for kind, units in offers.items() for body in bodies[kind]})
            for need, offers in tight.items()
        ]
        return assign(tuple(tight), demands) is not None

    def babies_for(self, adult: Kind) -> list[Kind]:
        """Return the Babies that could pay the whole cost of a card."""
        if not (adult.is_animal and adult.card.species):
            return []
        return [kind for kind in self._babies if self._is_baby_of(kind, adult)]

    def _is_baby_of(self, kind: Kind, adult: Kind) -> bool:
        grants, opponents = self.grants.get(kind, NO_GRANTS), self.catalog.opponents
        if kind is self.catalog.stranger and BABY not in grants.keywords:
            known = adult.card.species in opponents.baby_species
            return known or opponents.any_baby or "species" in adult.unknown
        is_unknown = "species" in kind.unknown or "species" in adult.unknown
        return bool(kind.units(roles.baby_of((kind if is_unknown else adult).card.species), grants))

    def _units(self, kind: Kind, need: Need) -> int:
        if kind is self.catalog.stranger:
            return int(need.role not in (roles.RESOURCE, costs.SACRIFICE_RESOURCE))
        return kind.units(need, self.grants.get(kind, NO_GRANTS))

    def _reprice(self, kind: Kind) -> None:
        is_baby = BABY in kind.card.keywords or BABY in self.grants.get(kind, NO_GRANTS).keywords
        if (is_baby or kind is self.catalog.stranger) and kind not in self._babies:
            self._babies += (kind,)
        for need, offers in self._offers.values():
            if units := self._units(kind, need):
                offers[kind] = units
