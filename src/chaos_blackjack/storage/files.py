"""The files of a save, and putting a file in place so that a power cut cannot halve it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from chaos_blackjack.storage.errors import explaining

_DRAFT = ".draft"


def wal_of(save: Path) -> Path:
    """The write-ahead log, which holds the latest moves until the game closes."""
    return save.with_name(f"{save.name}-wal")


def parts_of(save: Path) -> list[Path]:
    """Those that exist, the save itself first."""
    parts = (save.with_name(save.name + ending) for ending in ("", "-wal", "-shm", "-journal"))
    return [part for part in parts if os.path.lexists(part)]


def size_of(save: Path) -> int:
    return sum(stat.st_size for stat in _stats(save))


def last_written(save: Path) -> int:
    """In nanoseconds since 1970; 0 if nothing is left of it."""
    return max((stat.st_mtime_ns for stat in _stats(save) if stat.st_size), default=0)


def draft_for(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.urandom(4).hex()}{_DRAFT}")


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a name to write under. The file becomes `path` only if the block ends well."""
    draft = draft_for(path)
    try:
        with explaining():
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            move(draft, path)
    finally:
        discard(draft)


def move(source: Path, target: Path) -> None:
    source.replace(target)
    with suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def discard(path: Path) -> None:
    for part in parts_of(path):
        with suppress(OSError):
            part.unlink()


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed game left half written."""
    for draft in folder.glob(f"*.????????{_DRAFT}*"):
        discard(draft)


def _stats(save: Path) -> Iterator[os.stat_result]:
    for path in (save, wal_of(save)):
        with suppress(OSError):
            yield path.stat()
