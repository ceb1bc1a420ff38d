"""The editor's text box, and what a card's page then says of it."""

import json
from html import unescape

import pytest
from django.utils.html import strip_tags

from cards.faces.face import face_of
from cards.faces.raster import render_pdf
from cards.pools import draft_state
from cards.pools.lookup import open_release
from tests.cards.draft.forms import form_in, submit
from tests.decks.printing.reading import pages_of

NEW, IBIS = "/design/new/", "/design/cards/ibis/"
DRAWS = "When this card is invoked, draw a card."
SINGS = "Whenever this attacks, sing a song."
MAKES = "When this dies, create a 0/1 Chick token with Baby Yield and Corpse Value 0."
RAVAGE = {"kind": "triggered", "when": {"event": "attacks"}, "effects": [{"do": "ravage"}]}
BY_HAND = {"name": "Ibis", "free_text": SINGS, "abilities": json.dumps([RAVAGE])}


def previewed(client, path=NEW, **typed):
    response = client.post(f"{path}preview/", form_in(client.get(path)) | typed)
    return response.context["played"]


def ibis():
    return open_release(name="draft").card("ibis")


def origin():
    reading = ibis().definition.reading
    return reading and reading.by


def page_of(client, slug="ibis"):
    return client.get(f"/cards/{slug}/?release=draft").text


def plays_section(client):
    section = page_of(client).partition('<section id="plays"')[2].partition("</section>")[0]
    return " ".join(strip_tags(section.partition(">")[2]).split())


def printed(slug):
    draft = open_release(name="draft")
    (page,) = pages_of(render_pdf(face_of(draft, draft.card(slug))))
    return page.text


@pytest.mark.parametrize("others", [{"name": "Ibis"}, {}, {"name": "Ibis", "damage": "lots"}])
def test_a_wording_is_read_even_while_the_form_is_unfinished(designer_client, others):
    report = previewed(designer_client, free_text=f"{DRAWS}\r\n{SINGS}", **others)["report"]
    assert ["draw a card" in line for line in report.lines] == [True]
    assert [problem.unread.text for problem in report.problems] == [SINGS]
    assert not draft_state.changes("animalia")


def test_the_preview_names_the_tokens_that_saving_would_make(designer_client):
    ((name, values, is_new),) = previewed(designer_client, name="Ibis", free_text=MAKES)["tokens"]
    assert (name, values, is_new) == ("0/1 Chick", "Yield [Baby], Corpse Value 0. Baby.", True)
    submit(designer_client, NEW, name="Ibis", free_text=MAKES)
    assert [token[2] for token in previewed(designer_client, IBIS)["tokens"]] == [False]


def test_a_token_value_that_the_wording_leaves_out_is_marked_as_a_proposal(designer_client):
    played = previewed(designer_client, free_text="When this dies, create a 0/1 Chick token.")
    assert played["tokens"][0][1] == "Yield none†, Corpse Value 0†."


def test_generated_text_taken_as_a_wording_plays_as_before(designer_client):
    cards = open_release(name="draft").pool.cards.values()
    maker = next(c for c in cards if c.game.references(c.record.values) and not c.is_token)
    path = f"/design/cards/{maker.slug}/"
    before = previewed(designer_client, path)
    after = previewed(designer_client, path, free_text=before["as_wording"])["report"]
    assert after.by == "reader" and after.extent == "all"
    assert after.lines[-1] == before["report"].lines[-1].removesuffix("†")
    assert [t.slug for t in after.tokens] == [t.slug for t in before["report"].tokens]


def test_a_proposed_keyword_keeps_its_mark_beside_a_wording(designer_client):
    played = previewed(designer_client, "/design/cards/blue-whale/", free_text=DRAWS)
    assert played["report"].lines == ["Dive†", "When this is invoked, draw a card."]


def test_nothing_is_said_to_play_while_the_wording_is_refused(designer_client):
    assert previewed(designer_client, name="Ibis", free_text="Draw. " * 2000) is None


def test_the_page_marks_only_what_is_not_played(designer_client):
    submit(designer_client, NEW, name="Ibis", free_text=f"{DRAWS} {SINGS}")
    marked = page_of(designer_client).split('<mark class="unread">')[1:]
    assert [strip_tags(part.partition("</mark>")[0]) for part in marked] == [SINGS]
    assert ibis().definition.reading.unread[0].reason in unescape(marked[0])
    assert "Part of the text" in plays_section(designer_client)
    assert "draw a card" in plays_section(designer_client)


def test_a_card_without_a_wording_has_no_second_text(designer_client):
    assert 'id="plays"' not in page_of(designer_client, "orca")


def test_unread_words_stay_text(designer_client):
    typed = {"name": "Ibis", "free_text": '<b x="1">Sing</b>.'}
    preview = designer_client.post(f"{NEW}preview/", form_in(designer_client.get(NEW)) | typed)
    submit(designer_client, NEW, typed)
    for page in (preview.text, page_of(designer_client), designer_client.get(IBIS).text):
        assert "&lt;b x=" in page and "<b x=" not in page


@pytest.mark.parametrize(
    ("said", "plays", "badge"),
    [
        ("hand", "all", "Entered by hand"),
        ("approximation", "part", "Approximation"),
        ("unchecked", "part", "Not checked"),
    ],
)
def test_built_abilities_are_named_as_the_designer_says(designer_client, said, plays, badge):
    submit(designer_client, NEW, BY_HAND, origin=said)
    assert ibis().game.coverage(ibis()).plays == plays
    assert badge in plays_section(designer_client)
    assert "Ravage 1" in plays_section(designer_client)
    revision = draft_state.draft_revision("animalia")
    submit(designer_client, IBIS)
    assert draft_state.draft_revision("animalia") == revision


def test_an_agreement_does_not_outlive_its_wording_or_abilities(designer_client):
    submit(designer_client, NEW, BY_HAND, origin="hand")
    submit(designer_client, IBIS, abilities=json.dumps([RAVAGE, RAVAGE]))
    assert origin() is None
    submit(designer_client, IBIS, origin="hand")
    assert origin() == "hand"
    assert previewed(designer_client, IBIS, free_text=DRAWS)["replaces_own"]
    submit(designer_client, IBIS, free_text=DRAWS)
    assert origin() == "reader" and "Ravage" not in plays_section(designer_client)


def test_built_abilities_can_be_kept_under_a_new_wording_and_given_up(designer_client):
    submit(designer_client, NEW, BY_HAND, origin="hand")
    submit(designer_client, IBIS, free_text=DRAWS, origin="approximation")
    assert origin() == "approximation" and "Ravage 1" in plays_section(designer_client)
    submit(designer_client, IBIS, origin="reader")
    assert origin() == "reader" and "draw a card" in plays_section(designer_client)


def test_built_abilities_may_make_a_token_that_the_wording_describes(designer_client):
    typed = {"name": "Ibis", "free_text": f"{MAKES} {SINGS}"}
    read = previewed(designer_client, **typed)["script"]["abilities"]
    submit(designer_client, NEW, typed, abilities=json.dumps([*read, RAVAGE]), origin="hand")
    assert "0/1 Chick" in plays_section(designer_client)


def test_vouching_for_proposed_abilities_adopts_them(designer_client):
    cards = open_release(name="draft").pool.cards.values()
    card = next(c for c in cards if any(a.proposed for a in c.definition.abilities or ()))
    submit(designer_client, f"/design/cards/{card.slug}/", free_text=SINGS, origin="hand")
    abilities = open_release(name="draft").card(card.slug).definition.abilities
    assert [one.proposed for one in abilities] == [False] * len(card.definition.abilities)


def test_an_agreement_is_not_carried_over_to_another_designers_wording(designer_client):
    submit(designer_client, NEW, BY_HAND, origin="unchecked")
    mine = form_in(designer_client.get(IBIS)) | {"origin": "hand"}
    submit(designer_client, IBIS, free_text="Hum a tune.", origin="unchecked")
    conflict = designer_client.post(IBIS, mine)
    assert conflict.status_code == 409
    assert designer_client.post(IBIS, form_in(conflict)).status_code == 302
    assert origin() is None


def test_an_unknown_statement_is_refused(designer_client):
    assert submit(designer_client, NEW, BY_HAND, origin="surely").status_code == 400


def test_a_face_prints_a_keyword_of_its_wording_once_and_no_mark(designer_client):
    submit(designer_client, NEW, name="Ibis", keywords="Dive", free_text=f"Fly. {MAKES}")
    text = printed("ibis")
    assert (text.count("Fly"), text.count("†"), "Dive" in text) == (1, 0, True)


def test_a_described_token_prints_no_blanks(designer_client):
    submit(designer_client, NEW, name="Ibis", free_text="When this dies, create a 0/1 Chick token.")
    (token,) = ibis().game.references(ibis().record.values)
    assert "Species" not in printed(token) and "Keywords" not in printed(token)
