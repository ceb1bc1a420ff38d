from io import StringIO

from django.core.management import call_command
from django.template.loader import render_to_string

from decks.validation.interface import Advice
from tests.decks.helpers import LEGAL, read, save


def test_the_api_gives_advice_with_a_legal_verdict(api):
    verdict = api.post("/api/v1/decks/validate/", LEGAL, content_type="text/plain").json()
    assert verdict["legal"]
    assert verdict["advice"][0] == {
        "code": "unpayable",
        "card": "seal",
        "message": "Nothing here can feed Seal's 2[Small+Aquatic].",
        "suggestions": ["brown-shrimp", "river-shrimp", "sardine", "chinstrap"],
        "proposed": False,
    }


def test_the_command_prints_advice_and_still_succeeds(owner):
    output = StringIO()
    call_command("validate", save(owner).slug, stdout=output)
    assert "2[Small+Aquatic]. [unpayable]\n    Would help: Brown Shrimp, " in output.getvalue()


def test_suggestions_are_links_or_in_the_builder_buttons():
    def page(**context):
        return render_to_string("library/advice.html", {"deck": read(LEGAL)} | context)

    assert 'href="/cards/sardine/"' in page() and "<button" not in page()
    assert 'name="change" value="add:sardine"' in page(editable=True)


def test_a_page_keeps_every_piece_of_advice_as_text():
    advice = [Advice("unpayable", f"<b>{number}") for number in range(6)]
    page = render_to_string("library/advice.html", {"deck": {"advice": advice}})
    assert all(f"&lt;b&gt;{number}" in page for number in range(6)) and "2 more" in page
