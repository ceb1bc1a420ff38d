from dataclasses import fields
from urllib.parse import parse_qs

import pytest

from decks.printing.options import OPTIONS, PrintOptions, Since, read_options
from decks.printing.sheets.paper import Layout
from engine.core.errors import InputError


def read(query):
    return read_options(parse_qs(query, keep_blank_values=True))


def test_every_field_has_an_option():
    named = {field.name for field in (*fields(Layout), *fields(PrintOptions))} - {"layout"}
    assert set(OPTIONS) == named


def test_an_untouched_form_gives_the_defaults():
    blank = "&".join(f"{name}=" for name in OPTIONS if name != "owner")
    assert read(f"{blank}&count.car=&page=2&add=&utm_source=x") == PrintOptions()


def test_it_reads_options_as_people_write_them():
    options = read("paper=Letter&gap=1,5&bleed=2mm&backs=on&low_ink=0&back_offset_x=−0.5")
    assert options.layout == Layout(
        paper="letter", gap=1.5, bleed=2, backs=True, back_offset_x=-0.5
    )


@pytest.mark.parametrize(
    ("text", "since"),
    [
        ("0.56", Since("0.56")),
        ("printed", Since("printed")),
        ("@3", Since(revision=3)),
        ("0.56@3", Since("0.56", 3)),
        ("@printed", Since(printed=True)),
    ],
)
def test_since(text, since):
    assert read(f"since={text}").since == since


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("papr=letter", "Did you mean paper?"),
        ("low-ink=true", "Did you mean low_ink?"),
        ("paper=a4&paper=letter", "given twice"),
        ("backs=maybe", "true or false"),
        ("gap=nan", "number of millimetres"),
        ("gap=1in", "number of millimetres"),
        ("bleed=-1", "must be from 0"),
        ("copies=0", "from 1 to 999"),
        ("count=Fat", "like Plankton=8"),
        ("count=Fat=1.5", "from 0 to 999"),
        ("count=Fat=1000", "from 0 to 999"),
        ("since=@last", "a revision such as @3"),
        ("owner=" + "x" * 17, "at most 16"),
        ("owner=%00", "printable"),
    ],
)
def test_a_bad_option_is_named(query, message):
    with pytest.raises(InputError) as caught:
        read(query)
    assert message in caught.value.message
