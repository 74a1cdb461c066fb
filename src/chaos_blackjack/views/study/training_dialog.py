"""Choosing the bankroll, the company and the pace, before training."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.records.training import Training, parse_bankroll
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Choice, Label, Switch, announce, row, sentence
from chaos_blackjack.words.coach import no_answer_text


class TrainingDialog(Sheet):
    plan_made = Signal(object)

    heading = N_("Training")
    note = N_(
        "Your purse and scores are not touched. If the bankroll runs out, you may buy in again. "
        "Bots bet flat and play by the chart."
    )

    def __init__(self, offered: Training) -> None:
        super().__init__(_(self.heading), 560)
        self._game = game = offered.game
        self.setAccessibleDescription(f"{game.label}\n{_(self.note)}")
        self.bankroll = self.first = QLineEdit(chips_text(offered.bankroll))
        self.bankroll.setAccessibleName(_("Bankroll, in chips"))
        self.bankroll.selectAll()
        company = {0: _("Nobody")} | {
            bots: ngettext("{bots} bot", "{bots} bots", bots).format(bots=bots)
            for bots in range(1, game.rules.seats)
        }
        self.bots = Choice(_("Others at the table"), company, min(offered.bots, max(company)))
        self.quick = Switch(_("Quick pace: one key bets again and deals"))
        self.quick.setChecked(offered.quick)
        self.fault = Label(role="error", wrap=True)
        self.bankroll.textEdited.connect(self.fault.clear)
        self.fill(
            Label(game.label, "status", wrap=True),
            *(
                row((Label(field.accessibleName()), 1), (field, 1))
                for field in (self.bankroll, self.bots)
            ),
            self.quick,
            Label(_(self.note), "quiet", wrap=True),
            self.fault,
        )
        self.add_button(_("Cancel"), self.reject)
        self.sit = self.add_button(_("Sit down"), self._make_plan, "primary")

    def offer_count(self, shown: bool, then: Callable[[bool], object]) -> None:
        """The setting, where a student would look for it."""
        self.counting = Switch(_("Show the count"))
        self.counting.setChecked(shown)
        self.body.insertWidget(self.body.indexOf(self.quick) + 1, self.counting)
        self.accepted.connect(lambda: then(self.counting.isChecked()))

    def tell_working(self) -> None:
        self.sit.setEnabled(False)

    def tell_no_chart(self, reason: str) -> None:
        self.sit.setEnabled(True)
        self._complain(" ".join([no_answer_text(reason), _("Bots need its chart to play.")]))

    def _make_plan(self) -> None:
        try:
            bankroll = parse_bankroll(self.bankroll.text(), self._game.rules)
        except InvalidInputError as error:
            self._complain(sentence(str(error)))
            self.bankroll.setFocus()
        else:
            plan = Training(self._game, bankroll, self.bots.value(), self.quick.isChecked())
            self.plan_made.emit(plan)

    def _complain(self, text: str) -> None:
        self.fault.setText(text)
        announce(self, text)
