"""Writing the chart's page to the player's file."""

from pathlib import Path

from PySide6.QtCore import QObject

from chaos_blackjack.storage import files
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.coach.chart_saving import ChartSaving


class ChartWriter(QObject):
    def __init__(self, view: ChartSaving, *, workshop: Path) -> None:
        super().__init__(view)
        self._view, self._workshop = view, workshop
        view.page_drawn.connect(self._write)

    def _write(self, path: Path, page: bytes) -> None:
        try:
            with files.drafting(path, self._workshop) as draft:
                draft.write_bytes(page)
        except StorageError as error:
            self._view.tell_failed(error)
        else:
            self._view.tell_saved(path)
