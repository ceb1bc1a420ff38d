"""Lists the terms, fields and keywords that the advice has been checked against.

A card that uses any other counts as unread, which holds the advice back, and a test fails. Before
adding one here, ask whether it can bring a card into play, change one, or pay a cost. If so,
`food_chain.py` must follow it, and so must `pool_index.Opponents` if it can act across the table.
"""

from collections.abc import Iterable

from engine.animalia.cards import abilities, conditions, effects, filters, statics, triggers
from engine.animalia.cards.keywords import split_keyword
from engine.animalia.cards.terms import Term

_FIELDS: dict[type[Term], str] = {
    filters.Filter: "type controller other name yields traits keywords family same_family "
    "with_this_ability resource_type basic token max_damage max_defense damaged any_of none_of",
    filters.Selection: "choose all count",
    abilities.OnResolve: "proposed effects",
    abilities.Triggered: "proposed when condition effects optional once_per_turn each_player "
    "shared",
    abilities.Activated: "proposed cost exhaust exhaust_count effects once_per_turn",
    abilities.Response: "proposed to effects",
    statics.Static: "proposed affects damage defense per floor keywords yields traits loses "
    "no_evasion corpse_value cannot",
    statics.Requirement: "proposed condition",
    statics.Attachment: "proposed to outlives_host",
    statics.Irreplaceable: "proposed",
    statics.CheatDeath: "proposed consume",
    statics.Revival: "proposed any_per_symbol",
    abilities.Sponsor: "proposed mark upkeep",
    triggers.Invoked: "card",
    triggers.Enters: "card",
    triggers.Consumed: "card diet_only paying_for",
    triggers.Dies: "card in_fight by_this",
    triggers.Attacks: "",
    triggers.Hunts: "target",
    triggers.Defends: "beside",
    triggers.Intercepted: "",
    triggers.AttackEnds: "won_hunt",
    triggers.CorpseAdded: "",
    triggers.TurnStarts: "whose",
    triggers.TurnEnds: "whose",
    conditions.InPlay: "card count",
    conditions.MealsShareFamily: "",
    effects.Draw: "count",
    effects.Ravage: "count",
    effects.Reorder: "count",
    effects.Peek: "count",
    effects.Search: "card",
    effects.Recover: "card count meals",
    effects.PutBack: "count",
    effects.Ready: "target",
    effects.Exhaust: "target",
    effects.Discard: "target",
    effects.ReturnToHand: "target",
    effects.Kill: "target max_value as_fight",
    effects.Destroy: "target",
    effects.Sacrifice: "target",
    effects.AddCounters: "target counter count",
    effects.CountDown: "counter",
    effects.Boost: "target damage defense until",
    effects.Attach: "target",
    effects.Create: "tokens count invoked inherits_species",
    effects.Copy: "target count food_only",
    effects.Raid: "token",
    effects.Trophy: "value",
    effects.Swap: "out back",
    effects.Cancel: "",
    effects.ReverseAliens: "",
    effects.Win: "",
    abilities.ChooseOne: "options",
}

UNDERSTOOD_TERMS = frozenset(
    term for term, fields in _FIELDS.items() if set(term.__struct_fields__) <= set(fields.split())
)
UNDERSTOOD_KEYWORDS = frozenset(
    (
        *("Hunt", "Ambush", "Fly", "Dive", "Burrow", "Swarm", "Baby", "Prowl", "Biomass"),
        *("Pack Tactics", "Neurotoxin", "Debilitating Venom"),
    )
)
UNSTATED = (statics.UnstatedAbility, effects.UnstatedEffect, triggers.UnstatedTrigger)


def has_new_terms(terms: Iterable[Term]) -> bool:
    return any(type(t) not in UNDERSTOOD_TERMS and not isinstance(t, UNSTATED) for t in terms)


def has_new_keywords(keywords: Iterable[str]) -> bool:
    """Return whether any keyword is unknown here, even one that has no effect in play."""
    return any(split_keyword(keyword)[0] not in UNDERSTOOD_KEYWORDS for keyword in keywords)
