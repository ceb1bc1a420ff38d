"""Opening a PDF to draw on."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cards.faces.fonts import Font, font_name

# Neither pdfium nor reportlab with shared fonts is thread-safe.
RENDER_LOCK = threading.RLock()

# ASCII85 makes every stream a quarter larger, and is slow in Python.
rl_config.useA85 = 0


@contextmanager
def new_pdf(output: IO[bytes], width: float, height: float) -> Iterator[Canvas]:
    """Yield a canvas with pages of these millimetres, and write it to `output` if nothing fails."""
    with RENDER_LOCK:
        canvas = Canvas(
            output,
            pagesize=(width * mm, height * mm),
            invariant=True,
            # The default is Helvetica, which would be listed as a font that is not embedded.
            initialFontName=font_name(Font.REGULAR),  # type: ignore[arg-type]
            lang="en",
        )
        yield canvas
        canvas.save()
