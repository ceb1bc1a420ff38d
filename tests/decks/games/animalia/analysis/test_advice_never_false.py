"""Plays random decks and watches for anything that their advice said could not happen.

`ADVICE_GAMES=10000` makes it the long run.
"""

import os
from collections import Counter
from random import Random

import pytest

from decks.games.animalia.analysis.advice import advise
from decks.games.animalia.analysis.findings import findings_in, is_foreseeable
from decks.games.animalia.analysis.food_chain import supply_of, with_opponents
from decks.games.animalia.analysis.pool_index import index_of
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import OnResolve
from engine.animalia.cards.statics import Static
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import machine, resolution
from engine.animalia.rules.characteristics import affected
from engine.animalia.rules.context import viewpoint
from engine.animalia.rules.library import Library
from engine.animalia.rules.matching import cards_fitting
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.view import SeatView
from tests.decks.games.animalia.analysis.random_decks import random_deck, random_pool
from tests.engine.random_play import EAGER_VERBS
from tests.engine.shipped import decklist

GAMES = int(os.environ.get("ADVICE_GAMES", "96"))
FIRST = int(os.environ.get("ADVICE_SEED", "0"))
MOST_DECISIONS = 700
NEEDS_AN_OBJECT = fx.Targeted | fx.Search | fx.Recover | fx.Swap


class Claims:
    """What one seat's advice rules out. `alone`, it meets no opposing card that could help."""

    def __init__(self, copies, pool, alone):
        advice = advise(copies, pool)
        said = {(one.code, one.card) for one in advice}
        index = index_of(pool)
        own = supply_of(index, {index.model(slug): n for slug, n in copies.items()})
        self.supply = own if alone else with_opponents(own)
        # Where the opponent might bring anything, the advice rules nothing out.
        self.alone, self.void = alone, not is_foreseeable(self.supply)
        findings = [f for f in findings_in(own) if f.holds_in(self.supply) and not self.void]
        for finding in findings:
            codes = {finding.code, "needs_opponent"} if alone else {finding.code}
            assert any((code, finding.model.card.slug) in said for code in codes)
        never = ("unpayable", "unplayable")
        self.unplayed = {card for code, card in said if code in never}
        self.unplayed |= {f.model.card.slug for f in findings if f.code in never}
        self.lone = {f.model.card.slug for f in findings if f.code == "lone_swarm"}
        self.dead = {(f.model.card.slug, f.ability): f.idle for f in findings if f.ability}
        assert not (
            self.void and {code for code, _ in said} & {*never, "dead_payoff", "lone_swarm"}
        )
        self.no_alien_win = any("That route is closed" in one.message for one in advice)
        self.tally = Counter(finding.code for finding in findings)
        self.tally["closed route"] += self.no_alien_win

    def is_void(self, state):
        """Return whether an opposing card has come to count, although the claims ruled that out."""
        if self.alone and not self.void:
            mine = state.players[0]
            self.void = any(body.controller != body.piece.owner for body in state.bodies.values())
            self.void |= any(piece.owner for piece in (*mine.hand, *state.in_flight))
            self.void |= any(b.piece.owner or b.controller for b in state.ongoing)
        return self.void

    def check_decision(self, state, seat):
        if self.is_void(state):
            return
        player = state.players[seat]
        for option in state.pending.options if state.pending.seat == seat else ():
            is_own = option.piece is not None and option.piece.owner == seat
            if option.verb in ("play", "grow", "waive") and is_own and option.piece in player.hand:
                assert option.piece.card.slug not in self.unplayed
            if option.verb == "stack" and is_own:
                assert option.piece.card.slug not in self.lone
        for body in state.ongoing:
            for static in body.card.statics if body.controller == seat else ():
                if (body.card.slug, static) in self.dead and body.piece.owner == seat:
                    assert not _benefits(state, body, static)
        self._check_table(player)

    def _check_table(self, player):
        """All findings rest on the supply, so it must hold whatever is in play, as it now is."""
        supply, most = self.supply, Counter()
        for model, count in supply.counts.items():
            most[model.card.slug] += count
        bodies = [*player.resources, *player.fields, *player.animals * (not supply.has_stranger)]
        assert Counter(body.card.slug for body in bodies) <= most
        for body in bodies:
            models = [model for model in supply.counts if model.card.slug == body.card.slug]
            assert any(_could_be(body, model.card, supply.grants_to(model)) for model in models)
        assert not player.corpses or "corpses" in supply.allowed

    def check_effect(self, state, ctx, effect, objects):
        card = ctx.source.card
        for (slug, ability), idle in self.dead.items():
            is_it = ability == ctx.ability
            if ctx.ability is None and isinstance(ability, OnResolve):
                others = tuple(other for other in card.abilities if other != ability)
                is_it = effect in terms_in(ability) and effect not in terms_in(others)
            if slug == card.slug and is_it and not self.is_void(state):
                assert idle
                if effect not in getattr(ability, "price", ()):
                    assert isinstance(effect, NEEDS_AN_OBJECT)
                    assert len(objects) < (2 if isinstance(effect, fx.Swap) else 1)

    def check_journal(self, journal, seat):
        if self.void:
            return
        mine = [e for e in journal if e.seat == seat and e.piece and e.piece.owner == seat]
        revived = {entry.piece for entry in mine if entry.kind == "revives"}
        pieces = {entry.piece for entry in mine if entry.kind == "plays"} - revived
        played = Counter(piece.card.slug for piece in pieces if not piece.card.token)
        assert not played.keys() & self.unplayed
        assert played <= Counter({kind.card.slug: n for kind, n in self.supply.played.items()})
        assert not (self.no_alien_win and any(p.card.type == "deckend" for p in pieces))
        self.tally["copies played"] += played.total()


def _could_be(body, card, grants):
    printed = dict.fromkeys(grants.yields, 1) | card.yields
    return (
        all(n <= printed.get(name, 0) + grants.extra_units(name) for name, n in body.yields.items())
        and body.keywords <= card.keywords | grants.keywords
        and body.traits <= card.traits | grants.traits
        and body.card.species == card.species
    )


def _benefits(state, body, static: Static):
    ctx = viewpoint(body, static)
    reached = affected(state, state.players[body.controller].animals, ctx, static)
    return reached and (static.per is None or cards_fitting(state, static.per, ctx))


def play(seed, patch):
    random = Random(seed)
    pool = random_pool(seed)
    decks = [random_deck(pool, random) for _ in range(2)]
    alone = random.random() < 0.4
    if alone:
        decks[1] = {"kelp": 70}
    claims = [Claims(deck, pool, alone) for deck in decks[: 1 if alone else 2]]

    def watched(action):
        def act(state, ctx, effect, objects):
            if ctx.seat == ctx.source.controller == ctx.source.piece.owner < len(claims):
                claims[ctx.seat].check_effect(state, ctx, effect, objects)
            if alone and ctx.seat == 0 and isinstance(effect, fx.Copy):
                claims[0].void |= any(body.piece.owner for body in objects)
            action(state, ctx, effect, objects)

        return act

    patch.setattr(resolution, "_apply", watched(resolution._apply))
    lists = [decklist(deck, pool.engine_pool) for deck in decks]
    lineup = Dealer(Library(pool.engine_pool), lists)
    state = lineup.deal(seed, passive=1 if alone else None, mulligans=False, keep_journal=True)
    machine.run(state)
    is_bot = [random.random() < 0.3 for _ in decks]
    bots = [DefaultBot(SeatView(state, seat), CardProfiles(state.library)) for seat in (0, 1)]
    for _ in range(MOST_DECISIONS):
        if (decision := state.pending) is None:
            break
        for seat, claim in enumerate(claims):
            claim.check_decision(state, seat)
        if is_bot[decision.seat]:
            option = bots[decision.seat].choose(decision)
        else:
            option = _eager_choice(decision.options, random)
        machine.apply(state, option)
    for seat, claim in enumerate(claims):
        claim.check_journal(state.journal, seat)
    return sum((claim.tally for claim in claims), Counter())


def _eager_choice(options, random):
    plays = [option for option in options if option.verb in ("play", "grow")]
    eager = [option for option in options if option.verb in (*EAGER_VERBS, "combat")]
    return random.choice(next((o for o in (plays, eager) if o and random.random() < 0.9), options))


@pytest.mark.interpreted
def test_no_game_does_what_the_advice_ruled_out():
    tally = Counter()
    for seed in range(FIRST, FIRST + GAMES):
        with pytest.MonkeyPatch.context() as patch:
            try:
                tally += play(seed, patch)
            except AssertionError as error:
                error.add_note(f"ADVICE_SEED={seed} ADVICE_GAMES=1 repeats it.")
                raise
    print(dict(tally))
    assert min(tally[code] for code in ("unpayable", "dead_payoff", "lone_swarm")) >= GAMES // 10
    assert tally["copies played"] > 10 * GAMES
