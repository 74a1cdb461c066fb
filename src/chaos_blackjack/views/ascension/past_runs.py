"""The Chronicle's page of finished runs."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from chaos_blackjack.campaign.progress import PastRun
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.reckoning import facts, reckoned, verdict
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.widgets import Button, Frame, Label, column, row, scrolling
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words import runs as words


class PastRuns(QWidget):
    rounds_wanted = Signal(object)
    """Gives the PastRun."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: Sequence[PastRun] = ()
        self._count = Label(role="name").tint(theme.GOLD)
        self.list = QListWidget()
        self.list.setAccessibleName(_("Runs"))
        follow_selection(self.list)
        self.list.currentRowChanged.connect(self._show_summary)
        self._summary = Frame(column())
        self._holder = column(self._summary)
        page = column(scrolling(_("The reckoning"), self._holder), margin=10)
        rounds = Button(_("Show its rounds"), self._want_rounds)
        runs = Frame(column(self._count, (self.list, 1), rounds, margin=12), "panel")
        self.setLayout(row((runs, 3), (Frame(page, "panel"), 5), gap=10))

    def show_runs(self, runs: Sequence[PastRun]) -> None:
        if runs == self._runs:
            return
        self.list.clear()
        self._runs = runs
        won = sum(past.finished.run.won for past in runs)
        count = ngettext("{count:,} run, {won:,} won", "{count:,} runs, {won:,} won", len(runs))
        self._count.setText(count.format(count=len(runs), won=won))
        for past in runs:
            run = past.finished.run
            fate = words.fate_text(run)
            text = (
                f"{fate}\n{run.god.label} · {words.tier_name(run.tier)} · {moment_text(past.time)}"
            )
            self.list.addItem(QListWidgetItem(art.icon(f"emblems/{run.god}"), text))
        self.list.setCurrentRow(0)

    def _want_rounds(self) -> None:
        self.rounds_wanted.emit(self._runs[self.list.currentRow()])

    def _show_summary(self, place: int) -> None:
        if place < 0:
            return
        finished = self._runs[place].finished
        summary = words.summary(finished.run)
        star = Frame(row(Star(finished.run, 76)), width=76)
        heading = row(
            star, (column(Label(summary.title, "heading"), verdict(finished), gap=2), 1), gap=14
        )
        self._summary.hide()
        self._summary.deleteLater()
        self._summary = Frame(column(heading, facts(finished.run), (reckoned(finished), 1)))
        self._holder.add(self._summary)
