"""The whole strategy chart."""

from collections.abc import Callable, Sequence

from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.grading import Playbook
from chaos_blackjack.views.coach.chart import spot_of
from chaos_blackjack.views.coach.chart_reader import ChartReader
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Button, Label, Switch
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.charts import FRESH_SHOE
from chaos_blackjack.words.coach import no_answer_text
from chaos_blackjack.words.indices import count_name, index_sentence
from chaos_blackjack.words.narration import table_name


def _terms(rules: Rules) -> str:
    return rulebook.terms(rules) if rules.table is Table.CASINO else rulebook.summary(rules)


class ChartDialog(Sheet):
    def __init__(self, rules: Rules, seen: Sight | None, game: str = "") -> None:
        """The cell of the hand in `seen` is lit. `game` is a named game's name."""
        title = _("Strategy at the {table} table").format(table=table_name(rules.table))
        if game:
            title = _("Strategy for {game}").format(game=game)
        super().__init__(title, 1080, 560)
        self._lit = spot_of(seen)
        self.system = System.HI_LO
        self._indices: Sequence[Index] | None = None
        self.chart = ChartReader()
        self.chart.moved.connect(self._explain)
        self.note = Label(_("Working it out…"), "quiet", wrap=True)
        self.terms = _terms(rules)
        self.fill(Label(self.terms, wrap=True), (self.chart, 1))
        self.buttons.insertWidget(0, self.note, 100)
        self.with_indices = Switch(_("Indices"))
        self.buttons.add(self.with_indices)
        self.with_indices.hide()
        self.with_indices.toggled.connect(self._follow)
        self.add_button(_("Close"), self.accept, "primary")

    @property
    def is_whole(self) -> bool:
        """Whether all that it is to show has been worked out."""
        waiting = self.with_indices.isChecked() and self._indices is None
        return self.chart.chart is not None and not waiting

    def add_tool(self, text: str, action: Callable[[], object]) -> Button:
        """A button before Close."""
        button = Button(text, action)
        self.buttons.insertWidget(self.buttons.count() - 1, button)
        return button

    def offer_indices(self, system: System, *, shown: bool) -> None:
        self.system = system
        self.with_indices.show()
        self.with_indices.setChecked(shown)

    def show_indices(self, indices: Sequence[Index]) -> None:
        self._indices = indices
        self._follow()

    def show_playbook(self, playbook: Playbook) -> None:
        """At a table, only a player who is graded by indices is offered them."""
        if playbook.indices:
            self.offer_indices(playbook.system, shown=True)
            self.show_indices(playbook.indices)

    def show_chart(self, chart: Chart) -> None:
        self.chart.show_chart(chart, self._lit)
        self._follow()

    def show_fault(self, reason: str) -> None:
        self.note.setText(no_answer_text(reason))

    def _follow(self) -> None:
        wanted = self.with_indices.isChecked()
        self.chart.show_indices((self._indices or ()) if wanted else ())
        self._explain()

    def _explain(self) -> None:
        if not self.is_whole:
            notes = [_("Working it out…")]
        elif self.with_indices.isChecked():
            key = _("S2 is Stand from a {count} of +2 upwards, and not below.")
            insurance = [index_sentence(index) for index in self.chart.indices if not index.line]
            notes = [key.format(count=count_name(self.system)), *insurance]
        else:
            notes = [_(FRESH_SHOE)]
        self.note.setText(" ".join([self.chart.lit_words(), *notes]).strip())
