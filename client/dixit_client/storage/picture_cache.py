"""Pictures on disk, named by their digests, up to a size limit."""

import hashlib
import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from dixit_protocol.folders import write_private

LIMIT_BYTES = 512 * 2**20


class PictureCache:
    """Several clients may share one folder. Its methods block, so call them on a thread."""

    def __init__(self, folder: Path, limit: int = LIMIT_BYTES) -> None:
        self._folder, self._limit = folder, limit

    def find(self, digest: str) -> Path | None:
        path = self._folder / digest
        try:
            with path.open("rb") as file:
                is_whole = hashlib.file_digest(file, "sha256").hexdigest() == digest
            os.utime(path)  # Marks it as used.
        except OSError:
            return None
        return path if is_whole else None

    def add(self, digest: str, content: bytes, in_use: Container[str]) -> Path:
        """Raises OSError."""
        self._make_room(len(content), in_use)
        write_private(self._folder / digest, content)
        return self._folder / digest

    def _make_room(self, needed: int, in_use: Container[str]) -> None:
        files = []
        for path in self._folder.glob("*"):
            with suppress(OSError):  # Another client may be tidying too.
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        excess = sum(size for _, size, _ in files) + needed - self._limit
        for _, size, path in sorted(files):
            if excess > 0 and path.name not in in_use:
                with suppress(OSError):
                    path.unlink()
                excess -= size
