"""The addresses of importing, exporting and the list of gaps."""

from django.urls import path

from cards.files import api as routes
from cards.files.downloads import export_page
from cards.files.gaps import gaps_page, gaps_sheet
from cards.files.views import forget_sheet, import_page

pages = [
    path("design/import/", import_page, name="design-import"),
    path("design/import/forget/", forget_sheet, name="design-forget-sheet"),
    path("cards/gaps/", gaps_page, name="card-gaps"),
    path("cards/gaps.<slug:kind>", gaps_sheet, name="card-gaps-sheet"),
    path("cards/export.<slug:kind>", export_page, name="card-export"),
]

api = [
    path("draft/imports/", routes.Imports.as_view(), name="api-import"),
    path("draft/sheets/", routes.Sheets.as_view(), name="api-sheets"),
    path("draft/sheets/<path:name>/", routes.OneSheet.as_view(), name="api-sheet"),
    path("releases/<str:name>/export.<slug:kind>", routes.Export.as_view(), name="api-export"),
]
