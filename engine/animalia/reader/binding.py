"""Turns a draft into an ability: settles its pronouns, sides, durations and tokens."""

from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import NamedTuple, get_args

from msgspec.structs import asdict, replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import ChooseOne, Establish, Grant, Have, If, Later, May
from engine.animalia.cards.conditions import Done, Fits
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import THE_ENVIRONMENT, Filter, Letter, Score, Selection
from engine.animalia.cards.keywords import counter_bonus
from engine.animalia.cards.terms import Term, terms_in, with_parts
from engine.animalia.reader import drafts
from engine.animalia.reader.described_tokens import DescribedTokens
from engine.animalia.reader.drafts import (
    BARE,
    FIELD,
    GIFT,
    OWN,
    THEIR,
    THEM,
    UNSAID,
    Both,
    Draft,
    Effects,
    Pronoun,
    Reported,
    TokenDescription,
    Unless,
)
from engine.animalia.reader.mentions import Mention, Mentions, parties_of
from engine.animalia.reader.reasons import (
    NO_DURATION,
    NOT_AN_ANIMALIA,
    OPPOSING_ONLY,
    UNCLEAR_SUBJECT,
    WHOSE_ZOO,
    RefusalError,
)

_OTHER_SIDE = {"you": "opponent", "opponent": "you"}
# A change that is made at one of these moments may well be meant for the fight alone.
_BEFORE_FIGHTS = (
    triggers.Attacks,
    triggers.Hunts,
    triggers.Hunted,
    triggers.Defends,
    triggers.Blocked,
    triggers.Unblocked,
    triggers.Fights,
    triggers.Pause,
)
_BURIALS = (
    triggers.Dies,
    triggers.Consumed,
    triggers.Sacrificed,
    triggers.Discarded,
    triggers.Ravaged,
)


class Topic(NamedTuple):
    """What "it" and "they" mean before an ability names a card. None is unclear."""

    it: str | None = "self"
    they: Filter | None = None


@dataclass
class Binder:
    """Binds one ability of a card. `topic` is what the ability before it was about."""

    card: CardDefinition
    tokens: DescribedTokens
    topic: Topic = field(default_factory=Topic)
    has_host: bool = False
    mentions: Mentions = field(default_factory=Mentions)
    # Whom "they" means, and who is acting if not the card's controller.
    player: str = "opponent"
    actor: str | None = None
    when: Draft = None
    # Those that the ability gives anywhere, which might be meant for all its changes.
    durations: set[str] = field(default_factory=set)

    @property
    def _this(self) -> Filter:
        return Filter(type=self.card.type or "card", controller="you")

    @property
    def _is_worn(self) -> bool:
        """Whether what only an Animalia can do or have must be said of this card's host."""
        return self.has_host and self.card.type != "animalia"

    def ability(self, draft: Draft) -> Draft:
        affects: Draft = getattr(draft, "affects", None)
        if isinstance(affects, Pronoun):
            draft = replace(draft, affects=self._about(affects))
        elif (
            self._is_worn
            and getattr(affects, "states", ()) == ("equipped",)
            and affects.controller == BARE
        ):
            host = Fits(target="host", card=replace(affects, states=(), controller="any"))
            draft = None if draft.condition else replace(draft, affects="host", condition=host)
            if draft is None:
                raise RefusalError(UNCLEAR_SUBJECT)
        elif isinstance(affects, Filter) and affects.other and self.topic.they:
            draft = replace(draft, affects=self._the_others(affects, self.topic.they))
        if getattr(draft, "affects", None) == "self" and draft.animals_only and self._is_worn:
            draft = replace(draft, affects="host")
        subject = getattr(draft, "affects", "host" if self.topic.it == "host" else "self")
        if isinstance(subject, str) and not isinstance(draft, terms.OnResolve | terms.Reaction):
            self._mention(subject)
        if isinstance(draft, terms.OnResolve) and self.topic.it == "paid":
            self.mentions.add(Mention("paid", Filter(controller="you"), "given up", gone=True))
        if isinstance(draft, terms.Triggered | terms.Reaction):
            draft = replace(draft, when=self._trigger(draft.when))
        elif isinstance(draft, terms.Response):
            draft = replace(draft, to=_answered(self.plain(draft.to)))
            self.mentions.add(Mention("that", replace(draft.to, controller="opponent"), gone=True))
        durations: set[Draft] = {getattr(term, "until", GIFT) for term in terms_in(draft)}
        self.durations = durations - {GIFT, UNSAID, drafts.LIKEWISE, "always"}
        parts = asdict(draft)
        order = sorted(parts, key=lambda name: name in ("effects", "upkeep"))
        for name in order:
            if name == "upkeep":
                parts[name] = self._granted(terms.OnResolve(effects=parts[name])).effects
            elif name in ("price", "effects"):
                parts[name] = self.effects(parts[name])
            elif name == "ability":
                parts[name] = self._granted(parts[name])
            elif name not in ("when", "to") or not hasattr(draft, "effects"):
                parts[name] = self.plain(parts[name])
            if name == "exhaust" and parts[name]:
                self.mentions.add(Mention("paid", parts[name], plural=draft.exhaust_count > 1))
        is_watcher = isinstance(draft, terms.Triggered) and not getattr(draft.when, "is_own", False)
        if is_watcher and drafts.BURIED in terms_in(draft):
            return terms.FromDiscard(**parts)
        return replace(draft, **parts)

    def _about(self, pronoun: Pronoun) -> Draft:
        subject = self.topic.they if pronoun == drafts.THOSE else self.topic.it
        if subject in (None, "paid"):
            raise RefusalError(UNCLEAR_SUBJECT)
        return subject

    def _the_others(self, cards: Filter, earlier: Filter) -> Filter:
        """Read "Birds get +1/+0. All other Animalia …" as those that are not Birds."""
        if self.card.type == "animalia":
            is_wider = cards == Filter(type="animalia", other=True, controller=cards.controller)
            if is_wider and not earlier.other and earlier.controller in ("any", cards.controller):
                raise RefusalError("It is not clear what “other” leaves out here.")
            return cards
        return replace(cards, other=False, none_of=(*cards.none_of, earlier))

    def _trigger(self, when: Draft) -> Draft:
        if getattr(when, "card", None) == drafts.IT:
            is_arrival = isinstance(when, triggers.Enters | triggers.Invoked)
            when = replace(
                when, card=None, host=not is_arrival and self._about(drafts.IT) == "host"
            )
        if getattr(when, "is_own", False) and when.animals_only and self._is_worn:
            when = replace(when, host=True)
        self.when = when = self.plain(when)
        self.mentions.in_combat = "attacker" in when.references
        if parties := parties_of(when, self._this):
            self.mentions.add(*parties)
        side = getattr(when, "player", None) or getattr(when, "whose", None)
        is_open = side in ("any", "each") or (
            isinstance(when, triggers.Watching) and when.card and when.card.controller == "any"
        )
        self.player = "that_player" if is_open else "opponent"
        return when

    def _granted(self, draft: Draft) -> Draft:
        holder = CardDefinition(slug=self.card.slug, name=self.card.name, type="animalia")
        return Binder(holder, self.tokens).ability(draft)

    def _mention(self, reference: str, role: str = "") -> None:
        filter = self._this if reference == "self" else Filter(controller="you")
        known = self.mentions.latest(reference)
        known = changed(known or Mention(reference, filter), role=role) if role else known
        self.mentions.groups.append(
            [changed(known or Mention(reference, filter), implied=False, named=reference != "host")]
        )

    # Everything but effects

    def plain(self, draft: Draft) -> Draft:
        """Bind a filter, an amount, a condition, or a part of one."""
        if isinstance(draft, Pronoun):
            return self.mentions.resolve(draft)
        if isinstance(draft, Filter):
            return self._filter(draft)
        if isinstance(draft, Letter):
            raise RefusalError(f"It does not say what {draft.name} is.")
        if isinstance(draft, TokenDescription):
            return self._token(draft)
        if isinstance(draft, Both):
            raise RefusalError("Give each of these cards a sentence of its own.")
        if isinstance(draft, Score | fx.Shuffle):
            return replace(draft, player=self._side(draft.player))
        return with_parts(draft, self.plain) if isinstance(draft, tuple | Term) else draft

    def _filter(self, draft: Filter, inner: bool = False) -> Filter:
        among = "play" if draft.among == FIELD else draft.among
        if among == THEM:
            among = "looked" if self.mentions.has_looked() else "affected"
        draft = self._compared(draft)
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
            compare=self.plain(draft.compare),
            against=self.plain(draft.against),
        )

    def _compared(self, draft: Filter) -> Filter:
        """Settle the card that a filter compares with, as "other" and "the same family" do."""
        if (drafts.YOUR_CHOICE if self.actor else drafts.THEIR_CHOICE) in draft.traits:
            raise RefusalError("The player who does a thing also chooses its cards.")
        if drafts.IT in draft.traits and self.plain(drafts.SUBJECT) not in ("self", "host"):
            raise RefusalError("Only this card can be compared with. Say “this card”.")
        draft = replace(draft, traits=tuple(t for t in draft.traits if isinstance(t, str)))
        rival = self.mentions.rival()
        reference: Draft = rival and rival.reference
        if draft.family_of == UNSAID:
            if reference is None or (reference == "self" and self.card.type != "animalia"):
                raise RefusalError("It is not clear whose family is meant.")
            draft = replace(draft, family_of=reference)
        if draft.other and draft.card_type == "animalia" and self.card.type != "animalia":
            reference = reference if reference not in (None, "self") else self._is_worn and "host"
            if reference:
                draft = replace(draft, other=False, besides=reference)
        return replace(
            draft, family_of=self.plain(draft.family_of), besides=self.plain(draft.besides)
        )

    def _side(self, side: Draft) -> Draft:
        """Return a side as the player who is acting sees it."""
        if side == BARE:
            # By the rulebook, a Habitat is for its controller's side.
            side = "you" if self.card.type == "habitat" else "any"
        if side == drafts.BOTH_SIDES:
            return "any"
        side = self._relative(side)
        if side == drafts.WEARER:
            side = "you" if self.card.type == "equipment" else "any"
        if side == drafts.MILLER and self.actor is None:
            raise RefusalError(WHOSE_ZOO)
        if side == drafts.EITHER:
            raise RefusalError("It is not clear whose cards are meant.")
        if side in (OWN, drafts.MILLER) or (side == THEIR and self.actor):
            return "you"
        if side == THEIR and self.player == "opponent":
            return "opponent"
        if side == "any" or (side != THEIR and self.actor is None):
            return side
        if self.actor != "opponent":
            raise RefusalError("It is not clear whose cards are meant.")
        return _OTHER_SIDE[side]

    def _relative(self, player: Draft) -> Draft:
        """Return the opponent for "the other player" or "the defending player", if that is sure."""
        if player not in (drafts.OTHER_PLAYER, drafts.DEFENDER):
            return player
        is_theirs = getattr(getattr(self.when, "card", None), "controller", "") == "opponent"
        defends = is_theirs or isinstance(self.when, triggers.Hunted | triggers.Defends)
        if (
            self.player != "opponent"
            or self.actor
            or is_theirs
            or (defends and player == drafts.DEFENDER)
        ):
            raise RefusalError(
                "It is not clear which player is meant. Say “you” or “your opponent”."
            )
        return "opponent"

    def _token(self, draft: TokenDescription) -> str:
        return self.tokens.slug(
            replace(draft, abilities=tuple(map(self._granted, draft.abilities)))
        )

    # Effects

    def effects(self, drafts: Effects) -> Effects:
        return tuple(effect for draft in drafts for effect in self._effect(draft))

    def _effect(self, draft: Draft) -> Effects:
        if isinstance(getattr(draft, "target", None), Both):
            return self.effects(_apart(draft))
        if (
            isinstance(cards := getattr(draft, "target", None), Selection)
            and cards.filter.controller == drafts.EITHER
        ):
            sides = (replace(cards.filter, controller=side) for side in ("you", "opponent"))
            options = tuple(replace(draft, target=replace(cards, choose=side)) for side in sides)
            return self._effect(ChooseOne(options=options))
        if isinstance(draft, Reported):
            return (self._reported(draft),)
        if self.player == "that_player" and not self.actor and _is_all_theirs(draft):
            return (self._reported(Reported(THEIR, (draft,))),)
        if isinstance(draft, Unless):
            return self._unless(draft)
        if isinstance(draft, terms.Compound):
            return (self._compound(draft),)
        if isinstance(draft, fx.Create) and draft.tokens == ():
            raise RefusalError("It does not say what is created.")
        if isinstance(draft, Establish):
            return (replace(draft, ability=Binder(self.card, self.tokens).ability(draft.ability)),)
        if isinstance(draft, fx.Targeted):
            return (self._targeted(draft),)
        if not isinstance(draft, get_args(terms.Effect)):
            raise RefusalError("This has nothing to go on from.")
        if isinstance(draft, fx.Search) and draft.to == UNSAID:
            draft = replace(draft, to="hand")
        if isinstance(draft, fx.Ravage) and draft.own == THEIR:
            if self.actor is None and self.player != "opponent":
                raise RefusalError(WHOSE_ZOO)
            draft = replace(draft, own=self.actor is not None)
        if isinstance(draft, fx.Ravage) and self.actor not in (None, "each") and not draft.own:
            raise RefusalError(WHOSE_ZOO)
        effect = self.plain(draft)
        self._note_results(effect)
        return (effect,)

    def _note_results(self, effect: Draft) -> None:
        if isinstance(effect, fx.Create):
            self.mentions.add(Mention("affected", Filter(controller="you"), "created"))
        elif isinstance(effect, fx.Draw):
            self.mentions.add(Mention(None, Filter(type="card"), gone=True))
        elif "affected" in effect.introduces():
            filter = replace(getattr(effect, "card", Filter(type="card")))
            role = "looked" if "looked" in effect.introduces() else ""
            side: Draft = "any" if isinstance(effect, fx.Ravage) else "you"
            is_gone = getattr(effect, "to", "") != "play"
            self.mentions.add(Mention("affected", replace(filter, controller=side), role, is_gone))

    def _compound(self, draft: Draft) -> Draft:
        if isinstance(draft, ChooseOne):
            branches = [self._branch() for _ in draft.options]
            options = [
                b.effects((option,)) for b, option in zip(branches, draft.options, strict=True)
            ]
            self.mentions = branches[-1].mentions
            return ChooseOne(
                options=tuple(o[0] if len(o) == 1 else terms.Together(effects=o) for o in options)
            )
        if isinstance(draft, If):
            condition = self.plain(draft.condition)
            otherwise = self._branch().effects(draft.otherwise)
            return If(condition=condition, effects=self.effects(draft.effects), otherwise=otherwise)
        if isinstance(draft, Have):
            quoted = changed(self, actor=None)
            player = "controller" if draft.of else draft.player
            return replace(
                draft, player=player, of=self.plain(draft.of), effects=quoted.effects(draft.effects)
            )
        binder = self._branch() if isinstance(draft, Later) else self
        return replace(draft, effects=binder.effects(draft.effects))

    def _branch(self) -> "Binder":
        return changed(self, mentions=self.mentions.copy())

    def _reported(self, draft: Reported) -> Have:
        player, of = self._relative(draft.player), None
        if isinstance(player, Have):
            named = player.of
            of = self.mentions.resolve(named, -1) if isinstance(named, Pronoun) else named
            known = self.mentions.latest(of) if isinstance(of, str) else None
            is_stolen = player.player == drafts.OWNER and known and known.role == "stolen"
            player, of = ("opponent", None) if is_stolen else ("controller", of)
        elif player in (THEIR, drafts.THEY):
            player = self.player
            target = self.mentions.latest("affected")
            if (
                player == "opponent"
                and target
                and target.filter.controller == "any"
                and not target.role
            ):
                player, of = "controller", "affected"
        if self.actor is not None:
            raise RefusalError("It is not clear who does this.")
        if player != "controller":
            self.player = player
        effects = changed(self, actor=player).effects(draft.effects)
        return Have(player=player, of=of, effects=effects)

    def _unless(self, draft: Unless) -> Effects:
        """Offer the price first. A target whose controller may pay is chosen before that."""
        (first, *rest), chosen = draft.effects, ()
        if isinstance(draft.payer, Have) and isinstance(getattr(first, "target", None), Selection):
            chosen = self._effect(fx.Choose(target=_with_side(first).target))
            first = replace(first, target="affected")
        offer: Draft = May(effects=draft.price)
        paid = self._branch()._effect(
            offer if draft.payer == "you" else Reported(draft.payer, (offer,))
        )
        if "affected" in terms.introduced_by(paid):
            if chosen:
                raise RefusalError("A target and a price cannot both be chosen in one sentence.")
            self.mentions.forget_affected()
        return (
            *chosen,
            *paid,
            If(condition=Done(negated=True), effects=self.effects((first, *rest))),
        )

    def _targeted(self, draft: Draft) -> Draft:
        draft = _with_side(self._among_seen(draft))
        parts = {name: part for name, part in asdict(draft).items() if name != "target"}
        is_selection = isinstance(draft.target, Selection)
        says_its = drafts.IT in terms_in(tuple(parts.values()))
        if isinstance(parts.get("by"), Pronoun):
            parts["by"] = self.mentions.resolve(parts["by"], 1)
        if parts.get("by"):
            self._mention(parts["by"], "dealer")
        elif is_selection and says_its and not isinstance(draft, fx.Damage | Grant):
            raise RefusalError("It is not clear which card “its” means here.")
        for name, part in parts.items():
            parts[name] = self._granted(part) if name == "ability" else self.plain(part)
        effect = replace(draft, **parts)
        target = draft.target
        if isinstance(target, Pronoun):
            target = self._pronoun_target(target, effect)
        effect = replace(effect, target=self.plain(target))
        # The engine's own words mean just what they say.
        is_literal = isinstance(effect, fx.Destroy) and draft.target == "affected"
        effect = effect if is_literal else self._with_defaults(effect)
        self._note_target(effect)
        return effect

    def _among_seen(self, draft: Draft) -> Draft:
        """After a look at some cards, take "reveal a Bird" to mean one of those."""
        target = draft.target
        is_taken = isinstance(draft, fx.Look | fx.Move | fx.Choose) or (
            isinstance(draft, fx.ReturnToHand) and draft.yours is True
        )
        is_taken |= (
            isinstance(draft, fx.Discard) and isinstance(target, Selection) and bool(target.choose)
        )
        if not (is_taken and isinstance(target, Selection) and self.mentions.has_looked()):
            return draft
        if (target.filter.among, target.filter.controller) != ("play", "any"):
            return draft
        if isinstance(draft, fx.Discard):
            raise RefusalError("Say where the discarded card comes from.")
        return replace(draft, target=drafts.refined(target, Filter(among="looked")))

    def _pronoun_target(self, pronoun: Pronoun, effect: Draft) -> Draft:
        mentions, by = self.mentions, getattr(effect, "by", None)
        if pronoun == drafts.ITSELF and isinstance(effect, fx.Damage):
            return by or "self"
        if pronoun == drafts.BURIED:
            is_own = getattr(self.when, "is_own", False)
            if self.when is None or (is_own and not isinstance(self.when, _BURIALS)):
                raise RefusalError("Only a triggered ability can work from the discard.")
            return "self"
        # "That card" is never the one that was just named.
        if by and not (pronoun.noun and by == "that"):
            mentions = mentions.only(lambda mention: mention.reference != by)
        counter = getattr(effect, "counter", None) or ""
        if effect.animals_only or any(counter_bonus(counter)):
            mentions = mentions.only(lambda m: m.filter.card_type in ("animalia", "card"))
        elif isinstance(effect, fx.RemoveCounters) and pronoun == drafts.IT:
            mentions = mentions.only(lambda mention: not mention.plural)
        if isinstance(effect, fx.Moving):
            mentions = mentions.without_given_up()
        return mentions.resolve(pronoun, effect.favour, in_play=not effect.any_zone)

    def _with_defaults(self, effect: Draft) -> Draft:
        """Settle what depends on the target: a missing duration, whose hand, and "destroy"."""
        target = effect.target
        known = self.mentions.latest(target) if isinstance(target, str) else None
        filter = target.filter if isinstance(target, Selection) else known and known.filter
        if target == "self" and self.card.type not in ("animalia", None):
            if isinstance(effect, fx.Destroy):
                return fx.Discard(target=target)
            if effect.animals_only:
                raise RefusalError(NOT_AN_ANIMALIA)
        until = getattr(effect, "until", None)
        if until == drafts.LIKEWISE:
            if len(self.durations) != 1:
                raise RefusalError(NO_DURATION)
            effect = replace(effect, until=min(self.durations))
        if until in (GIFT, UNSAID):
            is_new = known is not None and known.role == "created"
            is_unclear = until == UNSAID or isinstance(self.when, _BEFORE_FIGHTS)
            if self.durations or (is_unclear and not is_new):
                raise RefusalError(NO_DURATION)
            effect = replace(effect, until="always")
        if isinstance(effect, fx.ReturnToHand):
            is_own = filter and (filter.controller == "you" and filter.among != "corpses")
            is_own = is_own or (filter and filter.among == "looked" and self._looked_at_own())
            return replace(
                effect, yours=effect.yours == drafts.CERTAIN or bool(effect.yours and not is_own)
            )
        if isinstance(effect, fx.Destroy) and filter and not _could_be_animal(filter):
            return fx.Discard(target=target)
        is_chosen = isinstance(target, Selection)
        if (
            isinstance(effect, fx.Kill | fx.Destroy)
            and is_chosen
            and target.filter.controller != "opponent"
        ):
            raise RefusalError(OPPOSING_ONLY)
        return effect

    def _looked_at_own(self) -> bool:
        shown = [m for group in self.mentions.groups for m in group if m.role == "looked"]
        return bool(shown) and shown[-1].filter.controller == "you"

    def _note_target(self, effect: Draft) -> None:
        target = effect.target
        arrives = getattr(effect, "to", "") == "play"
        leaves = isinstance(effect, fx.Moving | fx.Removal | fx.Consume) and not arrives
        if isinstance(effect, fx.Copy):
            self.mentions.add(Mention("affected", Filter(controller="you"), "created"))
        elif isinstance(target, Selection):
            filter = target.filter
            is_elsewhere = filter.among not in ("play", "affected") and not arrives
            if (
                arrives
                or isinstance(effect, fx.GainControl)
                or (filter.among == "looked" and self._looked_at_own())
            ):
                filter = replace(filter, controller="you")
            role = "looked" if isinstance(effect, fx.Look) else ""
            role = "stolen" if isinstance(effect, fx.GainControl) else role
            is_tapped = isinstance(effect, fx.Exhaust) and filter.card_type == "resource"
            is_spent = is_tapped or isinstance(effect, fx.Discard | fx.Sacrifice | fx.Consume)
            if is_spent and target.is_choice:
                role = "given up" if filter.controller == "you" else ""
            is_several = target.count != 1 or (bool(target.all) and filter != THE_ENVIRONMENT)
            mention = Mention("affected", filter, role, leaves or is_elsewhere, plural=is_several)
            fighter = self.mentions.latest(effect.by) if isinstance(effect, fx.Fight) else None
            self.mentions.add(mention)
            if fighter:
                kept = None if fighter.reference == "affected" else fighter.reference
                self.mentions.groups[-1].insert(0, changed(fighter, reference=kept))
        else:
            self._mention(target)
            last = self.mentions.groups[-1][0]
            self.mentions.groups[-1] = [changed(last, gone=(last.gone or leaves) and not arrives)]


def _could_be_animal(cards: Filter) -> bool:
    is_typed = cards.card_type not in ("animalia", "card")
    options = [option for option in cards.any_of if option.type in (None, "animalia", "card")]
    return not is_typed and bool(options or not cards.any_of)


def _apart(draft: Draft) -> Effects:
    """Return an effect once for each of its two targets."""
    cards, others = asdict(draft.target).values()
    if isinstance(draft, fx.ReturnToHand | fx.Move) and _shares_pile(cards, others):
        pile = Filter(among=others.filter.among, controller=others.filter.controller)
        cards = drafts.refined(cards, pile)
    first, second = (_with_side(replace(draft, target=target)) for target in (cards, others))
    if isinstance(first.target, Selection) and isinstance(second.target, Selection):
        one, other = first.target.filter, second.target.filter
        # In "all Lions and all Zebras you control", the last words may be about both.
        is_unsided = one.controller == "any" != other.controller and one != THE_ENVIRONMENT
        if is_unsided or (one.among == "play" and other.among not in ("play", FIELD)):
            raise RefusalError("Say for each of these cards whose it is, and where.")
    return first, second


def _shares_pile(first: Draft, second: Draft) -> bool:
    """Return whether one pile is named for both, as in "a Tree and a Bush from your discard"."""
    if not (isinstance(first, Selection) and isinstance(second, Selection)):
        return False
    is_unplaced = (first.filter.among, first.filter.controller) == ("play", "any")
    return is_unplaced and second.filter.among == "discard"


def _is_all_theirs(draft: Draft) -> bool:
    """Return whether an effect takes all of some cards "they control", so that nobody chooses."""
    cards = getattr(draft, "target", None)
    return isinstance(cards, Selection) and not cards.is_choice and cards.filter.controller == THEIR


def _with_side(draft: Draft) -> Draft:
    """Say whose cards an effect takes, where only one side makes sense or the rules allow one."""
    target = draft.target
    if not isinstance(target, Selection):
        return draft
    filter = target.filter
    is_open = filter.controller in ("any", BARE)
    is_unplaced = filter.among == "play" and filter.controller in ("any", OWN)
    is_held = not (filter.states or filter.damaged)
    if is_unplaced and is_held and isinstance(draft, fx.Discard) and target.choose:
        filter = replace(filter, controller=OWN, among="hand")
    elif is_open and (draft.side == "you" or (getattr(draft, "yours", 0) is True and is_unplaced)):
        filter = replace(filter, controller=OWN)
    elif is_open and draft.side and target.choose and filter.card_type == "animalia":
        filter = replace(filter, controller=draft.side)
    elif is_open and isinstance(draft, fx.GainControl):
        filter = replace(filter, controller="opponent")
    return replace(draft, target=replace(target, **{"choose" if target.choose else "all": filter}))


def _answered(card: Filter) -> Filter:
    """Leave out of a response's filter what is true of every card that can be answered."""
    no_resource = (Filter(type="resource"),)
    return replace(
        card,
        controller="any" if card.controller == "opponent" else card.controller,
        none_of=() if card.none_of == no_resource else card.none_of,
    )
