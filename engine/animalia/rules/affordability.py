"""Works out what a player can pay a cost with. `payment.py` then asks for it and spends it."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import costs
from engine.animalia.cards.keywords import BABY as BABY_KEYWORD
from engine.animalia.cards.keywords import BIOMASS
from engine.animalia.rules import needs as roles
from engine.animalia.rules.context import viewpoint
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import fits
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player, Source, twin_source
from engine.animalia.rules.solver import Demand, solve
from engine.animalia.rules.state import State
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists

Offers = dict[Source, int]  # the units that each source can pay towards one need
Picks = list[list[Source]]  # a payment: the sources for each need of a bill
Worth = Callable[[Source, Need], float]

_NO_ANIMAL_ROLES: Final = (roles.RESOURCE, costs.SACRIFICE_RESOURCE, costs.CORPSE)
_BLOODLESS: Final = ("Insect", "Plankton")

# The roles in which one card is food for another.
# Any, Corpse and plain sacrifices take nearly every card, so they would link all to all.
FOOD_ROLES: Final = (*roles.DIET_ROLES, costs.BLOOD, roles.BABY)


@mypyc_attr(acyclic=True, free_list_len=1)
class Bill(Mutable):
    """A cost to pay for `subject`, which for a card not yet in play is a stand-in body.

    `sponsor` is a card that is paid for along with it, and whose cost is among the `needs`. The
    payment must leave one of `needed` in play, if there are any: an attachment's hosts, or what
    an additional cost takes.
    """

    def __init__(
        self,
        seat: int,
        needs: Needs,
        subject: Body,
        exhausts_subject: bool = False,
        sacrifices_subject: bool = False,
        reserved: Source | None = None,
        sponsor: Body | None = None,
    ) -> None:
        self.seat = seat
        self.needs: Final = needs
        self.subject = subject
        self.exhausts_subject = exhausts_subject
        self.sacrifices_subject = sacrifices_subject
        self.reserved = reserved
        self.sponsor = sponsor
        self.needed: tuple[Body, ...] = ()

    def sparing(self, reserved: Source | None, needed: tuple[Body, ...]) -> "Bill":
        """Return this bill with other cards to keep."""
        exhausts, sacrifices = self.exhausts_subject, self.sacrifices_subject
        bill = Bill(self.seat, self.needs, self.subject, exhausts, sacrifices, reserved)
        bill.sponsor, bill.needed = self.sponsor, needed
        return bill

    def copied(self, twins: Twins) -> Mutable:
        reserved = None if self.reserved is None else twin_source(self.reserved, twins)
        twin = self.sparing(reserved, twins.tupled(self.needed))
        twin.subject, twin.sponsor = twins.of(self.subject), twins.optional(self.sponsor)
        return twin

    def withholds(self, source: Source, need: Need) -> bool:
        """Return whether a source is already committed, and so cannot pay this need.

        A Resource that is exhausted for a cost can still be sacrificed.
        """
        if self.sacrifices_subject or (
            self.exhausts_subject and need.role != costs.SACRIFICE_RESOURCE
        ):
            front = self.subject.front or self.subject
            return source is front or any(source is member for member in front.rear)
        return source is self.reserved and fate(source, need) != "exhausted"

    def takes_any(self, picks: Picks) -> bool:
        """Return whether `lost` would hold any source."""
        for index, need in enumerate(self.needs):
            if not need.is_resource and any(fate(it, need) != "exhausted" for it in picks[index]):
                return True
        return False

    def lost(self, picks: Picks) -> set[Source]:
        """Return the sources that these picks would take out of play or the Corpse Pile."""
        return {
            source
            for need, sources in zip(self.needs, picks, strict=True)
            if not need.is_resource
            for source in sources
            if fate(source, need) != "exhausted"
        }

    def leaves_needed(self, picks: Picks) -> bool:
        return not self.needed or not self.lost(picks).issuperset(self.needed)

    def why_needed(self) -> str:
        purpose = "to attach to" if self.subject.card.attachment else "for its additional cost"
        return f"the payment would leave it nothing {purpose}"


def fate(source: Body | Corpse, need: Need) -> str:
    """Return what paying this need does to the source, such as "exhausted" or "consumed"."""
    if isinstance(source, Corpse):
        return "spent"
    if need.role == costs.SACRIFICE_RESOURCE:
        return "sacrificed"
    stays = source.card.is_resource or need.is_donation
    return "exhausted" if stays else "consumed"


def is_edible(body: Body, turn: int) -> bool:
    if body.is_banned("be_consumed"):
        return False
    if body.entered_turn < turn or (body.card.token and BIOMASS in body.keywords):
        return True
    return body.is_permitted("be_consumed_at_once")


def units_for(source: Source, need: Need, turn: int) -> int:
    """Return how many units a source could pay towards a need, or 0."""
    role = need.role
    if isinstance(source, Corpse):
        return source.value if role == costs.CORPSE else int(role == costs.ANY)
    card = source.card
    if card.is_resource:
        if need.is_resource:
            return int(not source.exhausted and need.symbol in card.resource_types)
        return int(role == costs.SACRIFICE_RESOURCE or (role == costs.ANY and not source.exhausted))
    if not card.is_animal or (not need.is_diet and role in _NO_ANIMAL_ROLES):
        return 0
    if need.is_donation:
        return int(_can_donate(source, role))
    if not is_edible(source, turn):
        return 0
    if role == roles.DIET_TOTAL:
        return source.yields.get(need.symbol, 0)
    return int(role == costs.ANY or _is_meal_for(source, need))


def is_payment(state: State, bill: Bill, picks: Picks) -> bool:
    """Return whether exactly these sources, listed need by need, pay the bill."""
    if len(picks) != len(bill.needs):
        return False
    for index, need in enumerate(bill.needs):
        sources, total = picks[index], 0
        for position, source in enumerate(sources):
            units = units_for(source, need, state.turn)
            if not (units and _is_own(state, bill, need, source)) or bill.withholds(source, need):
                return False
            if any(sources[earlier] is source for earlier in range(position)):
                return False
            if any(_rules_out(bill.needs[n], picks[n], need, source) for n in range(index)):
                return False
            total += units
        if total < need.count or (total > need.count and need.role not in roles.POOLED_ROLES):
            return False
    return bill.leaves_needed(picks)


def _is_own(state: State, bill: Bill, need: Need, source: Source) -> bool:
    """Return whether the payer has a source, and it fits the need's filter."""
    if isinstance(source, Corpse):
        return lists.has(state.players[bill.seat].corpses, source)
    if source.controller != bill.seat or state.bodies.get(source.piece) is not source:
        return False
    return need.filter is None or fits(state, need.filter, source, viewpoint(bill.subject))


class Payer:
    """Answers what one player can pay with. It caches, so it is good for one moment only."""

    def __init__(self, player: Player, turn: int, state: State | None = None) -> None:
        self.player = player
        self.state = state
        self.turn = turn
        self._offers: dict[tuple[str, tuple[str, ...]], Offers] = {}

    @staticmethod
    def of(state: State, seat: int) -> "Payer":
        return Payer(state.players[seat], state.turn, state)

    def supply(self, need: Need) -> Offers:
        """Return every source that could pay towards a need, with the units that it gives."""
        key = (need.role, need.symbols)
        offers = self._offers.get(key)
        if offers is None:
            offers = self._offers[key] = self._find(need)
        return offers

    def _find(self, need: Need) -> Offers:
        player = self.player
        sources: list[Source] = [*player.resources]
        if not need.is_resource:
            sources += [*player.animals, *player.corpses]
        return {source: int(n) for source in sources if (n := units_for(source, need, self.turn))}

    def offers(self, bill: Bill, need: Need) -> Offers:
        """Return the sources for a need, less those that this bill rules out."""
        offers = self.supply(need)
        if any(bill.withholds(source, need) for source in offers):
            offers = {source: n for source, n in offers.items() if not bill.withholds(source, need)}
        if need.filter is not None:
            ctx = viewpoint(bill.subject)
            offers = {
                source: n
                for source, n in offers.items()
                if isinstance(source, Body) and fits(self.state, need.filter, source, ctx)
            }
        return offers

    def may_afford(self, needs: Needs) -> bool:
        """Test quickly whether each need has enough sources. A yes may be wrong, a no never."""
        for need in needs:
            offers = self.supply(need)
            if len(offers) < need.count and sum(offers.values()) < need.count:
                return False
        return True

    def affords(self, bill: Bill) -> bool:
        if not bill.needs:
            return True
        if not self.may_afford(bill.needs):
            return False
        if bill.needed:
            return self.cheapest(bill, lambda source, need: 0.0) is not None
        demands = [(need.count, self.offers(bill, need)) for need in bill.needs]
        if len(demands) == 1:
            return sum(demands[0][1].values()) >= demands[0][0]
        return assign(bill.needs, demands) is not None

    def cheapest(self, bill: Bill, worth: Worth, chosen: Picks | None = None) -> Picks | None:
        """Return a whole payment that keeps what is `chosen` and adds what is worth least."""
        chosen = chosen or [[] for _ in bill.needs]
        ranked = [_ranked(self.offers(bill, need), need, worth) for need in bill.needs]
        picks = complete(bill.needs, ranked, chosen)
        if picks is None or bill.leaves_needed(picks):
            return picks
        gone = bill.lost(chosen)
        for body in sorted(bill.needed, key=lambda body: -worth(body, bill.needs[-1])):
            sparing = bill.sparing(body, ())
            if body not in gone and (picks := self.cheapest(sparing, worth, chosen)):
                return picks
        return None

    def shortfall(self, bill: Bill) -> str:
        """Return why a bill cannot be paid."""
        lacking = [
            need.words()
            for need in bill.needs
            if sum(self.offers(bill, need).values()) < need.count
        ]
        if lacking:
            return f"there is not enough to pay {' '.join(lacking)}"
        if bill.needed and self.affords(bill.sparing(bill.reserved, ())):
            return bill.why_needed()
        return f"no source may pay twice for {' '.join(need.words() for need in bill.needs)}"


def _can_donate(body: Body, role: str) -> bool:
    if body.exhausted or body.front is not None or body.card.food_only:
        return False
    return role != costs.BLOOD or not (
        body.is_banned("pay_blood")
        or any(name in body.yields or name in body.traits for name in _BLOODLESS)
    )


def _is_meal_for(body: Body, need: Need) -> bool:
    if need.role == roles.BABY:
        return BABY_KEYWORD in body.keywords and body.card.species == need.symbol
    if body.is_banned("be_sacrificed") and need.role in (costs.ANIMALIA, costs.PARAGON):
        return False
    if need.role == costs.ANIMALIA:
        return not body.card.token
    return need.is_met_by(body.yields)


def _ranked(offers: Offers, need: Need, worth: Worth) -> Offers:
    def price(offer: tuple[Source, int]) -> tuple[float, int]:
        units = min(offer[1], need.count)
        return worth(offer[0], need) / units, -units

    return dict(sorted(offers.items(), key=price))


def complete(needs: Needs, offers: list[Offers], chosen: Picks) -> Picks | None:
    """Return `chosen` with enough more from `offers` to meet every need, or None."""
    demands = []
    for need, offered, picks in zip(needs, offers, chosen, strict=True):
        missing = need.count - sum(offered[source] for source in picks)
        free = {s: n for s, n in offered.items() if not is_unavailable(s, need, needs, chosen)}
        demands.append((max(missing, 0), free))
    rest = assign(needs, demands)
    return None if rest is None else [a + b for a, b in zip(chosen, rest, strict=True)]


def is_unavailable(source: Source, need: Need, needs: Needs, chosen: Picks) -> bool:
    """Return whether the sources that are already chosen rule one out for a need."""
    return any(_rules_out(other, chosen[n], need, source) for n, other in enumerate(needs))


def _rules_out(paid: Need, picks: list[Source], need: Need, source: Source) -> bool:
    """Return whether the picks for one need spend a source. A donating Swarm is spent whole."""
    if (paid.role == costs.SACRIFICE_RESOURCE) != (need.role == costs.SACRIFICE_RESOURCE):
        return False
    if need.is_donation or paid.is_donation:
        return any(isinstance(it, Body) and lists.has(it.unit(), source) for it in picks) or (
            lists.has(picks, source)
        )
    return lists.has(picks, source)


def assign(needs: Needs, demands: list[Demand[Source]]) -> Picks | None:
    """Find sources for all the demands, or return None.

    It adds two rules to the solver's: a sacrificed Resource may pay another need too, and no member
    of a donating Swarm may be consumed.
    """
    for index, need in enumerate(needs):
        if need.role == costs.SACRIFICE_RESOURCE:
            return _assign_apart(needs, demands, index)
    picks = solve(demands)
    donor = picks and _donor_also_eaten(needs, picks)
    if not donor:
        return picks
    donates = [need.is_donation for need in needs]
    for barred_as_donor in (True, False):
        narrowed = [
            (amount, {s: n for s, n in offers.items() if s not in donor.unit()})
            if is_donor_role == barred_as_donor
            else (amount, offers)
            for is_donor_role, (amount, offers) in zip(donates, demands, strict=True)
        ]
        if (picks := assign(needs, narrowed)) is not None:
            return picks
    return None


def _assign_apart(needs: Needs, demands: list[Demand[Source]], index: int) -> Picks | None:
    """Assign the Resources to sacrifice apart from the rest, since exhausted ones will do."""
    amount, offers = demands[index]
    rest = assign(needs[:index] + needs[index + 1 :], demands[:index] + demands[index + 1 :])
    if rest is None or len(offers) < amount:
        return None
    return [*rest[:index], list(offers)[:amount], *rest[index:]]


def _donor_also_eaten(needs: Needs, picks: Picks) -> Body | None:
    for index, need in enumerate(needs):
        if need.is_donation:
            for donor in picks[index]:
                assert isinstance(donor, Body)
                if any(member in eaten for member in donor.rear for eaten in picks):
                    return donor
    return None


def ways_to_pay(card: Card) -> Needs:
    """Return the needs of a card's printed cost, and the Baby that can replace them all."""
    if card.is_animal and card.species and not card.token:
        return (*card.needs, roles.baby_of(card.species))
    return card.needs


def payer_with(card: Card) -> Payer:
    """Return a payer who has only this card, so that `supply(need)` is what the card can pay.

    The card is taken as printed, ready and old enough to eat. What effects could grant is left out.
    """
    player, piece = Player(0), Piece(0, card, 0)
    if card.type in ("animalia", "resource"):
        player.row_for(card).append(Body(piece, 0))
    return Payer(player, turn=1)


def units(payer: Payer, need: Need) -> int:
    return sum(payer.supply(need).values())
