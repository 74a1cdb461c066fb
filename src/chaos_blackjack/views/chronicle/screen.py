"""The Chronicle: its tabs, its filters and whichever page is showing."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.language import _
from chaos_blackjack.models.dates import day_text, period_text
from chaos_blackjack.records.bookmark import Bookmark, RunRounds, Tab
from chaos_blackjack.records.people import Profile
from chaos_blackjack.records.periods import Period, presets
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.past_runs import PastRuns
from chaos_blackjack.views.chronicle.dialogs import PeriodDialog
from chaos_blackjack.views.chronicle.overview import Overview
from chaos_blackjack.views.chronicle.page import Page
from chaos_blackjack.views.chronicle.rounds import Rounds
from chaos_blackjack.views.chronicle.skill import Skill
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import STRETCH, Choice, Frame, Label, Tabs, column, row
from chaos_blackjack.words.narration import table_name

_LEAST_LETTERS = 6


class ChronicleScreen(Screen):
    tab_chosen = Signal(object)
    profile_chosen = Signal(object)
    table_chosen = Signal(object)
    period_chosen = Signal(object)
    run_chosen = Signal(object)
    export_wanted = Signal()

    def __init__(self, profiles: Sequence[Profile], practice: bool) -> None:
        super().__init__(_("Chronicle"))
        self._names = {profile.id: profile.label for profile in profiles}
        self._bookmark: Bookmark | None = None
        self.overview, self.skill = Page(Overview(), practice), Page(Skill(), practice)
        self.rounds, self.runs = Page(Rounds(), practice), Page(PastRuns(), practice)
        self._pages: dict[Tab, QWidget] = {
            Tab.OVERVIEW: self.overview,
            Tab.SKILL: self.skill,
            Tab.ROUNDS: self.rounds,
            Tab.RUNS: self.runs,
        }
        names = {
            Tab.OVERVIEW: _("Overview"),
            Tab.SKILL: _("Skill"),
            Tab.ROUNDS: _("Rounds"),
            Tab.RUNS: table_name(Table.ASCENSION),
        }
        self.tabs = Tabs(self, names, self._on_tab)
        self.profile = Choice(_("Whose Chronicle"), {}).narrowed(_LEAST_LETTERS)
        self.profile.when_chosen(self.profile_chosen.emit)
        self.table = Choice(_("Table"), {}).when_chosen(self._on_table)
        self.period = Choice(_("Dates"), {}).when_chosen(self._on_period)
        for choice in (self.table, self.period):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.pages = QStackedWidget()
        for page in self._pages.values():
            self.pages.addWidget(page)
        choices = ((self.profile, 1), self.table, self.period)
        filters = row(self.tabs.row, STRETCH, *choices, margin=(8, 6))
        self.regrading = Label(role="note", wrap=True, centred=True).tint(theme.GOLD)
        self.regrading.hide()
        heading = column(Frame(filters, "panel"), self.regrading, gap=4)
        self.body.add(column(heading, (self.pages, 1), gap=10, margin=(16, 12)))
        self.runs.view.rounds_wanted.connect(
            lambda run: self.run_chosen.emit(RunRounds(run.time, run.rounds))
        )
        self.add_tool(_("Export…"), self.export_wanted.emit)

    @property
    def filter_text(self) -> str:
        return " · ".join(each.currentText() for each in (self.profile, self.table, self.period))

    def show_bookmark(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        self.profile.offer(self._names, bookmark.profile)
        self.table.offer(_tables(bookmark.run), bookmark.run or bookmark.table)
        self.table.setVisible(bookmark.tab is not Tab.RUNS)
        self._offer_periods(bookmark.period)
        self.tabs.choose(bookmark.tab)
        if self.first is not self.tabs.tabs[bookmark.tab]:
            self.first = self.tabs.tabs[bookmark.tab]
            self.take_focus()
            self.pages.setCurrentWidget(self._pages[bookmark.tab])

    def show_regrading(self, share: float | None) -> None:
        text = _("Regrading: {share:.0%} done. Meanwhile the figures mix two standards.")
        self.regrading.setText("" if share is None else text.format(share=share))
        self.regrading.setVisible(share is not None)

    def tell_nothing_to_export(self) -> None:
        text = _("No round fits: {filter}.").format(filter=self.filter_text)
        open_sheet(self, Notice(_("Nothing to export"), text))

    def _on_tab(self, tab: Tab) -> None:
        if self._bookmark and tab is not self._bookmark.tab:
            self.tab_chosen.emit(tab)

    def _on_table(self, chosen: Table | RunRounds | None) -> None:
        if not isinstance(chosen, RunRounds):  # a run is listed only while it is the choice
            self.table_chosen.emit(chosen)

    def _offer_periods(self, period: Period) -> None:
        periods: dict[Any, str] = presets(date.today())
        periods.setdefault(period, period_text(period))
        self.period.offer(periods | {None: _("Between two days…")}, period)

    def _on_period(self, period: Period | None) -> None:
        if period is not None:
            self.period_chosen.emit(period)
        elif self._bookmark:
            dialog = PeriodDialog(self._bookmark.period)
            dialog.accepted.connect(lambda: self.period_chosen.emit(dialog.period))
            open_sheet(self, dialog)
            self._offer_periods(self._bookmark.period)


def _tables(run: RunRounds | None) -> dict[Table | RunRounds | None, str]:
    names: dict[Table | RunRounds | None, str] = {None: _("The three tables")}
    for table in PURSE_TABLES:
        names[table] = _("{table} table").format(table=table_name(table))
    names[Table.TRAINING] = table_name(Table.TRAINING)
    names[Table.ASCENSION] = table_name(Table.ASCENSION)
    if run:
        names[run] = _("Run · {day}").format(day=day_text(date.fromtimestamp(run.ended)))
    return names
