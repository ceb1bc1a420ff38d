"""The payment solver against brute force, which reads the rules afresh and tries everything."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.format import Format
from engine.animalia.cards.pool import CardPool
from engine.animalia.rules import solver, swarm, zones
from engine.animalia.rules.affordability import Bill, Payer, is_payment
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.needs import needs_of
from engine.animalia.rules.payment import spending_cost
from engine.animalia.rules.pieces import Body, Corpse
from engine.animalia.rules.setup import Dealer
from tests.engine.shipped import decklist, playtest_pool

FORMAT = Format()
EMPTY_POOL = CardPool([], FORMAT)
SYMBOLS = [
    *("Kelp", "Bush", "Plankton", "Small", "Aquatic", "Small+Aquatic", "Plankton+Plankton"),
    *("Any", "Animalia", "Paragon", "Blood", "Corpse", "Sacrifice Resource"),
]

resources = st.fixed_dictionaries(
    {
        "resource_types": st.sampled_from([["Kelp"], ["Bush"], ["Kelp", "Bush"]]),
        "exhausted": st.sampled_from([False, False, True]),
    }
)
animals = st.fixed_dictionaries(
    {
        "yield": st.dictionaries(
            st.sampled_from(["Plankton", "Small", "Aquatic", "Paragon"]), st.integers(1, 3)
        ),
        "exhausted": st.sampled_from([False, False, True]),
        "new": st.sampled_from([False, False, False, True]),
        "token": st.booleans(),
        "stacked": st.sampled_from([False, False, True]),
    }
)
boards = st.lists(st.one_of(resources, animals, animals, st.integers(0, 3)), max_size=6)
columns = st.dictionaries(st.sampled_from(SYMBOLS), st.integers(1, 3), min_size=1, max_size=3)


def empty_state():
    state = Dealer(Library(playtest_pool()), [decklist({})] * 2).deal(0)
    state.turn = 5
    return state


def put(state, spec):
    if isinstance(spec, int):
        zones.collect(state, 0, None, spec, "trophy")
        return state.players[0].corpses[-1]
    if "yield" in spec:
        kept = {k: n for k, n in spec["yield"].items() if not (spec["token"] and k == "Paragon")}
        fields = {"type": "animalia", "yield": kept, "token": spec["token"]}
    else:
        fields = {"type": "resource", "resource_types": spec["resource_types"]}
    card = Card(parse_definition({"slug": "x", "name": "X"} | fields, FORMAT), EMPTY_POOL)
    body = zones.enter_play(state, state.new_piece(card, 0), 0)
    body.exhausted, body.entered_turn = spec["exhausted"], 5 if spec.get("new") else 1
    if spec.get("stacked") and body is not state.players[0].animals[0]:
        swarm.join(state, state.players[0].animals[0], body)
    return body


def units_from(source, symbol):
    """What one source brings to one column, by the rulebook's own list of payments."""
    if isinstance(source, Corpse):
        return {"Any": 1, "Corpse": source.value}.get(symbol, 0)
    if source.card.type == "resource":
        return not source.exhausted and (symbol == "Any" or symbol in source.card.resource_types)
    if symbol == "Blood":
        return not source.exhausted and source.front is None and "Plankton" not in source.yields
    if source.entered_turn == 5:
        return 0
    if symbol in ("Any", "Animalia"):
        return symbol == "Any" or not source.card.token
    parts = symbol.split("+")
    if len(parts) > 1 or symbol == "Paragon":
        return all(source.yields.get(part, 0) >= parts.count(part) for part in parts)
    return source.yields.get(symbol, 0)


def is_legal(roles, cost):
    for source, symbol in roles.items():
        if symbol == "Blood" and any(member in roles for member in getattr(source, "rear", ())):
            return False
    return all(
        sum(units_from(s, symbol) for s, role in roles.items() if role == symbol) >= count
        for symbol, count in cost.items()
    )


def brute_force(sources, cost):
    cost = dict(cost)
    owned = sum(isinstance(s, Body) and s.card.type == "resource" for s in sources)
    if cost.pop("Sacrifice Resource", 0) > owned:
        return False
    return any(
        is_legal({s: role for s, role in zip(sources, roles, strict=True) if role}, cost)
        for roles in product([None, *cost], repeat=len(sources))
    )


def bill(state, cost):
    subject = Body(state.new_piece(state.library.trophy, 0), 0)
    return Bill(0, needs_of(parse_cost(cost, FORMAT), FORMAT), subject)


@settings(max_examples=400)
@given(boards, columns)
def test_a_board_pays_exactly_when_brute_force_finds_a_way(board, cost):
    state = empty_state()
    sources = [put(state, spec) for spec in board]
    due = bill(state, " ".join(f"{count}[{symbol}]" for symbol, count in cost.items()))
    payer = Payer.of(state, 0)
    picks = payer.cheapest(due, spending_cost)
    assert payer.affords(due) == (picks is not None) == brute_force(sources, cost)
    if picks is not None:
        spent = [
            (source, "+".join(need.symbols))
            for need, chosen in zip(due.needs, picks, strict=True)
            for source in chosen
            if need.role != "Sacrifice Resource"
        ]
        assert len(dict(spent)) == len(spent) and is_payment(state, due, picks)
        assert is_legal(dict(spent), {s: n for s, n in cost.items() if s != "Sacrifice Resource"})


@settings(max_examples=300)
@given(boards, columns, st.randoms(use_true_random=False))
def test_a_payment_given_whole_is_accepted_only_when_it_is_legal(board, cost, random):
    state = empty_state()
    sources = [put(state, spec) for spec in board]
    cost.pop("Sacrifice Resource", None)
    due = bill(state, " ".join(f"{count}[{symbol}]" for symbol, count in cost.items()))
    picks = [random.sample(sources, min(len(sources), need.count)) for need in due.needs]
    spent = [
        (s, "+".join(need.symbols)) for need, p in zip(due.needs, picks, strict=True) for s in p
    ]
    legal = len(dict(spent)) == len(spent) and is_legal(dict(spent), cost)
    assert is_payment(state, due, picks) == (legal and all(units_from(*each) for each in spent))


demands = st.lists(
    st.tuples(st.integers(0, 4), st.dictionaries(st.integers(0, 5), st.integers(1, 3), min_size=2)),
    min_size=2,
    max_size=3,
)


@settings(max_examples=400)
@given(demands)
def test_contested_demands_are_solved_exactly_when_brute_force_can(demands):
    def meets(picks):
        return all(
            sum(offers.get(source, 0) for source in chosen) >= amount
            for (amount, offers), chosen in zip(demands, picks, strict=True)
        )

    indexes = range(len(demands))
    possible = any(
        meets([[source for source in range(6) if roles[source] == index] for index in indexes])
        for roles in product(indexes, repeat=6)
    )
    picks = solver.solve(demands)
    assert (picks is not None) == possible
    if picks is not None:
        spent = [source for chosen in picks for source in chosen]
        assert meets(picks) and len(set(spent)) == len(spent)
        for needless in spent:
            assert not meets([[s for s in chosen if s != needless] for chosen in picks])


@pytest.mark.interpreted
def test_two_hundred_tokens_are_searched_as_a_few_groups(monkeypatch):
    state = empty_state()
    for index in range(200):
        yields = {"Plankton": 1 + index % 2, "Aquatic": 1 + index % 3 // 2}
        put(state, {"yield": yields, "token": True, "exhausted": False})
    branches = []
    take = solver._Search._take
    monkeypatch.setattr(solver._Search, "_take", lambda *args: branches.append(1) or take(*args))
    payer = Payer.of(state, 0)
    assert payer.affords(bill(state, "16[Plankton] 6[Aquatic] 189[Any]"))
    assert not payer.affords(bill(state, "16[Plankton] 6[Aquatic] 190[Any]"))
    assert 0 < len(branches) < 200
