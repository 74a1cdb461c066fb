"""Which standard the Chronicle's figures are by, and whether all of them are yet."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.archive import Archive
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.chronicle.screen import ChronicleScreen


class StandardController(QObject):
    changed = Signal()

    def __init__(
        self, archive: Archive, screen: ChronicleScreen, *, methods: Methods, saver: Saver
    ) -> None:
        super().__init__(screen)
        self._archive, self._screen, self._methods, self._saver = archive, screen, methods, saver
        screen.skill.view.standard.when_chosen(self._choose)
        self.refresh()

    def refresh(self) -> None:
        """Call this when the pages have been read."""
        profile = self._screen.profile.value()
        with suppress(StorageError):  # the page says so
            self._screen.skill.view.show_standard(self._methods.get(profile).standard)
            self._screen.show_regrading(self._archive.regraded(profile))

    def show_progress(self) -> None:
        """The notice stays until the pages have been read again."""
        with suppress(StorageError):
            if (share := self._archive.regraded(self._screen.profile.value())) is not None:
                self._screen.show_regrading(share)

    def _choose(self, standard: Standard) -> None:
        profile = self._screen.profile.value()
        method = self._methods.get(profile)._replace(standard=standard)
        self._saver.saved(lambda: self._methods.set(profile, method))
        self.refresh()
        self.changed.emit()
