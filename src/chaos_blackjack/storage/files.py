"""The files of a save, and putting a file in place so that a power cut cannot halve it."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from chaos_blackjack.storage.errors import explaining

_DRAFT = ".draft"
_ANY_DRAFT = f"*.????????{_DRAFT}"
_NOTE = "elsewhere"


def wal_of(save: Path) -> Path:
    """The write-ahead log, which holds the latest moves until the game closes."""
    return _beside(save, "-wal")


def parts_of(save: Path) -> list[Path]:
    """Those that exist, the save itself first."""
    parts = (save, *(_beside(save, ending) for ending in ("-wal", "-shm", "-journal")))
    return [part for part in parts if os.path.lexists(part)]


def size_of(save: Path) -> int:
    return sum(stat.st_size for stat in _stats(save))


def last_written(save: Path) -> int:
    """In nanoseconds since 1970; 0 if nothing is left of it."""
    return max((stat.st_mtime_ns for stat in _stats(save) if stat.st_size), default=0)


def draft_for(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.urandom(4).hex()}{_DRAFT}")


@contextmanager
def drafting(path: Path, workshop: Path | None = None) -> Iterator[Path]:
    """Gives a name to write under. The file becomes `path` only if the block ends well.

    A file for one of the player's folders needs a `workshop`, which is a folder that gets swept.
    """
    path = _followed(path)
    draft = draft_for(path)
    with ExitStack() as stack, explaining():
        stack.callback(discard, draft)
        if workshop:
            note, inside = draft_for(workshop / _NOTE), draft_for(workshop / "outgoing")
            stack.callback(discard, note)
            stack.callback(discard, inside)
            with suppress(OSError):  # a full disk must not stop a backup to another
                note.write_bytes(os.fsencode(draft.absolute()))
            draft.touch()
            with suppress(OSError):  # on another disk it stays, and the note leads to it
                draft = draft.rename(inside)
        yield draft
        with draft.open("r+b") as file:
            sync(file.fileno())
        move(draft, path)


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # whose fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # a network disk has only fsync
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def move(source: Path, target: Path) -> None:
    source.replace(target)
    with suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def discard(path: Path) -> None:
    for part in parts_of(path):
        with suppress(OSError):
            part.unlink()


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed game left half written."""
    for note in folder.glob(_NOTE + _ANY_DRAFT):
        with suppress(OSError, ValueError):
            if (noted := Path(os.fsdecode(note.read_bytes()))).match(_ANY_DRAFT):
                discard(noted)
    for draft in folder.glob(f"{_ANY_DRAFT}*"):
        discard(draft)


def _followed(path: Path) -> Path:
    """The file that a link leads to. SQLite keeps its log there, and a write leaves the link be."""
    linked = os.path.islink(path)  # noqa: PTH114 (Path's own raises if the folder is shut)
    return Path(os.path.realpath(path)) if linked else path


def _beside(save: Path, ending: str) -> Path:
    return Path(f"{_followed(save)}{ending}")


def _stats(save: Path) -> Iterator[os.stat_result]:
    for path in (save, wal_of(save)):
        with suppress(OSError):
            yield path.stat()
