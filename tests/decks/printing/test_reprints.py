"""A reprint has all that the kit on paper lacks, and matches that kit."""

import html
import json
import re

import pytest
from django.core.management import call_command

from decks.models import PrintRecord
from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.helpers import LEGAL
from tests.decks.library.history.steps import edit, make
from tests.decks.printing.plans import plan, printed, slip
from tests.decks.printing.reading import pages_of
from tests.decks.printing.test_records import mark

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


def looks(pdf):
    """The paper's width, the card's width, and whether the second page has a back."""
    pages = pages_of(pdf)
    has_backs = len(pages) > 1 and "Seal" not in pages[1].text and bool(pages[1].cards)
    return round(pages[0].width, 1), round(pages[0].placed[0].cut.width, 1), has_backs


KIT = "paper=letter&size=poker&backs=true&back_offset_x=1.5"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("since=@printed", (215.9, 63.5, True)),
        (f"since={SHIPPED}", (215.9, 63.5, True)),
        ("since=@printed&paper=a4", (210, 63.5, True)),
        ("since=@printed&backs=false", (215.9, 63.5, False)),
        ("since=@printed&as_given=true", (210, 63, False)),
    ],
)
def test_a_reprint_has_the_kits_paper_size_and_backs(owner_api, query, expected):
    mark(owner_api, "whales", KIT)
    release_with_a_changed_seal()
    assert looks(owner_api.get(f"/api/v1/decks/whales/proxies.pdf?{query}").content) == expected


def test_the_commands_reprints_keep_the_kits_options(tmp_path):
    call_command("proxies", "whales", "--mark-printed", "--paper", "letter", "--backs")
    for number in (8, 9):
        change("seal", damage=number)
        publish(str(number))
        output = tmp_path / "out.pdf"
        call_command("proxies", "whales", "--since", "@printed", "--mark-printed", "-o", output)
        assert looks(output.read_bytes()) == (215.9, 63, True)


def test_a_reprint_that_would_stand_out_in_its_kit_warns(owner_api):
    mark(owner_api, "whales", KIT)
    release_with_a_changed_seal()
    assert plan(owner_api, "deck=whales&since=@printed")["warnings"] == []
    (warning,) = plan(owner_api, "deck=whales&since=@printed&as_given=true")["warnings"]
    assert "(Poker, 2.5 x 3.5 in) and with backs" in warning


def test_a_record_from_before_options_were_kept_prints_with_the_defaults(owner_api):
    mark(owner_api, "whales", KIT)
    PrintRecord.objects.update(options={})
    release_with_a_changed_seal()
    pdf = owner_api.get("/api/v1/decks/whales/proxies.pdf?since=@printed").content
    assert looks(pdf) == (210, 63, False)


def test_the_page_opens_with_the_kits_options(owner_api, signed_in):
    mark(owner_api, "whales", KIT)
    added = "/print/?paper=a4&size=standard&add=whales&change=add"
    for address in ("/decks/whales/print/", added):
        page = signed_in.get(address, follow=True).text
        for field in ('"letter" selected', '"poker" selected', '"backs" value="true" checked'):
            assert field in page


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
