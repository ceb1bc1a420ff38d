from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from decks.printing.job import plan_job
from decks.printing.paper import find_paper
from decks.sources import LoadedDeck

LEGAL_HEADER = "Animalia-Legal"


def sheets_response(request: HttpRequest, deck: LoadedDeck) -> HttpResponse:
    """The deck's PDF, on the paper that `?paper=` names."""
    # Every command loads the site's routes, and few of them need the PDF libraries.
    from decks.printing.sheets import render_sheets

    paper = find_paper(request.GET.get("paper"))
    sheets = render_sheets(plan_job([deck]), paper)
    stem = slugify(deck.name, allow_unicode=True)[:60] or "deck"
    filename = f"{stem}-{paper.name.lower()}.pdf"
    headers = {
        "Content-Disposition": content_disposition_header(True, filename),
        "Cache-Control": "private, no-cache",
        LEGAL_HEADER: "true" if deck.verdict.legal else "false",
    }
    return HttpResponse(sheets.pdf, content_type="application/pdf", headers=headers)
