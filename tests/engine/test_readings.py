"""A reading holds only for the wording and the abilities that it was made for."""

import pytest

from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.format import Format
from engine.animalia.cards.reading import APPROXIMATED, NOT_READ, UNCHECKED, plays, unread_text
from engine.animalia.cards.wording import ignored_text, played_text

WORDING = "When this card is invoked, draw a card."


def drawing(count):
    effects = [{"do": "draw", "count": count}]
    return [{"kind": "triggered", "when": {"event": "invoked"}, "effects": effects}]


def card(by="reader", unread=(), **values):
    reading = {"by": by, "wording": WORDING, "abilities": drawing(1), "unread": list(unread)}
    usual = {"slug": "owl", "name": "Owl", "type": "animalia", "free_text": WORDING}
    raw = usual | {"abilities": drawing(1), "reading": reading} | values
    return parse_definition(raw, Format())


@pytest.mark.parametrize("by", ["reader", "hand"])
def test_a_wording_with_its_reading_plays_whole(by):
    assert (plays(card(by)), unread_text(card(by)), ignored_text([card(by)])) == ("all", (), [])


@pytest.mark.parametrize(
    ("change", "share", "reason"),
    [
        ({"free_text": "Draw two cards."}, "part", UNCHECKED),
        ({"abilities": drawing(2)}, "part", UNCHECKED),
        ({"abilities": []}, "none", NOT_READ),
        ({"reading": None}, "part", UNCHECKED),
    ],
)
def test_a_change_to_either_side_leaves_the_wording_unplayed(change, share, reason):
    changed = card(**change)
    assert (plays(changed), changed.reading) == (share, None)
    assert [(u.text, u.reason) for u in unread_text(changed)] == [(changed.free_text, reason)]


def test_only_the_unread_sentences_are_ignored():
    partly = card(unread=[{"text": "Sing.", "reason": "Unknown verb."}])
    assert (plays(partly), ignored_text([partly])) == ("part", [{"card": "owl", "text": "Sing."}])


def test_an_approximation_is_named_as_one():
    close = card("approximation")
    assert (plays(close), unread_text(close)[0].reason) == ("part", APPROXIMATED)
    assert ignored_text([close]) == [
        {"card": "owl", "text": WORDING, "approximation": played_text(close, {})}
    ]
    assert "draw" in played_text(close, {})
