"""Small print jobs, made without a deck or a release."""

from decks.games.animalia.printing.tokens import counter_look
from decks.printing.sheets.job import PrintedDeck, PrintJob, Proxy
from decks.printing.sheets.paper import Layout
from decks.printing.sheets.render import render_sheets
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import pages_of

FACES = {
    "otter": made_up_face(),
    "pup": made_up_face(slug="pup", name="Pup", token=True),
    "probe": made_up_face(
        slug="probe",
        name="Probe",
        type="alien",
        cost="[Paragon]",
        **dict.fromkeys(("damage", "defense", "corpse_value", "yield")),
        **dict.fromkeys(("keywords", "family", "species", "traits")),
    ),
}
OTTERS = PrintedDeck("Otters")


def job_of(*keys, deck=OTTERS, mark="", counters=None, **extras):
    proxies = [Proxy(key, deck, mark) for key in keys]
    looks = {counter_look(label): number for label, number in (counters or {}).items()}
    return PrintJob(release="1.0", proxies=proxies, faces=FACES, counters=looks, **extras)


def printed(job, **options):
    return pages_of(render_sheets(job, Layout(**options)).pdf)
