import pytest

from cards.pools.lookup import open_release

CORRECTED = "another Animalia you control its new host"


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1", "draft"])
def test_borrowed_burrows_page_corrects_its_published_text(designer_client, release):
    assert CORRECTED not in open_release(None, release).card("borrowed-burrow").text
    assert CORRECTED in designer_client.get(f"/cards/borrowed-burrow/?release={release}").text
    assert "Erratum" not in designer_client.get(f"/cards/marsh/?release={release}").text
