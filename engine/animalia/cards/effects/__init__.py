"""The effects that an ability can have. `rules/effects/` has the behaviour of each, file for file.

In data, `do` names the effect. Its docstring is its help in the editor and the manual. The effects
that hold other effects or abilities are in `abilities.py`.
"""

from engine.animalia.cards.effects.base import DURATIONS, BaseEffect, Duration, Targeted, TokenNames
from engine.animalia.cards.effects.bodies import (
    AddCounters,
    Attach,
    Boost,
    Choose,
    Consume,
    CountDown,
    Damage,
    Destroy,
    Exhaust,
    Fight,
    GainControl,
    Heal,
    Kill,
    Prevent,
    Ready,
    Redirect,
    Removal,
    RemoveCounters,
    Renew,
    Sacrifice,
    SkipReady,
    Spare,
    Withdraw,
)
from engine.animalia.cards.effects.game import (
    Cancel,
    Copy,
    Create,
    EndAttack,
    FlipCoin,
    Name,
    Pay,
    PreventHit,
    Raid,
    Trophy,
    UnstatedEffect,
    Win,
)
from engine.animalia.cards.effects.moves import (
    Discard,
    Draw,
    Invoke,
    Look,
    Move,
    Moving,
    Peek,
    PutBack,
    Ravage,
    Recover,
    Reorder,
    ReturnToHand,
    RevealUntil,
    ReverseAliens,
    Search,
    SetAside,
    Shuffle,
    Swap,
)

__all__ = [
    "DURATIONS",
    "AddCounters",
    "Attach",
    "BaseEffect",
    "Boost",
    "Cancel",
    "Choose",
    "Consume",
    "Copy",
    "CountDown",
    "Create",
    "Damage",
    "Destroy",
    "Discard",
    "Draw",
    "Duration",
    "EndAttack",
    "Exhaust",
    "Fight",
    "FlipCoin",
    "GainControl",
    "Heal",
    "Invoke",
    "Kill",
    "Look",
    "Move",
    "Moving",
    "Name",
    "Pay",
    "Peek",
    "Prevent",
    "PreventHit",
    "PutBack",
    "Raid",
    "Ravage",
    "Ready",
    "Recover",
    "Redirect",
    "Removal",
    "RemoveCounters",
    "Renew",
    "Reorder",
    "ReturnToHand",
    "RevealUntil",
    "ReverseAliens",
    "Sacrifice",
    "Search",
    "SetAside",
    "Shuffle",
    "SimpleEffect",
    "SkipReady",
    "Spare",
    "Swap",
    "Targeted",
    "TokenNames",
    "Trophy",
    "UnstatedEffect",
    "Win",
    "Withdraw",
]

SimpleEffect = (
    Draw
    | Ravage
    | Reorder
    | Peek
    | Look
    | RevealUntil
    | Search
    | Shuffle
    | Recover
    | PutBack
    | Discard
    | ReturnToHand
    | Move
    | Swap
    | ReverseAliens
    | Choose
    | Ready
    | Exhaust
    | SkipReady
    | Renew
    | Kill
    | Destroy
    | Sacrifice
    | Consume
    | Spare
    | Damage
    | Heal
    | Prevent
    | Fight
    | AddCounters
    | RemoveCounters
    | CountDown
    | Boost
    | GainControl
    | Attach
    | Redirect
    | Invoke
    | Name
    | SetAside
    | Withdraw
    | PreventHit
    | Create
    | Copy
    | Raid
    | Trophy
    | Pay
    | FlipCoin
    | Cancel
    | EndAttack
    | Win
    | UnstatedEffect
)
