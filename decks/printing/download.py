from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from decks.printing.job import plan_job
from decks.printing.sheets.paper import DEFAULT_PAPER, Layout
from decks.sources import LoadedDeck

LEGAL_HEADER = "Animalia-Legal"


def sheets_response(request: HttpRequest, deck: LoadedDeck) -> HttpResponse:
    """The deck's PDF, on the paper that `?paper=` names."""
    # Every command loads the site's routes, and few of them need the PDF libraries.
    from decks.printing.sheets.render import render_sheets

    layout = Layout(paper=(request.GET.get("paper") or DEFAULT_PAPER).lower())
    sheets = render_sheets(plan_job([deck]), layout)
    stem = slugify(deck.name, allow_unicode=True)[:60] or "deck"
    filename = f"{stem}-{layout.paper}.pdf"
    headers = {
        "Content-Disposition": content_disposition_header(True, filename),
        "Cache-Control": "private, no-cache",
        LEGAL_HEADER: "true" if deck.verdict.legal else "false",
    }
    return HttpResponse(sheets.pdf, content_type="application/pdf", headers=headers)
