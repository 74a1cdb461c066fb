"""The Chronicle's tabs and filters, and the way to a replay and back."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.controllers.ascension.past_runs import PastRunsPage
from chaos_blackjack.controllers.chronicle.pages import OverviewPage, Reader, RoundsPage, SkillPage
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.models.dates import period_text
from chaos_blackjack.records.chronicle import Filter, RoundLine
from chaos_blackjack.records.periods import Period, presets
from chaos_blackjack.views.chronicle.dialogs import PeriodDialog
from chaos_blackjack.views.chronicle.screen import ChronicleScreen
from chaos_blackjack.words.narration import table_name

_TYPED = "Between two days…"
_REFRESH_MS = 600


class Place(NamedTuple):
    """Where the reader is, which a replay comes back to."""

    profile: int
    table: Table | None = None
    period: Period = Period()
    tab: str = "Overview"
    rows: tuple[int, int] = (0, 0)
    """The list's top row and its chosen one."""

    @property
    def filter(self) -> Filter:
        return Filter(self.profile, self.table, *self.period.seconds)


def open_chronicle(
    context: Context, back: Callable[[], object], place: Place | None = None
) -> None:
    book = ChronicleController(context, back, place or Place(context.roster.host().id))
    context.window.show_screen(book.screen)
    if place:
        book.rounds.return_to(*place.rows)


class ChronicleController(QObject):
    def __init__(self, context: Context, back: Callable[[], object], place: Place) -> None:
        self._context, self._back, self.place = context, back, place
        self._reader = reader = Reader(context)
        self.rounds = RoundsPage(reader)
        # A page is any widget with `show_for(filter)`, which is called while it is in front.
        tabs: list[tuple[str, Any]] = [
            ("Overview", OverviewPage(reader)),
            ("Skill", SkillPage(reader)),
            ("Rounds", self.rounds),
            ("Ascension", PastRunsPage(context)),
        ]
        self.pages = dict(tabs)
        self.screen = screen = ChronicleScreen(self.pages)
        super().__init__(screen)
        profiles = {each.id: each.label for each in context.roster.profiles.all()}
        tables = {table: f"{table_name(table)} table" for table in PURSE_TABLES}
        screen.profile.offer(profiles, place.profile)
        screen.table.offer({None: "All tables"} | tables, place.table)
        self._offer_periods()
        screen.profile.when_chosen(lambda profile: self._go(profile=profile))
        screen.table.when_chosen(lambda table: self._go(table=table))
        screen.period.when_chosen(self._choose_period)
        screen.page_chosen.connect(lambda tab: self._go(tab=tab))
        screen.back_wanted.connect(lambda: back())
        screen.add_tool("Export…", self._export)
        self.rounds.replay_wanted.connect(self._replay)
        self._refresh = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._read_again)
        context.judge.judged.connect(self._on_judged)
        screen.tabs.choose(place.tab)

    def _go(self, **changes: Any) -> None:
        self.place = self.place._replace(**changes)
        page = self.pages[self.place.tab]
        page.show_for(self.place.filter)
        self.screen.show_page(self.place.tab)
        self.screen.table.setVisible(not isinstance(page, PastRunsPage))

    def _on_judged(self) -> None:
        if not self._refresh.isActive():
            self._refresh.start()

    def _read_again(self) -> None:
        self._reader.forget()
        self._go()

    def _offer_periods(self) -> None:
        period = self.place.period
        periods: dict[Any, str] = presets(date.today())
        periods.setdefault(period, period_text(period))
        self.screen.period.offer(periods | {_TYPED: _TYPED}, period)

    def _choose_period(self, period: Period | str) -> None:
        if isinstance(period, Period):
            self._go(period=period)
        else:
            dialog = PeriodDialog(self.place.period)
            dialog.accepted.connect(lambda: self._choose_period(dialog.period))
            self._context.window.open_dialog(dialog)
        self._offer_periods()

    def _export(self) -> None:
        from chaos_blackjack.controllers.chronicle.export import open_export

        screen = self.screen
        what = (choice.currentText() for choice in (screen.profile, screen.table, screen.period))
        open_export(self._context, self.place.filter, " · ".join(what))

    def _replay(self, line: RoundLine, number: int) -> None:
        from chaos_blackjack.controllers.chronicle.replay import open_replay

        place = self.place._replace(rows=self.rounds.rows)
        open_replay(
            self._context, line, number, partial(open_chronicle, self._context, self._back, place)
        )
