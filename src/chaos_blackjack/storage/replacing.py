"""Putting another save in place of the present one, which is set aside and never deleted.

`stage` is the one step that decides it. `finish` only renames, and every launch calls it, so a
game that is killed at any point opens on the old save or the new, and never on a mixture.
"""

from datetime import datetime
from itertools import count
from pathlib import Path

from chaos_blackjack.storage import files
from chaos_blackjack.storage.errors import explaining
from chaos_blackjack.storage.folders import Folders

_INCOMING = "incoming.sqlite3"


def stage(folders: Folders, draft: Path, why: str) -> Path:
    """Take `draft` as the next save. Gives the folder that will keep the present one."""
    with explaining():
        keep = new_folder(folders, why)
        files.move(draft, keep / _INCOMING)
    return keep


def new_folder(folders: Folders, why: str) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{why}"
    names = (folders.set_aside / (f"{name}-{n}" if n > 1 else name) for n in count(1))
    folder = next(folder for folder in names if not folder.exists())
    folder.mkdir(parents=True)
    return folder


def finish(folders: Folders) -> None:
    """The save must be closed."""
    with explaining():
        for incoming in sorted(folders.set_aside.glob(f"*/{_INCOMING}")):
            save = folders.save  # behind a link, the file and its log stay together where they are
            for part in [save] if save.is_symlink() else files.parts_of(save):
                files.move(part, incoming.with_name(part.name))
            files.move(incoming, save)
