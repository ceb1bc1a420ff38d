import pytest

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.reverts import revert
from cards.files.export import CONTENT_TYPES, export_cards
from cards.pools.lookup import open_release
from tests.cards.draft.forms import submit
from tests.cards.files.helpers import imported, previewed
from tests.cards.games.boss.helpers import fault, values

KRAKEN = "/design/cards/the-kraken/?game=oceans"


def draft():
    return open_release("oceans", "draft").pool


def test_a_stat_may_be_a_question_mark_a_multiplier_or_none():
    sheet = (
        "Name,Type,Migrate,Forage,Attack,Defence,Gain,Icons,Set\n"
        'Test Eel,Deep Trait,?,?,×2,+2,-,"can’t attack, Defensive",base GAME\n'
    )
    assert values(sheet, "oceans")["Test Eel"] == {
        **{"type": "trait", "migrate": None, "forage": "?", "attack": "x2", "defense": "+2"},
        **{"gain": None, "icons": ["Defensive", "Can't attack"], "set": "Base game"},
    }
    assert "cannot be read" in fault("Name,Attack\nTest Eel,lots", "oceans").cause


def test_a_name_of_two_cards_needs_its_version():
    assert list(values("Name,Version,Migrate\nImpostor Cleaner,2,9", "oceans")) == [
        "impostor-cleaner-2"
    ]
    assert fault("Name,Migrate\nImpostor Cleaner,9", "oceans").code == "ambiguous_card"


def test_zero_is_a_value(db):
    imported("Name,Type,Gain\nTest Eel,trait,0", game="oceans")
    assert draft().cards["test-eel"].definition.gain == 0


@pytest.mark.parametrize("kind", CONTENT_TYPES)
def test_an_export_changes_nothing_and_restores_the_cards(db, kind):
    eel = {"name": "Test Eel", "type": "trait", "forage": "?", "attack": "+2", "gain": 0}
    eel |= {"icons": ["Can't forage"], "icon_notes": {"Can't forage": "by day"}, "free_text": "A."}
    edit = Batch(game="oceans", cards=[CardEdit(values=eel)])
    change, before = service.apply(edit, None, "").change, draft()
    export = export_cards(before, kind, "draft")
    preview = previewed(export, game="oceans")
    assert (preview["errors"], preview["changes_draft"]) == ([], False)
    revert("oceans", change.uuid, None)
    imported(export, game="oceans", replace=True)
    assert draft().cards["test-eel"].record.values == before.cards["test-eel"].record.values


def test_the_form_saves_only_what_was_typed(designer_client):
    before = draft()
    noted = next(slug for slug, card in before.cards.items() if card.definition.icon_notes)
    for slug in (noted, "asteroid-impact", "impostor-cleaner-2"):
        assert submit(designer_client, f"/design/cards/{slug}/?game=oceans").status_code == 302
    assert draft().hash == before.hash
    submit(designer_client, KRAKEN, gain="?", icons="defensive", icon_notes="Defensive: when fed")
    kraken = draft().cards["the-kraken"].definition
    assert (kraken.gain, kraken.icon_notes) == ("?", {"Defensive": "when fed"})
    assert "Gain" in designer_client.get("/design/?game=oceans").text


def test_there_is_no_format_to_edit(designer_client):
    assert "/design/format/" not in designer_client.get("/design/?game=oceans").text
    assert "has no format" in designer_client.get("/design/format/?game=oceans").text
