"""Runs of days in the player's own time zone, by which the Chronicle is filtered."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from chaos_blackjack.language import _
from chaos_blackjack.records.chronicle import END_OF_TIME

EARLIEST_DAY, LATEST_DAY = date(1971, 1, 1), date(2999, 12, 31)
"""Between these, every system can place a midnight."""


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


def presets(today: date) -> dict[Period, str]:
    named = {
        _("All time"): Period(),
        _("Today"): Period(today, today),
        _("Last 7 days"): Period(today - timedelta(6), today),
        _("Last 30 days"): Period(today - timedelta(29), today),
        _("This year"): Period(date(today.year, 1, 1), date(today.year, 12, 31)),
    }
    return {period: name for name, period in named.items()}


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp())
