"""Small files that ask for much."""

import io
import struct
import zipfile
import zlib

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def workbook(
    rows,
    strings=b"",
    *,
    prologue=b"",
    sheets=1,
    parts=(),
    target="sheet.xml",
    compression=zipfile.ZIP_DEFLATED,
):
    """An XLSX file from the XML of its rows and shared strings. All its sheets are the same."""
    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r1"/>' for n in range(sheets))
    members = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/strings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_OFFICE}">'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}/relationships">'
        f'<Relationship Id="r1" Type="{_OFFICE}/worksheet" Target="{target}"/></Relationships>',
        "xl/strings.xml": b'<sst xmlns="%s">%s</sst>' % (_MAIN.encode(), strings),
        f"xl/{target}": b'%s<worksheet xmlns="%s"><sheetData>%s</sheetData></worksheet>'
        % (prologue, _MAIN.encode(), rows),
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression, compresslevel=1) as archive:
        for name, member in (members | dict(parts)).items():
            archive.writestr(name, member)
    return content.getvalue()


def row(*cells, number=None):
    inline = "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells)
    return (f'<row r="{number}">{inline}</row>' if number else f"<row>{inline}</row>").encode()


def ods(rows, *, hidden=b"", prologue=b""):
    """An ODS file from the XML of its rows, after those of a hidden sheet if there are any."""
    names = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    style = b'<style:style style:name="h"><style:table-properties table:display="false"/>'
    first = b'<table:table table:name="Lookup" table:style-name="h">%s</table:table>' % hidden
    document = (
        b"%s<office:document-content %s><office:automatic-styles>%s</style:style>"
        b"</office:automatic-styles><office:body><office:spreadsheet>%s"
        b'<table:table table:name="Cards">%s</table:table>'
        b"</office:spreadsheet></office:body></office:document-content>"
    ) % (prologue, spaces.encode(), style, first if hidden else b"", rows)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", document)
    return content.getvalue()


def ods_row(*cells, times=1, across=1):
    """A row that stands for `times` rows, each of whose cells stands for `across` cells."""
    start = f'<table:table-cell table:number-columns-repeated="{across}">'
    xml = "".join(f"{start}{c and f'<text:p>{c}</text:p>'}</table:table-cell>" for c in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{xml}</table:table-row>'.encode()


def text(length):
    """One shared string."""
    return b"<si><t>%s</t></si>" % (b"x" * length)


def entities(root):
    """A document type in which `&e9;` stands for a billion words."""
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE {root} [<!ENTITY e0 "Kelp">{levels}]>'.encode()


def aliases():
    """YAML whose last list holds a billion words."""
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(9))
    return "\n".join(["a0: &a0 Kelp", *levels]).encode()


def png(width, height, rows=None):
    """A black picture of one bit a pixel, which may end after `rows`."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((rows or height) * (1 + (width + 7) // 8)), 1)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def claiming(size, content=b""):
    """A workbook whose styles are said to unpack to `size`, whatever they hold."""
    packed = io.BytesIO(workbook(b""))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", content)
        archive.getinfo("xl/styles.xml").file_size = size
    return packed.getvalue()


def unpacked_size(data):
    return sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
