"""The dialogs that add, change and delete profiles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.records.people import Profile, Score
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.profiles import (
    ProfileDialog,
    ProfilesDialog,
    confirm_delete,
    confirm_reset,
)


class ProfilesController(QObject):
    changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._profiles = context.roster.profiles
        self._dialog: ProfilesDialog | None = None

    def manage(self) -> None:
        dialog = self._dialog = ProfilesDialog()
        dialog.add_wanted.connect(self.add)
        dialog.edit_wanted.connect(self._edit)
        dialog.delete_wanted.connect(self._ask_to_delete)
        dialog.reset_wanted.connect(self._ask_to_reset)
        dialog.closing.connect(self._forget_dialog)
        self._refresh()
        self._context.window.open_dialog(dialog)

    def add(self, place: int | None = None) -> None:
        join = self._context.roster.join
        dialog = ProfileDialog(
            None, lambda name, god: self._change(partial(join, name, god, place))
        )
        self._context.window.open_dialog(dialog)

    def _edit(self, profile: Profile) -> None:
        edit = partial(self._profiles.edit, profile.id)
        dialog = ProfileDialog(profile, lambda name, god: self._change(partial(edit, name, god)))
        self._context.window.open_dialog(dialog)

    def _ask_to_delete(self, profile: Profile) -> None:
        if len(self._profiles.all()) == 1:
            text = "The game needs one profile. Add another before deleting this one."
            self._context.window.open_dialog(Notice("The only profile", text))
            return
        from chaos_blackjack.storage.runs import Runs

        runs = Runs(self._context.database, profile.id)
        climb = runs.climb()
        delete = partial(self._change, partial(self._profiles.delete, profile.id))
        dialog = confirm_delete(
            profile,
            delete,
            climbing=bool(climb and not climb.run.over),
            climbed=bool(runs.finished()),
        )
        self._context.window.open_dialog(dialog)

    def _ask_to_reset(self, profile: Profile, table: Table) -> None:
        reset = partial(self._change, partial(self._profiles.set_score, profile.id, table, Score()))
        score = self._profiles.score(profile.id, table)
        self._context.window.open_dialog(confirm_reset(profile.label, table, score, reset))

    def _change(self, change: Callable[[], object]) -> bool:
        saved = self._context.saved(change)
        self._refresh()
        self.changed.emit()
        return saved

    def _refresh(self) -> None:
        if self._dialog:
            profiles = self._profiles.all()
            scores = {
                (profile.id, table): self._profiles.score(profile.id, table)
                for profile in profiles
                for table in PURSE_TABLES
            }
            self._dialog.show_profiles(profiles, scores)

    def _forget_dialog(self) -> None:
        self._dialog = None
