"""Turns a draft into an ability: settles its pronouns, sides, durations and tokens."""

from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import get_args

from msgspec.structs import asdict, replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import ChooseOne, Establish, Grant, Have, If, Later, May
from engine.animalia.cards.conditions import Done
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter, Letter, Score, Selection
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
    triggers.Fights,
    triggers.Pause,
)


@dataclass
class Binder:
    """Binds one ability of a card. `topic` is what "it" means where nothing else is mentioned."""

    card: CardDefinition
    tokens: DescribedTokens
    topic: Draft = "self"
    has_host: bool = False
    mentions: Mentions = field(default_factory=Mentions)
    # Whom "they" means, and who is acting if not the card's controller.
    player: str = "opponent"
    actor: str | None = None
    before_fight: bool = False

    @property
    def _this(self) -> Filter:
        return Filter(type=self.card.type or "card", controller="you")

    @property
    def _is_worn(self) -> bool:
        """Whether what only an Animalia can do or have must be said of this card's host."""
        return self.has_host and self.card.type != "animalia"

    def ability(self, draft: Draft) -> Draft:
        if isinstance(getattr(draft, "affects", None), Pronoun):
            draft = replace(draft, affects=self.topic)
        if getattr(draft, "affects", None) == "self" and draft.animals_only and self._is_worn:
            draft = replace(draft, affects="host")
        subject = getattr(draft, "affects", self.topic if self.topic == "host" else "self")
        if isinstance(subject, str) and not isinstance(draft, terms.OnResolve | terms.Reaction):
            self._mention(subject)
        if isinstance(draft, terms.Triggered | terms.Reaction):
            draft = replace(draft, when=self._trigger(draft.when))
        elif isinstance(draft, terms.Response):
            draft = replace(draft, to=_answered(self.plain(draft.to)))
            self.mentions.add(Mention("that", replace(draft.to, controller="opponent"), gone=True))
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
                self.mentions.add(Mention("paid", parts[name], implied=True))
        return replace(draft, **parts)

    def _trigger(self, when: Draft) -> Draft:
        if getattr(when, "card", None) == drafts.IT:
            is_filter = isinstance(self.topic, Filter)
            when = replace(when, card=self.topic if is_filter else None, host=self.topic == "host")
        if getattr(when, "is_own", False) and when.animals_only and self._is_worn:
            when = replace(when, host=True)
        when = self.plain(when)
        self.mentions.in_combat = "attacker" in when.references
        self.before_fight = isinstance(when, _BEFORE_FIGHTS)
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
        if any(isinstance(trait, Pronoun) for trait in draft.traits):
            if self.mentions.resolve(drafts.SUBJECT) not in ("self", "host"):
                raise RefusalError("Only this card can be compared with. Say “this card”.")
            draft = replace(draft, traits=tuple(t for t in draft.traits if isinstance(t, str)))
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

    def _side(self, side: Draft) -> Draft:
        """Return a side as the player who is acting sees it."""
        if side == BARE:
            # By the rulebook, a Habitat is for its controller's side.
            side = "you" if self.card.type == "habitat" else "any"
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

    def _token(self, draft: TokenDescription) -> str:
        return self.tokens.slug(
            replace(draft, abilities=tuple(map(self._granted, draft.abilities)))
        )

    # Effects

    def effects(self, drafts: Effects) -> Effects:
        return tuple(effect for draft in drafts for effect in self._effect(draft))

    def _effect(self, draft: Draft) -> Effects:
        if isinstance(getattr(draft, "target", None), Both):
            return self.effects(
                tuple(replace(draft, target=t) for t in asdict(draft.target).values())
            )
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
        player, of = draft.player, None
        if isinstance(player, Have):
            named = player.of
            of = self.mentions.resolve(named, -1) if isinstance(named, Pronoun) else named
            known = self.mentions.latest(of) if isinstance(of, str) else None
            is_stolen = player.player == drafts.OWNER and known and known.role == "stolen"
            player, of = ("opponent", None) if is_stolen else ("controller", of)
        elif player in (THEIR, drafts.THEY):
            player = self.player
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
        effect = self._with_defaults(effect)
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
        mentions = self.mentions
        if getattr(effect, "by", None) or isinstance(effect, fx.Fight):
            mentions = mentions.copy()
            others = [[m for m in g if m.reference != effect.by] for g in mentions.groups]
            # "That card" is never the one that was just named.
            mentions.groups = mentions.groups if pronoun.noun and effect.by == "that" else others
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
        if until in (GIFT, UNSAID):
            is_new = known is not None and known.role == "created"
            if not is_new and (until == UNSAID or self.before_fight):
                raise RefusalError(NO_DURATION)
            effect = replace(effect, until="always")
        if isinstance(effect, fx.ReturnToHand):
            is_own = filter and (filter.controller == "you" and filter.among != "corpses")
            is_own = is_own or (filter and filter.among == "looked" and self._looked_at_own())
            return replace(
                effect, yours=effect.yours == drafts.CERTAIN or bool(effect.yours and not is_own)
            )
        if (
            isinstance(effect, fx.Destroy)
            and filter
            and filter.card_type not in ("animalia", "card")
        ):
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
            if isinstance(effect, fx.Discard | fx.Sacrifice | fx.Consume) and target.is_choice:
                role = "given up" if filter.controller == "you" else ""
            mention = Mention("affected", filter, role, gone=leaves or is_elsewhere)
            fighter = self.mentions.latest(effect.by) if isinstance(effect, fx.Fight) else None
            self.mentions.add(mention)
            if fighter:
                kept = None if fighter.reference == "affected" else fighter.reference
                self.mentions.groups[-1].insert(0, changed(fighter, reference=kept))
        else:
            self._mention(target)
            last = self.mentions.groups[-1][0]
            self.mentions.groups[-1] = [changed(last, gone=(last.gone or leaves) and not arrives)]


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
    if is_unplaced and isinstance(draft, fx.Discard) and target.choose:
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
