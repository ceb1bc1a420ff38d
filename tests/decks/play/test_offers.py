"""How the table words a "you may"."""

import msgspec
import pytest

from engine.animalia.cards.format import Format
from engine.animalia.reader import Lexicon, read_text
from tests.decks.play.helpers import sit
from tests.decks.printing.made_up import made_up_card


@pytest.mark.parametrize(
    ("wording", "offered", "following"),
    [
        (
            "Look at the top four cards of your Zoo. You may reveal an Insect from among them and "
            "put it into your hand. Put the rest on the bottom.",
            "You may reveal",
            "Put the rest",
        ),
        ("Ravage 1. You may discard a card. If you do, draw a card.", "If so, draw", ""),
        ("You may discard a card. Draw a card.", "You may discard", "Draw a card."),
    ],
)
def test_what_follows_either_answer_is_set_apart(api, wording, offered, following):
    card = made_up_card("event").card
    abilities = read_text(wording, card, Lexicon((), Format())).abilities
    guide = {"type": "event", "cost": "", "abilities": abilities}
    zones = {"hand": ["Guide", "Kelp"], "zoo": ["4 Fly"]}
    scenario = {"cards": {"Guide": guide, "Fly": {"is": "Insect"}}, "A": zones}
    seat = sit(api, scenario=msgspec.json.encode(scenario).decode(), opponent="passive")
    asked = seat.click("Play Guide")["pending"]
    offer, _, rest = asked["effect"].partition(" Yes or No, this comes next: ")
    assert offered in offer
    assert rest.startswith(following) and bool(rest) == bool(following)
    assert not following or following not in offer
