"""Templates, scripts and style sheets name only files that exist. Templates stay readable."""

import posixpath
import re

from django.contrib.staticfiles import finders
from django.template.loader import get_template

from tests.docs.manual import ROOT

LONGEST_TEMPLATE_LINE = 160
TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
STATIC = [
    path
    for app in ("animalia_site", "cards", "decks")
    for path in (ROOT / app).rglob("static/**/*.*s")
]


def test_every_include_and_static_file_of_a_template_exists():
    text = "".join(path.read_text("utf-8") for path in TEMPLATES)
    for name in set(re.findall(r"""{% (?:include|extends) ["']([^"']+)""", text)):
        get_template(name)
    named = set(re.findall(r"""{% static ["']([^"']+)""", text))
    assert len(named) > 30
    assert [name for name in named if not finders.find(name)] == []


def test_no_line_of_a_template_is_too_long():
    """djade formats tags, but never wraps a line."""
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > LONGEST_TEMPLATE_LINE
    ]
    assert too_long == []


def test_every_import_of_a_script_or_style_sheet_exists():
    imported = {
        posixpath.normpath(posixpath.join(path.as_posix().partition("/static/")[2], "..", target))
        for path in STATIC
        for target in re.findall(r'(?:from|import) "([^"]+\.(?:js|css))"', path.read_text("utf-8"))
    }
    assert len(imported) > 30
    assert [name for name in imported if not finders.find(name)] == []
