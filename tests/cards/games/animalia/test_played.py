import pytest

from cards.games.animalia.played import passages
from engine.animalia.cards.reading import Unread


def marked(wording, *texts):
    found = passages(wording, [Unread(text, "Why.") for text in texts])
    return "".join(f"<{text}>" if unread else text for text, unread in found)


@pytest.mark.parametrize(
    ("wording", "unread", "expected"),
    [
        ("Draw. Sing.", [], "Draw. Sing."),
        ("Draw. Sing. Rest.", ["Sing."], "Draw. <Sing.> Rest."),
        ("Sing. Draw. Hum.", ["Hum.", "Sing."], "<Sing.> Draw. <Hum.>"),
        ("Sing. Sing.", ["Sing.", "Sing."], "<Sing.> <Sing.>"),
        ("Draw.\nDraw. Then sing.", ["Draw.", "Then sing."], "Draw.\n<Draw.> <Then sing.>"),
        ("If so, Ravage 1. Ravage 1.", ["Ravage 1."], "If so, Ravage 1. <Ravage 1.>"),
        ("Draw (1+1).", ["(1+1)"], "Draw <(1+1)>."),
    ],
)
def test_unread_text_is_marked_where_it_stands(wording, unread, expected):
    assert marked(wording, *unread) == expected


def test_unread_text_that_the_wording_lacks_is_still_reported():
    lost = passages("Draw.", [Unread("Sing.", "Why.", "Hum.")])[-1]
    assert (lost.text, lost.unread) == ("", Unread("Sing.", "Why."))
