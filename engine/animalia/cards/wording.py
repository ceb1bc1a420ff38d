"""Generates a card's rules text from its definition, so that the two cannot drift apart."""

from collections.abc import Mapping, Sequence

from engine.animalia.cards.abilities import Ability, Effect, OnResolve
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.effects import Create, Raid
from engine.animalia.cards.keywords import reminder
from engine.animalia.cards.reading import is_approximated, unread_text
from engine.animalia.cards.terms import sentence, terms_in
from engine.core.schema import PROPOSAL_MARK
from engine.core.wording import listing


def rules_text(card: CardDefinition, cards: Mapping[str, CardDefinition]) -> str:
    """Return a card's printed text, a paragraph a line. The designer's own wording wins."""
    return card.free_text or _generated_text(card, card.keywords or (), cards)


def played_text(card: CardDefinition, cards: Mapping[str, CardDefinition]) -> str:
    """Return what the engine plays, in its own words, whatever the card's wording says."""
    return _generated_text(card, [word for word in card.keywords or () if reminder(word)], cards)


def _generated_text(
    card: CardDefinition, keywords: Sequence[str], cards: Mapping[str, CardDefinition]
) -> str:
    lines = [", ".join(keywords)] if keywords else []
    if card.resource_types and card.basic is False:
        lines.append(f"Also has the Basic abilities of {listing(card.resource_types)}.")
    if card.type == "trophy":
        lines.append("Keep this in your Corpse Pile, where it adds to your score.")
    for index, ability in enumerate(card.abilities or ()):
        # Bare effects would read as part of an ability above them, or as an Instinct's at any time.
        is_unclear = card.type == "instinct" or any(
            hasattr(earlier, "effects") for earlier in (card.abilities or ())[:index]
        )
        timing = "When you play this in Main: " * (isinstance(ability, OnResolve) and is_unclear)
        lines.append(timing + ability_text(ability, cards))
    return "\n".join(lines)


def ability_text(ability: Ability, cards: Mapping[str, CardDefinition]) -> str:
    return ability.words(_token_names(ability, cards)) + (PROPOSAL_MARK if ability.proposed else "")


def effect_text(effect: Effect, cards: Mapping[str, CardDefinition]) -> str:
    """Return one effect as a sentence of its own."""
    return sentence(effect.words(_token_names(effect, cards)).rstrip("."))


def _token_names(term: object, cards: Mapping[str, CardDefinition]) -> dict[str, str]:
    return {slug: token_name(cards[slug]) for slug in tokens_made(term) if slug in cards}


def tokens_made(abilities: object) -> list[str]:
    """Return the slugs of the tokens that an ability, or a tuple of them, can put into play."""
    slugs: list[str] = []
    for term in terms_in(abilities):
        if isinstance(term, Create):
            slugs += term.tokens
        elif isinstance(term, Raid):
            slugs.append(term.token)
    return list(dict.fromkeys(slugs))


def ignored_text(cards: list[CardDefinition]) -> list[dict[str, str]]:
    """Return the text that prints on these cards but that the engine does not play.

    Where the designer's approximation plays instead, `approximation` words it.
    """
    by_slug = {card.slug: card for card in cards}
    ignored = []
    for card in sorted(cards, key=lambda card: card.slug):
        ignored += [{"card": card.slug, "text": unread.text} for unread in unread_text(card)]
        if is_approximated(card):
            ignored[-1]["approximation"] = played_text(card, by_slug)
    return ignored


def token_name(token: CardDefinition) -> str:
    if token.damage is None or token.defense is None:
        return token.name
    return f"{token.damage}/{token.defense} {token.name}"
