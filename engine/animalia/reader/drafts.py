"""What the grammar leaves open for `binding/` to settle, such as the meaning of "it".

A draft is a term whose fields may hold these classes and constants. No stored card holds one.
"""

from typing import Any, TypeAlias

from msgspec.structs import astuple, replace

from engine.animalia.cards.conditions import Combined
from engine.animalia.cards.filters import Computed, Filter, Letter, Selection
from engine.animalia.cards.terms import Term, terms_in, with_parts

Draft: TypeAlias = Any
Effects = tuple[Draft, ...]

# For a player or a filter's `controller`: the one last spoken of, the one who acts, and the side
# that a bare plural leaves unsaid.
THEIR: Draft = "their"
THEY: Draft = "they"  # as a subject, whose verbs look like commands
OWN: Draft = "own"
BARE: Draft = "bare"
# The side of a host that the text leaves unsaid, and of a Zoo that is "milled".
WEARER: Draft = "wearer"
MILLER: Draft = "miller"
# Said to be both sides, where a bare plural might be one.
BOTH_SIDES: Draft = "both"
# "The other player" and "the defending player", who are the opponent only at some moments.
OTHER_PLAYER: Draft = "other player"
DEFENDER: Draft = "defender"
# One side or the other, as the player chooses.
EITHER: Draft = "either"
# For `yours`: said to be your hand whoever owns the card.
CERTAIN: Draft = "certain"
# For a filter's `among`: said to be in play, and among the cards last spoken of.
FIELD: Draft = "field"
THEM: Draft = "them"
# For `captures`: "Ravage 1 more", which after a hit adds to that hit.
MORE: Draft = "more"
# For `until`: left out after "give" or "gain", and left out after any other verb.
GIFT: Draft = "gift"
UNSAID: Draft = "unsaid"
# Left out after "also", and so the same as for the change before.
LIKEWISE: Draft = "likewise"
# The next turn of whoever controls the target.
THEIR_TURN: Draft = "their turn"


class Pronoun(Term, frozen=True):
    """Points back at a card: as "it", as "that" `noun`, or by its part in the trigger."""

    role: str = "it"
    noun: Filter | None = None
    # What was done to it, as in "the discarded card".
    verb: str = ""


class Both(Term, frozen=True):
    """Two targets of one verb."""

    first: Draft
    second: Draft


class OneOf(Both, frozen=True):
    """Two targets of one verb, of which the player picks one."""


class Noun(Term, frozen=True):
    """A described card. `plural` is None for a word such as Animalia, which can be either."""

    filter: Filter
    plural: bool | None = None


class TokenDescription(Term, frozen=True, kw_only=True):
    name: str = ""
    size: tuple[int, int] | None = None
    yields: tuple[str, ...] = ()
    has_no_yield: bool = False
    keywords: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    family: str | None = None
    species: str | None = None
    corpse_value: int | None = None
    abilities: tuple[Draft, ...] = ()


class Reported(Term, frozen=True):
    """What another player does, told in the third person, so that "you" is still the reader."""

    player: Draft
    effects: tuple[Draft, ...]
    # Its verbs look like commands, as after "must", so that one which follows could be theirs too.
    is_plain: bool = False


class Unless(Term, frozen=True):
    effects: tuple[Draft, ...]
    payer: Draft
    price: tuple[Draft, ...]
    # What happens if the price is paid.
    otherwise: tuple[Draft, ...] = ()


class IfPaid(Term, frozen=True):
    """What else follows from an "unless", if its price was paid or, when `negated`, was not."""

    effects: tuple[Draft, ...]
    negated: bool = False


class Otherwise(Term, frozen=True):
    """The other branch. After "if you cannot", it is for an effect that `failed`."""

    effects: tuple[Draft, ...]
    failed: bool = False


class Instead(Term, frozen=True):
    """Effects that replace an earlier one if `condition` holds."""

    condition: Draft
    effects: tuple[Draft, ...]


class TokenRemark(Term, frozen=True):
    """More about the token that was just described, as in "It has Fly"."""

    features: TokenDescription


class Amendment(Term, frozen=True):
    """A later remark that sets fields of an earlier effect, as in "It enters exhausted"."""

    of: tuple[type, ...]
    fields: tuple[tuple[str, Any], ...] = ()


class Renumbered(Term, frozen=True):
    """Stands for the effect before it with another number, as in "or 3 if it is a Bird"."""

    number: int


class Capped(Term, frozen=True):
    """A limit on the effect before it, as in "Max 3"."""

    most: int


class Steps(Term, frozen=True):
    """A sentence of effects."""

    effects: tuple[Draft, ...]


class Heads(Term, frozen=True):
    """A sentence that starts an ability, or several that share their effects or their subject."""

    abilities: tuple[Draft, ...]


class Rider(Term, frozen=True):
    """A sentence that sets fields of the ability before it, as "Once a turn" does."""

    fields: tuple[tuple[str, Any], ...] = ()


class Printed(Term, frozen=True, kw_only=True):
    """A sentence that gives the card values which have columns of their own."""

    keywords: tuple[str, ...] = ()
    resource_types: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


ANY_ANIMAL = Filter()
ANY_CARD = Filter(type="card")
IT: Draft = Pronoun()
# "It" where the card that the sentence is about must be meant, and "them".
SUBJECT: Draft = Pronoun("subject")
THOSE: Draft = Pronoun("they")
ONE_OF_YOURS: Draft = Pronoun("yours")
ITSELF: Draft = Pronoun("itself")
# A filter has no field for who chooses, so these stand among its traits until they are checked.
YOUR_CHOICE: Draft = Pronoun("your choice")
THEIR_CHOICE: Draft = Pronoun("their choice")
# Stands among the traits of "one" or "five or more", for the kind of card that was last described.
SUCH: Draft = Pronoun("such")
PRESENT = Filter(type="card", states=("present",))
# What "survives" or "dies" asks of a card. Unlike "still in play", it speaks of an earlier blow.
SURVIVOR = Filter(type="card", states=("present",), traits=(Pronoun("survivor"),))  # type: ignore[arg-type]
# This card, said to be in the discard.
BURIED: Draft = Pronoun("buried")
# Stands first among the effects after "When …, then", where no "if" is the whole ability's.
PLAIN = Amendment(())
# Stands after an effect that happens later, where an "if you do" could not test it.
DEFERRED = Amendment((Term, Term))
# Stands after the `Later` that a trigger such as "after this fights" makes, which takes all that
# the ability goes on to say.
TAKES_THE_REST = Amendment((Term, Term, Term))
# Stands first after "Whenever one or more …", which is each one alone only under a limit.
AT_ONCE = Amendment((Term,))


def merged(first: Draft, second: Draft) -> Draft:
    """Return a term with the fields of two of one class, or None if they disagree."""
    if first is None or second is None:
        return None
    changes = {}
    # A field without a default has a mark in its place, which no value equals.
    names, blank = first.__struct_fields__, first.__struct_defaults__
    for name, old, new, default in zip(names, astuple(first), astuple(second), blank, strict=True):
        if new in (default, old):
            continue
        if old == default or (name, old) in (("type", "card"), ("controller", BARE)):
            changes[name] = new
        elif default == () and name != "any_of":
            changes[name] = old + new
        elif (name, new) != ("type", "card"):
            return None
    return replace(first, **changes)


def refined(selection: Selection, more: Filter) -> Draft:
    filter = merged(selection.filter, more)
    return filter and replace(selection, **{"choose" if selection.choose else "all": filter})


def both(first: Draft, second: Draft) -> Draft:
    """Return the condition that two hold, either of which may be None."""
    return Combined(conditions=(first, second)) if first and second else first or second


def holds_any(draft: Draft, *classes: type) -> bool:
    return any(isinstance(term, classes) for term in terms_in(draft))


def substituted(draft: Draft, old: Draft, new: Draft) -> Draft:
    return new if draft == old else with_parts(draft, lambda part: substituted(part, old, new))


def explained(draft: Draft, where: tuple[tuple[str, Draft], ...] = ()) -> Draft:
    """Put amounts in the place of their letters. Return None if one of them is never used."""
    if not where:
        return draft
    unused = dict(where)

    def filled(value: Draft) -> Draft:
        if not isinstance(value, Letter):
            return with_parts(value, filled)
        amount = known.get(value.name)
        unused.pop(value.name, None)
        return value if amount is None else replace(amount, negative=value.negative)

    # A letter's meaning can use the others, so each pass settles at least one.
    known = dict(where)
    for _ in where[1:]:
        known = {name: filled(amount) for name, amount in known.items()}
    draft = filled(draft)
    return None if unused else draft


def times(number: Draft, amount: Draft) -> Draft:
    """Return a fixed number of times a computed amount, or None if that cannot be said."""
    if number == 0:
        return 0
    if not isinstance(number, int) or not isinstance(amount, Computed):
        return None
    if amount.at_most and abs(number) != 1:
        return None  # The cap could be on the count or on the total.
    amount = replace(amount, plus=amount.plus * abs(number))
    return replace(amount, times=amount.times * abs(number), negative=number < 0)


def scaled(term: Draft, amount: Draft) -> Draft:
    """Return an effect or ability done once for each of `amount`, or None if it has no number."""
    fields = [name for name in ("count", "amount") if hasattr(term, name)]
    if hasattr(term, "damage"):
        fields = ["damage", "defense"] if term.damage or term.defense else []
        fields += ["value_change"] if getattr(term, "value_change", 0) else []
    target = getattr(term, "target", None)
    if not fields and isinstance(target, Selection) and target.choose:
        more = scaled(target, amount)
        return more and replace(term, target=more)
    numbers = {name: times(getattr(term, name), amount) for name in fields}
    return replace(term, **numbers) if numbers and None not in numbers.values() else None
