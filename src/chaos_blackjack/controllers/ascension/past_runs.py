"""The Chronicle's Ascension tab."""

from PySide6.QtWidgets import QStackedWidget

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.ascension.past_runs import PastRuns
from chaos_blackjack.views.chronicle.parts import Explanation
from chaos_blackjack.views.widgets import sentence


class PastRunsPage(QStackedWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.view, self._explanation = PastRuns(), Explanation()
        self.addWidget(self.view)
        self.addWidget(self._explanation)

    def show_for(self, chosen: Filter) -> None:
        try:
            runs = Runs(self._context.database, chosen.profile).finished()
        except StorageError as error:
            self._explain("The runs cannot be read", sentence(str(error)))
            return
        if within := [run for run in runs if chosen.since <= run[0] < chosen.until]:
            self.view.show_runs(within)
            self.setCurrentWidget(self.view)
        elif runs:
            self._explain("No run ended in these days", "Choose other dates above.")
        else:
            text = "Begin Ascension in the lobby. Each run is written here, however it ends."
            self._explain("No run has ended yet", text)

    def _explain(self, heading: str, text: str) -> None:
        self._explanation.display(heading, text)
        self.setCurrentWidget(self._explanation)
