"""Plays random decks and watches for anything that their advice said could not happen.

`ADVICE_GAMES=10000` makes it the long run.
"""

import os
from collections import Counter
from random import Random

import pytest

from decks.games.animalia.analysis.advice import advise
from decks.games.animalia.analysis.findings import findings_in
from decks.games.animalia.analysis.food_chain import supply_of, with_opponents
from decks.games.animalia.analysis.pool_index import index_of
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import OnResolve
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.statics import Static
from engine.animalia.rules import machine, resolution
from engine.animalia.rules.library import Library
from engine.animalia.rules.matching import cards_fitting
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import viewpoint
from engine.animalia.rules.view import SeatView
from tests.decks.games.animalia.analysis.random_decks import random_deck, random_pool
from tests.engine.random_play import EAGER_VERBS
from tests.engine.shipped import decklist

GAMES = int(os.environ.get("ADVICE_GAMES", "40"))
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
        findings = [f for f in findings_in(own) if f.holds_in(self.supply)]
        for finding in findings:
            codes = {finding.code, "needs_opponent"} if alone else {finding.code}
            assert any((code, finding.model.card.slug) in said for code in codes)
        never = ("unpayable", "unplayable")
        self.unplayed = {card for code, card in said if code in never}
        self.unplayed |= {f.model.card.slug for f in findings if f.code in never}
        self.lone = {f.model.card.slug for f in findings if f.code == "lone_swarm"}
        self.dead = {(f.model.card.slug, f.ability): f.idle for f in findings if f.ability}
        self.no_alien_win = any("That route is closed" in one.message for one in advice)
        self.tally = Counter(finding.code for finding in findings)
        self.tally["closed route"] += self.no_alien_win

    def check_decision(self, state, seat):
        player = state.players[seat]
        for option in state.pending.options if state.pending.seat == seat else ():
            if option.verb in ("play", "grow", "waive") and option.piece in player.hand:
                assert option.piece.card.slug not in self.unplayed
            if option.verb == "stack" and option.piece.owner == seat:
                assert option.piece.card.slug not in self.lone
        for body in state.ongoing:
            for static in body.card.statics if body.controller == seat else ():
                if (body.card.slug, static) in self.dead and body.piece.owner == seat:
                    assert not _benefits(state, body, static)

    def check_effect(self, cue, effect, objects):
        card = cue.source.card
        for (slug, ability), idle in self.dead.items():
            is_it = ability == cue.ability
            if cue.ability is None and isinstance(ability, OnResolve):
                others = [a for a in card.abilities if isinstance(a, OnResolve) and a != ability]
                is_it = not others
            if slug == card.slug and is_it:
                assert idle and isinstance(effect, NEEDS_AN_OBJECT)
                assert len(objects) < (2 if isinstance(effect, fx.Swap) else 1)

    def check_journal(self, journal, seat):
        mine = [e for e in journal if e.seat == seat and e.piece and e.piece.owner == seat]
        revived = {entry.piece for entry in mine if entry.kind == "revives"}
        pieces = {entry.piece for entry in mine if entry.kind == "plays"} - revived
        played = Counter(piece.card.slug for piece in pieces if not piece.card.token)
        assert not played.keys() & self.unplayed
        assert played <= Counter({kind.card.slug: n for kind, n in self.supply.played.items()})
        assert not (self.no_alien_win and any(p.card.type == "deckend" for p in pieces))
        self.tally["copies played"] += played.total()


def _benefits(state, body, static: Static):
    def mine(filter):
        found = cards_fitting(state, filter, viewpoint(body, static))
        return [one for one in found if one.controller == body.controller]

    reaches = mine(static.affects) if isinstance(static.affects, Filter) else [body]
    counts = static.per is None or cards_fitting(state, static.per, viewpoint(body, static))
    return reaches and counts


def play(seed, patch):
    random = Random(seed)
    pool = random_pool(seed)
    decks = [random_deck(pool, random) for _ in range(2)]
    alone = random.random() < 0.25
    if alone:
        decks[1] = {"kelp": 70}
    claims = [Claims(deck, pool, alone) for deck in decks[: 1 if alone else 2]]

    def watched(action):
        def act(state, cue, effect, objects):
            if cue.seat == cue.source.controller == cue.source.piece.owner < len(claims):
                claims[cue.seat].check_effect(cue, effect, objects)
            action(state, cue, effect, objects)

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
