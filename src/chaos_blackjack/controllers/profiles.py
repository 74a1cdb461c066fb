"""Adding, changing and deleting profiles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Profile, Score
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.dialogs.profiles import ProfilesDialog


class ProfilesController(QObject):
    changed = Signal()

    def __init__(
        self,
        dialog: ProfilesDialog,
        *,
        roster: Roster,
        runs_of: Callable[[int], Runs],
        saver: Saver,
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._roster, self._profiles = dialog, roster, roster.profiles
        self._runs_of, self._saver = runs_of, saver
        dialog.add_wanted.connect(lambda: dialog.ask_for_profile(None, self._add))
        dialog.edit_wanted.connect(self._ask_to_edit)
        dialog.delete_wanted.connect(self._ask_to_delete)
        dialog.reset_wanted.connect(self._ask_to_reset)
        self._refresh()

    def _add(self, name: str, patron: God) -> bool:
        return self._change(partial(self._roster.join, name, patron))

    def _ask_to_edit(self, profile: Profile) -> None:
        def edit(name: str, patron: God) -> bool:
            return self._change(partial(self._profiles.edit, profile.id, name, patron))

        self._dialog.ask_for_profile(profile, edit)

    def _ask_to_delete(self, profile: Profile) -> None:
        if len(self._profiles.all()) == 1:
            self._dialog.tell_one_is_needed()
            return
        runs = self._runs_of(profile.id)
        saved = runs.saved()
        self._dialog.ask_to_delete(
            profile,
            lambda: self._change(partial(self._profiles.delete, profile.id)),
            in_run=bool(saved and not saved.run.over),
            past_runs=bool(runs.finished()),
        )

    def _ask_to_reset(self, profile: Profile, table: Table) -> None:
        reset = partial(self._profiles.set_score, profile.id, table, Score())
        self._dialog.ask_to_reset(profile, table, lambda: self._change(reset))

    def _change(self, change: Callable[[], object]) -> bool:
        saved = self._saver.saved(change)
        self._refresh()
        self.changed.emit()
        return saved

    def _refresh(self) -> None:
        profiles = self._profiles.all()
        scores = {
            (profile.id, table): self._profiles.score(profile.id, table)
            for profile in profiles
            for table in PURSE_TABLES
        }
        self._dialog.show_profiles(profiles, scores)
