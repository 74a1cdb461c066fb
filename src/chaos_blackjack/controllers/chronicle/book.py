"""The Chronicle's tabs and filters."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.game.archive import Archive
from chaos_blackjack.records.bookmark import Bookmark, RunRounds, Tab
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.views.chronicle.screen import ChronicleScreen

_REFRESH_MS = 600


class PageController(Protocol):
    def show_for(self, chosen: Filter) -> None:
        """Is called only while its page is in front."""


class ChronicleController(QObject):
    shown = Signal()

    def __init__(
        self,
        archive: Archive,
        screen: ChronicleScreen,
        *,
        pages: Mapping[Tab, PageController],
        bookmark: Bookmark,
    ) -> None:
        super().__init__(screen)
        self._archive, self._screen, self._pages = archive, screen, pages
        self._refresh = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._read_again)
        screen.profile_chosen.connect(self._choose_profile)
        screen.table_chosen.connect(self._choose_table)
        screen.period_chosen.connect(lambda days: self.go(self.bookmark._replace(period=days)))
        screen.tab_chosen.connect(lambda tab: self.go(self.bookmark._replace(tab=tab)))
        screen.run_chosen.connect(self._choose_run)
        self.go(bookmark)

    def go(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        self._pages[bookmark.tab].show_for(bookmark.filter)
        self._screen.show_bookmark(bookmark)
        self.shown.emit()

    def refresh_soon(self) -> None:
        """Call this when more decisions have been judged."""
        if not self._refresh.isActive():
            self._refresh.start()

    def _choose_profile(self, profile: int) -> None:
        table = self.bookmark.table or self._archive.opening_table(profile)
        self.go(self.bookmark._replace(profile=profile, table=table, run=None))

    def _choose_table(self, table: Table | None) -> None:
        self.go(self.bookmark._replace(table=table, run=None))

    def _choose_run(self, run: RunRounds) -> None:
        self.go(Bookmark(self.bookmark.profile, Table.ASCENSION, tab=Tab.ROUNDS, run=run))

    def _read_again(self) -> None:
        self._archive.forget()
        self._pages[self.bookmark.tab].show_for(self.bookmark.filter)
        self.shown.emit()
