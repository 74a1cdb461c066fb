"""Loading the player's own card pictures in the background, and reporting on them once."""

from typing import TYPE_CHECKING
from zlib import crc32

from PySide6.QtCore import QObject

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.notices import Notices
from chaos_blackjack.views.table.card_art import CardArt

if TYPE_CHECKING:
    from chaos_blackjack.controllers.job import Job
    from chaos_blackjack.views.table.faces.picture import Face


class OwnCards(QObject):
    def __init__(
        self, settings: SettingsModel, art: CardArt, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._settings, self._art, self._notices = settings, art, notices
        self._folder = ""
        self._job: Job | None = None
        settings.faces_chosen.connect(self._load)

    def follow_settings(self) -> None:
        if self._settings.value.faces_folder != self._folder:
            self._load(self._settings.value.faces_folder, asked=False)

    def _load(self, folder: str, asked: bool = True) -> None:
        """Having `asked`, the player hears how it went even if that is no news."""
        from chaos_blackjack.controllers.job import Job
        from chaos_blackjack.views.table.faces.loading import load_set
        from chaos_blackjack.views.table.faces.picture import load_plugins

        self.stop()
        self._folder = folder
        if folder:
            load_plugins()
            self._job = Job(
                self,
                lambda stop: load_set(folder, stop),
                done=lambda cards: self._use(cards.faces, cards.report, asked),
                failed=lambda error: self._use({}, str(error), asked),
            )
        else:
            self._art.use_faces({})

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _use(self, faces: dict[Card, "Face"], report: str, asked: bool) -> None:
        self._art.use_faces(faces)
        mark = crc32(report.encode(errors="replace"))
        is_news = asked or mark != self._settings.value.faces_reported
        self._settings.change(faces_reported=mark)
        if report and is_news:
            self._notices.tell_own_cards_wanting(report)
        elif asked:
            self._notices.tell_own_cards_ready()
