"""Keeps track of the cards that an ability has spoken of, and says which one a pronoun means."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.animalia.cards import triggers
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.reader.drafts import Draft, Pronoun
from engine.animalia.reader.reasons import RefusalError

_GONE = ("victim", "meal")
# The tags of the effects that each participle can speak of.
PARTICIPLES = {
    "archived": ("move",),
    "chosen": ("choose",),
    "collected": ("kill", "move", "ravage"),
    "consumed": ("consume", "sacrifice"),
    "created": ("create", "copy"),
    "destroyed": ("destroy", "discard"),
    "discarded": ("discard", "ravage"),
    "bounced": ("return_to_hand",),
    "exhausted": ("exhaust",),
    "exiled": ("move",),
    "healed": ("heal",),
    "made": ("create", "copy"),
    "milled": ("discard", "ravage"),
    "moved": ("move", "return_to_hand"),
    "readied": ("ready",),
    "removed": ("return_to_hand", "move", "destroy", "discard", "kill"),
    "stolen": ("gain_control",),
    "tapped": ("exhaust",),
    "untapped": ("ready",),
    "killed": ("kill",),
    "new": ("create", "copy"),
    "ravaged": ("ravage",),
    "returned": ("return_to_hand", "move", "recover"),
    "revealed": ("look", "search", "reveal_until"),
    "sacrificed": ("sacrifice", "consume"),
    "shuffled": ("move",),
    "taken": ("return_to_hand", "recover", "search", "gain_control"),
}
_ROLES = {"hunter": "attacker"}
# The cards that a role means where no trigger names one.
_IN_COMBAT: dict[str, Draft] = {"blocker": "defending", "prey": "hunted", "attacker": "attacking"}


@dataclass(frozen=True)
class Mention:
    """A card that was spoken of. `reference` is None if the engine cannot point at it."""

    reference: str | None
    filter: Filter
    role: str = ""
    # It is not in play, so most effects cannot mean it.
    gone: bool = False
    # The trigger has this party, but the text does not name it.
    implied: bool = False
    # It stands for several cards.
    plural: bool = False
    # The tag of the effect that acted on it.
    verb: str = ""
    # It was named outright, as "the attacker" is, so "that card" would be an odd way to say it.
    named: bool = False


@dataclass
class Mentions:
    """The mentions so far, the latest last. Those in one group have equal claims to "it"."""

    groups: list[list[Mention]] = field(default_factory=list)
    in_combat: bool = False

    def copy(self) -> "Mentions":
        return Mentions(list(self.groups), self.in_combat)

    def add(self, *group: Mention) -> None:
        if any(mention.reference == "affected" for mention in group):
            self.forget_affected()
        self.groups.append(list(group))

    def forget_affected(self) -> None:
        self.groups = [
            [replace(m, reference=None) if m.reference == "affected" else m for m in group]
            for group in self.groups
        ]

    def add_untraceable(self) -> None:
        """Note cards of which the engine remembers only some, such as those of two players."""
        self.forget_affected()
        self.add(Mention(None, Filter(type="card")))

    def has_looked(self) -> bool:
        return any(mention.role == "looked" for mention in self._newest_first())

    def has_looked_at_own(self) -> bool:
        shown = (mention for mention in self._newest_first() if mention.role == "looked")
        return next((mention.filter.controller == "you" for mention in shown), False)

    def rather_not(self, is_unlikely: Callable[[Mention], object]) -> "Mentions":
        """Leave out the cards that a pronoun would hardly mean, if it could mean another."""
        kept = self.only(lambda mention: not is_unlikely(mention))
        return kept if any(not m.implied for m in kept._newest_first()) else self

    def only(self, is_possible: Callable[[Mention], bool]) -> "Mentions":
        return Mentions([[*filter(is_possible, group)] for group in self.groups], self.in_combat)

    def rival(self, card_type: str) -> Mention | None:
        """Return the card that "other" or "the same family" would be compared with."""
        named = (m for m in self._newest_first() if not m.implied and m.role != "tested")
        return next(
            (m for m in named if card_type == "card" or m.filter.card_type in ("card", card_type)),
            None,
        )

    def latest(self, reference: str) -> Mention | None:
        return next((m for m in self._newest_first() if m.reference == reference), None)

    def _newest_first(self) -> list[Mention]:
        return [mention for group in reversed(self.groups) for mention in reversed(group)]

    def resolve(self, pronoun: Pronoun, favour: int = 0, in_play: bool = False) -> Draft:
        """Return the target that a pronoun means, or raise RefusalError.

        `favour` is that of the effect, and `in_play` whether it needs a card in play.
        """
        if pronoun.verb:
            return self._done_so(pronoun, favour)
        if pronoun.role == "yours":
            ours = self.rather_not(lambda m: m.filter.controller == "opponent" or m.role == "prey")
            return ours.resolve(Pronoun(), 1, in_play)
        if pronoun.role == "was":
            left = self.rather_not(
                lambda m: not m.gone or m.verb == "ravage" or not (m.reference or m.verb)
            )
            return left.resolve(Pronoun("that" if pronoun.noun else "it", pronoun.noun))
        if pronoun.role == "they":
            found = self.only(lambda m: m.reference != "self")._it("it", favour, in_play)
            found = found if found and found.plural else None
        elif pronoun.role in ("it", "subject", "itself"):
            found = self._it(pronoun.role, favour, in_play)
            if found and self._could_be_earlier(found, favour):
                found = next((m for m in self._newest_first() if m.role == "spent"), None)
        elif pronoun.noun is not None:
            present = self.only(lambda mention: not (in_play and mention.gone))
            found = present._that(pronoun.noun, favour) or self._that(pronoun.noun, favour)
            is_one = found and found.reference in ("that", "other", "host")
            found = None if is_one and pronoun.role == "those" else found
        else:
            return self._by_role(pronoun.role)
        if found is None or found.reference is None:
            word = "“it”" if pronoun.noun is None else "“that”"
            raise RefusalError(f"It is not clear which card {word} means here.")
        return found.reference

    def _done_so(self, pronoun: Pronoun, favour: int) -> str:
        """Return the cards that a participle speaks of. Any that were chosen are "the chosen"."""
        done = self.only(lambda mention: mention.verb in PARTICIPLES[pronoun.verb])
        if pronoun.verb == "chosen" and not any(done.groups):
            done = self.only(lambda mention: bool(mention.verb) and mention.role != "looked")
        found = done._that(pronoun.noun or Filter(type="card"), favour)
        if found is None or found.reference is None:
            raise RefusalError(f"It is not clear which cards were {pronoun.verb}.")
        return found.reference

    def _it(self, role: str, favour: int, in_play: bool) -> Mention | None:
        for group in reversed(self.groups):
            able = [m for m in group if not m.implied and not (in_play and m.gone)]
            # In "if you control a Lion, it gets +1/+1", the Lion only has to be there.
            able = [m for m in able if m.role != "tested" or favour <= 0 or not in_play]
            # Nor is it the one that is harmed, if an opposing card was named before it.
            if favour < 0 and any(m.filter.controller == "opponent" for m in self._newest_first()):
                able = [m for m in able if (m.role, m.filter.controller) != ("tested", "you")]
            is_spent = able and able[0].role == "spent" and group is self.groups[-1]
            if is_spent and favour and self._has_rival():
                return None
            if len(able) > 1:
                return able[0] if role != "it" else _one_of_two(able, favour)
            if able:
                return able[0]
        return None

    def _has_rival(self) -> bool:
        """Return whether one other card has been named."""
        others = (m for m in self._newest_first() if m.reference not in ("self", None))
        return any(not (m.implied or m.plural or m.role == "given up") for m in others)

    def after_payment(self, helpers_too: bool) -> None:
        """Let "it" pass over this card once it has paid a price, or a helper that did."""
        last = self.groups[-1][0] if self.groups and self.groups[-1] else None
        is_helper = last and helpers_too and (last.verb, last.reference) == ("exhaust", "affected")
        if last and (is_helper or (last.role == "spent" and self._has_rival())):
            self.groups = [self.groups[-1], *self.groups[:-1]]

    def _could_be_earlier(self, nearest: Mention, favour: int) -> bool:
        """Return whether "it" fits the nearest card so badly that one of yours may be meant."""
        is_odd = favour > 0 and nearest.filter.controller == "opponent"
        yours = [m for m in self._newest_first() if m.filter.controller == "you" and m != nearest]
        if nearest.plural and nearest.role != "looked":
            return any(m.filter.card_type == "animalia" and not m.plural for m in yours)
        return is_odd and any(not m.gone for m in yours)

    def _that(self, noun: Filter, favour: int) -> Mention | None:
        is_named = noun.kind and any(m.filter.kind == noun.kind for m in self._newest_first())
        groups = self.only(lambda m: m.filter.kind == noun.kind).groups if is_named else self.groups
        for group in reversed(groups):
            able = [
                m for m in group if not m.named and m.reference != "self" and _could_be(m, noun)
            ]
            named = [m for m in able if m.reference != "host" and not m.implied] or able
            exact = [m for m in named if _is_named(m.filter, noun)] or named
            if exact:
                return exact[-1] if len(exact) == 1 or favour <= 0 else _one_of_two(exact, favour)
        return None

    def _by_role(self, role: str) -> Draft:
        role = _ROLES.get(role, role)
        if role == "topic" and self.groups and self.groups[0][0].reference in ("self", "host"):
            return self.groups[0][0].reference
        if role == "attacker" and self.in_combat:
            return "attacker"
        for mention in self._newest_first():
            is_foe = (
                role == "foe"
                and mention.role not in ("", "subject")
                and mention.reference in ("that", "other", "foes")
            )
            if mention.reference and (mention.role == role or is_foe):
                return mention.reference
        if role == "meal" and not any(
            m.verb in PARTICIPLES["consumed"] for m in self._newest_first()
        ):
            return "paid"
        if role in _IN_COMBAT:
            return Selection(all=Filter(states=(_IN_COMBAT[role],)))
        raise RefusalError(f"This ability has no {role} to refer to.")


def _one_of_two(pair: list[Mention], favour: int) -> Mention | None:
    """Choose between a subject and the card that it meets, by whom the effect is good for."""
    subject, other = pair
    if favour == 0:
        return other if other.gone else subject if subject.role == "meal" else None
    is_ours = subject.filter.controller == "you" or other.filter.controller == "opponent"
    is_theirs = subject.filter.controller == "opponent" or other.filter.controller == "you"
    if is_ours == is_theirs:
        return None
    return subject if is_ours == (favour > 0) else other


def _could_be(mention: Mention, noun: Filter) -> bool:
    mentioned = mention.filter.card_type
    if mention.role == "tested" and noun.card_type == "card":
        return False
    if noun.kind and noun.kind != mention.filter.kind and mention.role != "created":
        return False
    if set(noun.states) & {"hunting", "attacking"} and mention.role == "victim":
        return False
    return noun.card_type in ("card", mentioned) or (
        mentioned == "card" and bool(mention.role) and not mention.plural
    )


def _is_named(mentioned: Filter, noun: Filter) -> bool:
    kind, yields = noun.kind, noun.yields
    return bool(kind and kind == mentioned.kind) or bool(yields and yields == mentioned.yields)


def parties_of(when: Draft, this: Filter) -> list[Mention]:
    """Return the cards that a trigger speaks of: its subject, and perhaps another party."""
    if not isinstance(when, triggers.Watching):
        return []
    subject = when.card or (Filter(controller=this.controller) if when.host else this)
    has_left = when.any_zone or isinstance(when, triggers.Leaves | triggers.Sacrificed)
    is_waiting = isinstance(when, triggers.WouldDie)
    references = ("self", "that") if when.is_own else ("that", "other")
    # What an opposing Animalia hunts is yours.
    is_yours = isinstance(when, triggers.Hunts) and subject.controller == "opponent"
    filters = (
        subject,
        when.other_party or Filter(type="card", controller="you" if is_yours else "any"),
    )
    if isinstance(when, triggers.Blocked) and when.other is None:
        references = (references[0], "foes")
    return [
        Mention(
            reference,
            filter,
            role,
            gone=(role in _GONE and not is_waiting) or (has_left and not index),
            plural=reference == "foes",
            implied=bool(index) and when.other_party is None,
        )
        for index, (reference, filter, role) in enumerate(
            zip(references, filters, when.parties, strict=False)
        )
    ]
