"""What the game has to say whichever screen is showing: of faults, settings and backups."""

from collections.abc import Callable, Sequence
from pathlib import Path

from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.path_notice import PathNotice
from chaos_blackjack.views.window import MainWindow

_MOST_COMPLAINTS = 12
_LONGEST_FAULT = 160


class Notices:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def tell_fault(
        self, fault: BaseException, log: Path, unlogged: str, closed: Callable[[], object]
    ) -> None:
        """`unlogged` is the reason that the log could not be written, if it could not."""
        apology = _(
            "The game has met a fault of its own. Every move is saved before it is shown, "
            "so play goes on from where you were."
        )
        what = " ".join(f"{type(fault).__name__}: {fault}".split())[:_LONGEST_FAULT]
        if unlogged:
            where = _("The details could not be written, because {reason}. They belong in:")
        else:
            where = _("If you report it, please include this log:")
        text = "\n\n".join([apology, what, where.format(reason=unlogged)])
        notice = PathNotice(_("Something went wrong"), text, log)
        notice.closing.connect(closed)
        self._window.open_dialog(notice)

    def tell_fault_again(self) -> None:
        self._window.toast(_("The same thing went wrong again. Nothing is lost."))

    def tell_no_backup(self, reason: str) -> None:
        self._window.toast(_("No automatic backup could be made: {reason}.").format(reason=reason))

    def tell_restored(self, kept: Path) -> None:
        text = _("The backup is now your game. The one that it replaced is kept in:")
        self._window.open_dialog(PathNotice(_("Restored"), text, kept))

    def tell_sound(self, *, muted: bool) -> None:
        self._window.toast(_("Sound off") if muted else _("Sound on"))

    def tell_settings_unsaved(self, reason: str) -> None:
        text = _("The settings hold for now, but are not saved: {reason}.")
        self._window.toast(text.format(reason=reason))

    def tell_settings_passed_over(self, complaints: Sequence[str]) -> None:
        self._complain(_("Settings passed over"), complaints, _("The rest are kept."))

    def tell_settings_unreadable(self, complaints: Sequence[str]) -> None:
        upshot = _(
            "The file is left as it is, so changes to the settings will not be kept. "
            "Mend it or delete it, then start the game again."
        )
        self._complain(_("The settings cannot be read"), complaints, upshot)

    def tell_own_cards_ready(self) -> None:
        self._window.toast(_("All 52 of your cards are ready."))

    def tell_own_cards_wanting(self, report: str) -> None:
        self._window.open_dialog(Notice(_("Your own card pictures"), report))

    def _complain(self, title: str, complaints: Sequence[str], upshot: str) -> None:
        lines = list(complaints[:_MOST_COMPLAINTS])
        if more := len(complaints) - len(lines):
            lines.append(ngettext("and {more:,} more", "and {more:,} more", more).format(more=more))
        self._window.open_dialog(Notice(title, "\n".join([*lines, "", upshot])))
