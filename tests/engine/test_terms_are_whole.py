"""No term lacks a part. That each words itself is tested on random cards."""

import ast
from typing import get_args

import pytest

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Effect
from engine.animalia.cards.effects import Duration
from engine.animalia.cards.filters import Among, CardState
from engine.animalia.cards.statics import BANS, PERMITS, Ban, BaseAbility, Lasting, Permit
from engine.animalia.cards.terms import Role, terms_in
from engine.animalia.cards.wording import ability_text
from engine.animalia.reader import Lexicon, read_text
from engine.animalia.rules import narration
from engine.animalia.rules.effects import BEHAVIOURS
from engine.animalia.rules.effects.base import Behaviour
from engine.animalia.rules.effects.compound import Branching
from engine.animalia.rules.library import Library
from tests.docs.manual import ROOT
from tests.engine.random_cards import many_cards
from tests.engine.reader.texts import read as read_english
from tests.engine.shipped import playtest_pool
from tests.engine.vocabulary import PLAYED_TERMS
from tests.rules.scenarios import all_scenarios, findings

EFFECTS = set(get_args(Effect)) & PLAYED_TERMS
# The log tells of the deaths, the payment, the cancellation or the ending that they lead to.
TOLD_AFTERWARDS = {fx.Kill, fx.Destroy, fx.Pay, fx.Invoke, fx.Cancel, fx.Win}


def terms_of_kind(*bases):
    return [term for term in PLAYED_TERMS if issubclass(term, bases)]


@pytest.fixture(scope="module")
def in_scenarios():
    """The terms on the scenarios' cards, and the effects that wrote to the log as they acted."""
    terms, told = set(), set()

    def watched_card(library, slug, card=Library.card):
        terms.update(terms_in(library.definition(slug).abilities))
        return card(library, slug)

    def watched_act(act):
        def acting(state, ctx, effect, cards):
            before = len(state.journal)
            act(state, ctx, effect, cards)
            told.update([type(effect)] * (len(state.journal) > before))

        return acting

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "card", watched_card)
        for behaviour in BEHAVIOURS.values():
            patch.setattr(behaviour, "act", watched_act(behaviour.act))
        for scenario in all_scenarios():
            findings(scenario)
    return terms, told


@pytest.mark.interpreted
def test_every_effect_has_a_behaviour():
    """A behaviour without an action or a worth to the bot is abstract, and cannot be registered."""
    assert set(BEHAVIOURS) == EFFECTS
    assert {"act", "worth"} <= Behaviour.__abstractmethods__


def test_every_lasting_ability_has_a_worth():
    assert [term for term in terms_of_kind(Lasting) if term.worth is Lasting.worth] == []
    assert (set(BANS), set(PERMITS)) == (set(get_args(Ban)), set(get_args(Permit)))


def test_every_effect_and_ability_has_a_role():
    terms = terms_of_kind(fx.BaseEffect, BaseAbility)
    assert [term for term in terms if getattr(term, "role", None) not in get_args(Role)] == []


def test_every_term_has_help_of_its_own():
    assert [term for term in PLAYED_TERMS if not vars(term).get("__doc__")] == []


def test_every_term_can_be_read_from_english():
    pool, read = playtest_pool(), set()
    lexicon = Lexicon([*pool.definitions.values(), *many_cards()], pool.format)
    for card in many_cards():
        if not read.issuperset(map(type, terms_in(card.abilities))):
            text = "\n".join(ability_text(it, pool.definitions) for it in card.abilities)
            read.update(map(type, terms_in(read_text(text, card, lexicon).abilities)))
    choice = read_english("Choose one: Ravage 2; or draw a card, then Ravage 1.", "event")
    assert PLAYED_TERMS - read - set(map(type, terms_in(choice.abilities))) == set()


@pytest.mark.interpreted
def test_every_term_is_in_a_scenario(in_scenarios):
    assert PLAYED_TERMS - {type(term) for term in in_scenarios[0]} == set()


@pytest.mark.parametrize(
    ("words", "field"),
    [
        (Ban, "cannot"),
        (Permit, "can"),
        (Duration, "until"),
        (CardState, "states"),
        (Among, "among"),
    ],
)
@pytest.mark.interpreted
def test_every_word_is_in_a_scenario(in_scenarios, words, field):
    values = [getattr(term, field, ()) for term in in_scenarios[0]]
    used = {word for value in values for word in ([value] if isinstance(value, str) else value)}
    assert set(get_args(words)) - used == set()


@pytest.mark.interpreted
def test_every_effect_writes_to_the_log(in_scenarios):
    acting = {effect for effect in EFFECTS if not isinstance(BEHAVIOURS[effect], Branching)}
    assert acting - in_scenarios[1] == TOLD_AFTERWARDS


def test_every_journal_entry_has_a_line():
    kinds = {
        node.args[0].value
        for path in ROOT.glob("engine/animalia/rules/**/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "note"
        if isinstance(node.args[0], ast.Constant)
    }
    assert len(kinds) > 40
    assert kinds - set(narration._EVENTS) == set()
