"""Wiring for saving, backups, restores and recovery."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from chaos_blackjack.controllers.auto_backup import AutoBackup
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.language import in_english
from chaos_blackjack.storage.errors import DamagedSaveError, SaveError, StorageError
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.dialogs.not_saved import NotSavedNotice
from chaos_blackjack.views.notices import Notices
from chaos_blackjack.views.window import MainWindow

if TYPE_CHECKING:
    from chaos_blackjack.app.session import Session
    from chaos_blackjack.controllers.recovery import Recovery
    from chaos_blackjack.controllers.transfer import Transfer


def saver(session: "Session") -> Saver:
    def tell_failure(error: SaveError) -> None:
        session.window.open_dialog(NotSavedNotice(str(error), session.folders.data))

    return Saver(tell_failure)


def auto_backup(session: "Session") -> AutoBackup:
    backup = AutoBackup(
        session.folders, session.database.is_in_place, Notices(session.window), session
    )
    backup.damage_found.connect(session.damage_found)
    return backup


def transfer(session: "Session") -> "Transfer":
    from chaos_blackjack.controllers.transfer import Transfer
    from chaos_blackjack.game.restoring import holdings_of
    from chaos_blackjack.views.transfer import TransferView

    folders, database = session.folders, session.database
    holdings = partial(holdings_of, database, folders.save)
    view = TransferView(session.window)
    controller = Transfer(folders, database.is_in_place, holdings, view, session)
    controller.damage_found.connect(session.damage_found)
    controller.staged.connect(session.restore_staged)
    return controller


def recovery(window: MainWindow, folders: Folders, reopen: Callable[[], object]) -> "Recovery":
    from chaos_blackjack.controllers.recovery import Recovery
    from chaos_blackjack.views.recovery import RecoveryView

    def tell_terminal(error: StorageError) -> None:
        cause = in_english(str(error))
        reason = f"the save is damaged: {cause}" if isinstance(error, DamagedSaveError) else cause
        if sys.stderr:
            print(f"chaos-blackjack: {reason} ({folders.save})", file=sys.stderr)

    view = RecoveryView(window, folders.data, folders.set_aside)
    controller = Recovery(folders, view, reopen, window)
    controller.stranded.connect(tell_terminal)
    return controller
