"""Chooses what a passage means on its card, and checks that the engine can play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import prod

import msgspec
from msgspec.structs import replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics, triggers
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.conditions import Done
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import keyword_named
from engine.animalia.cards.placement import SINGLE_USE_TYPES, why_not_placed
from engine.animalia.cards.terms import Scope, check_all, sentence, terms_in
from engine.animalia.reader import reasons
from engine.animalia.reader.assembly import assembled
from engine.animalia.reader.binding import Binder, Topic
from engine.animalia.reader.described_tokens import DescribedTokens
from engine.animalia.reader.doubts import check_doubts
from engine.animalia.reader.drafts import BURIED, Draft, Heads, Printed, Rider, Steps, holds_any
from engine.animalia.reader.parser import Budget
from engine.animalia.reader.passages import Passage
from engine.animalia.reader.reasons import RefusalError
from engine.core.schema import DefinitionError

_DECODER = msgspec.json.Decoder(Ability)
_MOST_READINGS = 48
_STEPS_A_WORD = 12


@dataclass
class Interpreter:
    """Interprets the passages of one card. `has_host` says that the card attaches to another."""

    card: CardDefinition
    format: Format
    tokens: DescribedTokens
    budget: Budget
    has_host: bool

    def meaning(self, passage: Passage, topic: Topic) -> Printed | tuple[Ability, ...]:
        """Return the one playable meaning with the lowest penalty, or raise RefusalError."""
        found: dict[Printed | tuple[Ability, ...], int] = {}
        refusals = []
        length = sum(len(each.sentence.tokens) for each in passage.sentences)
        for cost, row in _readings(passage):
            if found and cost > min(found.values()):
                break
            self.budget.spend(_STEPS_A_WORD * length)
            try:
                is_printed = isinstance(row[0], Printed)
                found[self._printed(row) if is_printed else self._abilities(row, topic)] = cost
            except RefusalError as refusal:
                refusals.append(refusal)
        if len(found) > 1:
            raise RefusalError(reasons.AMBIGUOUS)
        if not found:
            vague = {reasons.LOOSE_PART: 1, reasons.NEEDS_A_MOMENT: 2}
            raise min(refusals, key=lambda refusal: vague.get(str(refusal), 0))
        meaning = next(iter(found))
        words = " . ".join(" ".join(each.sentence.words) for each in passage.sentences)
        for ability in meaning if isinstance(meaning, tuple) else ():
            check_doubts(words, ability)
        return meaning

    def is_valid(self, heads: Heads) -> bool:
        try:
            self._abilities([heads], Topic(they=Filter(other=True)))
        except RefusalError:
            return False
        return True

    def _printed(self, row: Sequence[Draft]) -> Printed:
        printed: Printed = row[0]
        if set(row[1:]) - {Rider()} or (
            printed.keywords and self.card.type not in ("animalia", None)
        ):
            raise RefusalError("Only an Animalia has keywords. Say which card gets this one.")
        if printed.resource_types and self.card.type not in ("resource", None):
            raise RefusalError("Only a Resource has Resource types.")
        try:
            named = tuple(keyword_named(word, self.format, "") for word in printed.keywords)
        except DefinitionError as error:
            raise _refusal(error) from None
        return replace(printed, keywords=named)

    def _abilities(self, row: Sequence[Draft], topic: Topic) -> tuple[Ability, ...]:
        if self.card.type in SINGLE_USE_TYPES and _is_resource_cost(row):
            price = self._checked(terms.ExtraCost(price=row[0].effects), topic)
            return (price, *(self._abilities(row[1:], topic) if row[1:] else ()))
        if isinstance(row[0], Steps):
            row = [Heads((self._when_played(tuple(row)),)), *row]
        drafts = assembled(row)
        if drafts is None:
            raise RefusalError(reasons.LOOSE_PART)
        if self.card.type in SINGLE_USE_TYPES:
            drafts = tuple(each for draft in drafts for each in self._on_single_use(draft))
        abilities: list[Ability] = []
        for before, draft in pairwise((None, *drafts)):
            is_new = getattr(before, "affects", None) != getattr(draft, "affects", None)
            topic = topic.after(abilities[-1]) if abilities and is_new else topic
            abilities.append(self._checked(draft, topic))
        return tuple(abilities)

    def _when_played(self, row: tuple[Draft, ...]) -> Draft:
        """Return the ability, as yet without effects, of instructions that give no moment."""
        first = row[0].effects[0]
        is_timer = isinstance(first, terms.Later) or (
            isinstance(first, fx.AddCounters) and first.target == "self"
        )
        if (
            is_timer
            and self.card.type in ("environment", "habitat", "influence")
            and getattr(first, "at", "") != "turn_end"
        ):
            return terms.Triggered(when=triggers.Enters(), effects=())
        if self.card.type not in SINGLE_USE_TYPES:
            tested = terms_in(first.condition) if isinstance(first, terms.If) else ()
            if any(getattr(term, "among", "") == "meals" for term in tested):
                return terms.Triggered(when=triggers.Invoked(), effects=())
            raise RefusalError(reasons.NEEDS_A_MOMENT)
        if self.card.type != "instinct":
            return terms.OnResolve(effects=())
        if holds_any(row, fx.Cancel):
            return terms.Response(effects=())
        in_combat = holds_any(row, fx.EndAttack, fx.Redirect) or any(
            getattr(term, "until", "") in ("attack", "fight") for term in terms_in(row)
        )
        return terms.Reaction(when=triggers.Pause(whose="each", in_combat=in_combat), effects=())

    def _on_single_use(self, draft: Draft) -> tuple[Draft, ...]:
        """Return what a trigger or a cost means on a card that may not stay in play."""
        is_spent = self.card.type != "alien" and not self.has_host
        if isinstance(draft, terms.Activated) and is_spent and draft.price:
            is_plain = draft == terms.Activated(price=draft.price, effects=draft.effects)
            played = terms.ExtraCost(price=draft.price), terms.OnResolve(effects=draft.effects)
            return played if is_plain else (draft,)
        if type(draft) is terms.Triggered and BURIED not in terms_in(draft):
            when, effects = draft.when, draft.effects
            effects = (terms.May(effects=effects),) if draft.optional else effects
            if draft.condition:
                effects = (terms.If(condition=draft.condition, effects=effects),)
            if when == triggers.Invoked() and is_spent:
                return (terms.OnResolve(effects=effects),)
            if self.card.type == "instinct" and not getattr(when, "is_own", False):
                draft = terms.Reaction(when=when, effects=effects)
        is_answer = isinstance(draft, terms.Reaction) and isinstance(draft.when, triggers.Invoked)
        if is_answer and holds_any(draft.effects, fx.Cancel) and draft.when.card:
            return (terms.Response(to=draft.when.card, effects=draft.effects),)
        return (draft,)

    def _checked(self, draft: Draft, topic: Topic) -> Ability:
        bound = Binder(self.card, self.has_host, tokens=self.tokens, topic=topic).ability(draft)
        scope = Scope(self.format, frozenset({"self", "host"} if self.has_host else {"self"}))
        try:
            # Decoding refuses what a stored card could not hold, such as a number that is too big.
            ability: Ability = check_all(_DECODER.decode(msgspec.json.encode(bound)), scope, "")
        except DefinitionError as error:
            raise _refusal(error) from None
        except msgspec.ValidationError:
            is_empty = getattr(bound, "effects", None) == ()
            raise RefusalError(reasons.NO_EFFECT if is_empty else reasons.UNPLAYABLE) from None
        needs_host = self.has_host and not isinstance(ability, statics.Attachment)
        others = (statics.Attachment(to=Filter()),) * needs_host
        if reason := why_not_placed(self.card.type, (*others, ability), len(others)):
            raise RefusalError(sentence(reason.rstrip(".")))
        return ability


def _is_resource_cost(row: Sequence[Draft]) -> bool:
    """Return whether "Sacrifice N Resources" comes first, which the rulebook makes a cost."""
    only = row[0].effects[0] if isinstance(row[0], Steps) and len(row[0].effects) == 1 else None
    cards = only.target if isinstance(only, fx.Sacrifice) else None
    if not (isinstance(cards, Selection) and cards.choose) or cards.up_to:
        return False
    is_tested = holds_any(tuple(row[1:2]), Done)
    return replace(cards.choose, resource_type=None) == Filter(type="resource") and not is_tested


def _readings(passage: Passage) -> list[tuple[int, tuple[Draft, ...]]]:
    """Return each choice of one meaning for every sentence, the lowest penalty first."""
    first, *others = passage.sentences
    choices = [first.meanings, *(each.of(Steps, Rider) for each in others)]
    if not all(choices):
        raise RefusalError(reasons.UNCLEAR_SUBJECT)
    if prod(map(len, choices)) > _MOST_READINGS:
        choices = [_usual(meanings) for meanings in choices]
    if prod(map(len, choices)) > _MOST_READINGS:
        raise RefusalError(reasons.TOO_INTRICATE)
    readings = [
        (sum(costs[meaning] for costs, meaning in zip(choices, row, strict=True)), row)
        for row in product(*choices)
    ]
    return sorted(readings, key=lambda reading: reading[0])


def _usual(meanings: dict[Draft, int]) -> dict[Draft, int]:
    least = min(meanings.values())
    return {meaning: cost for meaning, cost in meanings.items() if cost <= least + 1}


def _refusal(error: DefinitionError) -> RefusalError:
    """Return a check's message as a sentence, without its advice on data."""
    return RefusalError(sentence(error.reason.partition(": it needs")[0].rstrip(".")))
