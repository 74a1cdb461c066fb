"""Runs of days in the player's own time zone, by which the Chronicle is filtered."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.records.chronicle import END_OF_TIME

_YEARS = range(1971, 3000)  # those whose midnights every system can place
_FORMS = ("%Y %m %d", "%d %b %Y", "%d %B %Y")


class Period(NamedTuple):
    """Both days are included; None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @property
    def seconds(self) -> tuple[int, int]:
        return (
            _midnight(self.first) if self.first else -END_OF_TIME,
            _midnight(self.last + timedelta(1)) if self.last else END_OF_TIME,
        )

    def __str__(self) -> str:
        first, last = self
        if first and last:
            return day_text(first) if first == last else f"{day_text(first)} to {day_text(last)}"
        if first:
            return f"From {day_text(first)}"
        return f"Until {day_text(last)}" if last else "All time"


def presets(today: date) -> dict[Period, str]:
    named = {
        "All time": Period(),
        "Today": Period(today, today),
        "Last 7 days": Period(today - timedelta(6), today),
        "Last 30 days": Period(today - timedelta(29), today),
        "This year": Period(date(today.year, 1, 1), date(today.year, 12, 31)),
    }
    return {period: name for name, period in named.items()}


def parse_period(first: str, last: str) -> Period:
    period = Period(_parse_day(first), _parse_day(last))
    if period.first and period.last and period.first > period.last:
        raise InvalidInputError("the first day is after the last")
    return period


def day_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def moment_text(seconds: int) -> str:
    moment = datetime.fromtimestamp(seconds)
    return f"{day_text(moment)}, {moment:%H:%M}"


def days_text(earliest: int, latest: int) -> str:
    return str(Period(date.fromtimestamp(earliest), date.fromtimestamp(latest)))


def _parse_day(text: str) -> date | None:
    """Numbers alone must start with the year: 01/02/2027 is two different days."""
    if not text.strip():
        return None
    words = " ".join(re.split(r"[-/.,\s]+", text.strip()))
    for form in _FORMS:
        try:
            day = datetime.strptime(words, form).date()
        except ValueError:
            continue
        if day.year not in _YEARS:
            raise InvalidInputError(f"the year must be from {_YEARS[0]} to {_YEARS[-1]}")
        return day
    raise InvalidInputError(f"“{text.strip()}” is not a day: write it like 2027-01-31")


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp())
