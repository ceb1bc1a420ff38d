"""The name under which the lab imports a deck's problem."""

from decks.validation import rules

Problem = rules.DeckProblem
