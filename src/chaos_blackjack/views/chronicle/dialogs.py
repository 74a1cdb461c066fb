"""Asking for a range of days, and for where an export should go."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QDateEdit, QLineEdit

from chaos_blackjack.models.dates import day_format, qt_day
from chaos_blackjack.records.periods import EARLIEST_DAY, LATEST_DAY, Period
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.widgets import Button, Choice, Label, Switch, announce, column, row

_KINDS = {"csv": "CSV, for a spreadsheet", "json": "JSON, for a program"}


class DayField(QDateEdit):
    """One end of a period, which is open while its switch is off."""

    def __init__(self, name: str, day: date | None) -> None:
        super().__init__()
        self.setCalendarPopup(True)
        self.setAccessibleName(name)
        self.setDisplayFormat(day_format())
        self.setDateRange(qt_day(EARLIEST_DAY), qt_day(LATEST_DAY))
        self.setDate(qt_day(day or date.today()))
        self.switch = Switch(name)
        self.switch.setChecked(day is not None)
        self.setEnabled(day is not None)
        self.switch.toggled.connect(self.setEnabled)
        calendar = self.calendarWidget()
        calendar.setVerticalHeaderFormat(calendar.VerticalHeaderFormat.NoVerticalHeader)
        for weekday in Qt.DayOfWeek:  # weekends would be red
            calendar.setWeekdayTextFormat(weekday, QTextCharFormat())

    def day(self) -> date | None:
        self.interpretText()
        chosen = self.date()
        return (
            date(chosen.year(), chosen.month(), chosen.day()) if self.switch.isChecked() else None
        )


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
        if first and last and first > last:
            self._error.setText("The first day is after the last.")
            announce(self, self._error.text())
        else:
            self.period = Period(first, last)
            super().accept()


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
