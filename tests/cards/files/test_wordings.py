"""What an import says about the text of its cards, and what an export keeps of it."""

import pytest

from cards.files.importing.terminal import report_text
from tests.cards.files.helpers import previewed

pytestmark = pytest.mark.django_db


def test_a_print_only_keyword_is_marked_as_not_played():
    report = previewed('name,keywords\nOrca,"Hunt, Echo"\nSeal,Dive', add_keywords=True)
    (orca,) = report["wordings"]
    assert (orca["plays"], [part["text"] for part in orca["unread"]]) == ("part", ["Echo"])
    assert "Not played: “Echo” This keyword only prints." in report_text(report)
