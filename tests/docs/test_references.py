"""Whatever a page points at or names exists."""

import re
from functools import cache
from urllib.parse import urlsplit

from django.urls import is_valid_path

from tests.docs.manual import PAGES, ROOT, each_page

SOURCE_FOLDERS = ("animalia_site", "cards", "decks", "engine", "tests", "benchmarks")
_FOLDERS = "|".join((*SOURCE_FOLDERS, "fixtures", "templates", "docs", r"\.ci"))
_SOURCE_PATH = re.compile(rf"(?:{_FOLDERS})/[\w./*-]*")
# Values for the placeholders in an address. Only its shape is checked.
_PLACEHOLDERS = {
    r"\{id\}": "00000000-0000-4000-8000-000000000000",
    r"\{(n|number)\}": "1",
    r"\{kind\}": "csv",
    r"\{hash\}": "0" * 32,
    r"\{\w+\}|NAME|SLUG": "name",
}
MADE_BY_THE_FIRST_NEW_RELEASE = "fixtures/earlier/"
POSTGRESQLS_NAMES = {"max_connections", "pg_dump"}


@cache
def sources():
    paths = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*.py")]
    return [path.read_text("utf-8") for path in paths if path.parent.name != "docs"]


@cache
def words_of_the_source():
    return {word for text in sources() for word in re.findall(r"\w+", text)}


def resolves(page, link):
    address = urlsplit(link)
    target = (page.path.parent / address.path).resolve() if address.path else page.path
    return target.exists() and (not address.fragment or address.fragment in anchors_of(target))


def anchors_of(path):
    return PAGES[path.name].anchors if path.name in PAGES else ()


def is_address(path):
    """An `{id}` is a UUID in some routes and a number in others."""
    for placeholder, value in _PLACEHOLDERS.items():
        path = re.sub(placeholder, value, path)
    return is_valid_path(path) or is_valid_path(re.sub("0{8}-[-\\d]+", "1", path))


def is_source_path(code):
    """`decks/compare/` is a route, and `cards/*.yaml` lies in a game's fixtures."""
    pattern = code.replace("SLUG", "*")
    found = [*ROOT.glob(pattern), *ROOT.glob(f"fixtures/*/{pattern}")]
    return found or code.startswith(MADE_BY_THE_FIRST_NEW_RELEASE) or is_address(f"/api/v1/{code}")


@each_page
def test_links_lead_somewhere(page):
    relative = [link for link in page.links if not urlsplit(link).scheme]
    assert [link for link in relative if not resolves(page, link)] == []


def test_every_page_can_be_reached_from_the_readme():
    reached = ["README.md"]
    for name in reached:
        linked = {urlsplit(link).path.rpartition("/")[2] for link in PAGES[name].links}
        reached += linked & set(PAGES) - set(reached)
    assert set(reached) == set(PAGES)


def test_file_names_are_unique():
    """Tests find a page by its file name alone."""
    assert len(PAGES) == len([*ROOT.glob("docs/**/*.md"), "README.md"])


def test_every_picture_is_shown():
    shown = {link.rpartition("/")[2] for page in PAGES.values() for link in page.links}
    assert {path.name for path in ROOT.glob("docs/images/*")} - shown == set()


@each_page
def test_named_files_exist(page):
    named = filter(_SOURCE_PATH.fullmatch, page.code)
    assert [path for path in named if not is_source_path(path)] == []


@each_page
def test_named_routes_exist(page):
    routes = (re.fullmatch(r"(?:GET|POST|PUT|PATCH|DELETE)[A-Z, ]* (\S+)", c) for c in page.code)
    paths = [urlsplit(route[1]).path for route in routes if route]
    paths = [path if path.startswith("/") else f"/api/v1/{path}" for path in paths]
    pages = r"/(accounts|api|cards|decks|design|food-web|glossary|lab|play|print|releases|rules)/.*"
    paths += [urlsplit(code).path for code in page.code if re.fullmatch(pages, code)]
    assert [path for path in paths if path != "/api/v1/" and not is_address(path)] == []


@each_page
def test_named_codes_fields_and_variables_are_in_the_source(page):
    names = [code for code in page.code if re.fullmatch(r"[a-zA-Z]+(_[a-zA-Z]+)+", code)]
    # A limit's variable is put together from its field's name, which the limits' own test checks.
    names = [name for name in names if not name.startswith("ANIMALIA_MAX_")]
    assert set(names) - words_of_the_source() - POSTGRESQLS_NAMES == set()


def test_pages_that_the_source_names_exist():
    named = {name for text in sources() for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
