import io
import zipfile

import openpyxl
import pytest

from engine.core.errors import InputError
from tests.decks.helpers import copies, read

ACCENTED = "3 Crèche\r\n4 Grown’s Theory of Evolution\r\n"
SMALL = {"kelp": 20, "seal": 4}


def refusal(data, **options):
    with pytest.raises(InputError) as caught:
        read(data, **options)
    return caught.value


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def archive(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"],
)
def test_it_reads_the_usual_encodings_and_tells_of_an_assumed_one(encoding):
    verdict = read(ACCENTED.encode(encoding)).verdict
    assert verdict.copies == {"creche": 3, "growns-theory-of-evolution": 4}
    assert any("Windows-1252" in notice for notice in verdict.notices) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark_needs_the_option_and_says_so(encoding):
    assert "--encoding" in refusal(ACCENTED.encode(encoding)).message
    assert read(ACCENTED.encode(encoding), encoding=encoding).verdict.copies["creche"] == 3


def test_mac_roman_without_the_option_is_no_legal_deck_and_points_to_it():
    verdict = read("4 Adélie Penguin".encode("mac_roman")).verdict
    assert not verdict.copies
    assert "state its encoding" in verdict.notices[0]


def test_a_byte_order_mark_wins_over_a_stated_encoding():
    assert read(ACCENTED.encode("utf-8-sig"), encoding="mac_roman").verdict.copies["creche"] == 3


def test_an_encoding_can_be_stated():
    assert read(ACCENTED.encode("mac_roman"), encoding="mac_roman").verdict.copies["creche"] == 3
    assert refusal(b"4 Kelp", encoding="klingon").code == "bad_encoding"
    assert refusal(ACCENTED.encode("cp1252"), encoding="utf-8").code == "bad_encoding"


@pytest.mark.parametrize(
    "data",
    [
        "Count,Name\n20,Kelp\n4,Seal",
        '"Count","Tradelist Count","Name"\n"20","7","Kelp"\n"4","9","Seal"',
        "sep=;\nMy deck;\n\nid; Card name; Copies\n7; Kelp; 20,0\n;;\n8; Seal; 4\n; Total; 24",
        'Name\tQty\tNotes\nKelp\t2E+01\t"two\nlines"\nSeal\t4\t',
        "| Card | Qty |\n|---|---|\n| Kelp | 20 |\n| Seal | 4 |",
        "Name,Colony\nName,Count,Zone\nKelp,20,main\nSeal,4,\nOrca,4,maybe",
        workbook([["Notes"]], [["Colony"], [], ["Qty", "Name"], [20, "Kelp"], [4.0, "Seal"]]),
        workbook([["Kelp", 20], ["Seal", 4]]),
        '<Deck><Cards Quantity="20" Sideboard="false" Name="Kelp"/>'
        '<Cards Quantity="4" Sideboard="false" Name="Seal"/></Deck>',
        '<deck><section name="Main"><card qty="20">Kelp</card><card qty="4">Seal</card>'
        "</section></deck>",
        '<cockatrice_deck><zone name="main"><card number="20" name="Kelp"/>'
        '<card number="4" name="Seal"/></zone>'
        '<zone name="tokens"><card number="1" name="Rabbit"/></zone></cockatrice_deck>',
    ],
    ids=range(11),
)
def test_it_reads_tables_and_deck_files(data):
    assert copies(data) == SMALL
    assert [p.code for p in read(data).verdict.problems] == ["main_size", "alien_size"]


@pytest.mark.parametrize("row", ["Seal,", "Seal,n/a", "Seal,1.5", "Seal,-4", "Seal,1.000", ",4"])
def test_a_bad_row_is_a_problem_even_after_it_is_written_as_text(row):
    deck = read(f'Name,Count,Notes\nKelp,20,"two\nlines"\n{row}')
    assert (deck.verdict.problems[0].code, deck.verdict.problems[0].line) == ("unreadable_line", 4)
    assert deck.verdict.copies == copies(deck.text) == {"kelp": 20}


def test_a_cell_past_the_header_is_told_of():
    assert "“cheap” is in no column" in read("Name,Qty\nSeal,4,cheap").verdict.notices[0]


def test_a_card_above_the_header_is_not_skipped():
    assert read("Seal,4\nName,Count\nKelp,20").verdict.problems[0].code == "unreadable_line"


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"", "empty_decklist", "empty"),
        (b"\xef\xbb\xbf \r\n# only a comment\n", "empty_decklist", "empty"),
        (bytes(range(256)), "binary_file", "binary"),
        (bytes(range(256)), "binary_file", "--encoding"),
        (b"4 Kelp\x00\x01\x02", "binary_file", "binary"),
        (b"%PDF-1.7", "unsupported_format", "PDF"),
        (b"\x89PNG\r\n", "unsupported_format", "picture"),
        (b"{\\rtf1 4 Kelp}", "unsupported_format", "rich text"),
        (b'{\n"Kelp": 4,\n}', "bad_json", "line"),
        (b"[" * 100_000, "bad_json", "nested"),
        (b"[" * 40 + b"]" * 40, "bad_json", "nested"),
        (b'[{"name": "A", "list": "Kelp"}, {"name": "B", "list": "Seal"}]', "bad_json", "several"),
        (b"{}", "empty_decklist", "empty"),
        (b"Deck,Name,Qty\nA,Kelp,3\nB,Kelp,3", "bad_table", "several decks"),
        (b"#,Name\n1,Kelp\n2,Seal\n3,Orca", "bad_table", "no count column"),
        (b"1\tKelp\t20\n2\tSeal\t4", "bad_table", "no header"),
        (b"<!doctype html><html><p>4 Kelp", "unsupported_format", "web page"),
        (b"<cards><card>Kelp</card></cards>", "unsupported_format", "XML"),
        (b'{"ObjectStates": [{"Name": "Deck"}]}', "unsupported_format", "Tabletop Simulator"),
        (archive("content.xml", ""), "unsupported_format", "other than XLSX"),
        (b"<cockatrice_deck><zone>", "bad_xml", "damaged"),
        (b'<!DOCTYPE deck [<!ENTITY a "Kelp">]><deck>&a;</deck>', "bad_xml", "entities"),
        (b'Name,Qty,Note\nKelp,3,"a\nSeal,4,', "bad_table", "line 2"),
        (b"Name,Cost\nKelp,3", "bad_table", "no count column"),
        (b"Name,Qty,Name,Qty\nKelp,3,Seal,4", "bad_table", "more than one name column"),
        (workbook([["Kelp", 20]])[:900], "bad_table", "damaged"),
        (workbook([["Kelp", 20]], [["Seal", 4]]), "bad_table", "several sheets"),
        (archive("xl/workbook.xml", " " * 11_000_000), "limit_exceeded", "unpack"),
        (b"#" * (256 * 1024 + 1), "limit_exceeded", "256 KB"),
        (b"1 Kelp\n" * 2001, "limit_exceeded", "2,000 lines"),
        (b"Name,Qty" + b",Maybe" * 21 + b"\nKelp,4" + b",x" * 21, "limit_exceeded", "20 columns"),
        (b"500 Kelp\n500 kelp", "limit_exceeded", "999"),
        (b"9" * 200 + b" Kelp", "limit_exceeded", "999"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_it_cannot_read_is_refused_with_the_cause(data, code, cause):
    error = refusal(data)
    assert error.code == code
    assert cause in error.message


def test_the_limits_themselves_are_allowed():
    assert copies("999 Kelp\n" + "#\n" * 1999) == {"kelp": 999}


def test_the_starters_page_takes_an_encoding(designer_client):
    (file := io.BytesIO(ACCENTED.encode("mac_roman"))).name = "list.txt"
    form = {"name": "New", "slug": "nursery", "revision": 0, "file": file, "encoding": "mac-roman"}
    designer_client.post("/design/starters/", form)
    assert "3 Crèche" in designer_client.get("/decks/nursery/export/?release=draft").text
