from django.urls import path

from cards.api import reference as routes
from cards.views import reference

pages = [
    path("rules/", reference.rules, name="rules"),
    path("rules/<str:slug>/", reference.rules, name="rules-section"),
    path("reference-sheet.pdf", reference.reference_sheet, name="reference-sheet"),
]

api = [
    path("rules/", routes.RulesSections.as_view(), name="api-rules"),
    path("rules/<str:slug>/", routes.RulesSection.as_view(), name="api-rules-section"),
    path("reference-sheet.pdf", routes.ReferenceSheet.as_view(), name="api-reference-sheet"),
]
