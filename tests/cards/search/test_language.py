import pytest

from cards.pools.lookup import OpenRelease
from cards.search.matching import search
from cards.search.syntax import marked
from engine.core.errors import InputError
from tests.cards.helpers import pool_of, release_of, stack

RELEASE = release_of(
    stack("ant", "Ant", free_text="Eats a Krill. Gets +1/−1.", keywords=["Burrow"]),
    stack("bear", "Bear", traits=["Mammal"], **{"yield": {"Paragon": 1, "Giant": 1}}),
    stack("creche", "Crèche — Owl's Nest", type="habitat", free_text="Draw two.\nCards migrate."),
    stack("ice", "Ice Krill"),
    stack("krill", "Krill"),
    stack("rat", "Giant Rat", free_text="Cost: two cards, or none."),
)


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("", "ant bear creche rat ice krill"),
        ("krill", "krill ice ant"),
        ("KRILL ice", "ice"),
        ("rill", "ice krill"),
        ("rat", "rat"),
        ("creche - owl’s", "creche"),
        ("Crèche — Owl's Nest", "creche"),
        ("habitat", "creche"),
        ("mammal", "bear"),
        ("burrow", "ant"),
        ("apex", "bear"),
        ("titan", "bear"),
        ("giant", "rat bear"),
        ("two cards", "creche rat"),
        ('"two cards"', "rat"),
        ("“draw two”", "creche"),
        ("+1/-1", "ant"),
        ('"cost:" "or"', "rat"),
        ('".*"', ""),
    ],
)
def test_it_finds_and_ranks(query, slugs):
    assert [card.slug for card in search(RELEASE, query)] == slugs.split()


POND = release_of(
    stack("eel", "Eel", damage=3, defense=1, cost="2[Kelp] [Small+Aquatic]", family="True Eel"),
    stack("frog", "Frog", damage=1, defense=1, cost="[Kelp]", keywords=["Dive"], family="Frog"),
    stack("gnat", "Gnat", cost="", **{"yield": {"Insect": 1, "Paragon": 1}}),
    stack("ivy", "Ivy: Not Edible", type="resource", basic=True, resource_types=["Bush"]),
    stack("newt", "Newt", damage=0, keywords=["Debilitating Venom 2"], free_text='Say "ñam" now.'),
    stack("spawn", "Spawn", token=True, damage=3, defense=5, traits=["Frog"], retired=True),
)


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("dmg>=3", "eel spawn"),
        ("DAMAGE ≥ 3", "eel spawn"),
        ("dmg:0", "newt"),
        ("dmg!=3", "frog newt"),
        ("-dmg=3", "frog gnat ivy newt"),
        ("dmg>def", "eel"),
        ("–dmg>def", "frog gnat ivy newt spawn"),
        ("t:frog", "frog spawn"),
        ("t:basic t:bush", "ivy"),
        ("f:eel", "eel"),
        ('f="true eel"', "eel"),
        ("f:zebra", ""),
        ("y:apex", "gnat"),
        ("y:huge", ""),
        ("kw:venom", "newt"),
        ('kw:"debilitating venom 2"', "newt"),
        ("cost:kelp", "eel frog"),
        ("cost:2[Kelp]", "eel"),
        ('cost:"[Kelp] [Kelp]"', "eel"),
        ("cost:aquatic+small", "eel"),
        ("cost:aquatic+bird", ""),
        ("cost=0", "gnat"),
        ("cost>dmg", ""),
        ("cost>=dmg", "eel frog"),
        ("o:'say nam now'", "newt"),
        ("o:AY", "newt"),
        ("is:token is:retired", "spawn"),
        ("has:wording", "newt"),
        ("unknown:damage", "gnat"),
        ("unknown:corpse_value -unknown:defense", "eel frog spawn"),
        ("name:n", "gnat ivy newt spawn"),
        ("!eel", "eel"),
        ("name=ee", ""),
        ("ivy: not edible", "ivy"),
        ("dmg=1 def=1 OR is:token", "frog spawn"),
        ("dmg=3 and (def=1 or kw:dive)", "eel"),
        ("-(dmg=3 or -t:animalia)", "frog gnat newt"),
        ("order:dmg", "newt frog eel spawn gnat ivy"),
        ("order:dmg direction:desc", "eel spawn frog newt gnat ivy"),
        ("eel or frog dir:desc", "spawn frog eel"),
    ],
)
def test_each_term_means_what_the_help_says(query, slugs):
    assert [card.slug for card in search(POND, query)] == slugs.split()


@pytest.mark.parametrize(
    ("query", "at", "cause", "suggestions"),
    [
        ("eel dgm>3", "dgm", "no field", ["eel dmg>3"]),
        ("zzz:3", "zzz", "Choose from: t, y, kw", []),
        ("y:aqautic eel", "aqautic", "no Yield", ["y:Aquatic eel"]),
        ("kw:pack_tactic", "pack_tactic", "no Keyword", ['kw:"Pack Tactics"']),
        ("f:frogs", "frogs", "No card of this release", ["f:Frog"]),
        ("cost:klep", "klep", "no cost symbol", ["cost:Kelp"]),
        ("cost:2[kelp", "2[kelp", "no cost", []),
        ("cost=kelp", "kelp", "write cost:kelp", []),
        ("is:tokn", "tokn", "no is: filter", ["is:token"]),
        ("dmg>dfe", "dfe", "whole number", ["dmg>def"]),
        ("dmg>1.5", "1.5", "whole number", []),
        ("dmg=>3", ">3", "cannot be read", []),
        ("t!=event", "t!=event", "cannot be compared", ["-t:event"]),
        ("t: event", "t:", "needs a value", []),
        ("t:(a or b)", "t:", "needs a value", []),
        ('o:""', 'o:""', "needs a value", []),
        ("o:/dra./", "/dra./", "no patterns", []),
        ("ee*", "ee*", "wildcards", []),
        ("eats:Frogg", "Frogg", "No card", ["eats:Frog"]),
        ('eel "ice', '"ice', "never closed", []),
        ("eel (frog", "(", "never closed", []),
        ("eel) frog", ")", "closes nothing", []),
        ("()", "(", "needs a term after", []),
        ("eel OR", "OR", "needs a term after", []),
        ("or eel", "or", "needs a term before", []),
        ("eel - kw:dive", "-", "right against it", []),
        ("eel NOT frog", "NOT frog", "no operator", ["eel -frog"]),
        ("eel kw:-dive", "kw:-dive", "cannot start with", ["eel -kw:dive"]),
        ("is:!token", "is:!token", "cannot start with", ["-is:token"]),
        ("order:-dmg", "order:-dmg", "cannot start with", ["order:dmg direction:desc"]),
        ("not:token", "not:token", "no field", ["-is:token"]),
        ("cv:?", "cv:?", "whole number", ['unknown:"Corpse Value"']),
        ("cost:free", "cost:free", "no cost symbol", ["cost=0"]),
        ("kw:dive,fly", "kw:dive,fly", "no Keyword", ["(kw:dive kw:fly)", "(kw:dive or kw:fly)"]),
        ("order:dgm", "dgm", "no order", ["order:dmg"]),
        ("-order:dmg", "order:dmg", "cannot be excluded", []),
        ("order:dmg order:cv", "order:cv", "only one", []),
        ("(" * 21 + "eel" + ")" * 21, "(", "nested 20 deep", []),
    ],
)
def test_a_bad_query_says_where_and_why(query, at, cause, suggestions):
    with pytest.raises(InputError, match=cause) as caught:
        search(POND, query)
    assert caught.value.code == "bad_query"
    assert marked(query, caught.value)[1] == at
    assert caught.value.details["suggestions"] == suggestions


def test_a_long_query_is_refused_by_its_limit(set_limits):
    set_limits(query_length=5)
    assert search(RELEASE, "krill")
    with pytest.raises(InputError, match="the limit is 5"):
        search(RELEASE, "krills")


@pytest.mark.parametrize("name", ["3D", "Deep Sea", "Crème"])
def test_a_designers_yield_is_a_cost_symbol_whatever_its_name(name):
    pool = pool_of(stack("eel", "Eel", cost=f"[{name}]"), yields=[name])
    assert len(search(OpenRelease("animalia", "test", pool), f'cost:"{name}"')) == 1
