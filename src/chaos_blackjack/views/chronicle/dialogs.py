"""Asking for a range of days, and for where an export should go."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.models.dates import day_text
from chaos_blackjack.records.periods import Period
from chaos_blackjack.views.chronicle.day_field import DayField
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.widgets import Button, Choice, Label, announce, column, row

_KINDS = {"csv": "CSV, for a spreadsheet", "json": "JSON, for a program"}


class PeriodDialog(Sheet):
    def __init__(self, period: Period) -> None:
        super().__init__("Between two days")
        self.period = period
        first, last = period if any(period) else (date.today().replace(day=1), date.today())
        self.since, self.until = DayField("First day", first), DayField("Last day", last)
        self.first = self.since if first else self.until
        self._error = Label(role="error", wrap=True)
        hint = "Type a day, or pick it from the calendar. Untick an end for no limit."
        self.setAccessibleDescription(hint)
        fields = ((column(each.switch, each, gap=3), 1) for each in (self.since, self.until))
        self.fill(Label(hint, "quiet", wrap=True), row(*fields, gap=12), self._error)
        self.add_button("Cancel", self.reject)
        self.add_button("Show", self.accept, "primary")

    def accept(self) -> None:
        first, last = self.since.day(), self.until.day()
        if not (self.since.hasAcceptableInput() and self.until.hasAcceptableInput()):
            self._refuse(f"That is not a whole day. Write it like {day_text(date.today())}.")
        elif first and last and first > last:
            self._refuse("The first day is after the last.")
        else:
            self.period = Period(first, last)
            super().accept()

    def _refuse(self, why: str) -> None:
        self._error.setText(why)
        announce(self, why)


class ExportDialog(Sheet):
    export_wanted = Signal(object)
    """Gives the file that the player has already agreed to replace, or None."""

    def __init__(self, what: str) -> None:
        super().__init__("Export", 600)
        self.setAccessibleDescription(what)
        self.kind = Choice("Format", _KINDS).when_chosen(self._follow_kind)
        self.file = QLineEdit(str(documents() / "chronicle.csv"))
        self.file.setAccessibleName("File")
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
