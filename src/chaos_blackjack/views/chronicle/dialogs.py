"""Asking for a range of days, and for where an export should go."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.records.periods import Period, parse_period
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.widgets import Button, Choice, Label, announce, column, row, sentence

_KINDS = {"csv": "CSV, for a spreadsheet", "json": "JSON, for a program"}


def _field(name: str, text: object) -> QLineEdit:
    field = QLineEdit(str(text or ""))
    field.setAccessibleName(name)
    return field


class PeriodDialog(Sheet):
    def __init__(self, period: Period) -> None:
        super().__init__("Between two days")
        self.period = period
        self.since, self.until = _field("First day", period.first), _field("Last day", period.last)
        self._error = Label(role="error", wrap=True)
        self.first = self.since
        self.since.selectAll()
        hint = "Write a day like 2027-01-31 or 31 Jan 2027. Leave either blank for no limit."
        self.setAccessibleDescription(hint)
        fields = (column(Label(f.accessibleName()), f, gap=3) for f in (self.since, self.until))
        self.fill(Label(hint, "quiet", wrap=True), row(*fields, gap=12), self._error)
        self.add_button("Cancel", self.reject)
        self.add_button("Show", self.accept, "primary")

    def accept(self) -> None:
        try:
            self.period = parse_period(self.since.text(), self.until.text())
        except InvalidInputError as error:
            self._error.setText(sentence(str(error)))
            announce(self, self._error.text())
        else:
            super().accept()


class ExportDialog(Sheet):
    export_wanted = Signal(object)
    """Gives the file that the player has already agreed to replace, or None."""

    def __init__(self, what: str) -> None:
        super().__init__("Export", 600)
        self.setAccessibleDescription(what)
        self.kind = Choice("Format", _KINDS).when_chosen(self._follow_kind)
        self.file = _field("File", documents() / "chronicle.csv")
        self._browse = Button("Browse…", self._pick)
        self.status = Label(role="quiet", wrap=True)
        self.fill(Label(what, wrap=True), self.kind, row((self.file, 1), self._browse), self.status)
        self._cancel = self.add_button("Cancel", self.reject)
        self.go = self.add_button("Export", lambda: self.export_wanted.emit(None), "primary")

    def tell(self, text: str, colour: str) -> None:
        self.status.tint(colour).setText(text)
        announce(self, text)

    def set_busy(self, busy: bool) -> None:
        self._cancel.setFocus()
        for control in (self.kind, self.file, self._browse, self.go):
            control.setEnabled(not busy)
        if not busy:
            self.file.setFocus()

    def _follow_kind(self, kind: str) -> None:
        stem, dot, ending = self.file.text().rpartition(".")
        if dot and ending.lower() in _KINDS:
            self.file.setText(f"{stem}.{kind}")

    def _pick(self) -> None:
        kind = self.kind.value()
        start = documents() / (Path(self.file.text()).name or f"chronicle.{kind}")
        pick_file(self, "Export to", start, f"{kind.upper()} (*.{kind})", self._use, saving=True)

    def _use(self, path: Path) -> None:
        self.file.setText(str(path))
        self.export_wanted.emit(path)
