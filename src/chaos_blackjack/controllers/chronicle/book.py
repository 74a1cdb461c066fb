"""The Chronicle's tabs and filters."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.game.archive import Archive
from chaos_blackjack.records.bookmark import Bookmark, Tab
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.views.chronicle.screen import ChronicleScreen

_REFRESH_MS = 600


class PageController(Protocol):
    def show_for(self, chosen: Filter) -> None:
        """Is called only while its page is in front."""


class ChronicleController(QObject):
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
        screen.profile_chosen.connect(lambda id: self.go(self.bookmark._replace(profile=id)))
        screen.table_chosen.connect(lambda table: self.go(self.bookmark._replace(table=table)))
        screen.period_chosen.connect(lambda days: self.go(self.bookmark._replace(period=days)))
        screen.tab_chosen.connect(lambda tab: self.go(self.bookmark._replace(tab=tab)))
        self.go(bookmark)

    def go(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark
        self._pages[bookmark.tab].show_for(bookmark.filter)
        self._screen.show_bookmark(bookmark)

    def refresh_soon(self) -> None:
        """Call this when more decisions have been judged."""
        if not self._refresh.isActive():
            self._refresh.start()

    def _read_again(self) -> None:
        self._archive.forget()
        self._pages[self.bookmark.tab].show_for(self.bookmark.filter)
