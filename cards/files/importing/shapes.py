"""The shape of an import's report. The API, the page and the terminal all show this one value."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct, UnsetType

from cards.files.importing.remembered_sheets import RememberedSheet
from cards.files.reading.rows import Place
from cards.web.shapes import about


class ImportPlace(Struct):
    file: str
    sheet: str
    row: int | None
    column: str
    place: Annotated[str, about("All of the above, in words.")]


def place_fields(place: Place) -> tuple[str, str, int | None, str, str]:
    """Return the fields with which every `ImportPlace` starts."""
    return place.file, place.sheet, place.row, place.column, str(place)


class ImportFault(ImportPlace):
    card: str | None
    code: str
    cause: str
    message: str


class ImportColumn(Struct):
    header: str
    field: Annotated[str | None, about("Null for a column that is ignored.")]
    example: str
    mapped: bool


class ImportEncoding(Struct):
    encoding: str
    label: str
    sample: Annotated[str, about("The file's doubtful text, as this encoding reads it.")]
    used: bool


class ImportFile(Struct):
    name: str
    layer: str
    rows: int
    columns: list[ImportColumn]
    ignored_columns: list[str]
    encodings: Annotated[list[ImportEncoding], about("Empty unless it is text, and not Unicode.")]


class ImportValue(Struct):
    value: Any
    text: str
    source: str


class ImportFieldChange(Struct):
    field: str
    label: str
    kind: Literal["changed", "confirmed", "dropped"]
    before: ImportValue
    after: ImportValue


class ImportCard(Struct):
    slug: str
    name: str


class ImportAddedCard(ImportCard):
    summary: str


class ImportChangedCard(ImportCard):
    fields: list[ImportFieldChange]


class ImportRenamedCard(ImportCard):
    was: str
    assumed: Annotated[bool, about("Its row's other cells or id say so. `new` says otherwise.")]


class ImportRecognisedCard(ImportCard):
    typed: Annotated[str, about("Another name of the card. `new` makes the row a new card.")]


class ImportRemovedCard(ImportCard):
    retired: Annotated[bool, about("It stays as a retired card, for the decks and releases.")] = (
        False
    )


class ImportSparedCard(ImportCard):
    reason: str


class ImportUnread(Struct):
    text: str
    reason: str
    suggestion: Annotated[str, about("A rewording that would play, or empty.")]


class ImportWording(ImportCard):
    """What becomes of a card's own text in games."""

    plays: Literal["all", "part", "none"]
    played_text: Annotated[str, about("What the engine plays, in its own words.")]
    unread: Annotated[list[ImportUnread], about("What prints and is not played.")]


class ImportToken(ImportAddedCard):
    made_by: list[ImportCard]


class ImportExtra(ImportCard):
    """Another name, a printing or a ruling that a card gains."""

    kind: Literal["other_name", "printing", "ruling"]
    text: str


class ImportUnplayableCard(ImportCard):
    missing: list[str]


class ImportLackingCard(ImportCard):
    retired: bool


class ImportCell(ImportCard):
    field: str
    label: str
    value: str


class ImportContradiction(ImportCell):
    rulebook: str
    lines: list[int]


class ImportHiddenCell(ImportCell):
    layer: str
    by: str
    showing: str


class ImportNewWord(ImportPlace):
    """A word that the format lacks, and where it first occurs."""

    word: str


class ImportNearMiss(ImportPlace):
    name: str
    candidates: list[ImportCard]
    decision: str | None


class ImportDifference(ImportPlace):
    key: Annotated[str, about("Names the cell in `choose`.")]
    slug: str
    name: str
    field: str
    label: str
    in_file: str
    in_draft: str
    choice: str | None


class ImportMemory(Struct):
    """How many new column mappings and designer's ids are kept for later imports."""

    columns: int
    ids: int
    rows: Annotated[bool, about("A sheet's rows or link are not as they are remembered.")] = False


class ImportSheet(Struct):
    """A remembered sheet."""

    name: str
    layer: str
    link: Annotated[str, about("Empty for a sheet that comes as a file.")]
    file: str
    cards: Annotated[int, about("Its rows at the last import.")]
    synced: Annotated[datetime | None, about("Null before its first import.")]

    @classmethod
    def of(cls, sheet: RememberedSheet) -> "ImportSheet":
        count = sheet.card_count
        return cls(sheet.name, sheet.layer, sheet.link, sheet.file_name, count, sheet.synced)


class ImportSheets(Struct):
    sheets: list[ImportSheet]


class GuideTypeCount(Struct):
    type: str
    label: str
    count: int


class GuideUnplacedLine(Struct):
    line: int
    text: str
    cause: str


class GuideContents(Struct):
    """What a reference guide holds."""

    updated: str
    cards: int
    types: list[GuideTypeCount]
    rulings: int
    errata: int
    sections: list[str]
    new: Annotated[int, about("Rulings, errata and sections that the draft lacks.")]
    withdrawn: Annotated[int, about("Those that the draft has and this guide lacks.")]
    unplaced: list[GuideUnplacedLine]
    left_out: Annotated[list[int], about("The numbers of lines that only introduce something.")]


class ImportFindings(Struct, kw_only=True):
    """What the files would change. A guide has nothing for the lists that default to empty."""

    ready: Annotated[bool, about("No error, open conflict or unknown word that was not accepted.")]
    changes_draft: bool
    remembers: ImportMemory
    files: list[ImportFile]
    errors: list[ImportFault]
    added: list[ImportAddedCard]
    changed: list[ImportChangedCard]
    unchanged: list[ImportCard]
    removed: Annotated[
        list[ImportRemovedCard], about("Cards that leave the draft, or lost their row in a sheet.")
    ]
    renamed: Annotated[list[ImportRenamedCard], about("They are among `changed` too.")] = []
    recognised: Annotated[list[ImportRecognisedCard], about("A new row has its other name.")] = []
    spared: Annotated[list[ImportSparedCard], about("They lost their row, and stay.")] = []
    sheet: Annotated[ImportSheet | None, about("As it was before this import.")] = None
    wordings: Annotated[
        list[ImportWording], about("The files' cards that have a wording, or unplayed text.")
    ] = []
    tokens: Annotated[
        list[ImportToken], about("New tokens that wordings describe. `added` leaves them out.")
    ] = []
    extras: Annotated[list[ImportExtra], about("New other names, printings and rulings.")] = []
    format: Annotated[list[ImportFieldChange], about("Changes to the format.")] = []
    unknown_yields: list[ImportNewWord] = []
    unknown_keywords: list[ImportNewWord] = []
    near_misses: list[ImportNearMiss] = []
    conflicts: Annotated[list[ImportDifference], about("Cells that both sides changed.")] = []
    kept: Annotated[list[ImportDifference], about("Cells that only the draft changed.")] = []
    contradictions: list[ImportContradiction]
    hidden: list[ImportHiddenCell]
    unplayable: Annotated[list[ImportUnplayableCard], about("They lack a value for play.")] = []
    lacking: Annotated[list[ImportLackingCard], about("What a complete list lacks.")]
    notices: list[str]
    guide: GuideContents | UnsetType = UNSET


class ImportReport(ImportFindings, kw_only=True):
    preview: Annotated[str, about("Send it back with the same files and options to apply them.")]
    applied: bool
    change: Annotated[str | None, about("The UUID of the change that was made, to revert it by.")]
    is_shown: Annotated[bool, about("The draft is this game's default release.")]
    needs_baseline: Annotated[bool, about("The real list is not yet published as a baseline.")]
