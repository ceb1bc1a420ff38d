from engine.animalia.rules.library import Library
from engine.animalia.rules.narration import readable_log
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import JournalEntry
from tests.engine.shipped import playtest_pool


def journal(*events):
    library = Library(playtest_pool())
    return [
        JournalEntry(kind, seat, Piece(0, library.card(slug), seat), sum(number), None)
        for kind, seat, slug, *number in events
    ]


def test_a_play_is_told_with_its_payment():
    payment = [("exhausts", 0, "kelp")] * 2 + [("consumes", 0, "herring")]
    entries = journal(*payment, ("plays", 0, "reef-shark"), ("invokes", 0, "reef-shark"))
    assert readable_log(entries) == ["A plays Reef Shark, exhausting 2 Kelp and consuming Herring."]


def test_a_payment_that_leads_to_no_play_is_not_lost():
    assert readable_log(journal(("consumes", 1, "rat"))) == ["B pays, consuming Rat."]


def test_a_hit_names_what_is_lost_and_what_scores():
    entries = journal(
        ("ravaged", 1, "seal"), ("scores_capture", 0, "seal", 3), ("ravaged", 1, "kelp")
    )
    assert readable_log(entries) == ["B's Zoo loses Seal and Kelp.", "A captures Seal, worth 3."]


def test_a_viewer_is_not_told_what_the_other_draws():
    entries = journal(("draws", 0, "seal"), ("draws", 0, "seal"))
    assert readable_log(entries, viewer=1) == ["A draws 2 cards."]
    assert readable_log(entries, viewer=0) == ["A draws 2 Seal."]
