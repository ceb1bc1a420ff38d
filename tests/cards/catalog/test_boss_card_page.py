import pytest

pytestmark = pytest.mark.django_db


def page(client, slug):
    return client.get(f"/cards/{slug}/?game=boss").text


def test_an_animal_leads_to_its_habitats_boss_and_the_glossary(client):
    text = page(client, "mimic-octopus")
    assert "/cards/ancient-whale/?game=boss" in text and "elder-stag" not in text
    assert '<span class="proposal"><a class="term" href="/glossary/?game=boss#stealth"' in text
    assert "food-web" not in text


def test_only_a_boss_shows_the_formats_hp(client):
    assert "<b>6 HP</b>" in page(client, "elder-stag")
    assert "<b>6 HP</b>" not in page(client, "lynx")
