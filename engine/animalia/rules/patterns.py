"""Turns a filter into a compiled class, whose fields are many times quicker to read."""

from copy import copy
from sys import intern
from typing import Final

from engine.animalia.cards.filters import Filter


class Pattern:
    """A filter's commonest tests. One that `is_unusual` has others, which `filter` holds."""

    def __init__(self, filter: Filter) -> None:
        # A copy, since the garbage collector cannot see a cycle that runs through a term.
        self.filter: Final = copy(filter)
        self.card_type: Final = intern(filter.card_type)
        self.stated_type: Final = intern(filter.type or "card")
        self.is_in_play = filter.among == "play"
        self.is_of_anyone = filter.controller == "any"
        self.is_yours = filter.controller == "you"
        self.other = filter.other
        self.yields: Final = [intern(name) for name in filter.yields]
        self.traits: Final = [intern(name) for name in filter.traits]
        self.keywords: Final = [intern(name) for name in filter.keywords]
        self.resource_type: Final = intern(filter.resource_type or "")
        self.family: Final = intern(filter.family or "")
        self.same_family = filter.same_family
        self.basic = filter.basic
        self.token = filter.token
        self.max_damage = filter.max_damage
        self.max_defense = filter.max_defense
        self.damaged = filter.damaged
        self.any_of: Final = [pattern_of(inner) for inner in filter.any_of]
        self.none_of: Final = [pattern_of(inner) for inner in filter.none_of]
        self.needs_position = filter.needs_position
        named = filter.name or filter.kind or filter.chosen or filter.costing
        self.is_unusual = bool(named or filter.same_name or filter.with_this_ability)


def pattern_of(filter: Filter) -> Pattern:
    pattern = filter.prepared
    return pattern if isinstance(pattern, Pattern) else filter.keep_prepared(Pattern(filter))
