"""Puts a game into words: its log, its questions and their answers."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.boss.cards import ZONES
from engine.boss.rules.state import Decision, JournalEntry, Option, Piece, State
from engine.core.protocol import SEATS, Outcome
from engine.core.wording import listing

EVENTS = {
    "turn": "Turn {number}: {seat}.",
    "draws": "{seat} draws {card}.",
    "reshuffles": "{seat} shuffles the discard into a new deck.",
    "places": "{seat} places {card} {zone}.",
    "forages": "{card} uses Forage.",
    "moves": "{seat} moves {card} to the {zone_name} zone.",
    "swaps": "{seat} swaps {card} and {others}.",
    "hunts": "{seat} rests {others} to Hunt, and defeats {card}.",
    "blocks": "{seat} moves {card} to the centre with Block.",
    "attacks": "{seat} attacks {card} with {others}: {number} against {power}.",
    "fails": "The attack is too weak.",
    "defeats": "{card} is defeated.",
    "discards": "{seat} discards {card}.",
    "escapes": "{seat} takes {card} back into hand with {escape}.",
    "hits": "{enemy}'s Boss is hit, and has {number} HP left.",
    "stealth": "{seat} rests {card} for Stealth: {others} has {number} HP left.",
    "charge": "{card} uses Charge: {others} has {number} HP left.",
    "concedes": "{seat} concedes.",
}
QUESTIONS = {
    "prepare": "Place, replace or move animals, or move on.",
    "prey": "Which animal does {card} Hunt?",
    "escape": "{card} is leaving play. Take it back into your hand?",
    "block": "Your centre is empty. Move an animal there with Block?",
    "battle": "Attack, use Stealth, or end the turn.",
    "attack": "Choose the target of {team} ({power} power).",
}
_LABELS = {
    "place": "Place {card} {zone}",
    "replace": "Replace {other} with {card} {zone}",
    "move": "Move {card} to the {zone_name} zone",
    "swap": "Swap {card} with {other} {zone}",
    "hunt": "Hunt with {card}{at}",
    "battle": "Go to Battle",
    "escape": "Take {card} into hand",
    "discard": "Discard {card}",
    "block": "Block with {card}{at}",
    "pass": "Do not Block",
    "attack": "Attack with {card}{at}",
    "join": "Team Up with {card}{at}",
    "target": "Target {card}{at}",
    "stealth": "Use Stealth with {card}{at}",
    "cancel": "Cancel",
    "end_turn": "End the turn",
}
_OCCUPIED = {"place": "replace", "move": "swap"}
_WHERE = ("on the left", "in the centre", "on the right")
_ENDINGS = {
    "boss": "{winner} wins by defeating the Boss.",
    "concession": "{winner} wins by concession.",
    "stalemate": "Drawn: neither Boss can be damaged any more.",
    "capped": "The game was stopped at a limit, with no winner.",
}


def narrate(entry: JournalEntry, viewer: int | None) -> str:
    """Return the sentence for a journal entry. Without a `viewer`, no card is hidden."""
    card = entry.piece.card if entry.piece else None
    is_hidden = entry.kind == "draws" and viewer not in (entry.seat, None)
    zone = entry.number if entry.kind in ("places", "moves") else 0
    return EVENTS[entry.kind].format(
        seat=SEATS[entry.seat],
        enemy=SEATS[1 - entry.seat],
        card="a card" if is_hidden or card is None else card.name,
        power=card and card.power,
        escape=card and card.escape,
        number=entry.number,
        others=_names(entry.others),
        zone=_WHERE[zone],
        zone_name=ZONES[zone],
    )


def readable_log(entries: Iterable[JournalEntry], viewer: int | None = None) -> list[str]:
    """Narrate several entries, with a run of draws in one sentence."""
    lines = []
    for (kind, seat), group in groupby(entries, lambda entry: (entry.kind, entry.seat)):
        run = list(group)
        if kind != "draws" or len(run) == 1:
            lines += [narrate(entry, viewer) for entry in run]
        elif viewer in (seat, None):
            lines.append(f"{SEATS[seat]} draws {_names([e.piece for e in run if e.piece])}.")
        else:
            lines.append(f"{SEATS[seat]} draws {len(run)} cards.")
    return lines


def question(state: State, decision: Decision) -> str:
    return QUESTIONS[decision.kind].format(
        card=decision.about and decision.about.card.name,
        team=_names(state.attackers),
        power=sum(piece.card.power for piece in state.attackers),
    )


def label(state: State, option: Option) -> str:
    if (piece := option.piece) is None:
        return _LABELS[option.verb]
    zones = state.players[piece.owner].zones
    other = None if option.zone is None else zones[option.zone]
    return _LABELS[_OCCUPIED[option.verb] if other else option.verb].format(
        card=piece.card.name,
        other=other and other.card.name,
        zone=_WHERE[option.zone or 0],
        zone_name=ZONES[option.zone or 0],
        at=f" {_WHERE[zones.index(piece)]}" if piece in zones else "",
    )


def ending(outcome: Outcome) -> str:
    winner = None if outcome.winner is None else SEATS[outcome.winner]
    return _ENDINGS[outcome.reason].format(winner=winner)


def _names(pieces: Sequence[Piece]) -> str:
    return listing([piece.card.name for piece in pieces]) if pieces else ""
