from io import StringIO

import pytest
from django.core.management import call_command

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.faces import face as face_module
from cards.faces import proofs
from cards.faces.face import face_of, languages_of
from cards.faces.proofs import proof_of
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName

TOO_LONG = "Draw a card and put it back. " * 60
CUT = "the rules text does not fit, so its end is left off."


@pytest.fixture(autouse=True)
def home(settings, tmp_path):
    settings.DATA_HOME = tmp_path
    return tmp_path


def edit(*cards):
    service.apply(Batch(game="animalia", cards=cards), None, "")
    return open_release(name="draft")


@pytest.fixture
def draft(db):
    return edit(
        CardEdit(slug="orca", values={"free_text": TOO_LONG}),
        CardEdit(slug="seal", names=[OtherName("海豹", "zh"), OtherName("Foca", "pt")]),
    )


def faults(proof):
    return {card.slug: found for card, found in proof.misprints}


def test_the_likeliest_cards_are_checked_first_and_the_next_call_goes_on(draft):
    first = proof_of(draft, 2)
    assert faults(first) == {
        "orca": [CUT],
        "seal": ["with its “zh” name, cannot print 海 豹, and shows “?” instead."],
    }
    assert (first.checked, first.total) == (2, len(draft.pool.cards))
    second = proof_of(draft, 3)
    assert (second.checked, faults(second)) == (5, faults(first))


def test_only_a_changed_card_or_renderer_is_checked_again(draft, monkeypatch):
    assert proof_of(draft).unchecked == 0
    mended = edit(CardEdit(slug="orca", values={"free_text": "Short."}))
    assert proof_of(mended, 0).unchecked == 1
    assert list(faults(proof_of(mended, 1))) == ["seal"]
    monkeypatch.setattr(face_module, "RENDERER_VERSION", 0)
    assert proof_of(mended, 0).checked == 0


def test_a_damaged_record_of_the_check_is_replaced(draft, home):
    proof_of(draft, 5)
    next(home.glob("faces/proofs-*")).write_text("{")
    assert proof_of(draft, 2).checked == 2


@pytest.mark.parametrize("path", ["/design/", "/design/publish/", "/design/faces/"])
def test_the_design_pages_name_the_cards_and_draw_nothing(draft, designer_client, home, path):
    page = designer_client.get(path).text
    assert "2 cards will not print in full" in page
    assert "/design/cards/seal/" in page
    assert not list(home.glob("faces/*.png"))


def test_the_editor_warns_before_anything_is_typed(draft, designer_client):
    assert CUT in designer_client.get("/design/cards/orca/").text
    assert CUT not in designer_client.get("/design/cards/minke/").text


def test_the_page_asks_again_until_every_card_is_checked(designer_client, monkeypatch):
    monkeypatch.setattr(proofs.proof_of, "__defaults__", (60,))
    first, second = (designer_client.get("/design/faces/").text for _ in range(2))
    assert "Checked 60 of" in first
    assert 'hx-get="/design/faces/"' in first
    assert "cards print in full" in second
    assert "hx-get" not in second


def test_the_page_stops_asking_if_its_work_cannot_be_kept(designer_client, home, monkeypatch):
    monkeypatch.setattr(proofs.proof_of, "__defaults__", (1,))
    (home / "faces").write_text("in the way")
    page = designer_client.get("/design/faces/").text
    assert "cannot be written to" in page
    assert "hx-get" not in page


def test_the_command_that_publishes_warns(draft):
    errors = StringIO()
    call_command("publish", "9.0", stdout=StringIO(), stderr=errors)
    assert f"Warning: Orca: {CUT}" in errors.getvalue()


@pytest.mark.parametrize(("language", "name"), [("pt", "Foca"), ("PT-br", "Foca"), ("de", "")])
def test_a_face_takes_the_name_in_the_nearest_language(draft, language, name):
    assert languages_of(draft.pool) == ["pt", "zh"]
    assert face_of(draft, draft.card("seal"), language=language).translated_name == name
