"""Writing the chosen rounds to a file, a few between each two frames."""

from collections.abc import Generator
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.records.grading import Playbook
from chaos_blackjack.storage import export
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.chronicle.dialogs import ExportDialog

_SLICE_SECONDS = 0.012


class Exporter(QObject):
    def __init__(
        self,
        selection: Selection,
        dialog: ExportDialog,
        *,
        grader: Grader,
        home: Path,
        workshop: Path,
    ) -> None:
        """A bare name is of a file in `home`. The draft is written in `workshop`."""
        super().__init__(dialog)
        self._selection, self._dialog = selection, dialog
        self._grader, self._home, self._workshop = grader, home, workshop
        self._playbooks: dict[Rules, Playbook] = {}
        self._stopped = False
        self._steps: Generator[None, None, None] | None = None
        self._path, self._written = Path(), 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._write_some)
        dialog.export_wanted.connect(self._check)
        dialog.closing.connect(self.stop)

    def stop(self) -> None:
        self._timer.stop()
        self._stopped = True
        if self._steps:
            self._steps.close()

    def _check(self, agreed: Path | None) -> None:
        name, ending = self._dialog.file_name, f".{self._dialog.file_format}"
        if not name:
            self._dialog.tell_unnamed()
            return
        try:
            path = (self._home / Path(name).expanduser()).resolve()
            if path.is_dir():
                path /= "chronicle"
            # With its own ending, an export can never take the place of a save.
            self._path = path if path.suffix.lower() == ending else Path(f"{path}{ending}")
            taken = self._path.exists() and not (agreed and agreed.resolve() == self._path)
        except (OSError, RuntimeError, ValueError) as error:
            self._dialog.tell_bad_name(getattr(error, "strerror", error))
            return
        if taken:
            self._dialog.ask_to_replace(self._path, self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._stopped = False
        self._dialog.tell_begun()
        self._gather(list(self._selection.rule_sets().values()) if self._dialog.detailed else [])

    def _gather(self, wanted: list[Rules]) -> None:
        """The detail names the right moves, for which it needs a playbook for each set of rules."""

        def learn(playbook: Playbook) -> None:
            self._playbooks[wanted.pop()] = playbook
            self._gather(wanted)

        if wanted:
            profile = self._selection.filter.profile
            self._grader.playbook(profile, wanted[-1], self, learn, self._dialog.tell_failed)
        elif not self._stopped:
            self._begin()

    def _begin(self) -> None:
        dialog = self._dialog
        entries = self._selection.entries(self._playbooks if dialog.detailed else None)
        if dialog.file_format == "csv":
            pieces = export.as_csv(entries, dialog.detailed, export.Marks(*dialog.marks.value()))
        else:
            pieces = export.as_json(entries)
        self._steps = export.to_file(pieces, self._path, self._workshop)
        self._written = 0
        self._timer.start(1)

    def _write_some(self) -> None:
        until = monotonic() + _SLICE_SECONDS
        try:
            for _piece in self._steps or ():
                self._written += 1
                if monotonic() > until:
                    self._dialog.show_progress(min(self._written, len(self._selection)))
                    return
        except StorageError as error:
            self.stop()
            self._dialog.tell_failed(error)
        else:
            self._dialog.tell_done(self._path)
