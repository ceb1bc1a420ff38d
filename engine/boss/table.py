"""The Boss game at a table: what its players are shown and asked."""

from collections.abc import Sequence
from typing import Any

from engine.boss.bots.expert import ExpertBot
from engine.boss.bots.roster import BOTS
from engine.boss.rules import machine, narration
from engine.boss.rules.state import DECLARATIONS, Decision, JournalEntry, Option, State
from engine.boss.rules.view import SeatView, snapshot
from engine.core.protocol import Outcome
from engine.table.record import View
from engine.table.session import GameSession, Hint, TableDecision, TableOption


class BossSession(GameSession[State, Option]):
    def __init__(self, state: State, players: Sequence[str], seed: int = 0) -> None:
        super().__init__(state, players)
        self._bots = {
            seat: BOTS[name](SeatView(state, seat), seed)
            for seat, name in enumerate(players)
            if name in BOTS
        }
        machine.start(state)

    def question(self) -> TableDecision | None:
        state = self.state
        if (decision := state.pending) is None:
            return None
        return {
            "seat": decision.seat,
            "kind": decision.kind,
            "prompt": narration.question(state, decision),
            "options": [self._option_to_json(option) for option in decision.options],
            "about": decision.about.id if decision.about else None,
            "chosen": [piece.id for piece in state.attackers if decision.kind == "attack"],
            "revealed": [],
            "unavailable": _unplaceable(state, decision) if decision.kind == "prepare" else [],
            "effect": None,
            "picking": None,
            "payment": None,
            "split": None,
        }

    def hint(self) -> Hint:
        """Return the expert's answer. The `steps` of an attack or a Hunt go on to its target."""
        state = self.state.copy()
        bot = ExpertBot(SeatView(state, self._asked.seat))
        steps, reason = [bot.choose(self._asked)], bot.reason()
        machine.apply(state, steps[0])
        while state.pending and state.pending.kind in DECLARATIONS:
            steps.append(bot.choose(state.pending))
            machine.apply(state, steps[-1])
        shown = [self._option_to_json(step) for step in steps]
        return {"option": shown[0], "steps": shown, "payment": [], "reason": reason}

    @property
    def _asked(self) -> Decision:
        assert self.state.pending is not None
        return self.state.pending

    def _option_to_json(self, option: Option) -> TableOption:
        return {
            "id": option.id,
            "label": narration.label(self.state, option),
            "verb": option.verb,
            "card": option.piece.id if option.piece else None,
            "number": option.zone,
        }

    def _describe_outcome(self, outcome: Outcome) -> str:
        return narration.ending(outcome)

    def _play(self, option: Option) -> str:
        machine.apply(self.state, option)
        return option.id

    def _bots_choice(self) -> Option:
        return self._bots[self._asked.seat].choose(self._asked)

    def _may_show(self) -> bool:
        return self._asked.kind not in DECLARATIONS

    def position(self, viewer: int | None) -> View:
        return snapshot(self.state, viewer)

    def _narrate(self, entries: list[JournalEntry], viewer: int | None) -> list[str]:
        return narration.readable_log(entries, viewer)

    def _checksum(self) -> int:
        return self.state.checksum()


def cards_in(view: View) -> list[dict[str, Any]]:
    return [
        card
        for player in view["players"]
        for card in (player["boss"], *player["zones"], *(player["hand"] or ()), *player["discard"])
        if card is not None
    ]


def _unplaceable(state: State, decision: Decision) -> list[dict[str, Any]]:
    too_high = f"It would take your Endanger Level over {state.format.endanger_cap}."
    placeable = [option.piece for option in decision.options]
    return [
        {
            "card": piece.id,
            "reason": "It has been in play this turn." if piece in state.withdrawn else too_high,
            "missing": [],
        }
        for piece in state.player.hand
        if piece not in placeable
    ]
