"""Days and times as the player's locale writes them."""

import re
from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from chaos_blackjack.language import _
from chaos_blackjack.records.periods import Period

_SHORT = QLocale.FormatType.ShortFormat


def day_format() -> str:
    """The locale's short form, with the whole year: Qt reads a typed 27 as 1927."""
    if QLocale().language() is QLocale.Language.C:  # which would write 15 01 2027
        return "yyyy-MM-dd"
    return re.sub("y+", "yyyy", QLocale().dateFormat(_SHORT))


def qt_day(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_text(day: date) -> str:
    return QLocale().toString(qt_day(day), day_format())


def moment_text(seconds: int) -> str:
    form = f"{day_format()}, {QLocale().timeFormat(_SHORT)}"
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), form)


def period_text(period: Period) -> str:
    first, last = period
    if first and last:
        days = _("{first} to {last}").format(first=day_text(first), last=day_text(last))
        return day_text(first) if first == last else days
    if first:
        return _("From {day}").format(day=day_text(first))
    return _("Until {day}").format(day=day_text(last)) if last else _("All time")


def days_text(earliest: int, latest: int) -> str:
    return period_text(Period(date.fromtimestamp(earliest), date.fromtimestamp(latest)))
