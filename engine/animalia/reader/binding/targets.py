"""Settles what an effect acts on, and notes the cards that it leaves for later words to mean."""

from dataclasses import replace as changed

from msgspec.structs import astuple, replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.filters import THE_ENVIRONMENT, Filter, Selection
from engine.animalia.cards.keywords import counter_bonus
from engine.animalia.cards.statics import DamageChange, Limit, Static
from engine.animalia.reader import drafts, reasons
from engine.animalia.reader.binding.context import OTHER_SIDE, Context
from engine.animalia.reader.binding.mentions import Mention
from engine.animalia.reader.drafts import BARE, FIELD, GIFT, OWN, UNSAID, Draft, Effects, Pronoun
from engine.animalia.reader.reasons import NO_DURATION, NOT_AN_ANIMALIA, OPPOSING_ONLY, RefusalError

_DEFENDING = (triggers.Blocked, triggers.Defends, triggers.Hunted)
# A change that is made at one of these moments may well be meant for the fight alone.
BEFORE_FIGHTS = (
    *(triggers.Attacks, triggers.Hunts, triggers.Unblocked, triggers.Fights, triggers.Pause),
    *_DEFENDING,
)
_OF_ONE_ATTACK = {
    *("be_blocked", "be_intercepted", "be_blocked_by_one", "be_blocked_by_several"),
    *("strike_first", "kill_by_any_damage", "overflow"),
}
_RIDDANCES = (fx.Discard, fx.Destroy)
_PRICES = (fx.Exhaust, fx.Sacrifice, fx.Discard, fx.RemoveCounters)
_BURIALS = (
    *(triggers.Dies, triggers.Consumed, triggers.Sacrificed),
    *(triggers.Discarded, triggers.Ravaged),
)


# Whose cards, and from where


def with_side(draft: Draft) -> Draft:
    """Say whose cards an effect takes, where only one side makes sense or the rules allow one."""
    target = draft.target
    if not isinstance(target, Selection):
        return draft
    filter = target.filter
    is_open = filter.controller in ("any", BARE)
    is_unplaced = filter.among == "play" and filter.controller in ("any", OWN)
    could_be_held = is_unplaced and target.choose and not (filter.states or filter.damaged)
    is_put_back = getattr(draft, "to", "") in ("top", "bottom", "shuffled")
    if could_be_held and (isinstance(draft, fx.Discard) or (is_put_back and filter.type == "card")):
        filter = replace(filter, controller=OWN, among="hand")
    elif is_open and (draft.side == "you" or (getattr(draft, "yours", 0) is True and is_unplaced)):
        filter = replace(filter, controller=OWN)
    elif is_open and draft.side and target.choose and filter.card_type == "animalia":
        filter = replace(filter, controller=draft.side)
    elif is_open and isinstance(draft, fx.GainControl):
        filter = replace(filter, controller="opponent")
    return replace(draft, target=replace(target, **{"choose" if target.choose else "all": filter}))


def among_seen(context: Context, draft: Draft) -> Draft:
    """After a look at some cards, take "reveal a Bird" to mean one of those."""
    target = draft.target
    is_taken = isinstance(draft, fx.Look | fx.Move | fx.Choose | fx.Discard)
    is_taken |= getattr(draft, "yours", None) is True
    if not (is_taken and isinstance(target, Selection) and context.mentions.has_looked()):
        return draft
    cards = target.filter
    if cards.among != "play" or cards.controller not in ("any", OWN) or cards == THE_ENVIRONMENT:
        return draft
    if isinstance(draft, fx.Discard) or cards.controller == OWN:
        raise RefusalError("Say where these cards come from.")
    return replace(draft, target=drafts.refined(target, Filter(among="looked")))


def apart(draft: Draft) -> Effects:
    """Return an effect once for each of its two targets."""
    targets = astuple(draft.target)
    if not all(isinstance(target, Selection) for target in targets):
        return tuple(replace(draft, target=target) for target in targets)
    one, other = (target.filter for target in targets)
    is_unplaced = (one.among, one.controller) == ("play", "any")
    is_from_pile = other.among in ("discard", drafts.THEM)
    if isinstance(draft, fx.ReturnToHand | fx.Move) and is_unplaced and is_from_pile:
        # "A Tree and a Bush from your discard" names one pile for both.
        pile = Filter(among=other.among, controller=other.controller)
        targets = drafts.refined(targets[0], pile), targets[1]
    effects = tuple(with_side(replace(draft, target=target)) for target in targets)
    one, other = (effect.target.filter for effect in effects)
    # In "all Lions and all Zebras you control", the last words may be about both.
    if isinstance(draft, fx.Ready) and (one.controller, other.controller) == ("any", "you"):
        return replace(
            effects[0], target=drafts.refined(effects[0].target, Filter(controller="you"))
        ), effects[1]
    is_unsided = one.controller == "any" != other.controller and one != THE_ENVIRONMENT
    if is_unsided or (one.among == "play" and other.among not in ("play", FIELD)):
        raise RefusalError("Say for each of these cards whose it is, and where.")
    return effects


# Pronouns


def meant_by(context: Context, pronoun: Pronoun, effect: Draft) -> Draft:
    """Return the card that a pronoun means as the target of an effect."""
    mentions, by, when = context.mentions, getattr(effect, "by", None), context.when
    if pronoun == drafts.ITSELF and isinstance(effect, fx.Damage):
        return by or "self"
    if pronoun == drafts.BURIED:
        if when is None or (getattr(when, "is_own", False) and not isinstance(when, _BURIALS)):
            raise RefusalError(reasons.ONLY_TRIGGERS_WHEN_BURIED)
        return "self"
    # "That card" is never the one that was just named.
    if by and not (pronoun.noun and by == "that"):
        mentions = mentions.only(lambda mention: mention.reference != by)
    is_bonus = any(counter_bonus(getattr(effect, "counter", None) or ""))
    if not pronoun.noun and (effect.animals_only or is_bonus):
        mentions = mentions.only(lambda mention: mention.filter.card_type in ("animalia", "card"))
    elif isinstance(effect, fx.RemoveCounters) and pronoun == drafts.IT:
        mentions = mentions.only(lambda mention: not mention.plural)
    if isinstance(effect, fx.Redirect):
        mentions = mentions.only(lambda mention: mention.role not in ("prey", "attacker"))
    if pronoun == drafts.IT and context.has_tested_environment and isinstance(effect, _RIDDANCES):
        return Selection(all=THE_ENVIRONMENT)
    if isinstance(effect, fx.Moving | fx.Ready):
        mentions = mentions.rather_not(lambda mention: mention.role == "given up")
    if isinstance(effect, fx.ReturnToHand | fx.Move) and pronoun == drafts.IT:
        is_back = getattr(effect, "to", "") not in ("corpses", "archive")
        mentions = mentions.rather_not(lambda mention: is_back and _cannot_come_back(mention))
    # A return to hand may be an escape or an attack.
    favour = 0 if isinstance(effect, fx.ReturnToHand) and not effect.yours else effect.favour
    favour = 1 if _keeps_yours_home(context, effect) else favour
    target = mentions.resolve(pronoun, favour, in_play=not effect.any_zone)
    known = mentions.latest(target) if isinstance(target, str) else None
    is_for_animals = effect.animals_only and not isinstance(effect, fx.Destroy)
    if is_for_animals and target == "affected" and known and not _could_be_animal(known.filter):
        raise RefusalError("This effect works on Animalia only.")
    is_theirs = known and known.filter.controller == "opponent" and not context.actor
    if effect.side == "you" and pronoun == drafts.IT and is_theirs:
        raise RefusalError("Only a card of your own can be given up.")
    # In "choose a Bird. At the end of each turn, it takes 1 damage", the Bird is meant.
    is_harm = favour < 0 or isinstance(effect, fx.Sacrifice)
    is_odd = (
        context.has_earlier_target and is_harm and target == "self" and len(mentions.groups) < 3
    )
    if pronoun == drafts.IT and (is_odd or _has_unnamed_rival(when, target, effect)):
        raise RefusalError("It is not clear which card “it” means here.")
    return target


def _keeps_yours_home(context: Context, effect: Draft) -> bool:
    """Return whether an effect forbids attacks for your own turn, which no foe would make."""
    is_your_turn = context.when is None or context.when in (triggers.Invoked(), triggers.Enters())
    bans = getattr(getattr(effect, "ability", None), "cannot", ())
    is_for_attacks = bool(bans) and set(bans) <= {"attack", "hunt"} and effect.until == "turn"
    return is_for_attacks and is_your_turn and fx.Fight in context.effects_done


def _cannot_come_back(mention: Mention) -> bool:
    is_spent = mention.role == "spent" and mention.gone
    return is_spent or mention.role == "created" or mention.verb == "ravage"


def _has_unnamed_rival(when: Draft, target: Draft, effect: Draft) -> bool:
    """Return whether "it" is as likely to be the Equipment, or a foe that the text leaves out."""
    if isinstance(effect, fx.Ready) and isinstance(when, triggers.Enters | triggers.Invoked):
        # A card that has just arrived is ready already.
        is_ready = when.card and when.card.card_type == "animalia" and not when.card.states
        return target == "that" and bool(is_ready)
    if target == "host" and isinstance(effect, fx.Discard | fx.Sacrifice):
        return not getattr(when, "host", False)
    return target == "self" and isinstance(when, _DEFENDING) and isinstance(effect, fx.Damage)


# What depends on the target


def with_defaults(context: Context, effect: Draft) -> Draft:
    """Settle a missing duration, whose hand is meant, and what "destroy" does."""
    target = effect.target
    known = context.mentions.latest(target) if isinstance(target, str) else None
    cards = target.filter if isinstance(target, Selection) else known.filter if known else None
    is_no_animal = target == "self" and context.card.type not in ("animalia", None)
    if target == "that" and getattr(context.when, "animals_only", False):
        cards = cards and replace(cards, type="animalia")
    if isinstance(effect, fx.Destroy) and (is_no_animal or (cards and not _could_be_animal(cards))):
        return fx.Discard(target=target)
    if is_no_animal and effect.animals_only:
        raise RefusalError(NOT_AN_ANIMALIA)
    if target == "affected" == getattr(effect, "by", None):
        raise RefusalError("It is not clear which card does this to which.")
    if hasattr(effect, "until"):
        if effect.until == drafts.THEIR_TURN:
            return replace(effect, until=_their_turn(cards))
        if effect.until == UNSAID and _is_for_this_attack(context, effect):
            return replace(effect, until="attack")
        is_new = known is not None and known.role == "created"
        return replace(effect, until=_duration(context, effect.until, is_new))
    if isinstance(effect, fx.ReturnToHand):
        cards = context.this if target == "self" else cards
        return replace(effect, yours=_changes_hands(context, effect.yours, cards))
    is_removal = isinstance(effect, fx.Kill | fx.Destroy) and isinstance(target, Selection)
    if is_removal and target.filter.controller != "opponent":
        raise RefusalError(OPPOSING_ONLY)
    return effect


def _could_be_animal(cards: Filter) -> bool:
    options = [option for option in cards.any_of if option.type in (None, "animalia", "card")]
    return cards.card_type in ("animalia", "card") and bool(options or not cards.any_of)


def _their_turn(cards: Filter | None) -> str:
    if cards is None or cards.controller == "any":
        raise RefusalError("It is not clear whose turn is meant.")
    return "during_your_next_turn" if cards.controller == "you" else "during_opposing_turn"


def _is_for_this_attack(context: Context, effect: Draft) -> bool:
    """Return whether an effect only says how the attack that fired it goes: "it strikes first"."""
    law = getattr(effect, "ability", None)
    if not isinstance(context.when, BEFORE_FIGHTS) or not context.mentions.in_combat:
        return False
    if isinstance(law, Static):
        is_plain = law == Static(affects="self", cannot=law.cannot, can=law.can)
        return is_plain and _OF_ONE_ATTACK.issuperset((*law.cannot, *law.can))
    return isinstance(law, DamageChange) or (
        isinstance(law, Limit) and law.cannot in _OF_ONE_ATTACK
    )


def _duration(context: Context, until: str, is_new: bool) -> str:
    if until == drafts.LIKEWISE and len(context.durations) == 1:
        return min(context.durations)
    if until not in (GIFT, UNSAID, drafts.LIKEWISE):
        return until
    is_unclear = until != GIFT or isinstance(context.when, BEFORE_FIGHTS)
    if context.durations or (is_unclear and not is_new):
        raise RefusalError(NO_DURATION)
    return "always"


def _changes_hands(context: Context, yours: Draft, cards: Filter | None) -> bool:
    """Return whether "to your hand" may take a card that you do not own."""
    if yours is not True:
        return bool(yours)
    if context.actor:
        raise RefusalError("It is not clear whose hand is meant.")
    if cards and cards.among == "looked" and context.mentions.has_looked_at_own():
        return False
    return not cards or cards.controller != "you" or cards.among == "corpses"


# What later words can mean


def note_results(context: Context, effect: Draft) -> None:
    """Note the cards that an effect has acted on, found or made."""
    context.effects_done.add(type(effect))
    context.has_tested_environment = False
    mentions, verb = context.mentions, effect.__struct_config__.tag
    is_several = getattr(effect, "count", 1) != 1 or len(getattr(effect, "tokens", ())) > 1
    if isinstance(effect, fx.Create | fx.Copy):
        yours = Filter(controller="you")
        mentions.add(Mention("affected", yours, "created", plural=is_several, verb=verb))
    elif isinstance(effect, fx.Targeted):
        _note_target(context, effect, verb)
    elif isinstance(effect, fx.Draw):
        mentions.add(Mention(None, Filter(type="card"), gone=True))
    elif "affected" in effect.introduces():
        side: Draft = "any" if isinstance(effect, fx.Ravage) else "you"
        cards = replace(getattr(effect, "card", Filter(type="card")), controller=side)
        role = "looked" if "looked" in effect.introduces() else ""
        is_gone = getattr(effect, "to", "") != "play"
        mentions.add(Mention("affected", cards, role, is_gone, plural=is_several, verb=verb))


def _note_target(context: Context, effect: Draft, verb: str) -> None:
    mentions, target = context.mentions, effect.target
    if isinstance(effect, fx.ReturnToHand) and target in ("attacker", "that", "other"):
        # After "to its owner's hand", that is who "that player" is.
        context.player_of = None if effect.yours else ("owner", target)
    arrives = getattr(effect, "to", "") == "play" or isinstance(effect, fx.Invoke)
    leaves = isinstance(effect, fx.Moving | fx.Removal | fx.Consume)
    if not isinstance(target, Selection):
        context.mention(target, "spent" if target == "self" and isinstance(effect, _PRICES) else "")
        last = mentions.groups[-1][0]
        mentions.groups[-1] = [changed(last, gone=(last.gone or leaves) and not arrives, verb=verb)]
        return
    cards = target.filter
    is_gone = (leaves or cards.among not in ("play", "affected")) and not arrives
    is_several = target.count != 1 or (bool(target.all) and cards != THE_ENVIRONMENT)
    side: Draft = cards.controller
    is_seen = cards.among == "looked" and mentions.has_looked_at_own()
    if arrives or is_seen or isinstance(effect, fx.GainControl):
        side = "you"
    if context.actor and side != "any":
        side = OTHER_SIDE[side] if context.actor == "opponent" else "any"
    fighter = mentions.latest(effect.by) if isinstance(effect, fx.Fight) else None
    cards, role = replace(cards, controller=side), _role(effect)
    mentions.add(Mention("affected", cards, role, is_gone, plural=is_several, verb=verb))
    if fighter:
        kept = None if fighter.reference == "affected" else fighter.reference
        mentions.groups[-1].insert(0, changed(fighter, reference=kept))


def _role(effect: Draft) -> str:
    cards = effect.target.filter
    is_tapped = isinstance(effect, fx.Exhaust) and cards.card_type == "resource"
    is_spent = is_tapped or isinstance(effect, fx.Discard | fx.Sacrifice | fx.Consume)
    if is_spent and effect.target.is_choice and cards.controller == "you":
        return "given up"
    return "looked" if isinstance(effect, fx.Look) else ""
