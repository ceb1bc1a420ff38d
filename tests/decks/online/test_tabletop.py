import io
import json
import zipfile
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import pytest
from django.core.management import call_command
from django.test import Client

from cards.faces.images import image_path
from cards.pools.store import save_pool
from decks.games.animalia.printing.tokens import tokens_for
from decks.library.loading import any_deck
from decks.online.models import KeptPicture
from decks.online.tabletop import MOST_SHEETS_A_PILE, slots_of
from engine.core.errors import InputError
from tests.decks.helpers import LEGAL, default_release, made_up, made_up_release, read, save
from tests.decks.online.tables import (
    cards_in,
    fetch,
    names_in,
    saved_object,
    sheets_in,
    shows_swatch,
    slot_of,
)

pytestmark = pytest.mark.django_db


def starter(slug="whales"):
    return any_deck(slug, default_release())


def named(copies):
    return Counter({default_release().card(slug).name: n for slug, n in copies.items()})


def release_of(size):
    release = made_up_release(*(made_up(f"card-{n}") for n in range(size)))
    save_pool(release.pool)
    return release


def test_the_zoo_the_aliens_the_deckend_and_the_tokens_are_separate_piles():
    deck = starter()
    zoo, aliens, deckend, tokens = piles = saved_object(deck)["ObjectStates"]
    assert names_in(zoo) == named(deck.verdict.zones["main"])
    assert names_in(aliens) == named(deck.verdict.zones["alien"])
    assert (len(zoo["DeckIDs"]), len(aliens["DeckIDs"])) == (70, 3)
    assert names_in(tokens) == named(tokens_for(deck))
    assert (deckend["Name"], deckend["Nickname"]) == ("Card", "Alien Deckend")
    assert [pile["Transform"]["rotZ"] for pile in piles] == [180, 0, 0, 0]
    assert len({pile["Transform"]["posX"] for pile in piles}) == 4
    numbers = [number for pile in piles for number in pile["CustomDeck"]]
    assert len(numbers) == len(set(numbers))


def test_every_starter_keeps_to_the_format_and_two_files_agree_on_a_sheets_number():
    known = {}
    for slug in default_release().starters:
        for pile in saved_object(starter(slug))["ObjectStates"]:
            if pile["Name"] == "Deck":
                assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
            for card in cards_in(pile):
                number, slot = divmod(card["CardID"], 100)
                sheet = pile["CustomDeck"][str(number)]
                assert card["CustomDeck"] == {str(number): sheet}
                assert known.setdefault(number, sheet) == sheet
                assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
                assert slot < min(69, sheet["NumWidth"] * sheet["NumHeight"])
                assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)


def test_every_address_answers_without_a_login_and_each_id_points_at_its_card(
    owner, owner_api, swatches
):
    deck = save(owner, starter().text)
    saved = owner_api.get(f"/api/v1/decks/{deck.slug}/export/?format=tts").json()
    picture, release = cache(partial(fetch, Client())), default_release()
    sheets = sheets_in(saved)
    for image in (picture(s[side]) for s in sheets.values() for side in ("FaceURL", "BackURL")):
        assert (image.format, image.mode) == ("JPEG", "RGB")
    width, height = picture(image_path(release, release.card("kelp"))).size
    for sheet in sheets.values():
        assert max(sheet["NumWidth"] * width, sheet["NumHeight"] * height) <= 4096
    cards = {card["CardID"]: card for pile in saved["ObjectStates"] for card in cards_in(pile)}
    assert len(cards) > 20
    for card in cards.values():
        sheet = sheets[str(card["CardID"] // 100)]
        shown = slot_of(card, picture(sheet["FaceURL"]), sheet)
        assert shows_swatch(shown, release, card["Nickname"]), card["Nickname"]
    zoo, aliens, _, tokens = (list(p["CustomDeck"].values()) for p in saved["ObjectStates"])
    assert len({sheet["BackURL"] for sheet in zoo}) == 1
    assert len({pile[0]["BackURL"] for pile in (zoo, aliens, tokens)}) == 3


def test_what_the_site_keeps_is_the_same_whatever_decks_are_exported():
    def kept_after(*decks):
        KeptPicture.objects.all().delete()
        for deck in decks:
            saved_object(deck)
        return list(KeptPicture.objects.order_by("digest").values())

    everything = kept_after(*map(starter, default_release().starters))
    assert kept_after(read("1 Orca")) == kept_after(read(LEGAL)) == everything != []


@pytest.mark.parametrize("size", [1, 2, 3, 23, 24, 25, 70, 144, 145])
def test_a_release_of_any_size_gives_each_card_an_id_of_its_own(size):
    slots = slots_of(release_of(size))
    assert len({slot.card_id for slot in slots.values()}) == size
    for slug, slot in slots.items():
        faces = slot.sheet.faces
        assert faces.slugs[slot.index] == slug and slot.index < faces.columns * faces.rows
        assert faces.columns * 630 <= 4096 and faces.rows * 880 <= 4096
    sheets = {slot.sheet for slot in slots.values()}
    assert len(sheets) == size if size > 144 else len(sheets) <= MOST_SHEETS_A_PILE


def test_seventy_different_cards_spill_over_to_further_sheets():
    deck = read("\n".join(f"1 Card-{n}" for n in range(70)), release_of(70))
    (zoo,) = saved_object(deck)["ObjectStates"]
    assert (len(set(zoo["DeckIDs"])), len(zoo["CustomDeck"])) == (70, 3)


def test_a_pile_of_one_is_a_card_and_an_empty_pile_is_left_out():
    piles = saved_object(read("1 Orca\n2 Seal [maybe]"))["ObjectStates"]
    assert [(p["Name"], p["Nickname"]) for p in piles] == [
        ("Card", "Orca"),
        ("Card", "Alien Deckend"),
    ]


def test_listed_tokens_join_their_pile_and_there_is_one_deckend():
    piles = saved_object(read("2 Orca\n3 Car\n2 Alien Deckend"))["ObjectStates"]
    assert list(map(names_in, piles)) == [{"Orca": 2}, {"Alien Deckend": 1}, {"Car": 3}]
    assert "Not a legal deck" in piles[0]["Description"]


def test_proposals_and_reconstructions_are_marked():
    zoo, orca = (saved_object(deck)["ObjectStates"][0] for deck in (starter(), read("1 Orca")))
    assert "Cost: 2[Kelp] [Aquatic+Bird] [Aquatic]\nDamage: 5†\n" in orca["Description"]
    assert "not the game's own: Damage, Defense" in orca["Description"]
    assert "reconstruction" in zoo["Description"]


def test_a_name_stays_text_and_comments_stay_off_the_table():
    deck = replace(read(f"# my plan\n{LEGAL}"), name='[b]"Big"[/b] [FF0000][Kelp]\x00')
    saved = saved_object(deck)
    assert saved["ObjectStates"][0]["Nickname"] == '(b)"Big"(/b) (FF0000)[Kelp]: Zoo'
    assert "my plan" not in json.dumps(saved)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("4 Seal\n2 Walrus", "unknown_card"),
        ("4 Seal\n1.5 Orca", "unreadable_line"),
        ("4 Seal [maybe]", "empty_deck"),
        ("999 Kelp\n999 Seal\n999 Orca", "too_many_cards_for_table"),
    ],
)
def test_a_list_that_cannot_be_laid_out_is_refused(client, owner, text, code):
    with pytest.raises(InputError) as refusal:
        saved_object(read(text))
    assert (refusal.value.code, KeptPicture.objects.exists()) == (code, False)
    page = client.get(f"/decks/{save(owner, text, visibility='public').slug}/online/").text
    assert "notice error" in page and "Download the saved object" not in page


def test_the_page_the_api_and_the_command_give_one_file(client, api, settings, tmp_path):
    settings.PUBLIC_URL = "https://cards.example"
    file, link = tmp_path / "whales.json", "/decks/whales/export/?format=tts"
    call_command("export_deck", "whales", "--format=tts", "-o", file, stderr=io.StringIO())
    assert client.get(link).content == api.get(f"/api/v1{link}").content == file.read_bytes()
    assert all(link in client.get(f"/decks/whales/{tab}").text for tab in ("", "online/"))
    assert "Zoo (70); Aliens (3); Alien Deckend (1);" in client.get("/decks/whales/online/").text


def test_an_illegal_deck_is_exported_with_a_warning(tmp_path):
    (file := tmp_path / "few.txt").write_text("4 Seal")
    call_command(
        "export_deck",
        file,
        "--format=tts",
        stdout=(out := io.StringIO()),
        stderr=(told := io.StringIO()),
    )
    assert names_in(json.loads(out.getvalue())["ObjectStates"][0]) == {"Seal": 4}
    assert "Warning: Not a legal deck" in told.getvalue()


def test_one_unreadable_deck_does_not_stop_the_archive(owner, owner_api):
    save(owner, name="Sound")
    save(owner, "2 Walrus", name="Flawed")
    answer = owner_api.get("/api/v1/decks/export/?format=tts")
    with zipfile.ZipFile(io.BytesIO(answer.content)) as archive:
        assert archive.namelist() == ["tts/sound.json", "index.csv"]
        assert b"http://testserver/online/" in archive.read("tts/sound.json")
        assert b"Left out: " in archive.read("index.csv").splitlines()[2]
