from django.urls import path

from cards.api import importing as routes
from cards.exporting.downloads import export_page
from cards.importing.gaps import gaps_page, gaps_sheet
from cards.importing.pages import import_page
from cards.importing.wording_pages import wording_queue

pages = [
    path("design/import/", import_page, name="design-import"),
    path("design/wordings/", wording_queue, name="design-wordings"),
    path("cards/gaps/", gaps_page, name="card-gaps"),
    path("cards/gaps.<slug:kind>", gaps_sheet, name="card-gaps-sheet"),
    path("cards/export.<slug:kind>", export_page, name="card-export"),
]

api = [
    path("draft/imports/", routes.Imports.as_view(), name="api-import"),
    path("releases/<str:name>/export.<slug:kind>", routes.Export.as_view(), name="api-export"),
]
