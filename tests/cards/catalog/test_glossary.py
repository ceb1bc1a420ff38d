import pytest
from django.template import Context, Template

from cards.draft.editing.batch import Batch
from cards.draft.editing.service import apply
from cards.pools.lookup import open_release
from cards.reference.glossary import glossary
from cards.search.matching import search
from engine.animalia.cards.costs import SPECIAL_SYMBOLS
from engine.animalia.cards.keywords import ABILITY_KEYWORDS, RULE_KEYWORDS

pytestmark = pytest.mark.django_db


def meanings(api, section, **params):
    entries = api.get("/api/v1/glossary/", params).json()
    return {entry["term"]: entry["meaning"] for entry in entries if entry["section"] == section}


def test_keywords_and_symbols_are_the_engines(api):
    assert meanings(api, "Keywords") == RULE_KEYWORDS | ABILITY_KEYWORDS
    assert meanings(api, "Symbols").items() > SPECIAL_SYMBOLS.items()


@pytest.mark.usefixtures("open_draft")
def test_it_follows_the_releases_format(api, designer):
    apply(Batch(format={"victory_target": 55, "print_only_keywords": ["Glide"]}), designer, "")
    assert "add up to 55" in meanings(api, "Fighting and winning", release="draft")["Corpse Pile"]
    assert "add up to 40" in meanings(api, "Fighting and winning")["Corpse Pile"]
    assert "do not play it" in meanings(api, "Keywords", release="draft")["Glide"]


def test_every_entry_has_its_own_anchor(client):
    page = client.get("/glossary/")
    assert all(page.text.count(f'id="{e.slug}"') == 1 for e in page.context["entries"])
    assert 'href="/cards/?q=kw%3Adive"' in page.text


def test_every_search_runs_and_those_of_terms_find_cards():
    release = open_release()
    entries = [entry for entry in glossary(release.pool) if entry.search]
    empty = [entry for entry in entries if not search(release, entry.search)]
    assert [entry.term for entry in empty if entry.section != "Symbols"] == []


def test_card_text_links_whole_words_once_and_stays_text():
    template = Template("{% load card_text %}{% with_glossary text entries %}")
    text = "<i>Fat</i> Fat, Fatal [<b>+Small]"
    html = template.render(Context({"text": text, "entries": glossary(open_release().pool)}))
    assert (html.count("#fat"), html.count("#symbol-small"), html.count("<a ")) == (1, 1, 2)
    assert "<i>" not in html
    assert "<b>" not in html
