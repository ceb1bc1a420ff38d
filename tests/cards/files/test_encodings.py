import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.files.importing.terminal import report_text
from tests.cards.files.helpers import previewed

pytestmark = pytest.mark.django_db


def sheet(name, encoding):
    return f"Name,Attack\r{name},2\r".encode(encoding)


def samples(report):
    return {one["encoding"]: one["sample"] for one in report["files"][0]["encodings"]}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Adélie Hen", "mac-roman"), ("Косатка", "cp1251"), ("Żubr", "cp1250"), ("海獺", "big5")],
)
def test_the_preview_shows_doubtful_text_in_each_encoding(name, encoding):
    data = sheet(name, encoding)
    report, garbled = previewed(data), name.encode(encoding).decode("cp1252")
    assert (samples(report)["cp1252"], samples(report)[encoding]) == (garbled, name)
    assert f"gives “{garbled}”" in report["notices"][0]
    assert f"--encoding {encoding}: “{name}”" in report_text(report)
    chosen = previewed(data, encoding=encoding)
    assert chosen["added"][0]["name"] == name
    assert [one["encoding"] for one in chosen["files"][0]["encodings"] if one["used"]] == [encoding]


def test_text_that_windows_1252_cannot_hold_is_refused_for_its_encoding(designer_client):
    data = sheet("Crèche", "mac-roman")
    report = previewed(data)
    (error,) = report["errors"]
    assert (error["code"], "binary" in error["cause"]) == ("bad_encoding", False)
    assert "--encoding" in error["cause"]
    assert "cp1252" not in samples(report)
    page = designer_client.post("/design/import/", {"file": SimpleUploadedFile("a.csv", data)})
    assert "<b>Crèche</b>" in page.text


def test_an_encoding_that_was_chosen_for_another_file_does_not_garble_utf_8():
    report = previewed(sheet("Adélie Hen", "utf-8"), encoding="mac-roman")
    assert (report["added"][0]["name"], samples(report)) == ("Adélie Hen", {})
