import json
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit, LayerState, RulingEdit
from cards.draft.editing.reverts import revert
from cards.files.importing.importer import preview_import
from cards.files.importing.request import ImportRequest
from cards.files.reading.rows import Upload
from cards.models import Change
from cards.pools.lookup import list_releases, open_release, release_named
from cards.pools.rulings import ShownRuling, rulings_in, sections_in
from cards.releases.changelog import changelog_markdown
from cards.releases.comparison import compare_releases
from cards.releases.publishing import Publication, choose_default, fingerprint, publish
from engine.core.errors import InputError
from tests.cards.games.oceans.helpers import GUIDE, GUIDE_PATH, import_guide, preview_guide

pytestmark = pytest.mark.django_db

NEWER = (
    GUIDE.replace("A pebble is never used up.", "A pebble wears away.")
    .replace("until Tiny swims by", "all day")
    .replace("Two Newts Tie", "Ties")
    .replace(" Old Boot Migrate 4 — Forage +2 — Left + right arrows — Resolution 304", "")
)


def card(slug, release=None):
    return open_release("oceans", release).card(slug)


def rulings(slug, release="draft"):
    return [one.text for one in rulings_in("oceans", release, [slug]).get(slug, ())]


def state(release="draft"):
    pool = open_release("oceans", release).pool
    return pool.hash, rulings_in("oceans", release), sections_in("oceans", release)


def edit(**parts):
    service.apply(Batch(game="oceans", **parts), None, "")


def test_a_preview_counts_everything_and_saves_nothing():
    before, report = state(), preview_guide()
    guide = report["guide"]
    assert [one["count"] for one in guide["types"]] == [7, 1, 5]
    assert (guide["cards"], guide["rulings"], guide["errata"]) == (13, 14, 2)
    assert (len(report["added"]), len(report["lacking"]), report["ready"]) == (10, 148, True)
    assert state() == before


def test_an_import_shows_at_once_and_leaves_shipped_facts_their_source():
    import_guide()
    ambush = card("ambush")
    assert ambush.text == "Hides under a pebble until Tiny swims by."
    assert (ambush.sources["free_text"], ambush.sources["migrate"]) == ("guide", "rulebook")
    assert rulings_in("oceans", "draft")["ambush"] == [
        ShownRuling(None, "clarification", "A pebble is never used up."),
        ShownRuling(None, "erratum", "Early copies show a boulder."),
    ]
    assert state("facts")[1:] == ({}, [])
    assert rulings_in("animalia", "draft") == {}


def test_two_versions_of_a_new_name_are_two_cards():
    import_guide()
    first, second = card("puddle-sweeper"), card("puddle-sweeper-2")
    assert (first.name, second.name) == ("Puddle Sweeper", "Puddle Sweeper")
    assert (first.definition.resolution, second.definition.resolution) == (305, 306)
    assert (len(rulings(first.slug)), len(rulings(second.slug))) == (1, 2)


def test_a_version_is_known_by_its_numbers():
    report = import_guide("Impostor Cleaner\nMigrate 1 — Resolution 50\nPolishes whales.")
    assert (card("impostor-cleaner").text, card("impostor-cleaner-2").text) == (
        "",
        "Polishes whales.",
    )
    assert report["contradictions"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_importing_again_changes_nothing(encoding):
    import_guide()
    again = import_guide(GUIDE.replace("\n", "\r\n").encode(encoding))
    assert (again["change"], again["changes_draft"]) == (None, False)
    assert Change.objects.count() == 1


def test_a_newer_guide_replaces_the_older_and_spares_designers_work():
    edit(
        cards=[CardEdit(slug="abundance", values={"free_text": "Ours."})],
        rulings=[RulingEdit(cards=["ambush"], text="House rule.")],
    )
    assert [one["slug"] for one in import_guide()["hidden"]] == ["abundance"]
    report = import_guide(NEWER)
    assert rulings("ambush") == [
        "A pebble wears away.",
        "Early copies show a boulder.",
        "House rule.",
    ]
    assert (card("ambush").text, card("abundance").text) == (
        "Hides under a pebble all day.",
        "Ours.",
    )
    assert [one.title for one in sections_in("oceans", "draft")][-1] == "Ties"
    assert [one["slug"] for one in report["removed"]] == ["old-boot"]
    assert (report["guide"]["new"], report["guide"]["withdrawn"]) == (3, 3)


def test_a_guides_own_numbers_win_and_are_pointed_out():
    report = import_guide(GUIDE.replace("Defense 6", "Attack x3"))
    found = {(one["field"], one["value"], one["rulebook"]) for one in report["contradictions"]}
    assert found == {("attack", "x3", "none"), ("defense", "none", "6")}
    shell = card("hard-shell")
    assert (shell.definition.attack, shell.definition.defense) == ("x3", None)
    assert shell.unknown_fields == []


def test_reverting_takes_everything_back():
    before = state()
    revert("oceans", import_guide()["change"], None)
    assert state() == before


def test_a_release_freezes_text_rulings_and_sections():
    import_guide()
    edit(rulings=[RulingEdit(cards=["ambush"], text="House rule.")])
    frozen = state()
    assert not publish("oceans", Publication("1")).is_baseline
    assert import_guide(NEWER)["is_shown"] is False
    assert state("1") == frozen != state()
    assert card("old-boot", "draft").definition.retired
    assert open_release("oceans").name == "1"
    assert choose_default("oceans", "draft").is_default


def test_a_changed_section_moves_the_drafts_fingerprint():
    def seen():
        return fingerprint(release_named("draft", list_releases("oceans")))

    import_guide()
    before = seen()
    import_guide(GUIDE.replace("muddier", "cleaner"))
    assert seen() != before


def test_the_changelog_names_a_changed_section():
    import_guide()
    publish("oceans", Publication("1"))
    import_guide(GUIDE.replace("muddier", "cleaner"))
    comparison = compare_releases(list_releases("oceans"), "draft")
    assert comparison.summary == "1 rules section changed."
    assert "- Two Newts Tie" in changelog_markdown(comparison)


def test_one_faulty_card_stops_the_whole_import():
    before = state()
    with pytest.raises(InputError, match=r"guide\.txt, line 11: .*10,000 characters"):
        import_guide(GUIDE.replace("Hides under", "Hides " + "far " * 2600))
    assert state() == before


def test_a_guide_without_cards_does_not_wipe_the_last_one():
    import_guide()
    with pytest.raises(InputError, match="holds no cards"):
        import_guide("Deep Card Reference\n")
    assert rulings("ambush")


def test_a_lone_heading_is_no_new_card():
    report = preview_guide(GUIDE.replace("- Errata: Early", "Printed in Atlantis\n- Errata: Early"))
    assert [one["line"] for one in report["guide"]["unplaced"]] == [15]
    assert (report["guide"]["cards"], report["guide"]["errata"]) == (13, 1)


def test_a_layer_that_is_off_is_not_written_to():
    edit(layers=[LayerState("guide", enabled=False)])
    with pytest.raises(InputError, match="switched off"):
        preview_guide()


@pytest.mark.parametrize(
    ("game", "files", "advice"),
    [
        ("animalia", [GUIDE.encode()], "--game oceans"),
        ("oceans", [GUIDE.encode(), b"name\nAmbush"], "by itself"),
        ("oceans", [b"%PDF-1.7"], "a PDF.*as plain text"),
    ],
)
def test_a_wrong_way_in_says_what_to_do(game, files, advice):
    with pytest.raises(InputError, match=advice):
        preview_import(ImportRequest(game, [Upload("guide.txt", data) for data in files], {}))


def test_the_command_previews_and_applies(tmp_path):
    def run(path, *options):
        call_command("import_cards", path, "--game", "oceans", *options, stdout=(out := StringIO()))
        return out.getvalue()

    (odd := tmp_path / "odd.txt").write_text(f"{GUIDE}12\n", encoding="utf-8")
    assert "Line 62: “12” It looks like a page number." in run(odd)
    assert card("ambush").text == ""
    assert json.loads(run(GUIDE_PATH, "--apply", "--json"))["guide"]["errata"] == 2
    assert card("ambush").text


def test_the_page_previews_and_applies(designer_client):
    def post(**fields):
        text = GUIDE.replace("Long Winter", "<b>long</b> winter.")
        file = SimpleUploadedFile("guide.txt", text.encode())
        return designer_client.post("/design/import/?game=oceans", {"file": file, **fields})

    preview = post()
    assert "<q>&lt;b&gt;long&lt;/b&gt; winter.</q>" in preview.text
    done = post(preview=preview.context["report"]["preview"])
    assert "/cards/?game=oceans&amp;release=draft" in done.text
    assert rulings("mud-parade") == ["Nobody leads the march, not even Glass Eel."]
