"""A plan as a file. The PDF libraries load late: every command loads the site's routes."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from decks.printing.job import Plan

LEGAL_HEADER = "Animalia-Legal"
SHEETS_HEADER = "Animalia-Sheets"
_PRIVATE = {"Cache-Control": "private, no-cache"}


def sheets_response(plan: Plan) -> HttpResponse:
    from decks.printing.sheets.render import render_sheets

    plan.require_sheets()
    layout = plan.options.layout
    sheets = render_sheets(plan.job, layout)
    stem = slugify(plan.title.replace(".", "-"), allow_unicode=True)[:60] or "proxies"
    filename = f"{stem}{'-changes' if plan.options.since else ''}-{layout.paper}.pdf"
    headers = {
        "Content-Disposition": content_disposition_header(True, filename),
        LEGAL_HEADER: "true" if plan.is_legal else "false",
        SHEETS_HEADER: str(sheets.count),
    }
    return HttpResponse(sheets.pdf, content_type="application/pdf", headers=headers | _PRIVATE)


def preview_response(plan: Plan, page: int) -> HttpResponse:
    from decks.printing.sheets.render import preview_png

    image = preview_png(plan.job, plan.options.layout, page)
    return HttpResponse(image, content_type="image/png", headers=_PRIVATE)
