"""Finds or makes the token card that a text describes."""

import hashlib
import re

import msgspec
from msgspec.structs import replace

from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.keywords import BABY, BIOMASS, SWARM
from engine.animalia.cards.terms import sentence
from engine.animalia.cards.wording import tokens_made
from engine.animalia.reader.drafts import TokenDescription
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.reasons import NO_NUMBERS, RefusalError
from engine.animalia.reader.words import words_of
from engine.core.schema import DefinitionError

_DESCRIBED = ("species", "damage", "defense", "corpse_value", "yields", "keywords", "abilities")


class DescribedTokens:
    """Gives each description a slug. `made` has the tokens that the pool lacks, by slug."""

    def __init__(self, lexicon: Lexicon, card: CardDefinition) -> None:
        self._lexicon, self._card = lexicon, card
        self.made: dict[str, CardDefinition] = {}

    def slug(self, description: TokenDescription) -> str:
        """Return the slug of a token of that name with all that is said, or else of a new one."""
        namesakes = [
            *self._lexicon.tokens.get(words_of(description.name), ()),
            *(token for token in self.made.values() if token.name == description.name),
        ]
        if description.size is None:
            namesakes = namesakes or [
                token
                for words, tokens in self._lexicon.tokens.items()
                if words[:-1] == words_of(description.name) and words[-1] == "biomass"
                for token in tokens
            ]
            return _only(namesakes, description).slug
        token = self._defined(description)
        is_brief = description == TokenDescription(name=description.name, size=description.size)
        sized = [t for t in namesakes if (t.damage, t.defense) == description.size]
        same = [t for t in sized if all(_value(t, f) == _value(token, f) for f in _DESCRIBED)]
        fitting = same or [t for t in sized if is_brief or _includes(t, description, token)]
        if same or len(fitting) == 1:
            return fitting[0].slug
        return self.made.setdefault(token.slug, token).slug

    def needed_by(self, abilities: object) -> dict[str, CardDefinition]:
        """Return the new tokens that abilities make, each after those that it makes in turn."""
        needed: dict[str, CardDefinition] = {}
        for slug in filter(self.made.__contains__, tokens_made(abilities)):
            needed |= self.needed_by(self.made[slug].abilities) | {slug: self.made[slug]}
        return needed

    def _defined(self, description: TokenDescription) -> CardDefinition:
        name, yields = description.name, self._yields(description)
        keywords = (*description.keywords, *[BIOMASS] * name.endswith(BIOMASS))
        parent = " ".join(word for word in name.split() if word != BABY)
        is_own_young = parent != name and parent == self._card.name
        if BABY in (*yields, *keywords, *name.split()):
            # Baby is a Yield and a keyword at once.
            yields, keywords = (*dict.fromkeys((*yields, BABY)),), (*keywords, BABY)
        damage, defense = description.size or (0, 0)
        families = (
            found for at in range(3) for found in self._lexicon.families.at(words_of(name), at)
        )
        family = description.family or next((family for _, family, _ in families), "")
        if self._card.family and self._card.family in name.split():
            family = description.family or self._card.family
        if SWARM in keywords:
            family = family or name  # Without one, it could never stack.
        token = CardDefinition(
            slug="token",
            name=name,
            type="animalia",
            token=True,
            cost="",
            damage=damage,
            defense=defense,
            corpse_value=description.corpse_value,
            yields={word: yields.count(word) for word in yields}
            if yields or description.has_no_yield
            else None,
            keywords=keywords,
            family=family,
            species=description.species or parent * is_own_young,
            traits=description.traits,
            abilities=description.abilities,
        )
        try:
            token = parse_definition(definition_to_json(token), self._lexicon.format)
        except DefinitionError as error:
            raise RefusalError(sentence(error.reason.rstrip("."))) from None
        # One that leaves out a value plays as one that says it has none, so they share a slug.
        complete = replace(token, corpse_value=token.corpse_value or 0, yields=token.yields or {})
        digest = hashlib.sha256(msgspec.json.encode(complete)).hexdigest()[:6]
        stem = "-".join(re.findall("[a-z0-9]+", name.casefold()))[:80]
        return replace(token, slug=f"{stem}-token-{digest}".lstrip("-"))

    def _yields(self, description: TokenDescription) -> tuple[str, ...]:
        """Return the Yields that are given, or else those that lead a name like "Small Fish"."""
        words, found = description.name.split(), []
        while words and not (description.yields or description.has_no_yield):
            match = next(self._lexicon.yields.at([words[0].casefold()], 0), None)
            if match is None:
                break
            found.append(match[1])
            del words[0]
        return description.yields or tuple(found)


def _value(token: CardDefinition, field: str) -> object:
    return getattr(token, field) or None


def _includes(known: CardDefinition, said: TokenDescription, token: CardDefinition) -> bool:
    """Return whether a description only leaves out what a printed token of that name has."""
    stated = {"yields": said.yields, "keywords": said.keywords, "abilities": said.abilities}
    fields = [name for name, value in stated.items() if value]
    fields += ["corpse_value"] * (said.corpse_value is not None)
    if set(known.keywords or ()) - {*(token.keywords or ()), BIOMASS, BABY}:
        return False
    is_printed = not re.search(r"-token-[0-9a-f]{6}$", known.slug)
    return is_printed and all(_value(known, name) == _value(token, name) for name in fields)


def _only(namesakes: list[CardDefinition], description: TokenDescription) -> CardDefinition:
    if len(namesakes) != 1 or description != TokenDescription(name=description.name):
        raise RefusalError(NO_NUMBERS)
    return namesakes[0]
