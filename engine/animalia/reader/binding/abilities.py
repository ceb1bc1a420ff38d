"""Walks the draft of an ability: its subject, its trigger, and each of its effects."""

from dataclasses import dataclass
from dataclasses import replace as changed
from itertools import combinations
from typing import NamedTuple, get_args

from msgspec.structs import asdict, replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import ChooseOne, Establish, Grant, Have, If, Later, May
from engine.animalia.cards.conditions import Done, Fits
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import CardCount, Filter, Letter, Selection
from engine.animalia.cards.statics import Affecting
from engine.animalia.cards.terms import terms_in, with_parts
from engine.animalia.reader import drafts
from engine.animalia.reader.binding import targets
from engine.animalia.reader.binding.context import Context, could_be_this
from engine.animalia.reader.binding.mentions import Mention, parties_of
from engine.animalia.reader.described_tokens import DescribedTokens
from engine.animalia.reader.drafts import (
    BARE,
    GIFT,
    THEIR,
    UNSAID,
    Both,
    Draft,
    Effects,
    Pronoun,
    Reported,
    Unless,
)
from engine.animalia.reader.reasons import UNCLEAR_SUBJECT, WHOSE_ZOO, RefusalError
from engine.core.schema import LARGEST_NUMBER

_OTHER_THAN_WHAT = "It is not clear what “other” leaves out here."


class Topic(NamedTuple):
    """What "it", "they" and "one" mean before an ability names a card. None is unclear."""

    it: str | None = "self"
    they: Filter | None = None
    one: Filter | None = None
    # The groups that earlier abilities were about, which "other Animalia" leaves out.
    groups: tuple[Filter, ...] = ()
    # The ability before it, on the same line, chose a card.
    has_target: bool = False
    # An additional cost took as many cards as the player wished, which is then X.
    is_x_paid: bool = False

    def after(self, ability: Draft) -> "Topic":
        cards = getattr(ability, "affects", None)
        return self._replace(groups=(*self.groups, cards)) if isinstance(cards, Filter) else self


@dataclass(kw_only=True)
class Binder(Context):
    """Binds one ability of a card. `topic` is what the ability before it was about."""

    tokens: DescribedTokens
    topic: Topic

    def ability(self, draft: Draft) -> Draft:
        self.noun, self.has_earlier_target = self.topic.one, self.topic.has_target
        if type(draft) is terms.Activated and drafts.BURIED in terms_in(draft):
            draft = terms.DiscardActivated(
                **asdict(drafts.substituted(draft, drafts.BURIED, "self"))
            )
        self.is_x_paid = self.topic.is_x_paid
        if isinstance(draft, terms.ExtraCost):
            draft = replace(draft, price=tuple(map(_as_many_as_wanted, draft.price)))
        if isinstance(draft, Affecting):
            draft = self._with_subject(draft)
        subject = getattr(draft, "affects", "host" if self.topic.it == "host" else "self")
        if isinstance(subject, Filter) and subject.other and self.topic.it == "self":
            subject = "self"  # In "other Lions get +1/+0 while it is ready", "it" is none of those.
        if isinstance(subject, str) and not isinstance(draft, terms.OnResolve | terms.Reaction):
            self.mention(subject)
        if isinstance(draft, terms.OnResolve) and self.topic.it == "paid":
            self.mentions.add(Mention("paid", Filter(controller="you"), "given up", gone=True))
        if isinstance(draft, terms.Triggered | terms.Reaction):
            draft = replace(draft, when=self._trigger(draft.when))
        elif isinstance(draft, terms.Response):
            draft = replace(draft, to=_answered(self.bound(draft.to)))
            self.mentions.add(Mention("that", replace(draft.to, controller="opponent"), gone=True))
        durations: set[Draft] = {getattr(term, "until", GIFT) for term in terms_in(draft)}
        self.durations = durations - {GIFT, UNSAID, drafts.LIKEWISE, "always"}
        parts = asdict(draft)
        for name in sorted(parts, key=lambda name: name in ("effects", "upkeep")):
            if name == "upkeep":
                parts[name] = self._granted(terms.OnResolve(effects=parts[name])).effects
            elif name in ("price", "effects"):
                parts[name] = self.effects(parts[name])
            elif name == "ability":
                parts[name] = self._granted(parts[name])
            elif name not in ("when", "to") or not hasattr(draft, "effects"):
                parts[name] = self.bound(parts[name])
            if name == "exhaust" and parts[name]:
                self.mentions.add(Mention("paid", parts[name], plural=draft.exhaust_count > 1))
        if isinstance(draft, terms.Triggered) and drafts.BURIED in terms_in(draft):
            if not getattr(draft.when, "is_own", False):
                return terms.FromDiscard(**parts)
            # A card that dies may go to a Corpse Pile instead.
            is_buried = Fits(target="self", card=Filter(type="card", states=("buried",)))
            parts["condition"] = drafts.both(parts["condition"], is_buried)
        return replace(draft, **parts)

    def _granted(self, draft: Draft) -> Draft:
        holder = CardDefinition(slug=self.card.slug, name=self.card.name, type="animalia")
        return Binder(holder, tokens=self.tokens, topic=Topic()).ability(draft)

    # Subjects and triggers

    def _with_subject(self, law: Draft) -> Draft:
        """Settle the cards that a lasting ability is about."""
        cards = self._about(law.affects) if isinstance(law.affects, Pronoun) else law.affects
        if cards == "self" and law.animals_only and self.is_worn:
            bans = getattr(law, "cannot", ())
            if any(ban in bans for ban in ("be_targeted", "be_destroyed", "be_moved")):
                raise RefusalError("Only an Animalia can be protected. Say “equipped Animalia”.")
            cards = "host"
        if not isinstance(law.affects, Filter):
            return replace(law, affects=cards)
        if self.is_worn and (cards.states, cards.controller) == (("equipped",), BARE):
            if law.condition:
                raise RefusalError(UNCLEAR_SUBJECT)
            host = Fits(target="host", card=replace(cards, states=(), controller="any"))
            return replace(law, affects="host", condition=host)
        law = with_parts(law, lambda part: self._besides_each(part, cards))
        if (
            getattr(law, "per", None)
            and law.per.other
            and not could_be_this(law.per, self.card.type)
        ):
            count = self._besides_each(CardCount(card=law.per), cards)
            law = replace(drafts.scaled(law, count), per=None)
        if cards.other and self.topic.groups:
            cards = self._the_others(cards, self.topic.groups)
        foes = getattr(law, "other", None)
        if cards.controller == BARE and foes and foes.controller == "you":
            cards = replace(cards, controller="any")  # Even on a Habitat, they are not yours.
        return replace(law, affects=cards)

    def _besides_each(self, amount: Draft, group: Filter) -> Draft:
        """Read "Birds get +1/+0 for each other Bird" as one less than there are."""
        counted = amount.card if isinstance(amount, CardCount) else None
        if not (counted and counted.other) or could_be_this(counted, self.card.type):
            return amount
        cards = replace(counted, other=False)
        is_same = replace(cards, controller="any") == replace(group, controller="any")
        if not is_same or amount.per > 1 or self.bound(cards) != self.bound(group):
            raise RefusalError(_OTHER_THAN_WHAT)
        return replace(amount, card=cards, plus=amount.plus - amount.times)

    def _about(self, pronoun: Pronoun) -> Draft:
        subject = self.topic.they if pronoun == drafts.THOSE else self.topic.it
        if subject in (None, "paid"):
            raise RefusalError(UNCLEAR_SUBJECT)
        return subject

    def _the_others(self, cards: Filter, groups: tuple[Filter, ...]) -> Filter:
        """Read "Birds get +1/+0. All other Animalia …" as those that are not Birds."""
        if self.card.type != "animalia":
            return replace(cards, other=False, none_of=(*cards.none_of, *dict.fromkeys(groups)))
        earlier = groups[-1]
        is_wider = cards == Filter(type="animalia", other=True, controller=cards.controller)
        if is_wider and not earlier.other and earlier.controller in ("any", cards.controller):
            raise RefusalError(_OTHER_THAN_WHAT)
        return cards

    def _trigger(self, when: Draft) -> Draft:
        if getattr(when, "card", None) == drafts.IT:
            is_arrival = isinstance(when, triggers.Enters | triggers.Invoked)
            is_host = not is_arrival and self._about(drafts.IT) == "host"
            when = replace(when, card=None, host=is_host)
        if getattr(when, "is_own", False) and when.animals_only and self.is_worn:
            when = replace(when, host=True)
        self.when = when = self.bound(when)
        self.mentions.in_combat = "attacker" in when.references
        if parties := parties_of(when, self.this):
            self.mentions.add(*parties)
        side = getattr(when, "player", None) or getattr(when, "whose", None)
        is_open = side in ("any", "each") or (
            isinstance(when, triggers.Watching) and when.card and when.card.controller == "any"
        )
        self.player = "that_player" if is_open else "opponent"
        return when

    # Effects

    def effects(self, drafts: Effects) -> Effects:
        return tuple(effect for draft in drafts for effect in self._effect(draft))

    def _effect(self, draft: Draft) -> Effects:
        cards = getattr(draft, "target", None)
        if isinstance(cards, drafts.OneOf):
            return self._effect(ChooseOne(options=targets.apart(draft)))
        if isinstance(cards, Both):
            effects = self.effects(targets.apart(draft))
            self.mentions.add_untraceable()
            # The Animalia are found first, while what a Habitat gives them still holds.
            is_mixed = [*map(type, effects)] == [fx.Discard, fx.Destroy]
            return effects[::-1] if is_mixed else effects
        if isinstance(cards, Selection) and cards.filter.controller == drafts.EITHER:
            sides = (replace(cards.filter, controller=side) for side in ("you", "opponent"))
            options = tuple(replace(draft, target=replace(cards, choose=side)) for side in sides)
            return self._effect(ChooseOne(options=options))
        if self.player == "that_player" and not self.actor and _are_all_theirs(cards):
            draft = Reported(THEIR, (draft,))
        if isinstance(draft, Reported):
            return (self._reported(draft),)
        if isinstance(draft, Unless):
            return self._unless(draft)
        if isinstance(draft, terms.Compound):
            return (self._compound(draft),)
        if isinstance(draft, Establish):
            binder = Binder(self.card, tokens=self.tokens, topic=Topic())
            return (replace(draft, ability=binder.ability(draft.ability)),)
        if not isinstance(draft, get_args(terms.Effect)):
            raise RefusalError("This has nothing to go on from.")
        effect = self._targeted(draft) if cards else self.bound(self._completed(draft))
        targets.note_results(self, effect)
        return (effect,)

    def _completed(self, draft: Draft) -> Draft:
        """Fill in what an effect without a target leaves open: a token, a place or a Zoo."""
        if isinstance(draft, fx.Create):
            if not draft.tokens:
                raise RefusalError("It does not say what is created.")
            return replace(draft, tokens=tuple(map(self._token, draft.tokens)))
        if isinstance(draft, fx.Raid):
            return replace(draft, token=self._token(draft.token))
        if isinstance(draft, fx.Search) and draft.to == UNSAID:
            return replace(draft, to="hand")
        if isinstance(draft, fx.Ravage) and draft.captures == drafts.MORE:
            is_hit = isinstance(self.when, triggers.Hits | triggers.Unblocked) and not self.actor
            if isinstance(self.when, triggers.Attacks) and fx.Ravage not in self.effects_done:
                raise RefusalError("It may not hit at all. Write “When this hits”.")
            draft = replace(draft, captures=is_hit)
        if isinstance(draft, fx.Ravage) and draft.own == THEIR:
            if self.actor is None and self.player != "opponent":
                raise RefusalError(WHOSE_ZOO)
            return replace(draft, own=self.actor is not None)
        if isinstance(draft, fx.Ravage) and self.actor not in (None, "each") and not draft.own:
            raise RefusalError(WHOSE_ZOO)
        return draft

    def _token(self, draft: Draft) -> str:
        abilities = tuple(map(self._granted, draft.abilities))
        return self.tokens.slug(replace(draft, abilities=abilities))

    def _targeted(self, draft: Draft) -> Draft:
        draft = targets.with_side(targets.among_seen(self, draft))
        parts = asdict(draft)
        target = parts.pop("target")
        if isinstance(target, Selection) and target.all:
            parts = {name: self._besides_each(part, target.all) for name, part in parts.items()}
        says_its = drafts.IT in terms_in(tuple(parts.values()))
        if isinstance(parts.get("by"), Pronoun):
            parts["by"] = self.mentions.resolve(parts["by"], 1)
        if parts.get("by"):
            self.mention(parts["by"], "dealer")
        elif (
            says_its and isinstance(target, Selection) and not isinstance(draft, fx.Damage | Grant)
        ):
            raise RefusalError("It is not clear which card “its” means here.")
        for name, part in parts.items():
            parts[name] = self._granted(part) if name == "ability" else self.bound(part)
        effect = replace(draft, **parts)
        if isinstance(effect, fx.Destroy) and target in ("affected", "that", "other"):
            return effect  # The engine's own words mean just what they say.
        if isinstance(target, Pronoun):
            target = targets.meant_by(self, target, effect)
        return targets.with_defaults(self, replace(effect, target=self.bound(target)))

    def _compound(self, draft: Draft) -> Draft:
        if isinstance(draft, ChooseOne):
            if any(_takes_up(*pair) for pair in combinations(draft.options, 2)):
                raise RefusalError("Each option must name its own card.")
            branches = [self._branch() for _ in draft.options]
            options = [
                b.effects((option,)) for b, option in zip(branches, draft.options, strict=True)
            ]
            self.mentions = branches[-1].mentions
            return ChooseOne(
                options=tuple(o[0] if len(o) == 1 else terms.Together(effects=o) for o in options)
            )
        if isinstance(draft, terms.ChooseSeveral):
            modes = [self._branch().effects((mode,))[0] for mode in draft.effects]
            self.mentions.add_untraceable()
            return replace(draft, effects=tuple(modes))
        if isinstance(draft, If):
            condition = self.bound(draft.condition)
            if condition == Done():
                watches = isinstance(self.when, triggers.Watching) and not self.when.is_own
                self.mentions.after_payment(watches or isinstance(self.when, targets.BEFORE_FIGHTS))
            otherwise = self._branch().effects(draft.otherwise)
            return If(condition=condition, effects=self.effects(draft.effects), otherwise=otherwise)
        if isinstance(draft, Have):
            quoted = changed(self, actor=None)
            return replace(draft, of=self.bound(draft.of), effects=quoted.effects(draft.effects))
        binder = self._branch() if isinstance(draft, Later) else self
        return replace(draft, effects=binder.effects(draft.effects))

    def _branch(self) -> "Binder":
        return changed(self, mentions=self.mentions.copy())

    def _reported(self, draft: Reported) -> Have:
        player, of = self._doer(self.relative(draft.player))
        if self.actor is not None:
            raise RefusalError("It is not clear who does this.")
        self.player, self.player_of = (self.player, (player, of)) if of else (player, None)
        effects = changed(self, actor=player).effects(draft.effects)
        if player == "each":
            self.mentions.add_untraceable()
        return Have(player=player, of=of, effects=effects)

    def _doer(self, named: Draft) -> tuple[Draft, Draft]:
        """Return the `player` and the `of` that words such as "they" or "its owner" mean."""
        if isinstance(named, Have):
            theirs = self.mentions.rather_not(_is_surely_yours)
            of = theirs.resolve(named.of, -1) if isinstance(named.of, Pronoun) else named.of
            return named.player, of
        if named not in (THEIR, drafts.THEY):
            return named, None
        if self.player_of:
            return self.player_of
        target = self.mentions.latest("affected")
        is_anyones = target and target.filter.controller == "any" and not target.role
        return (
            ("controller", "affected")
            if is_anyones and self.player == "opponent"
            else (self.player, None)
        )

    def _unless(self, draft: Unless) -> Effects:
        """Offer the price first. A target whose controller may pay is chosen before that."""
        (first, *rest), chosen = draft.effects, ()
        if isinstance(draft.payer, Have) and isinstance(getattr(first, "target", None), Selection):
            if first.target.all or first.target.count != 1:
                raise RefusalError("A price cannot be asked for each of several cards.")
            chosen = self._effect(fx.Choose(target=targets.with_side(first).target))
            first = replace(first, target="affected")
        offer: Draft = May(effects=draft.price)
        paid = self._branch()._effect(
            offer if draft.payer == "you" else Reported(draft.payer, (offer,))
        )
        if "affected" in terms.introduced_by(paid):
            if chosen:
                raise RefusalError("A target and a price cannot both be chosen in one sentence.")
            self.mentions.forget_affected()
        otherwise = self._branch().effects(draft.otherwise)
        effects = self.effects((first, *rest))
        unpaid = If(condition=Done(negated=True), effects=effects, otherwise=otherwise)
        return (*chosen, *paid, unpaid)


def _as_many_as_wanted(price: Draft) -> Draft:
    cards = getattr(price, "target", None)
    if cards and getattr(cards, "count", None) == Letter(name="X"):
        return replace(price, target=replace(cards, count=LARGEST_NUMBER, up_to=True))
    return price


def _is_surely_yours(mention: Mention) -> bool:
    """Return whether nobody would speak of this card's controller, as that is "you"."""
    is_own = mention.reference == "self" or mention.role == "created"
    return is_own or mention.verb == "ready"


def _takes_up(earlier: Draft, later: Draft) -> bool:
    """Return whether one option's "it" could be a card that only another option names."""
    cards = getattr(earlier, "target", None)
    is_named = isinstance(cards, Selection) and cards.filter.among == "play"
    return is_named and getattr(later, "target", None) == drafts.IT


def _are_all_theirs(cards: Draft) -> bool:
    """Return whether a target is all of some cards "they control", so that nobody chooses."""
    return isinstance(cards, Selection) and not cards.is_choice and cards.filter.controller == THEIR


def _answered(card: Filter) -> Filter:
    """Leave out of a response's filter what is true of every card that can be answered."""
    no_resource = (Filter(type="resource"),)
    return replace(
        card,
        controller="any" if card.controller == "opponent" else card.controller,
        none_of=() if card.none_of == no_resource else card.none_of,
    )
