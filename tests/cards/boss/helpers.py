from cards.importing.files.reader import read_card_files
from cards.importing.files.rows import Upload
from cards.releases.lookup import open_release
from cards.releases.shipped import shipped_data
from tests.cards.importing import helpers
from tests.cards.importing.files.samples import upload, values_of


def read(content, game="boss"):
    file = content if isinstance(content, Upload) else upload(content)
    return read_card_files([file], shipped_data(game).pool)[0]


def values(content, game="boss"):
    return values_of(read(content, game))


def fault(content, game="boss"):
    (only,) = read(content, game).faults
    return only


def imported(*files, **options):
    return helpers.imported(*files, game="boss", **options)


def draft():
    return open_release("boss", "draft")
