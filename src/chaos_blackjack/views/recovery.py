"""What the window shows while there is no save to play."""

from collections.abc import Callable
from pathlib import Path

from chaos_blackjack.language import _
from chaos_blackjack.records.holdings import Salvage
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.path_notice import PathNotice
from chaos_blackjack.views.dialogs.saves import (
    ObstacleDialog,
    OverwrittenNotice,
    RecoveryDialog,
    Updating,
    Waiting,
)
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.views.window import MainWindow


class RecoveryView:
    """There is no game behind these dialogs, so giving up closes the window."""

    def __init__(self, window: MainWindow, folder: Path, set_aside: Path) -> None:
        self._window, self._folder, self._set_aside = window, folder, set_aside

    def show_searching(self) -> None:
        text = _("Looking for the newest good backup…")
        waiting = Waiting(_("The save is damaged"), text, _("Quit"))
        waiting.rejected.connect(self._window.close)
        self._show(waiting)

    def show_updating(self) -> Updating:
        updating = Updating()
        updating.rejected.connect(self._window.close)
        self._show(updating)
        return updating

    def ask_how_to_recover(
        self,
        reason: str,
        salvage: Salvage,
        restore: Callable[[], object],
        start_afresh: Callable[[], object],
    ) -> None:
        dialog = RecoveryDialog(reason, salvage, self._set_aside, self._window.close)
        dialog.restore_wanted.connect(restore)
        dialog.fresh_start_wanted.connect(start_afresh)
        self._show(dialog)

    def ask_to_try_again(self, reason: str, then: Callable[[], object]) -> None:
        dialog = ObstacleDialog(reason, self._folder, self._window.close)
        dialog.accepted.connect(then)
        self._show(dialog)

    def tell_already_open(self, reason: str) -> None:
        self._give_up(reason, _("Use that window, or close it first."))

    def tell_too_new(self, reason: str) -> None:
        self._give_up(reason, _("Install the newer release to play it."))

    def tell_overwritten(self, kept: Path, *, rebuilt: bool) -> None:
        self._window.open_dialog(OverwrittenNotice(kept, rebuilt=rebuilt))

    def _give_up(self, reason: str, advice: str) -> None:
        unchanged = _("Nothing has been changed in:")
        text = f"{sentence(reason)} {advice}\n\n{unchanged}"
        notice = PathNotice(_("The game cannot start"), text, self._folder)
        notice.finished.connect(self._window.close)
        self._show(notice)

    def _show(self, dialog: Sheet) -> None:
        self._window.dismiss_dialogs()
        self._window.open_dialog(dialog)
