"""Turns a link, as a designer pastes it, into a card file."""

import re
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

from cards.files.reading.rows import Upload, shown
from cards.tabular.user_files import INVISIBLE
from engine.core.errors import InputError

if TYPE_CHECKING:
    from cards.files.fetching import Reply

_SHEETS, _DRIVE = "docs.google.com", "drive.google.com"
_WRAPPING = "<>\"'`“”‘’"
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_GOOGLE = re.compile(r"(?:https?://)?((?:docs|drive)\.google\.com/.*)", re.IGNORECASE | re.DOTALL)
# /a/DOMAIN and /u/NUMBER choose one of the browser's accounts, and we have none.
_ACCOUNT = re.compile(r"/a/[^/]+(?=/)|/u/\d+(?=/)")
_SHEET_PATH = re.compile(
    r"/spreadsheets/d/(?P<key>(?:e/)?[\w-]+)(?:/(?P<view>\w+)(?:/\w+)?)?/?", re.ASCII
)
_DRIVE_PATH = re.compile(r"/file/d/(?P<key>[\w-]+)(?:/\w*)?", re.ASCII)
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype\s+html|html|head|!--)", re.IGNORECASE)

_COPY_AGAIN = "Open the sheet, and copy the link from its Share button or the address bar."
_SHARE = (
    "Open it, press Share, and set General access to “Anyone with the link” as a Viewer. "
    "Viewers must be allowed to download it."
)
_PUBLISH = (
    "Open it, choose File, Share, Publish to web, and publish it without restricting access. "
    "Or use the link from its Share button."
)


class Kind(StrEnum):
    SHARED_SHEET = "shared_sheet"
    PUBLISHED_SHEET = "published_sheet"
    DRIVE_FILE = "drive_file"
    OTHER = "other"


class Link(NamedTuple):
    """What a pasted link means."""

    # What is fetched. It is the same however the link was copied, and is itself such a link.
    address: str
    kind: Kind
    # Google's number for the one tab that is read, or None if the whole file is.
    tab: str | None = None

    @property
    def is_sheet(self) -> bool:
        return self.kind in (Kind.SHARED_SHEET, Kind.PUBLISHED_SHEET)

    @property
    def notice(self) -> str:
        """Say which tabs of a Google Sheet are read, and how to choose otherwise."""
        if not self.is_sheet:
            return ""
        if self.kind is Kind.PUBLISHED_SHEET:
            if self.tab is None:
                return "The link is to every published tab. Google shows edits some minutes late."
            return "The link is to one published tab. Google shows edits some minutes late."
        if self.tab is None:
            return "The link is to every tab. For one, open it and copy the browser's address."
        return "The link is to one tab. For every tab, cut the link off after “/edit”."


def is_link(text: str) -> bool:
    """Say whether an argument is meant as a link, usable or not, and not as a path."""
    text = _unwrapped(text)
    return bool(_SCHEME.match(text) or _GOOGLE.match(text))


def read_link(link: str) -> Link:
    """Work out what to fetch, without using the network or the owner's list of hosts.

    A Google Sheet is known by its path, and is asked for as XLSX, which keeps its formatting.
    """
    text = _unwrapped(link)
    if google := _GOOGLE.fullmatch(text):
        text = f"https://{google[1]}"
    if not _SCHEME.match(text):
        raise _bad_link("This is not a link.")
    if not text.isprintable() or re.search(r"[\s,;<>]https?://", text):
        raise _bad_link("Give one link, on one line.")
    try:
        parts = urlsplit(text)
    except ValueError:
        raise _bad_link("This link is damaged.") from None
    parts = parts._replace(netloc=parts.netloc.lower()) if google else parts
    path = _ACCOUNT.sub("", parts.path)
    # The browser keeps the part after # up to date as tabs are chosen, so that part wins.
    options = dict(parse_qsl(f"{parts.query}&{parts.fragment}".replace("&amp;", "&")))
    if sheet := _SHEET_PATH.fullmatch(path):
        return _sheet_link(parts, sheet["key"], sheet["view"], options)
    if parts.netloc == _DRIVE:
        return _drive_link(parts, path, options)
    if parts.netloc == _SHEETS:
        raise _bad_link("This link is not to a Google Sheet.")
    return Link(parts._replace(fragment="").geturl(), Kind.OTHER)


def fetch_link(link: str) -> Upload:
    """Download the card file that a link means."""
    # Every command imports this module, and the HTTP library is slow to load.
    from cards.files.fetching import fetch

    meant = read_link(link)
    reply = fetch(meant.address)
    _check_reply(meant, reply)
    in_path = unquote(urlsplit(meant.address).path).rpartition("/")[2]
    usual = "Google Sheet.xlsx" if meant.is_sheet else in_path or "linked file"
    return Upload(shown(reply.filename, 200) or shown(usual, 200), reply.data)


def _unwrapped(text: str) -> str:
    return INVISIBLE.sub("", text).strip().strip(_WRAPPING).strip()


def _bad_link(cause: str) -> InputError:
    return InputError("bad_link", f"{cause} {_COPY_AGAIN}")


def _sheet_link(parts: SplitResult, key: str, view: str | None, options: dict[str, str]) -> Link:
    tab = options.get("gid")
    if tab is not None and not re.fullmatch("[0-9]+", tab):
        raise _bad_link("The link's tab number, after “gid=”, is damaged.")
    # In the editor's address, a range only places the cursor.
    if view not in ("edit", None) and options.keys() & {"range", "sheet", "tq"}:
        raise _bad_link("This link picks out a part of a sheet by a range, a name or a query.")
    if key.startswith("e/") or view in ("pub", "pubhtml"):
        kind, view = Kind.PUBLISHED_SHEET, "pub"
        query = {"output": "xlsx"} | ({"gid": tab, "single": "true"} if tab else {})
    else:
        kind, view = Kind.SHARED_SHEET, "export"
        query = {"format": "xlsx"} | ({"gid": tab} if tab else {})
    return Link(_address(parts, f"/spreadsheets/d/{key}/{view}", query, options), kind, tab)


def _drive_link(parts: SplitResult, path: str, options: dict[str, str]) -> Link:
    file = _DRIVE_PATH.fullmatch(path)
    key = file["key"] if file else options.get("id", "")
    if not (file or path in ("/open", "/uc")) or not re.fullmatch(r"[\w-]+", key, re.ASCII):
        raise _bad_link("This link is to a folder or a page of Google Drive, not to one sheet.")
    # It may be a Google Sheet or an XLSX file, and Sheets exports both.
    if path == "/open":
        return _sheet_link(parts._replace(netloc=_SHEETS), key, None, options)
    query = {"export": "download", "id": key}
    return Link(_address(parts, "/uc", query, options), Kind.DRIVE_FILE)


def _address(parts: SplitResult, path: str, query: dict[str, str], options: dict[str, str]) -> str:
    # Some older files open by link only with their resource key.
    if "resourcekey" in options:
        query = query | {"resourcekey": options["resourcekey"]}
    return parts._replace(path=path, query=urlencode(query), fragment="").geturl()


def _check_reply(link: Link, reply: "Reply") -> None:
    """Refuse a reply that is not the file, and say what the designer can do."""
    status = reply.status
    if status == 200 and not _WEB_PAGE.match(reply.data):
        return
    if status in (200, 401, 403, 404, 410):
        raise _not_given(link, status)
    if status == 400 and link.tab is not None:
        raise InputError("link_tab_missing", f"The link's tab may have been deleted. {_COPY_AGAIN}")
    busy = status == 429 or status >= 500
    advice = "Try again in a minute." if busy else "Check that the link opens in a browser."
    message = f"The link's server answered with status {status}, and no file. {advice}"
    raise InputError("link_failed", message, http_status=status)


def _not_given(link: Link, status: int) -> InputError:
    if link.kind is Kind.OTHER:
        if status == 200:
            message = "The link leads to a web page. Use a link that downloads the file itself."
            return InputError("link_not_a_file", message)
        cause, advice = "The file is not shared", "Use a link that works without signing in."
    elif link.kind is Kind.PUBLISHED_SHEET:
        cause, advice = "The sheet is not published", _PUBLISH
    else:
        cause, advice = "The sheet is not shared", _SHARE
    if status in (404, 410):
        cause += ", or it was deleted, or the link is incomplete"
    return InputError("link_not_shared", f"{cause}. {advice}")
