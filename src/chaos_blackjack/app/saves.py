"""Wiring for saving, backups and restores."""

from typing import TYPE_CHECKING

from chaos_blackjack.controllers.auto_backup import AutoBackup
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.views.dialogs.not_saved import NotSavedNotice

if TYPE_CHECKING:
    from chaos_blackjack.app.session import Session
    from chaos_blackjack.controllers.transfer import Transfer


def saver(session: "Session") -> Saver:
    def tell_failure(error: SaveError) -> None:
        session.window.open_dialog(NotSavedNotice(str(error), session.folders.data))

    return Saver(tell_failure)


def auto_backup(session: "Session") -> AutoBackup:
    backup = AutoBackup(session.context, session)
    backup.damage_found.connect(session.damage_found)
    return backup


def transfer(session: "Session") -> "Transfer":
    from chaos_blackjack.controllers.transfer import Transfer

    controller = Transfer(session.context, session)
    controller.damage_found.connect(session.damage_found)
    controller.staged.connect(session.restore_staged)
    return controller
