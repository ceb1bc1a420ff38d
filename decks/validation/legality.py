"""Tells whether many lists are legal, several times as fast as the validator, and never why."""

from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import Decklist, Zone
from decks.validation.interface import CONSTRUCTIONS


class Allowance(NamedTuple):
    """Where a card may go, and how many copies. A token or a retired card is allowed none."""

    zone: Zone
    copies: float


class Legality:
    """Judges lists by one pool's rules, as `check_deck` does."""

    def __init__(self, pool: ResolvedPool) -> None:
        self._pool = pool
        self._rules = CONSTRUCTIONS.of(pool.game)
        self._sizes = self._rules.sizes(pool)
        self._allowances: dict[str, Allowance] = {}

    def allows(self, decklist: Decklist) -> bool:
        if decklist.unreadable:
            return False
        room, copies, allowances = dict(self._sizes), dict[str, int](), self._allowances
        for entry in decklist.entries:
            if entry.zone == "maybe":
                continue
            if entry.card is None:
                return self._allows_by_name(decklist)
            slug = entry.card
            zone, most = allowances.get(slug) or self._allowance_of(slug)
            copies[slug] = held = copies.get(slug, 0) + entry.count
            if held > most or (entry.zone or zone) != zone:
                return False
            room[zone] -= entry.count
        if any(room.values()):
            return False
        counted = [entry for entry in decklist.entries if entry.zone != "maybe"]
        return not any(self._rules.own_problems(counted, self._pool))

    @property
    def rules_basis(self) -> object:
        """All of the format that the legality of a list can depend on."""
        return self._rules.format_basis(self._pool)

    def card_basis(self, card: PoolCard) -> object:
        """Return all of a card that the legality of a list can depend on."""
        names = card.name, card.other_names, card.sources["name"], card.is_token
        return names, self._allowance_of(card.slug), self._rules.own_basis(card)

    def _allows_by_name(self, decklist: Decklist) -> bool:
        """Judge a list with names that were unknown when it was saved."""
        entries = []
        for entry in decklist.entries:
            if entry.zone != "maybe" and entry.card is None:
                if (card := self._pool.find(entry.name)) is None:
                    return False
                entry = replace(entry, card=card.slug)
            entries.append(entry)
        return self.allows(Decklist(entries))

    def _allowance_of(self, slug: str) -> Allowance:
        card = self._pool.cards.get(slug)
        if card is None or card.is_token or card.definition.retired:
            # Below zero, since even a line with no copies is a problem.
            allowance = Allowance("main", -1)
        else:
            limit = self._rules.copy_limit(card, self._pool)
            allowance = Allowance(self._rules.home_zone(card), inf if limit is None else limit)
        self._allowances[slug] = allowance
        return allowance
