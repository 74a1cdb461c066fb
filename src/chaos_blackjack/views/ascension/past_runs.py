"""The Chronicle's page of finished runs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from chaos_blackjack.campaign.progress import Finished
from chaos_blackjack.campaign.trials import TIERS
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.ending import summed_up
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.widgets import STRETCH, Frame, Label, column, row
from chaos_blackjack.words import runs as words
from chaos_blackjack.words.narration import counted


class PastRuns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._runs: Sequence[tuple[int, Finished]] = ()
        self._count = Label(role="name").tint(theme.GOLD)
        self.list = QListWidget()
        self.list.setAccessibleName("Runs")
        self.list.currentRowChanged.connect(self._show_summary)
        self._summary = Frame(column())
        self._holder = column(self._summary, margin=(18, 10))
        runs = Frame(column(self._count, (self.list, 1), margin=12), "panel")
        self.setLayout(row((runs, 2), (Frame(self._holder, "panel"), 3), gap=10))

    def show_runs(self, runs: Sequence[tuple[int, Finished]]) -> None:
        if runs == self._runs:
            return
        self.list.clear()
        self._runs = runs
        won = sum(finished.run.won for _, finished in runs)
        self._count.setText(f"{counted(len(runs), 'run')}, {won} won")
        for time, (run, *_) in runs:
            fate = "Daemonhood" if run.won else f"Chaos spawn in trial {run.trial}"
            day = moment_text(time)
            text = f"{fate}\n{run.god.label} · {TIERS[run.tier].name} · {day}"
            self.list.addItem(QListWidgetItem(art.icon(f"emblems/{run.god}"), text))
        self.list.setCurrentRow(0)

    def _show_summary(self, place: int) -> None:
        if place < 0:
            return
        finished = self._runs[place][1]
        summary = words.summary(finished.run)
        star = Frame(row(Star(finished.run, 76)), width=76)
        heading = row(star, (Label(summary.title, "heading"), 1), gap=14)
        self._summary.hide()
        self._summary.deleteLater()
        self._summary = Frame(column(heading, summed_up(finished, summary.verdict), STRETCH))
        self._holder.add(self._summary)
