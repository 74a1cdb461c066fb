"""Writing the chosen rounds to a file, a few between each two frames."""

from collections.abc import Generator
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.storage import export
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.dialogs import ExportDialog
from chaos_blackjack.views.dialogs.base import Confirmation, Notice
from chaos_blackjack.views.dialogs.picker import documents
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words.narration import counted

_SLICE_SECONDS = 0.012


def open_export(context: Context, chosen: Filter, what: str) -> None:
    if selection := Selection(context.database, chosen):
        context.window.open_dialog(Exporter(context, selection, what).dialog)
    else:
        context.window.open_dialog(Notice("Nothing to export", f"No round fits: {what}."))


class Exporter(QObject):
    def __init__(self, context: Context, selection: Selection, what: str) -> None:
        self._rounds = counted(len(selection), "round")
        self.dialog = ExportDialog(f"{self._rounds}: {what}")
        super().__init__(self.dialog)
        self._context, self._selection = context, selection
        self._steps: Generator[None, None, None] | None = None
        self._path, self._written = Path(), 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._write_some)
        self.dialog.export_wanted.connect(self._check)
        self.dialog.closing.connect(self._stop)
        context.window.closing.connect(self._stop)

    def _check(self, agreed: Path | None) -> None:
        text, ending = self.dialog.file.text().strip().strip('"'), f".{self.dialog.kind.value()}"
        if not text:
            self.dialog.tell("The file needs a name.", theme.LOSS)
            return
        try:
            path = (documents() / Path(text).expanduser()).resolve()
            if path.is_dir():
                path /= "chronicle"
            # With its own ending, an export can never take the place of a save.
            self._path = path if path.suffix.lower() == ending else Path(f"{path}{ending}")
            taken = self._path.exists() and not (agreed and agreed.resolve() == self._path)
        except (OSError, RuntimeError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            self.dialog.tell(f"That name cannot be used: {cause}.", theme.LOSS)
            return
        if taken:
            question = f"{self._path} is already there. Replace it?"
            confirmation = Confirmation("Replace the file?", question, "Replace", self._start)
            self._context.window.open_dialog(confirmation)
        else:
            self._start()

    def _start(self) -> None:
        pieces = export.FORMATS[self.dialog.kind.value()](self._selection.entries())
        self._steps = export.to_file(pieces, self._path, self._context.folders.data)
        self._written = 0
        self.dialog.set_busy(True)
        self.dialog.tell("Writing…", theme.ASH)
        self._timer.start(1)

    def _write_some(self) -> None:
        until = monotonic() + _SLICE_SECONDS
        try:
            for _ in self._steps or ():
                self._written += 1
                if monotonic() > until:
                    done = min(self._written, len(self._selection))
                    self.dialog.status.setText(f"Written {done:,} of {self._rounds}…")
                    return
        except StorageError as error:
            self._stop()
            self.dialog.set_busy(False)
            self.dialog.tell(sentence(f"nothing was exported: {error}"), theme.LOSS)
        else:
            self.dialog.accept()
            self._context.window.toast(f"Exported {self._rounds} to {self._path}")

    def _stop(self) -> None:
        self._timer.stop()
        if self._steps:
            self._steps.close()
