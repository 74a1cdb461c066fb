"""One tab of the Chronicle: its view or, with nothing to show, the reason."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.language import _
from chaos_blackjack.records.people import Profile
from chaos_blackjack.views.chronicle.parts import Explanation
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words.narration import table_name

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

    def tell_none_fits(self, profile: Profile, played_at: Sequence[Table]) -> None:
        text = _(
            "{name} has played no round that fits the table and dates chosen above. "
            "There are rounds to be found under: {tables}."
        )
        tables = ", ".join(map(table_name, played_at))
        self._explain(_("No such rounds"), text.format(name=profile.label, tables=tables))

    def tell_run_has_no_rounds(self) -> None:
        text = _(
            "It ended before its first round did, "
            "or was played in an earlier version of the game, which kept none."
        )
        self._explain(_("This run has no rounds"), text)

    def tell_none_played(self, profile: Profile) -> None:
        text = _(
            "{name} has no round in the Chronicle yet. Each one finished at a table or in "
            "Ascension is written here: the purse over time, what mistakes cost, and a replay "
            "with the coach's verdict."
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
