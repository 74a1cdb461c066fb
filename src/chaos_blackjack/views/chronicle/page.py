"""One tab of the Chronicle: its view or, with nothing to show, the reason."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.language import _
from chaos_blackjack.records.people import Profile
from chaos_blackjack.views.chronicle.parts import Explanation
from chaos_blackjack.views.widgets import sentence

View = TypeVar("View", bound=QWidget)


class Page(QStackedWidget, Generic[View]):
    def __init__(self, view: View, practice: bool) -> None:
        super().__init__()
        self.view, self._practice = view, practice
        self._explanation = Explanation()
        self.addWidget(view)
        self.addWidget(self._explanation)

    def show_view(self) -> None:
        self.setCurrentWidget(self.view)

    def tell_unreadable(self, error: Exception) -> None:
        self._explain(_("The Chronicle cannot be read"), sentence(str(error)))

    def tell_none_fits(self, profile: Profile) -> None:
        text = _(
            "{name} has played no round that fits the table and dates chosen above. "
            "Choose All tables and All time to see every round."
        )
        self._explain(_("No such rounds"), text.format(name=profile.label))

    def tell_none_played(self, profile: Profile) -> None:
        text = _(
            "{name} has not finished a round yet. Each one played at the Chaos, Pontoon "
            "or Casino table is written here: the purse over time, what luck gave and mistakes "
            "cost, and a replay with the coach's verdict."
        )
        sentences = [text.format(name=profile.label)]
        if self._practice:
            sentences.append(
                _("This is a practice game, so it shows only its own rounds, and keeps none.")
            )
        self._explain(_("Nothing is written yet"), " ".join(sentences))

    def tell_runs_unreadable(self, error: Exception) -> None:
        self._explain(_("The runs cannot be read"), sentence(str(error)))

    def tell_no_run_fits(self) -> None:
        self._explain(_("No run ended in these days"), _("Choose other dates above."))

    def tell_no_run_ended(self) -> None:
        text = _("Begin Ascension in the lobby. Each run is written here, however it ends.")
        self._explain(_("No run has ended yet"), text)

    def _explain(self, heading: str, text: str) -> None:
        self._explanation.display(heading, text)
        self.setCurrentWidget(self._explanation)
