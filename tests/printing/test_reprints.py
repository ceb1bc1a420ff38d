"""A reprint has all that the kit on paper lacks, and matches that kit."""

import html
import json
import re

import pytest
from django.core.management import call_command

from decks.models import PrintRecord
from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.helpers import LEGAL
from tests.decks.history.steps import edit, make
from tests.printing.plans import plan, printed, slip
from tests.printing.test_records import mark

pytestmark = pytest.mark.django_db


@pytest.fixture
def signed_in(client, owner):
    client.force_login(owner)
    return client


def release_with_a_changed_seal():
    change("seal", damage=9)
    publish("1")


def mark_form(page):
    address = html.unescape(re.search(r'action="(/print/printed/[^"]*)"', page)[1])
    return address, {"seen": re.search(r'name="seen" value="(\w+)"', page)[1]}


def test_since_a_release_has_a_card_that_was_swapped_in_after_it(owner, owner_api):
    deck = make(owner, "1 Seal")
    edit(deck, "2 Seal\n2 Tuna")
    release_with_a_changed_seal()
    edit(deck, "2 Seal\n2 Sardine")
    answer = plan(owner_api, f"deck={deck.slug}&since={SHIPPED}&no_counters=true")
    assert slip(answer) == ({"Seal": 2, "Tuna": 2}, {"Seal": 2, "Sardine": 2})
    assert answer["packs"][0]["changes"]["since"] == f"revision 2 in release {SHIPPED}"


def test_since_a_release_starts_from_what_was_marked_in_it(owner, owner_api):
    deck = make(owner, "2 Seal\n2 Tuna")
    mark(owner_api, deck.slug)
    edit(deck, "2 Seal\n2 Sardine")
    release_with_a_changed_seal()
    assert printed(plan(owner_api, f"deck={deck.slug}&since={SHIPPED}")) == {
        "Seal": 2,
        "Sardine": 2,
    }


def test_since_a_release_in_which_the_deck_was_not_edited(owner, owner_api):
    deck = make(owner, "1 Seal")
    edit(deck, "2 Seal")
    release_with_a_changed_seal()
    change("orca", damage=1)
    publish("2")
    edit(deck, "2 Seal\n2 Sardine")
    assert printed(plan(owner_api, f"deck={deck.slug}&since=1")) == {"Sardine": 2}


def test_since_a_release_shows_nothing_from_before_a_deck_was_shared(owner, api):
    deck = make(owner, "2 Seal\n2 Tuna")
    release_with_a_changed_seal()
    edit(deck, "2 Seal", visibility="public")
    assert slip(plan(api, f"deck={deck.slug}&since={SHIPPED}")) == ({"Seal": 2}, {"Seal": 2})


def test_a_card_that_was_never_printed_is_not_marked_as_printed(owner, owner_api):
    deck = make(owner, "2 Seal")
    mark(owner_api, deck.slug)
    edit(deck, "2 Seal\n2 Sardine")
    edit(deck, "3 Seal\n2 Sardine")
    refusal = mark(owner_api, deck.slug, "since=@2").json()
    assert (refusal["code"], "also needs 2 Sardine," in refusal["detail"]) == (
        "unprinted_cards",
        True,
    )
    assert PrintRecord.objects.get().revision == 1
    assert mark(owner_api, deck.slug, "since=@1").json()["revision"] == 3


@pytest.mark.parametrize("since", ["@printed", SHIPPED])
def test_a_kit_without_an_owners_mark_gets_none_in_a_reprint(owner_api, since):
    mark(owner_api, "whales")
    mark(owner_api, "bears", "owner=Bo")
    release_with_a_changed_seal()
    packs = plan(owner_api, f"deck=whales&deck=bears&since={since}")["packs"]
    assert [pack["owner"] for pack in packs] == ["", "Bo"]


def test_the_page_says_when_it_would_print_an_older_release(client):
    release_with_a_changed_seal()
    assert "Print from release 1<" in client.get(f"/decks/whales/print/?release={SHIPPED}").text
    assert "Print from release" not in client.get("/decks/whales/print/").text


def test_marking_a_deck_that_has_changed_returns_to_its_page_with_the_cause(owner, signed_in):
    deck = make(owner, "2 Seal")
    form = mark_form(signed_in.get(f"/decks/{deck.slug}/print/?paper=letter").text)
    edit(deck, "3 Seal")
    page = signed_in.post(*form, follow=True)
    assert page.redirect_chain == [(f"/decks/{deck.slug}/print/?paper=letter", 302)]
    assert "Not marked as printed. The deck or its cards have changed" in page.text
    assert not PrintRecord.objects.exists()


def test_a_dry_run_and_the_plan_warn_of_all_that_the_pdf_does(designer_api, tmp_path, capsys):
    change("seal", free_text="It barks. " * 150)
    path, mark = tmp_path / "Untitled deck.txt", "\N{LINEAR B SYLLABLE B008 A}"
    path.write_text(LEGAL)
    options = [str(path), "--release", "draft", "--decklist", "--owner", mark, "--aid"]

    def warned(*more):
        call_command("proxies", *options, *more)
        out, err = capsys.readouterr()
        return out, sorted(line.removeprefix("Warning: ") for line in err.splitlines())

    _, drawn = warned("-o", str(tmp_path / "out.pdf"))
    assert [warning.startswith("Seal: ") for warning in drawn].count(True) == 1
    assert len(drawn) == 3
    assert warned("--dry-run")[1] == drawn
    assert sorted(json.loads(warned("--dry-run", "--json")[0])["warnings"]) == drawn
    answer = plan(designer_api, f"release=draft&decklist=true&aid=true&owner={mark}", LEGAL)
    assert (sorted(answer["warnings"]), answer["legal"]) == (drawn, True)
