"""A finished report as a file."""

from django.http import HttpResponse

from cards.commands import json_text
from cards.web.downloads import attachment
from decks.lab.csv_report import write_csv
from decks.lab.readouts import readout_of
from decks.models import Simulation
from engine.core.errors import ConflictError


def report_file(simulation: Simulation, suffix: str) -> HttpResponse:
    if simulation.report is None:
        raise ConflictError("no_report", f"This simulation is {simulation.status}, with no report.")
    if suffix == "csv":
        text, media_type = write_csv(readout_of(simulation)), "text/csv; charset=utf-8"
    else:
        text, media_type = json_text(simulation.report), "application/json"
    name = f"{simulation.kind.replace('_', '-')}-{simulation.pk.hex[:8]}.{suffix}"
    return attachment(text, name, media_type)
