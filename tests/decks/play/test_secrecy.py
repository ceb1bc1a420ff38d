"""No response holds a hidden card's name, slug, id or picture, nor the seed that dealt it."""

import json
import os
import re
from random import Random

import pytest

from decks.play import playing, starting
from engine.animalia.bots import players
from engine.animalia.judge.cards import places
from engine.animalia.rules import narration
from engine.animalia.rules.invocation import PASS
from engine.animalia.table import session
from tests.decks.play.helpers import refusal, sit
from tests.engine.random_play import EAGER_VERBS, random_legal_deck

# `RANDOM_GAMES=20` is the long run, whose games are also longer.
GAMES = int(os.environ.get("RANDOM_GAMES", "3"))
ANSWERS = 40 if GAMES == 3 else 400
NUMBERS_OF_CARDS = {"id", "card", "about", "chosen", "proposed", "payment", "defenders"}
NUMBERS_OF_CARDS |= {"attacker", "prey", "attached_to", "behind", "environment"}
# A card is named Zoo, like the pile.
GAME_WORDS = "Zoo"


class Referee:
    """It knows from the engine's state, and not from any response, what seat 0 has been shown."""

    def __init__(self):
        self.seen = set()

    def check(self, seat, state):
        for entry in state.journal:
            if entry.seat == 0 or entry.kind not in ("draws", "rejects", "puts_back"):
                self.seen.update(each.id for each in (entry.piece, entry.other) if each)
        pieces = list(places(state))
        self.seen.update(
            place.piece.id
            for place in pieces
            if place.zone != "zoo" and (place.zone, place.seat) != ("hand", 1)
        )
        if state.pending and state.pending.kind == "target":
            own = [o.piece for o in state.pending.options if o.piece and o.piece.owner == 0]
            self.seen.update(piece.id for piece in own)
        hidden = [place.piece for place in pieces if place.piece.id not in self.seen]
        known = {place.piece.card for place in pieces if place.piece.id in self.seen}
        # Another card's name or printed text may spell a hidden one's name, as Bull Kelp does.
        printed = seat.row.cards
        told = [printed[slug] for slug in printed if slug not in {p.card.slug for p in hidden}]
        spelt = json.dumps(told + [printed[card.slug] for card in known], ensure_ascii=False)
        words = {word for piece in hidden for word in (piece.card.name, f"/{piece.card.slug}.")}
        secrets = [word for word in words if word not in spelt + GAME_WORDS]
        assert len(secrets) > 4 or state.turn > 10, "the search would prove nothing"
        for text in seat.heard:
            assert [word for word in secrets if word in text] == []
            assert str(seat.row.opening["seed"]) not in text
            if text.startswith("{"):
                assert {piece.id for piece in hidden}.isdisjoint(ids_in(json.loads(text)))
        seat.heard.clear()


def ids_in(value, key=""):
    if isinstance(value, dict):
        return {id for name, inner in value.items() for id in ids_in(inner, name)}
    if isinstance(value, list):
        return {id for inner in value for id in ids_in(inner, key)}
    if key == "id" and isinstance(value, str):
        return {int(id) for id in re.findall(r"^[a-z_]+:(\d+)", value) if "mode" not in value}
    return {value} if key in NUMBERS_OF_CARDS else set()


def as_list(deck):
    return {"list": "\n".join(f"{n} {slug}" for slug, n in (deck.main | deck.aliens).items())}


def play_watched(api, monkeypatch, seed, opponent, most_answers):
    random, referee = Random(seed), Referee()
    monkeypatch.setattr(starting.secrets, "randbits", Random(seed).getrandbits)
    decks = [["whales", "socialite"], [as_list(random_legal_deck(random)) for _ in range(2)]]
    seat = sit(api, decks=decks[seed % 2], opponent=opponent, seed=None)
    for _ in range(most_answers):
        state = state_of(seat)
        if random.random() < 0.15:
            frame = random.randint(0, seat.table["frame"])
            for route in ("hint/", "frames/", f"frames/{frame}/", f"frames/{frame}/scenario/"):
                assert seat.get(route).status_code == 200
        referee.check(seat, state)
        eager = [option for option in seat.options if option["verb"] in EAGER_VERBS]
        if seat.table["can_undo"] and random.random() < 0.04:
            seat.act("undo/")
            continue
        seat.answer(random.choice(eager if eager and random.random() < 0.8 else seat.options)["id"])
        if seat.table["outcome"]:
            break
    else:
        state = state_of(seat)
        seat.act("concede/")
    last = seat.table["frame"]
    for route in ("", f"frames/{last}/", f"frames/{last}/scenario/"):
        assert seat.get(route).status_code == 200
    for route in ("rematch/", f"frames/{last - 1}/take-over/"):
        assert seat.post(route).status_code == 201
    referee.check(seat, state)


def state_of(seat):
    row = seat.row
    game = playing.check_out(row)
    playing.check_in(row, game)
    return game.session.state


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_response_of_a_random_game_holds_a_hidden_card(api, monkeypatch, seed):
    opponent = "passive" if seed % 5 == 2 else "default"
    play_watched(api, monkeypatch, seed, opponent, most_answers=ANSWERS)


@pytest.mark.parametrize(
    "leak",
    [
        (narration, "_PRIVATE_EVENTS", set()),
        (playing, "visible_cards", lambda printed, shown: printed),
        (
            session,
            "position",
            lambda state, _, real=session.position: real(state, None) | {"seat": 0},
        ),
        (session, "hint_for", lambda state, *_: {"payment": [state.players[1].zoo[0].id]}),
    ],
    ids=["log", "cards", "view", "id"],
)
def test_the_referee_catches_a_leak(api, monkeypatch, leak):
    monkeypatch.setattr(*leak)
    with pytest.raises(AssertionError, match=r"== \[\]|isdisjoint"):
        play_watched(api, monkeypatch, 0, "default", most_answers=30)


def test_a_wrong_answer_is_refused_alike_wherever_its_card_is(api):
    seat = sit(api)
    foe = state_of(seat).players[1]
    refusals = {
        seat.post("answers/", step=0, option=f"choose:{id}").text.replace(f":{id}", "")
        for id in (foe.hand[0].id, foe.zoo[0].id, 9999)
    }
    assert len(refusals) == 1


def test_that_the_bot_could_have_responded_leaves_no_trace(api, monkeypatch):
    asked = []
    monkeypatch.setitem(players._SMALL_CHOICES, "respond", lambda *_: asked.append(1) or PASS)

    def heard(held):
        text = (
            f"A: {{hand: [Tundra], play: [Bush, Tree]}}\nB: {{hand: [{held}], play: [Fungi, Kelp]}}"
        )
        seat = sit(api, scenario=text)
        count = seat.click("Play Tundra", "Pay")["frame"] + 1
        for route in ("frames/", *(f"frames/{n}/" for n in range(count))):
            seat.get(route)
        return [text.replace(seat.table["id"], "") for text in seat.heard]

    assert heard("Peer Review") == heard("Seal")
    assert asked == [1]


@pytest.mark.parametrize("choice", [{"seat": 1}, {"opponent": "human"}])
def test_the_bots_hand_cannot_be_reached_by_taking_over(api, choice):
    assert refusal(sit(api).post("frames/0/take-over/", **choice)) == (400, "bad_option")
