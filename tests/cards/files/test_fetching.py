"""Fetching links from a stand-in on loopback. No test can reach any other server."""

import gzip
import socket
import subprocess
import sys
import threading
import tracemalloc

import pytest
from django.core.exceptions import ImproperlyConfigured

from animalia_site.environment import link_hosts
from cards.files.fetching import MAX_REDIRECTS
from cards.files.links import fetch_link
from engine.core.errors import InputError
from tests.cards.files.stand_in import KEY, SIGN_IN_PAGE, standing_in

CARDS = b"name,damage\nOrca,9\n"
EXPORT = f"/spreadsheets/d/{KEY}/export"


@pytest.fixture(autouse=True)
def lookups(stand_in, monkeypatch):
    """The names that were looked up. None is found, so a broken guard still reaches no one."""
    names = []

    def not_found(host, *arguments, **options):
        names.append(host)
        raise socket.gaierror(socket.EAI_NONAME, "Not known")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    return names


@pytest.fixture
def other(tmp_path):
    """A second server, which is neither listed nor trusted."""
    with standing_in(tmp_path) as server:
        server.put(CARDS)
        yield server


@pytest.fixture
def list_hosts(settings, monkeypatch):
    def configure(text):
        monkeypatch.setenv("ANIMALIA_LINK_HOSTS", text)
        settings.LINK_HOSTS = link_hosts()

    return configure


def refusal(link):
    with pytest.raises(InputError) as caught:
        fetch_link(link)
    return caught.value


def redirect(server, location, path="/moved"):
    return server.answer(path, 302, headers={"Location": location})


def test_a_sheet_arrives_under_its_own_name(stand_in):
    stand_in.put(b"PK all", "Océan cards.xlsx")
    stand_in.put(b"PK one", tab=0)
    assert fetch_link(stand_in.link) == ("Océan cards.xlsx", b"PK all")
    assert stand_in.requests[0].path == f"{EXPORT}?format=xlsx"
    assert fetch_link(stand_in.link_to_tab(0)).data == b"PK one"
    assert fetch_link(f"{stand_in.url}/spreadsheets/d/e/{KEY}/pubhtml").data == b"PK all"
    assert refusal(stand_in.link_to_tab(5)).code == "link_tab_missing"


def test_another_file_is_fetched_as_it_is(stand_in):
    link = stand_in.answer("/My%20cards.csv", 200, CARDS, {"Content-Type": "text/html"})
    assert fetch_link(f"{link}?sign=a%2Fb%2A") == ("My cards.csv", CARDS)
    assert stand_in.requests[0].path == "/My%20cards.csv?sign=a%2Fb%2A"
    assert fetch_link(f"{stand_in.url}/My cards.csv").data == CARDS
    assert fetch_link(redirect(stand_in, "My%20cards.csv")).data == CARDS


@pytest.mark.parametrize(
    ("disposition", "name"),
    [
        ('attachment; filename="cards.yaml"', "cards.yaml"),
        ("attachment; filename*=UTF-8''a%00b%0D%0Ac.csv", "a?b c.csv"),
        ('attachment; filename="\xff.csv"', "?.csv"),
        ("attachment", "file"),
    ],
)
def test_the_name_can_be_shown_and_stored(stand_in, disposition, name):
    link = stand_in.answer("/file", 200, CARDS, {"Content-Disposition": disposition})
    assert fetch_link(link).name == name


@pytest.mark.parametrize(
    "reply",
    [
        (401, SIGN_IN_PAGE),
        (403, SIGN_IN_PAGE),
        (404, SIGN_IN_PAGE),
        (410, b""),
        (200, SIGN_IN_PAGE, {"Content-Type": "text/html; charset=utf-8"}),
        (200, b"\n<HTML><HEAD>"),
        (302, b"", {"Location": "https://accounts.google.com/v3/signin?continue=x"}),
        (302, b"", {"Location": "/a/example.org/ServiceLogin?service=wise"}),
    ],
)
def test_a_sheet_that_is_not_shared_says_how_to_share_it(stand_in, lookups, reply):
    stand_in.answer(EXPORT, *reply)
    error = refusal(stand_in.link)
    assert error.code == "link_not_shared" and "Anyone with the link" in error.message
    assert (lookups, len(stand_in.requests)) == ([], 1)


def test_the_advice_fits_the_kind_of_link(stand_in):
    stand_in.unshare()
    assert "Publish to web" in refusal(f"{stand_in.url}/spreadsheets/d/e/{KEY}/pubhtml").message
    assert "without signing in" in refusal(stand_in.answer("/a.csv", 403)).message
    assert refusal(stand_in.answer("/a", 200, SIGN_IN_PAGE)).code == "link_not_a_file"


@pytest.mark.parametrize("status", [204, 206, 302, 400, 429, 503])
def test_no_other_status_gives_a_file(stand_in, status):
    error = refusal(stand_in.answer("/cards.csv", status))
    assert (error.code, error.details) == ("link_failed", {"http_status": status})
    assert ("Try again" in error.message) == (status in (429, 503))


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("http://{own}/download", "link_not_https"),
        ("ftp://{own}/download", "link_not_https"),
        ("https://{other}/download", "link_host_not_allowed"),
        ("https://files.invalid/download", "link_host_not_allowed"),
        ("https://ann:secret@{own}/download", "bad_link"),
        ("https://{own}@{other}/download", "bad_link"),
        ("https://{own}\\@{other}/download", "bad_link"),
        ("https://files.invalid:port/download", "bad_link"),
        ("ftp://files.invalid:port/download", "bad_link"),
        ("https://files.invalid:99999/download", "bad_link"),
    ],
)
def test_a_forbidden_address_is_never_contacted(stand_in, other, lookups, address, code):
    address = address.format(own=stand_in.host, other=other.host)
    for link in (address, redirect(stand_in, address)):
        error = refusal(link)
        assert error.code == code and "secret" not in error.message
    assert (stand_in.connections, other.connections, lookups) == (1, 0, [])


@pytest.mark.parametrize(
    ("listed", "host", "allowed"),
    [
        ("", "docs.google.com", True),
        ("", "doc-0k-4o-sheets.googleusercontent.com", True),
        ("", "drive.usercontent.google.com", True),
        ("", "a.bc.googleusercontent.com", False),
        ("", "notgoogleusercontent.com", False),
        ("", "docs.google.com.invalid", False),
        ("", "docs.google.com:8443", False),
        ("none", "docs.google.com", False),
        ("files.invalid", "docs.google.com", False),
        ("google, Files.invalid", "docs.google.com", True),
        ("google, Files.invalid", "FILES.invalid:443", True),
        ("files.invalid:443", "files.invalid", True),
        ("files.invalid:8443", "files.invalid", False),
        ("*.files.invalid", "files.invalid", False),
    ],
)
def test_the_owners_list_decides_which_names_are_looked_up(
    list_hosts, lookups, listed, host, allowed
):
    list_hosts(listed)
    error = refusal(f"https://{host}/spreadsheets/d/{KEY}/edit")
    assert error.code == ("link_unreachable" if allowed else "link_host_not_allowed")
    assert bool(lookups) == allowed


@pytest.mark.parametrize("listed", ["https://files.invalid", "*", "files.invalid/cards"])
def test_a_mistyped_list_is_refused(list_hosts, listed):
    with pytest.raises(ImproperlyConfigured, match="ANIMALIA_LINK_HOSTS"):
        list_hosts(listed)


def test_a_redirect_to_a_listed_host_needs_a_trusted_certificate(
    stand_in, other, list_hosts, monkeypatch
):
    list_hosts(f"{stand_in.host},{other.host}")
    link = redirect(stand_in, f"{other.url}/download")
    assert (refusal(link).code, other.requests) == ("link_untrusted", [])
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", other.env["SSL_CERT_FILE"])
    assert fetch_link(link).data == CARDS


def test_redirects_end(stand_in):
    assert "redirects more than" in refusal(redirect(stand_in, "/moved")).message
    assert len(stand_in.requests) == MAX_REDIRECTS + 1


def test_the_owners_passwords_are_not_sent(stand_in, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login owner password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    fetch_link(stand_in.answer("/cards.csv", 200, CARDS))
    assert "Authorization" not in stand_in.requests[0].headers


def test_the_owners_proxy_is_used(stand_in, lookups, monkeypatch):
    stand_in.put(CARDS)
    monkeypatch.setenv("https_proxy", "proxy.invalid:3128")
    assert fetch_link(stand_in.link).data == CARDS
    monkeypatch.setenv("no_proxy", "files.invalid")
    assert (refusal(stand_in.link).code, lookups) == ("link_unreachable", ["proxy.invalid"])


@pytest.mark.parametrize("headers", [{}, {"Content-Length": None}])
def test_the_size_limit_is_exact(stand_in, set_limits, headers):
    set_limits(card_file_bytes=1024)
    assert len(fetch_link(stand_in.answer("/a", 200, b"a" * 1024, headers)).data) == 1024
    error = refusal(stand_in.answer("/a", 200, b"a" * 1025, headers))
    assert (error.code, error.message) == ("limit_exceeded", "A card file can be at most 1 KB.")


def test_a_reply_without_an_end_is_cut_off(stand_in, set_limits):
    def pour(request):
        request.send(200, headers={"Content-Length": None})
        while not stand_in.stopped.is_set():
            request.wfile.write(CARDS * 1000)

    set_limits(card_file_bytes=100_000)
    assert refusal(stand_in.handle("/a", pour)).code == "limit_exceeded"


def test_a_compressed_reply_is_measured_as_it_unpacks(stand_in, set_limits):
    set_limits(card_file_bytes=100_000)
    packed = {"Content-Encoding": "gzip"}
    assert fetch_link(stand_in.answer("/a", 200, gzip.compress(CARDS), packed)).data == CARDS
    bomb = stand_in.answer("/a", 200, gzip.compress(bytes(50_000_000)), packed)
    tracemalloc.start()
    try:
        assert refusal(bomb).code == "limit_exceeded"
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (CARDS, {"Content-Length": 500}),
        (b"5\r\nname,\r\n", {"Content-Length": None, "Transfer-Encoding": "chunked"}),
        (CARDS, {"Content-Encoding": "gzip"}),
        (gzip.compress(CARDS * 99, mtime=0)[:-12], {"Content-Encoding": "gzip"}),
        (CARDS, {"Content-Length": "many"}),
    ],
    ids=["short", "short chunks", "not gzip", "short gzip", "bad length"],
)
def test_half_a_file_is_no_file(stand_in, body, headers):
    assert refusal(stand_in.answer("/a", 200, body, headers)).code == "link_failed"


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_trickle_of_headers_or_body_runs_out_of_time(stand_in, set_limits, start):
    def trickle(request):
        request.wfile.write(start)
        while not stand_in.stopped.wait(0.05):
            request.wfile.write(b"a")

    set_limits(link_seconds=0.3)
    assert refusal(stand_in.handle("/a", trickle)).code == "link_timeout"


def test_redirects_share_the_time(stand_in, set_limits):
    def dawdle(request):
        stand_in.stopped.wait(0.1)
        request.send(302, headers={"Location": "/a"})

    set_limits(link_seconds=0.3)
    assert refusal(stand_in.handle("/a", dawdle)).code == "link_timeout"


def test_a_stalled_name_lookup_is_not_waited_for(list_hosts, set_limits, monkeypatch):
    released, ended = threading.Event(), threading.Event()

    def stall(*arguments, **options):
        released.wait(20)
        ended.set()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", stall)
    list_hosts("files.invalid")
    set_limits(link_seconds=0.3)
    assert (refusal("https://files.invalid/a").code, ended.is_set()) == ("link_timeout", False)
    released.set()


def test_the_http_library_is_loaded_only_to_fetch():
    script = "import django, sys; django.setup(); import cards.files.links; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "cards.files.links" in loaded and "aiohttp" not in loaded
