"""Finding the files that may be pictures, in a folder that holds whatever people keep there."""

import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from dixit_client.deck.paths import NOT_CARDS, is_clutter, real_path


def find_files(root: Path, skip: Callable[[Path, str], None], avoid: Path) -> Iterator[Path]:
    """In the same order on every run. `skip` hears of everything else, with the reason."""
    real_root, real_avoid = real_path(root), real_path(avoid)
    visited = {real_root}

    def walk(folder: Path) -> Iterator[Path]:
        # Links come last, so that a picture is known by its real path.
        for path in sorted(folder.iterdir(), key=lambda path: (path.is_symlink(), path.name)):
            if folder == root and path.name in NOT_CARDS:
                continue
            try:
                yield from session(path)
            except OSError as error:
                skip(path, f"can't be read ({error.strerror})")

    def session(path: Path) -> Iterator[Path]:
        if is_clutter(path.name):
            return skip(path, "hidden or system file")
        status, real = path.stat(), real_path(path)
        if real.is_relative_to(real_avoid):
            skip(path, "link into the destination")
        elif stat.S_ISDIR(status.st_mode):
            if real in visited or real_root.is_relative_to(real):
                return skip(path, "link to a folder that is already included")
            visited.add(real)
            yield from walk(path)
        elif not stat.S_ISREG(status.st_mode):
            skip(path, "not a file")
        elif status.st_size == 0:
            skip(path, "empty")
        else:
            yield path
        return None

    return walk(root)
