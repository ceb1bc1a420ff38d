"""What paying costs with 200 tokens in play, against the same cost with 20.

python -m benchmarks.payments
"""

from timeit import Timer

from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.format import Format
from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.rules import zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.library import Library
from engine.animalia.rules.needs import needs_of
from engine.animalia.rules.payment import spending_cost
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.setup import Dealer

FORMAT = Format()
YIELDS = [{"Plankton": 1}, {"Plankton": 2}, {"Plankton": 2, "Aquatic": 2}, {"Aquatic": 1}]
# `spare` leaves exactly enough tokens for the two totals, so one more is the hardest refusal.
COSTS = {
    "one total": "16[Plankton]",
    "two totals and Any, just payable": "10[Plankton] 6[Aquatic] {spare}[Any]",
    "the same, one token short": "10[Plankton] 6[Aquatic] {spare}[Any] [Any]",
}


def seconds_to_solve(cost: str, tokens: int) -> float:
    kinds = [
        {"slug": f"food-{n}", "name": "Food", "type": "animalia", "token": True, "yield": yields}
        for n, yields in enumerate(YIELDS)
    ]
    library = Library(CardPool([parse_definition(kind, FORMAT) for kind in kinds], FORMAT))
    state = Dealer(library, [Decklist({}, {})] * 2).deal(0)
    for n in range(tokens):
        zones.enter_play(state, state.new_piece(library.card(f"food-{n % len(kinds)}"), 0), 0)
    state.turn += 1
    needs = needs_of(parse_cost(cost.format(spare=tokens - 8), FORMAT), FORMAT)
    bill = Bill(0, needs, Body(state.new_piece(library.trophy, 0), 0))

    def solve() -> bool:
        return Payer.of(state, 0).cheapest(bill, spending_cost) is not None

    assert solve() != cost.endswith(" [Any]")
    return min(Timer(solve).repeat(repeat=30, number=1))


if __name__ == "__main__":
    for name, cost in COSTS.items():
        few, many = seconds_to_solve(cost, 20), seconds_to_solve(cost, 200)
        print(f"{name}: {many * 1000:.2f} ms with 200 tokens, {many / few:.1f} times that with 20")
