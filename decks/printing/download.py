"""A plan as a file. The PDF libraries load late: every command loads the site's routes."""

from django.http import HttpResponse
from django.utils.text import slugify

from cards.web.downloads import PRIVATE, attachment
from decks.printing.job import Plan

LEGAL_HEADER = "Animalia-Legal"
SHEETS_HEADER = "Animalia-Sheets"


def sheets_response(plan: Plan) -> HttpResponse:
    from decks.printing.sheets.render import render_sheets

    plan.require_sheets()
    layout = plan.options.layout
    sheets = render_sheets(plan.job, layout)
    stem = slugify(plan.title.replace(".", "-"), allow_unicode=True)[:60] or "proxies"
    filename = f"{stem}{'-changes' if plan.options.since else ''}-{layout.paper}.pdf"
    headers = {LEGAL_HEADER: "true" if plan.is_legal else "false", SHEETS_HEADER: str(sheets.count)}
    return attachment(sheets.pdf, filename, "application/pdf", headers)


def preview_response(plan: Plan, page: int) -> HttpResponse:
    from decks.printing.sheets.render import preview_png

    image = preview_png(plan.job, plan.options.layout, page)
    return HttpResponse(image, content_type="image/png", headers=PRIVATE)
