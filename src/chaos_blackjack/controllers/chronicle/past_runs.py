"""The Chronicle's Ascension tab."""

from chaos_blackjack.game.archive import Archive
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.ascension.past_runs import PastRuns
from chaos_blackjack.views.chronicle.page import Page


class PastRunsController:
    def __init__(self, archive: Archive, page: Page[PastRuns]) -> None:
        self._archive, self._page = archive, page

    def show_for(self, chosen: Filter) -> None:
        try:
            runs = self._archive.runs(chosen.profile)
        except StorageError as error:
            self._page.tell_runs_unreadable(error)
            return
        if within := [run for run in runs if chosen.since <= run.time < chosen.until]:
            self._page.view.show_runs(within)
            self._page.show_view()
        elif runs:
            self._page.tell_no_run_fits()
        else:
            self._page.tell_no_run_ended()
