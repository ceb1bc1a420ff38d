from django.urls import path

from cards.reference import api as routes
from cards.reference import views

pages = [
    path("glossary/", views.glossary_page, name="glossary"),
    path("rules/", views.rules, name="rules"),
    path("rules/<str:slug>/", views.rules, name="rules-section"),
    path("reference-sheet.pdf", views.reference_sheet, name="reference-sheet"),
]

api = [
    path("glossary/", routes.Glossary.as_view(), name="api-glossary"),
    path("rules/", routes.RulesSectionList.as_view(), name="api-rules"),
    path("rules/<str:slug>/", routes.RulesSectionDetail.as_view(), name="api-rules-section"),
    path("reference-sheet.pdf", routes.ReferenceSheet.as_view(), name="api-reference-sheet"),
]
