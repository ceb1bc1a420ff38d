"""What a pasted link means. Nothing here uses the network."""

import pytest

from cards.files.links import Kind, is_link, read_link
from engine.core.errors import InputError
from tests.cards.files.stand_in import KEY

DOCS = "https://docs.google.com"
SHEET = f"{DOCS}/spreadsheets/d/{KEY}"
PUBLISHED = f"{DOCS}/spreadsheets/d/e/2PACX-{KEY}"
DRIVE = "https://drive.google.com"
MEANINGS = {
    (f"{SHEET}/export?format=xlsx", Kind.SHARED_SHEET, None): [
        SHEET,
        f"{SHEET}/",
        f"{SHEET}/edit",
        f"{SHEET}/edit#",
        f"{SHEET}/edit?usp=sharing",
        f"{SHEET}/edit?usp=drive_link&ouid=1234&rtpof=true&sd=true",
        f"{SHEET}/htmlview",
        f"{SHEET}/copy",
        f"{SHEET}/template/preview",
        f"{SHEET}/export?format=csv",
        f"{DOCS}/spreadsheets/u/1/d/{KEY}/edit",
        f"{DOCS}/u/0/spreadsheets/d/{KEY}/edit",
        f"{DOCS}/a/example.org/spreadsheets/d/{KEY}/edit?usp=sharing",
        f"{DRIVE}/open?id={KEY}&usp=drive_copy",
        f"docs.google.com/spreadsheets/d/{KEY}/edit",
        f"http://docs.google.com/spreadsheets/d/{KEY}/edit",
        f"HTTPS://Docs.Google.com/spreadsheets/d/{KEY}/edit",
        f" <{SHEET}/edit?usp=sharing>\r\n",
        f"\u200b“{SHEET}/edit”\u00a0",
    ],
    (f"{SHEET}/export?format=xlsx&gid=0", Kind.SHARED_SHEET, "0"): [
        f"{SHEET}/edit#gid=0",
        f"{SHEET}/edit?gid=0",
        f"{SHEET}/edit?gid=0#gid=0",
        f"{SHEET}/edit?gid=77#gid=0",
        f"{SHEET}/edit?usp=sharing#gid=0",
        f"{SHEET}/edit?gid=0#gid=0&range=B2:C9",
        f"{SHEET}/edit?pli=1&amp;gid=0",
        f"{SHEET}/htmlview#gid=0",
        f"{SHEET}/export?gid=0&format=tsv",
        f"{SHEET}/gviz/tq?tqx=out:csv&gid=0",
    ],
    (f"{SHEET}/export?format=xlsx&resourcekey=0-a_B", Kind.SHARED_SHEET, None): [
        f"{SHEET}/edit?usp=sharing&resourcekey=0-a_B"
    ],
    (f"{PUBLISHED}/pub?output=xlsx", Kind.PUBLISHED_SHEET, None): [
        f"{PUBLISHED}/pubhtml",
        f"{PUBLISHED}/pubhtml?widget=true&amp;headers=false",
        f"{PUBLISHED}/pub?output=csv",
        f"{DOCS}/spreadsheets/u/2/d/e/2PACX-{KEY}/pubhtml#",
    ],
    (f"{PUBLISHED}/pub?output=xlsx&gid=77&single=true", Kind.PUBLISHED_SHEET, "77"): [
        f"{PUBLISHED}/pubhtml?gid=77&single=true",
        f"{PUBLISHED}/pubhtml/sheet?headers=false&gid=77",
        f"{PUBLISHED}/pub?gid=77&single=true&output=pdf",
    ],
    (f"{SHEET}/pub?output=xlsx", Kind.PUBLISHED_SHEET, None): [f"{SHEET}/pubhtml"],
    (f"{DRIVE}/uc?export=download&id={KEY}", Kind.DRIVE_FILE, None): [
        f"{DRIVE}/file/d/{KEY}/view?usp=sharing",
        f"{DRIVE}/file/u/1/d/{KEY}/view",
        f"drive.google.com/uc?id={KEY}",
    ],
    ("https://files.example/u/1/Cards.csv?gid=4&s=%2F", Kind.OTHER, None): [
        "https://files.example/u/1/Cards.csv?gid=4&s=%2F#top"
    ],
}


@pytest.mark.parametrize(
    ("link", "meaning"),
    [(link, meaning) for meaning, links in MEANINGS.items() for link in (*links, meaning[0])],
)
def test_a_link_means_the_same_however_it_was_copied(link, meaning):
    assert is_link(link)
    assert read_link(link) == meaning


@pytest.mark.parametrize(
    "text",
    ["cards.xlsx", "-", "", "C://cards.csv", r"C:\cards.csv", "https", "./docs.google.com/a"],
)
def test_a_path_is_no_link(text):
    assert not is_link(text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("cards.xlsx", "not a link"),
        (f"{DOCS}/document/d/{KEY}/edit", "not to a Google Sheet"),
        (f"{DOCS}/spreadsheets/u/0/", "not to a Google Sheet"),
        (f"{DRIVE}/drive/folders/{KEY}", "folder"),
        (f"{DRIVE}/open?id=../x", "folder"),
        (f"{SHEET}/edit#gid=12x", "tab number"),
        (f"{SHEET}/export?format=csv&range=A1:C9", "part of a sheet"),
        (f"{SHEET}/gviz/tq?tqx=out:csv&sheet=Events", "part of a sheet"),
        (f"{SHEET}/edit?usp=sharing {SHEET}/edit", "one link"),
        (f"{SHEET}/edit#gid=12\n34", "one line"),
        ("https://[oops/cards.csv", "damaged"),
    ],
)
def test_a_link_that_cannot_mean_a_whole_sheet_or_tab_is_refused(link, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_link(link)
    assert refusal.value.code == "bad_link"


def test_the_notice_says_which_tabs_are_read():
    assert read_link(f"{SHEET}/edit#gid=0").notice.startswith("The link is to one tab.")
    assert read_link(SHEET).notice.startswith("The link is to every tab.")
    assert "one published tab" in read_link(f"{PUBLISHED}/pubhtml?gid=0").notice
    assert "every published tab" in read_link(f"{PUBLISHED}/pubhtml").notice
    assert read_link("https://files.example/cards.csv").notice == ""
