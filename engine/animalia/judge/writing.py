"""Writes the position of a game as a scenario, which the judge reads back."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import Any

import msgspec
import yaml

from engine.animalia.cards.abilities import Activated, Triggered
from engine.animalia.cards.definition import definition_to_json
from engine.animalia.cards.pool import CardPool
from engine.animalia.judge.cards import BLANK, MADE_UP, TROPHY, is_plain_name, tokens_by_name
from engine.animalia.judge.game import OPEN_PHASES
from engine.animalia.rules import narration
from engine.animalia.rules.library import Card
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player, Timed
from engine.animalia.rules.state import State
from engine.core.protocol import SEATS
from engine.table.record import ONLOOKER

_ZoneEntry = str | dict[str, Any]

_MOST_IN_ONE_ENTRY = 999


def is_between_actions(state: State) -> bool:
    """Return whether no action is under way, so that a scenario can hold the position exactly."""
    return state.pending is not None and state.pending.kind in OPEN_PHASES


def write_scenario(
    state: State,
    viewer: int | None,
    *,
    name: str = "A saved position",
    about: str = "",
    catalog: CardPool | None = None,
) -> str:
    """Return a game's position as scenario YAML.

    What the seat `viewer` may not see becomes Blanks. With None nothing is hidden, and with
    ONLOOKER both hands are.

    `catalog` is the pool that the judge will read it with. Whatever the game's own cards and
    numbers differ in is written too. All that the scenario cannot hold is said under `about`.
    """
    catalog = catalog or state.library.pool
    writer = _Writer(state, viewer, catalog)
    sides = {SEATS[player.seat]: writer.side(player) for player in state.players}
    remarks = [*about.splitlines(), *writer.remarks()]
    scenario = {
        "name": name,
        "about": _Lines("".join(f"{line}\n" for line in remarks)),
        **_differences(state.library.pool, catalog),
        **_moment(state),
        **sides,
    }
    kept = {key: value for key, value in scenario.items() if value}
    text = yaml.dump(kept, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return f"{text}# Add what happens next under `steps`, and run: animalia judge FILE\n"


def _moment(state: State) -> dict[str, Any]:
    if state.phase == "setup":
        return {"active": SEATS[state.active], "phase": "mulligan"}
    if state.phase == "between_turns":
        return {"turn": state.turn + 1, "active": SEATS[1 - state.active], "phase": "start"}
    return {
        "turn": state.turn,
        "active": SEATS[state.active],
        "phase": state.phase,
        "resource_played": state.resource_plays >= state.library.format.resource_plays,
    }


def _differences(pool: CardPool, catalog: CardPool) -> dict[str, Any]:
    """Return the rules and cards in which a game that began from a scenario is not standard."""
    cards, changes = {}, {}
    # Made-up cards are numbered as they are read, and abilities name tokens by those numbers.
    for slug, card in sorted(pool.definitions.items(), key=lambda item: len(item[0])):
        if slug.startswith(MADE_UP) and slug.removeprefix(MADE_UP).isdigit():
            fields = definition_to_json(card).items()
            cards[card.name] = {key: value for key, value in fields if key not in ("slug", "name")}
        elif catalog.definitions.get(slug, card) != card:
            printed = definition_to_json(catalog.definitions[slug])
            changes[printed["name"]] = _changed(printed, definition_to_json(card))
    numbers = [msgspec.to_builtins(each.format) for each in (catalog, pool)]
    return {"rules": _changed(*numbers), "cards": cards, "changes": changes}


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


class _Writer:
    def __init__(self, state: State, viewer: int | None, catalog: CardPool) -> None:
        self.catalog = catalog
        self.state = state
        self.viewer = viewer
        self.labels = self._labels()

    def _labels(self) -> dict[Body, str]:
        """Return a label for each body that others point at: hosts, and the fronts of Swarms."""
        bodies = self.state.bodies.values()
        hosts = {body.host for body in bodies}
        seen: Counter[str] = Counter()
        labels = {}
        for body in bodies:
            if body.rear or body in hosts:
                seen[body.card.slug] += 1
                labels[body] = f"{body.card.slug}#{seen[body.card.slug]}"
        return labels

    def side(self, player: Player) -> dict[str, Any]:
        seat = player.seat
        resolving = [piece for piece in self.state.in_flight if piece.owner == seat]
        aliens = [piece for piece in resolving if piece.card.type in ("alien", "deckend")]
        aliens = [piece for piece in aliens + player.aliens if piece.card.type != "deckend"]
        returned = [piece for piece in resolving if piece.card.type not in ("alien", "deckend")]
        sees_hand = self.viewer in (None, seat)
        hand = self._names(player.hand) if sees_hand else [BLANK.name] * len(player.hand)
        animals = [member for front in player.units() for member in front.unit()]
        zones: dict[str, list[_ZoneEntry]] = {
            "play": [self._body(body) for body in (*player.resources, *animals, *player.fields)],
            "hand": hand + self._names(returned),
            "discard": self._names(player.discard),
            "corpses": [self._corpse(corpse, seat) for corpse in player.corpses],
            "archive": [self._collected(piece, seat) for piece in player.archive],
            "aliens": self._names(aliens),
            "used_aliens": self._names(player.used_aliens),
            "zoo": self._names(reversed(player.zoo)) if self.viewer is None else [],
        }
        written = {zone: _counted(entries) for zone, entries in zones.items() if entries}
        return written | {"zoo_size": len(player.zoo)}

    def _names(self, pieces: Iterable[Piece]) -> list[_ZoneEntry]:
        return [self._name(piece.card) for piece in pieces]

    @cached_property
    def _tokens(self) -> dict[str, list[str]]:
        return tokens_by_name(self.catalog)

    def _name(self, card: Card) -> str:
        if card.type == "trophy":
            return TROPHY
        # The catalog ignores punctuation, which keeps a name apart from the judge's own words.
        name = self.catalog.definitions.get(card.slug, card).name
        namesakes = self._tokens.get(name.casefold(), [])
        if card.slug in namesakes and len(namesakes) > 1:
            return f"{card.slug} token"
        if not is_plain_name(name):
            name = "-".join(name.split())
        if name.casefold() in (TROPHY, BLANK.name.casefold()) and card.slug != BLANK.slug:
            name += "."
        is_token = card.type != "deckend" and self.state.library.definition(card.slug).token
        return f"{name} token" if is_token else name

    def _corpse(self, corpse: Corpse, seat: int) -> _ZoneEntry:
        card = corpse.piece.card
        is_printed = corpse.value == card.corpse_value and not card.token
        return self._collected(corpse.piece, seat, "" if is_printed else f" worth {corpse.value}")

    def _collected(self, piece: Piece, seat: int, worth: str = "") -> _ZoneEntry:
        is_own = piece.owner == seat and not piece.card.token
        return _entry(self._name(piece.card) + worth, {"owner": is_own and SEATS[seat]})

    def _body(self, body: Body) -> _ZoneEntry:
        state, card, piece = self.state, body.piece.card, body.piece
        printed = state.library.card(card.slug)
        damage, defense = sum(b.damage for b in body.boosts), sum(b.defense for b in body.boosts)
        is_copy = (card.token, card.traits) != (printed.token, printed.traits)
        keys = {
            "as": self.labels.get(body),
            "owner": piece.owner != body.controller and SEATS[piece.owner],
            "copy": is_copy and not card.food_only,
            "food_only": card.food_only,
            "species": card.species != printed.species and card.species,
            "brought_by": body.sponsor and self._name(self._sponsor_card(body)),
            "behind": body.front and self.labels[body.front],
            "attached_to": body.host and self.labels.get(body.host),
            "exhausted": body.exhausted,
            "new": body.entered_turn == state.turn and state.phase != "between_turns",
            "attacked": piece in state.attacked,
            "defended": piece in state.defended,
            "used": any(self._spent(body)),
            "marked": body.wounds,
            "counters": {name: count for name, count in body.counters.items() if count},
            "boost": (damage or defense) and f"{damage:+}/{defense:+}",
        }
        return _entry(self._name(card), keys)

    def _sponsor_card(self, body: Body) -> Card:
        pool = self.state.library.pool
        slug = next(s for s, c in pool.definitions.items() if body.sponsor in (c.abilities or ()))
        return self.state.library.card(slug)

    def _spent(self, body: Body) -> list[bool]:
        """Return, for each of a body's once-a-turn abilities, whether it has been used."""
        return [
            (body.piece, body.controller, ability) in self.state.used
            for ability in body.card.abilities
            if isinstance(ability, Activated | Triggered) and ability.once_per_turn
        ]

    def remarks(self) -> list[str]:
        state, remarks = self.state, []
        if self.viewer == ONLOOKER:
            remarks.append("As an onlooker sees it: both hands and both Zoos are Blanks.")
        elif self.viewer is not None:
            own, other = SEATS[self.viewer], SEATS[1 - self.viewer]
            remarks.append(f"As {own} sees it: {other}'s hand and both Zoos are Blanks.")
        remarks += self._unfinished()
        for player in state.players:
            if player.passive:
                remarks.append(f"{SEATS[player.seat]} was passive, and here draws and acts.")
        if 0 < state.resource_plays < state.library.format.resource_plays:
            remarks.append("Some of this turn's Resource plays were spent, and here none is.")
        for body in state.bodies.values():
            if len(set(self._spent(body))) > 1:
                remarks.append(f"{body.card.name} had an ability left, and here all are spent.")
            if (
                body.shield
                or body.skips_ready
                or body.named
                or any(map(_is_unwritable, body.boosts))
            ):
                remarks.append(
                    f"{body.card.name} was under an effect that is shortened or left out."
                )
        if any(player.aside for player in state.players):
            remarks.append("Cards that were set aside are left out.")
        is_shielded = any(player.shield for player in state.players)
        if state.lingering or state.delayed or state.used_in_game or is_shielded:
            remarks.append("Effects that were waiting, and limits of once a game, are left out.")
        return remarks

    def _unfinished(self) -> list[str]:
        state, decision = self.state, self.state.pending
        if decision is None:
            ending = f" {narration.ending(state.outcome)}" if state.outcome else ""
            return [f"The game was over.{ending}"]
        if decision.kind == "mulligan":
            return ["The mulligans begin again, with the hands as they are and no card marked."]
        if is_between_actions(state):
            return []
        asked = f"{SEATS[decision.seat]} had a choice to make."
        if self.viewer in (None, decision.seat):  # A question can name a card in the hand.
            asked = f"{SEATS[decision.seat]} was asked: {narration.question(decision)}"
        remarks = [
            f"Saved in the middle of an action. {asked}",
            "The rest of that action is left out, and so are its choices and waiting triggers.",
            "What was paid stays paid, and an attacker has attacked.",
        ]
        if names := ", ".join(piece.card.name for piece in state.in_flight):
            remarks.append(f"Unresolved, and back in the hand or the Alien Deck: {names}.")
        if state.phase in ("start", "end"):
            remarks.append(f"The {state.phase} of the turn begins again, with all its triggers.")
        return remarks


def _entry(name: str, keys: dict[str, Any]) -> _ZoneEntry:
    given = {key: value for key, value in keys.items() if value}
    return _OneLine(card=name, **given) if given else name


def _counted(entries: list[_ZoneEntry]) -> list[_ZoneEntry]:
    """Join like entries in a row into one, such as `3 Kelp`."""
    counted: list[_ZoneEntry] = []
    for entry, run in groupby(entries):
        total = len(list(run))
        for start in range(0, total, _MOST_IN_ONE_ENTRY):
            count = min(total - start, _MOST_IN_ONE_ENTRY)
            keys = {"card": entry} if isinstance(entry, str) else dict(entry)
            name = keys.pop("card")
            counted.append(_entry(f"{count} {name}" if count > 1 else name, keys))
    return counted


class _OneLine(dict[str, Any]):
    pass


class _Lines(str):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        names_only = all(isinstance(item, str) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=names_only)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(
    _OneLine, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True)
)
_Dumper.add_representer(
    _Lines, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|")
)


def _is_unwritable(change: Timed) -> bool:
    """Return whether a change is more than the boost for this turn that a scenario can hold."""
    is_boost = change.ability is None and change.returns_to is None
    return not (is_boost and (change.until == "turn" or change.is_for_combat))
