"""When the save cannot be played: why, and the ways on."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.job import Job
from chaos_blackjack.controllers.save_lock import AlreadyOpenError
from chaos_blackjack.game import restoring
from chaos_blackjack.storage import files, lineage, replacing, strays
from chaos_blackjack.storage.errors import (
    DamagedSaveError,
    NewerSaveError,
    ReplacedSaveError,
    StorageError,
)
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.saves import (
    ObstacleDialog,
    OverwrittenNotice,
    PlaceNotice,
    RecoveryDialog,
    Waiting,
    when,
)
from chaos_blackjack.views.keys import cap
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.views.window import MainWindow
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import counted

_ADVICE: dict[type[StorageError], str] = {
    AlreadyOpenError: "Use that window, or close it first.",
    NewerSaveError: "Install the newer release to play it.",
}


class Recovery(QObject):
    """A damaged save is not moved until the player has chosen."""

    def __init__(self, window: MainWindow, folders: Folders, reopen: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._folders, self._reopen = window, folders, reopen
        self._job: Job | None = None

    def begin(self, error: StorageError) -> None:
        """The save must be closed."""
        damaged = isinstance(error, DamagedSaveError)
        if isinstance(error, ReplacedSaveError) or (
            damaged and lineage.has_stray_log(self._folders.save)
        ):
            self._keep_apart()
            return
        if sys.stderr:
            reason = f"the save is damaged: {error}" if damaged else error
            print(f"chaos-blackjack: {reason} ({self._folders.save})", file=sys.stderr)
        if not damaged:
            self._explain(error)
            return
        waiting = Waiting("The save is damaged", "Looking for the newest good backup…", "Quit")
        waiting.rejected.connect(self._window.close)
        self._show(waiting)
        search = partial(restoring.prospects, self._folders)
        self._job = Job(self, search, partial(self._offer, str(error)), self._explain)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _keep_apart(self) -> None:
        try:
            parted = strays.part(self._folders)
        except StorageError as error:
            self._explain(error)
            return
        self._reopen()
        if parted:
            self._window.open_dialog(OverwrittenNotice(parted.folder, rebuilt=parted.rebuilt))

    def _explain(self, error: StorageError) -> None:
        folder = self._folders.data
        if advice := _ADVICE.get(type(error)):
            text = f"{sentence(str(error))} {advice}\n\nNothing has been changed in:"
            notice = PlaceNotice("The game cannot start", text, folder)
            notice.finished.connect(self._window.close)
            self._show(notice)
        else:
            dialog = ObstacleDialog(str(error), folder, self._window.close)
            dialog.accepted.connect(self._reopen)
            self._show(dialog)

    def _offer(self, reason: str, prospects: restoring.Prospects) -> None:
        backup = prospects.candidate
        dialog = RecoveryDialog(
            reason,
            backup.holdings if backup else None,
            _missing(prospects),
            self._folders.set_aside,
            self._window.close,
        )
        if backup:
            dialog.restore_wanted.connect(partial(self._stage, lambda: backup.draft, None))
        blank = partial(restoring.blank, self._folders)
        dialog.fresh_start_wanted.connect(partial(self._stage, blank, backup))
        self._show(dialog)

    def _stage(self, draft: Callable[[], Path], declined: restoring.Candidate | None) -> None:
        try:
            kept = replacing.stage(self._folders, draft(), "damaged")
        except StorageError as error:
            self._explain(error)
            return
        if declined:
            with suppress(OSError):  # the new game's backups will in time push out the original
                files.move(declined.draft, kept / "backup.sqlite3")
        self._reopen()

    def _show(self, dialog: Sheet) -> None:
        self._window.dismiss_dialogs()
        self._window.open_dialog(dialog)


def _missing(prospects: restoring.Prospects) -> str:
    backup, passed_over, rounds, written = prospects
    unusable = f" {counted(passed_over, 'backup')} could not be used." if passed_over else ""
    if not backup:
        return (
            f"There is no good backup to offer.{unusable} A fresh start has no profiles and no "
            "history. If you have a backup of your own, start afresh and press "
            f"{cap(Action.MENU)} for Restore…"
        )
    held = backup.holdings
    if rounds is not None and rounds > held.rounds:
        lost = f"the last {counted(rounds - held.rounds, 'round')}, and all else done since then"
    elif rounds == held.rounds:
        lost = "no finished round, only any move or change made since then"
    else:
        lost = "whatever was played since then"
    last = f" The save was last written on {when(written)}." if written else ""
    return f"Missing from it: {lost}.{last}{unusable}"
