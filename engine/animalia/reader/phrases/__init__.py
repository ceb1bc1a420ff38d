"""The rules of the grammar. Importing this package adds them all.

A term that one phrase can build has that phrase in its own class, under `cards/`. These files
have the parts that those phrases use, and the sentences that are made of several terms.
"""

from typing import get_args

from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.filters import Quantity
from engine.animalia.cards.triggers import Trigger
from engine.animalia.reader.grammar import rule
from engine.animalia.reader.phrases import (  # noqa: F401
    abilities,
    actions,
    amounts,
    conditions,
    instincts,
    instructions,
    invoking,
    lasting,
    laws,
    moves,
    naming,
    nouns,
    predicates,
    sentences,
    targets,
    tokens,
    triggers,
)
from engine.animalia.reader.phrases.predicates import about_this

for union in (Ability, Effect, Condition, Quantity, Trigger):
    for term in get_args(union):
        rule(term.category, *term.phrases)(
            about_this(term) if term.category == "predicate" else term
        )
