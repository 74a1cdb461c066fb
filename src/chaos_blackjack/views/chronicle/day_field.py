"""A day, typed as the locale writes it or picked from a calendar."""

from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QDateEdit

from chaos_blackjack.models.dates import day_format, qt_day
from chaos_blackjack.records.periods import EARLIEST_DAY, LATEST_DAY
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import Switch

_SEPARATORS = set("/.- ")
_ROOMY = QDate(2000, 1, 1)
"""In a long month of a leap year, so that no number is refused before the rest are typed."""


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
        calendar.setMinimumSize(theme.px(300), theme.px(240))
        for weekday in Qt.DayOfWeek:  # weekends would be red
            calendar.setWeekdayTextFormat(weekday, QTextCharFormat())

    def day(self) -> date | None:
        chosen = self.date()
        if not self.switch.isChecked():
            return None
        return date(chosen.year(), chosen.month(), chosen.day())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Lets a day be typed straight through, which Qt alone would garble."""
        typed, selected = event.text(), self.lineEdit().selectedText()
        if typed.isdigit() and selected == self.text():
            self.setDate(_ROOMY)
            self.setSelectedSection(self.sectionAt(0))
        if typed in _SEPARATORS and selected:
            return  # Qt has moved on to the next number already
        if typed == "\r" and not self.hasAcceptableInput():
            event.ignore()  # Qt would put the old day back, unsaid
        else:
            super().keyPressEvent(event)
