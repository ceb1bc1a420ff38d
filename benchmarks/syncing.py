"""Previewing and applying a week's edits to a sheet of 6,000 cards, against one of 600.

python -m benchmarks.syncing [CARDS]

Every card has rules text. One row in twenty is edited, one in a hundred renamed, and one in a
hundred deleted. Each step is timed by CPU. It exits with status 1 if a preview of the larger sheet
takes over ten times as long as that of the smaller.
"""

import csv
import io
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import openpyxl

from benchmarks.importing_text import sheet, timed

CARDS = 600
GROWTH = 10
REPEATS = 3


def next_week(rows: list[list[str]]) -> list[list[str]]:
    edited = [rows[0]]
    for number, (name, kind, cost, stats, *others, text) in enumerate(rows[1:]):
        name += " Major" * (number % 100 == 1)
        stats = "3/3" if number % 40 == 0 else stats
        text = f"When this dies, Ravage {number}." if number % 40 == 20 else text
        edited += [[name, kind, cost, stats, *others, text]] * (number % 100 != 2)
    return edited


def as_csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows: list[list[str]]) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.worksheets[0].append(row)
    book.save(file)
    return file.getvalue()


def measure(count: int) -> dict[str, float]:
    from benchmarks import throwaway_site

    throwaway_site.prepare()
    from django.contrib.auth import get_user_model
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.core.management import call_command
    from django.test import Client

    designer = get_user_model().objects.create_user("designer", role="designer")
    page = Client(headers={"Host": "localhost"})
    page.force_login(designer)
    api = Client(headers={"Host": "localhost", "Authorization": f"Token {designer.issue_token()}"})
    first = sheet(count)
    rows = next_week(list(csv.reader(io.StringIO(first.decode()))))
    text, workbook = as_csv(rows), as_xlsx(rows)

    def to_page(data: bytes) -> Any:
        return page.post("/design/import/", {"file": SimpleUploadedFile("cards", data)})

    def to_api(data: bytes, **options: str) -> Any:
        sent = {"file": SimpleUploadedFile("cards", data), "sheet": "Cards", **options}
        return api.post("/api/v1/draft/imports/", sent).json()

    with TemporaryDirectory() as folder:
        path = Path(folder, "cards.csv")
        path.write_bytes(first)
        call_command("import_cards", str(path), "--sheet=Cards", "--apply", stdout=io.StringIO())
        path.write_bytes(text)
        previews = {
            "command preview": lambda: call_command("sync_cards", stdout=io.StringIO()),
            "page preview, CSV": lambda: to_page(text),
            "page preview, XLSX": lambda: to_page(workbook),
            "API preview, CSV": lambda: to_api(text),
            "API preview, XLSX": lambda: to_api(workbook),
        }
        timings = {
            step: sorted(timed(run)[1] for _ in range(REPEATS))[REPEATS // 2]
            for step, run in previews.items()
        }
    preview = to_api(text)["preview"]
    report, timings["API apply"] = timed(lambda: to_api(text, preview=preview))
    found = [len(report[key]) for key in ("added", "renamed")]
    if not report["applied"] or found != [0, len(range(1, count, 100))]:
        raise RuntimeError(f"The sync added and renamed {found} cards.")
    return timings


def main(cards: int) -> int:
    sizes = (cards, GROWTH * cards)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        small, large = (processes.submit(measure, count).result() for count in sizes)
    print(f"{'CPU seconds':20}{sizes[0]:>8,}{sizes[1]:>8,}{'ratio':>8}")
    for step, seconds in small.items():
        print(f"{step:20}{seconds:>8.2f}{large[step]:>8.2f}{large[step] / seconds:>8.1f}")
    return int(any(large[step] > GROWTH * small[step] for step in small if "preview" in step))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CARDS))
