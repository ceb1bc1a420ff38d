"""Writes a file atomically."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a failure halfway, finds the old one or the new one."""
    if path.exists() and not path.is_file():
        # A device or a pipe must be written to, not replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    unfinished = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
