"""A starter's kit as we print it, against the same faces as 300 dpi images.

python -m benchmarks.printing

It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from io import BytesIO
from time import process_time

import pypdfium2
from msgspec import structs
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader

import benchmarks.throwaway_site  # noqa: F401
from cards.faces.painting import draw_face
from cards.faces.pen import Pen, new_pdf
from cards.faces.primitives import CARD
from cards.pools.lookup import OpenRelease
from cards.pools.shipped import shipped_data
from decks.library.loading import starter_deck
from decks.printing.options import PrintOptions
from decks.printing.order import Order, OrderedDeck
from decks.printing.plan import plan_print
from decks.printing.sheets.job import PrintJob
from decks.printing.sheets.paper import Layout, grid_for
from decks.printing.sheets.render import render_sheets
from decks.viewers import Viewer

ROUNDS = 5
DPI = 300
LEAST_SPEEDUP = 6
MOST_BYTES = 500_000
TIMES = 10


def as_vectors(job: PrintJob) -> bytes:
    return render_sheets(job, Layout()).pdf


def as_images(job: PrintJob, jpeg: bool = False) -> bytes:
    """Each distinct face is drawn, rasterised and stored once. There are no marks or counters."""
    drawn, output, layout = BytesIO(), BytesIO(), Layout()
    with new_pdf(drawn, CARD.width, CARD.height) as canvas:
        for face in job.faces.values():
            draw_face(Pen(canvas, CARD.height), face)
            canvas.showPage()
    with new_pdf(output, layout.sheet.width, layout.sheet.height) as canvas:
        for key, page in zip(job.faces, pypdfium2.PdfDocument(drawn.getvalue()), strict=True):
            image = page.render(scale=DPI / 72, rev_byteorder=True).to_pil()
            if jpeg:
                file = BytesIO()
                image.save(file, "JPEG", quality=90)
                image = BytesIO(file.getvalue())
            canvas.beginForm(key)
            canvas.drawImage(ImageReader(image), 0, 0, CARD.width * mm, CARD.height * mm)
            canvas.endForm()
        slots = grid_for(layout).fronts
        for start in range(0, len(job.proxies), len(slots)):
            for proxy, slot in zip(job.proxies[start:], slots, strict=False):
                canvas.saveState()
                canvas.translate(slot.x * mm, (layout.sheet.height - slot.bottom) * mm)
                canvas.doForm(proxy.face)
                canvas.restoreState()
            canvas.showPage()
    return output.getvalue()


def starter_kits() -> dict[str, PrintJob]:
    shipped = shipped_data("animalia")
    release, starters = OpenRelease("animalia", shipped.default, shipped.pool), shipped.starters
    decks = {starter.slug: OrderedDeck(starter_deck(starter, release)) for starter in starters}
    orders = {slug: Order(release, Viewer(), [deck]) for slug, deck in decks.items()}
    return {slug: plan_print(order, PrintOptions()).job for slug, order in orders.items()}


def with_new_faces(job: PrintJob) -> PrintJob:
    """Ten times the cards and the faces: each repeat has a footer of its own."""
    faces = {
        f"{key}-{n}": structs.replace(face, release=f"{face.release}{n}")
        for n in range(TIMES)
        for key, face in job.faces.items()
    }
    proxies = [replace(p, face=f"{p.face}-{n}") for n in range(TIMES) for p in job.proxies]
    return replace(job, proxies=proxies, faces=faces)


def timed(*tasks: Callable[[], bytes]) -> list[tuple[float, int]]:
    """Each task's best milliseconds and its bytes. They take turns, and so share any noise."""
    best = [(float("inf"), 0)] * len(tasks)
    for _ in range(ROUNDS):
        for index, task in enumerate(tasks):
            start = process_time()
            size = len(task())
            best[index] = min(best[index], ((process_time() - start) * 1000, size))
    return best


def main() -> int:
    kits, met = starter_kits(), True
    for slug, job in kits.items():
        (ours, size), (lossless, large), (lossy, _) = timed(
            partial(as_vectors, job), partial(as_images, job), partial(as_images, job, jpeg=True)
        )
        print(
            f"{slug}: {len(job.proxies)} cards, {len(job.faces)} faces, {ours:.0f} ms, "
            f"{size / 1000:.0f} KB; as images {lossless / ours:.1f} times as long, "
            f"{large / 1000:.0f} KB; as JPEGs {lossy / ours:.1f} times"
        )
        met &= min(lossless, lossy) / ours >= LEAST_SPEEDUP and size < MOST_BYTES
    job = kits["whales"]
    # One kit is timed ten times over, since a short task's best time dodges more noise.
    (ten, _), (copies, _), (faces, _) = timed(
        lambda: b"".join(as_vectors(job) for _ in range(TIMES)),
        partial(as_vectors, replace(job, proxies=[*job.proxies] * TIMES)),
        partial(as_vectors, with_new_faces(job)),
    )
    one = ten / TIMES
    print(f"ten times the cards: {copies / one:.1f} times as long")
    print(f"ten times the cards and the faces: {faces / one:.1f} times as long")
    return 0 if met and max(copies, faces) <= TIMES * one else 1


if __name__ == "__main__":
    sys.exit(main())
