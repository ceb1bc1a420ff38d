from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import Upload
from cards.pools.lookup import open_release
from cards.pools.shipped import shipped_data
from tests.cards.files import helpers
from tests.cards.files.reading.samples import upload, values_of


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
