"""Settles the filters, amounts, conditions and players of a draft, from what came before them."""

from dataclasses import dataclass, field
from dataclasses import replace as changed

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.conditions import Compare, Fits, InPlay
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import CardCount, Filter, Letter, Score, Stat
from engine.animalia.cards.terms import Term, with_parts
from engine.animalia.reader import drafts
from engine.animalia.reader.binding.mentions import Mention, Mentions
from engine.animalia.reader.drafts import BARE, FIELD, OWN, THEIR, THEM, Both, Draft, Pronoun
from engine.animalia.reader.reasons import ONLY_TRIGGERS_WHEN_BURIED, WHOSE_ZOO, RefusalError

OTHER_SIDE = {"you": "opponent", "opponent": "you"}
_WHOSE_CARDS = "It is not clear whose cards are meant."


@dataclass
class Context:
    """What the words of one ability have established so far."""

    card: CardDefinition
    has_host: bool = False
    mentions: Mentions = field(default_factory=Mentions)
    when: Draft = None
    # Whom "they" means, and who is acting if not the card's controller.
    player: str = "opponent"
    actor: str | None = None
    # The player who was last named by a card, as "its owner" is, with that card.
    player_of: tuple[str, str] | None = None
    effects_done: set[type] = field(default_factory=set)
    # Those that the ability gives anywhere, which might be meant for all its changes.
    durations: set[str] = field(default_factory=set)
    # The cards that were last described, which "one" or "five or more" would be some of.
    noun: Filter | None = None
    # The last thing that was spoken of is the active Environment, in a condition.
    has_tested_environment: bool = False
    # The ability before this one chose a card, which "it" could still mean.
    has_earlier_target: bool = False
    is_x_paid: bool = False

    @property
    def this(self) -> Filter:
        return Filter(type=self.card.type or "card", controller="you")

    @property
    def is_worn(self) -> bool:
        """Whether what only an Animalia can do or have must be said of this card's host."""
        return self.has_host and self.card.type != "animalia"

    def mention(self, reference: str, role: str = "") -> None:
        """Make a card that the text names outright the latest that "it" could mean."""
        filter = self.this if reference == "self" else Filter(controller="you")
        known = self.mentions.latest(reference) or Mention(reference, filter)
        is_named = reference != "host"
        self.mentions.groups.append(
            [changed(known, role=role or known.role, implied=False, named=is_named)]
        )

    def bound(self, draft: Draft) -> Draft:
        """Bind a filter, an amount, a condition, or a part of one."""
        if draft == drafts.BURIED:
            if self.when is None:
                raise RefusalError(ONLY_TRIGGERS_WHEN_BURIED)
            self.mention("self")
            return "self"
        if isinstance(draft, Pronoun):
            return self.mentions.resolve(draft)
        if isinstance(draft, Filter):
            self.noun = self._filter(self._in_full(draft))
            return self.noun
        if isinstance(draft, Letter) and self.is_x_paid and draft.name == "X":
            return CardCount(card=Filter(type="card", among="price"), negative=draft.negative)
        if isinstance(draft, Letter):
            raise RefusalError(f"It does not say what {draft.name} is.")
        if isinstance(draft, Both):
            raise RefusalError("Give each of these cards a sentence of its own.")
        if isinstance(draft, Score | fx.Shuffle):
            return replace(draft, player=self._side(draft.player))
        if isinstance(draft, Fits):
            draft = self._of_a_likely_card(draft)
            self._check_test(draft)
            draft = self._of_another(draft)
            if draft.target == "host":
                self.mention("host")
        if isinstance(draft, Stat) and draft.of == drafts.IT and draft.stat != "counters":
            draft = replace(draft, of=self._measured())
        term: Draft = with_parts(draft, self.bound) if isinstance(draft, tuple | Term) else draft
        if isinstance(term, InPlay | Compare):
            self._note_tested(term)
        return term

    def _of_a_likely_card(self, test: Draft) -> Draft:
        """Pass over a card for which the answer is known, such as a token that was just made."""
        if test.target != drafts.IT:
            return test
        cards = (test.card, *test.card.any_of)
        is_for_animals = any(it.type == "animalia" or it.yields or it.kind for it in cards)
        is_for_play = bool(test.card.states or test.card.damaged)
        likely = self.mentions.rather_not(
            lambda m: (
                m.role == "created"
                or (is_for_play and m.verb == "ravage")
                or (is_for_animals and m.filter.card_type == "resource")
            )
        )
        if likely.groups == self.mentions.groups:
            return test
        found = likely.resolve(drafts.IT)
        self._check_state(test, found)
        return replace(test, target=found)

    def _measured(self) -> Draft:
        """Return the card whose number "its Damage" is."""
        animals = self.mentions.rather_not(
            lambda m: m.role == "created" or m.filter.card_type not in ("animalia", "card")
        )
        found = animals.resolve(drafts.IT)
        victim = self.mentions.latest("that")
        if found == "self" and victim and victim.gone and not victim.implied:
            raise RefusalError("It is not clear which card “its” means here.")
        return found

    def _check_test(self, test: Draft) -> None:
        """Refuse "if it is …" of several cards, or of a state that this ability has changed."""
        if not isinstance(test.target, Pronoun) or test.target == drafts.BURIED:
            return
        reference = self.mentions.resolve(test.target)
        asked = test.card.card_type if test.card.resource_type is None else "resource"
        is_other_type = asked not in ("card", self.card.type or asked)
        if reference == "self" and is_other_type and not self._others().groups:
            raise RefusalError("It is not clear which card “it” means here.")
        self._check_state(test, reference)

    def _check_state(self, test: Fits, reference: Draft) -> None:
        known = self.mentions.latest(reference)
        if known and known.plural:
            raise RefusalError("Several cards cannot be tested one by one. Describe them instead.")
        states, causes = set(test.card.states), set[type]()
        if states & {"ready", "exhausted"}:
            causes |= {fx.Ready, fx.Exhaust}
        if test.card.damaged or "undamaged" in states:
            causes |= {fx.Damage, fx.Heal}
        if getattr(test.target, "role", "") == "was" and test.card.compare:
            causes.add(fx.RemoveCounters)
        if causes & self.effects_done:
            raise RefusalError("This tests what an earlier step has changed. Test it first.")

    def _of_another(self, test: Fits) -> Fits:
        """Read "if it is a Horse" of another card, since this one's kind is known already."""
        card = test.card
        asks_kind = any(f.kind or f.family or f.yields or f.traits for f in (card, *card.any_of))
        asks_kind |= card.card_type not in ("card", self.card.type)
        if not (
            asks_kind
            and test.target in (drafts.IT, Pronoun("was"))
            and self.bound(test.target) == "self"
        ):
            return test
        others = self._others()
        return replace(test, target=others.resolve(drafts.IT)) if others.groups else test

    def _others(self) -> Mentions:
        others = self.mentions.only(lambda m: m.reference != "self" and not m.implied)
        return Mentions([*filter(None, others.groups)], others.in_combat)

    def _note_tested(self, condition: InPlay | Compare) -> None:
        """Note the card in "if you control a Lion", which a later "it" could mean."""
        card = None
        if isinstance(condition, InPlay):
            card = condition.card if condition.count == 1 else None
        elif isinstance(condition.amount, CardCount) and condition.amount.card.among == "discard":
            card = condition.amount.card if condition.value == 1 else None
        if card and card.type == "environment":
            self.has_tested_environment = not condition.negated
        elif card and not condition.negated:
            self.mentions.add(Mention(None, card, "tested", gone=card.among != "play"))

    def _in_full(self, draft: Filter) -> Filter:
        """Give "one" or "five or more" the description of the cards that were last spoken of."""
        if drafts.SUCH not in draft.traits:
            return draft
        noun = self.noun and replace(self.noun, controller="any", among="play", states=())
        if noun and (noun.compare or (noun.max_damage, noun.max_defense) != (None, None)):
            noun = None  # Its numbers may or may not be meant again.
        rest = replace(draft, traits=tuple(t for t in draft.traits if t != drafts.SUCH))
        if not (found := noun and drafts.merged(rest, replace(noun, type=noun.card_type))):
            raise RefusalError("It is not clear what kind of card is meant. Name it again.")
        return found  # type: ignore[no-any-return]

    def _filter(self, draft: Filter, inner: bool = False) -> Filter:
        among = "play" if draft.among == FIELD else draft.among
        if among == THEM:
            among = "looked" if self.mentions.has_looked() else "affected"
        draft = self._compared(self._without_marks(draft))
        type = draft.type
        implied = "card" if inner else replace(draft, type=None).card_type
        if type == implied or (draft.kind and type == "card"):
            type = None
        return replace(
            draft,
            type=type,
            among=among,
            controller=self._side(draft.controller),
            any_of=tuple(self._filter(each, inner=True) for each in draft.any_of),
            none_of=tuple(self._filter(each, inner=True) for each in draft.none_of),
            compare=self.bound(draft.compare),
            against=self.bound(draft.against),
            family_of=self.bound(draft.family_of),
            besides=self.bound(draft.besides),
        )

    def _without_marks(self, draft: Filter) -> Filter:
        """Check the pronouns that stand among a filter's traits, and take them out."""
        for mark in (trait for trait in draft.traits if isinstance(trait, Pronoun)):
            if mark == (drafts.YOUR_CHOICE if self.actor else drafts.THEIR_CHOICE):
                raise RefusalError("The player who does a thing also chooses its cards.")
            if mark == drafts.IT and self.bound(drafts.SUBJECT) not in ("self", "host"):
                raise RefusalError("Only this card can be compared with. Say “this card”.")
            if mark.verb and self.bound(mark) != "affected":
                raise RefusalError(f"It is not clear which cards were {mark.verb}.")
        return replace(draft, traits=tuple(t for t in draft.traits if isinstance(t, str)))

    def _compared(self, draft: Filter) -> Filter:
        """Settle the card that "other" leaves out, or whose family is "the same"."""
        rival = self.mentions.rival(draft.card_type)
        reference: Draft = rival and rival.reference
        if draft.family_of == drafts.UNSAID:
            if reference is None or (reference == "self" and self.card.type != "animalia"):
                raise RefusalError("It is not clear whose family is meant.")
            draft = replace(draft, family_of=reference)
        if not draft.other or could_be_this(draft, self.card.type):
            return draft
        if reference in (None, "self"):
            reference = "host" if self.is_worn and draft.card_type == "animalia" else None
        return replace(draft, other=False, besides=reference) if reference else draft

    def _side(self, side: Draft) -> Draft:
        """Return a side as the player who is acting sees it."""
        side = self.relative(side)
        if side == BARE:
            # By the rulebook, a Habitat is for its controller's side.
            side = "you" if self.card.type == "habitat" else "any"
        if side == drafts.WEARER:
            side = "you" if self.card.type == "equipment" else "any"
        if side == drafts.MILLER and self.actor is None:
            raise RefusalError(WHOSE_ZOO)
        if side == drafts.EITHER:
            raise RefusalError(_WHOSE_CARDS)
        if side in ("any", drafts.BOTH_SIDES):
            return "any"
        if side in (OWN, drafts.MILLER) or (side == THEIR and self.actor):
            return "you"
        if side == THEIR and self.player == "opponent":
            return "opponent"
        if side != THEIR and self.actor is None:
            return side
        if self.actor != "opponent":
            raise RefusalError(_WHOSE_CARDS)
        return OTHER_SIDE[side]

    def relative(self, player: Draft) -> Draft:
        """Return the opponent for "the other player" or "the defending player", if that is sure."""
        if player not in (drafts.OTHER_PLAYER, drafts.DEFENDER):
            return player
        subject = getattr(self.when, "card", None)
        is_about_them = self.actor or (subject and subject.controller == "opponent")
        you_defend = isinstance(self.when, triggers.Hunted | triggers.Defends)
        if self.player != "opponent" or is_about_them or (you_defend and player == drafts.DEFENDER):
            raise RefusalError("It is not clear who is meant. Say “you” or “your opponent”.")
        return "opponent"


def could_be_this(cards: Filter, card_type: str | None) -> bool:
    """Return whether a card could be among some that it speaks of, so that "other" excludes it."""
    if card_type in ("event", "ability", "instinct") or cards.controller == "opponent":
        return False
    return cards.card_type in ("card", card_type)
