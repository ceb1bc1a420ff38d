from django.urls import URLPattern, path
from django.views.generic import TemplateView

pages = [
    path("design/", TemplateView.as_view(template_name="design/home.html"), name="design-home")
]
api: list[URLPattern] = []
