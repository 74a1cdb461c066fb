"""Making a checked copy of a save, even while it is being played."""

import os
import shutil
from contextlib import closing
from pathlib import Path
from threading import Event

from chaos_blackjack.language import _
from chaos_blackjack.storage import files, soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import SaveError

_PAGES_A_STEP = 256
_STEPS_BETWEEN_LOOKS = 1_000_000
_ROOM_TO_PLAY = 5 << 20


def copy_save(
    source: Path,
    target: Path,
    stop: Event | None = None,
    *,
    still: bool,
    workshop: Path | None = None,
) -> None:
    """`target` appears, as one file, only if the copy is whole and sound.

    `still` is as for `Database.look_at`, and `workshop` as for `files.drafting`.
    Setting `stop` gives up with a SaveError.
    """
    stop = stop or Event()
    with files.drafting(target, workshop) as draft:
        written = files.last_written(source)
        with closing(Database.look_at(source, still=still)) as original:
            if shutil.disk_usage(target.parent).free < files.size_of(source) + _ROOM_TO_PLAY:
                raise SaveError(_("the disk is too full to hold a copy"))
            _copy_pages(original, draft, stop)
        with closing(Database.connect(draft)) as copy:
            copy.limit_cache()
            copy.connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
            copy.rows("PRAGMA journal_mode = DELETE")
            soundness.check(copy)
        give_up_if(stop)
        os.utime(draft, ns=(written, written))


def _copy_pages(original: Database, draft: Path, stop: Event) -> None:
    with draft.open("wb") as file, closing(Database.connect(draft)) as copy:

        def after_step(*_: int) -> None:
            give_up_if(stop)
            files.sync(file.fileno())  # little and often, or a move's own sync would wait for it

        copy.rows("PRAGMA journal_mode = OFF")
        # One read transaction throughout, or each move would send the copy back to its start.
        original.rows("BEGIN")
        original.version()
        original.connection.backup(copy.connection, pages=_PAGES_A_STEP, progress=after_step)


def give_up_if(stop: Event | None) -> None:
    if stop and stop.is_set():
        raise SaveError(_("it was cancelled"))
