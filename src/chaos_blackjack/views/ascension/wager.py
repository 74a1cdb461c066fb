"""A trial's bet, with what it would do for the tribute."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.wagers import enough
from chaos_blackjack.language import _
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views.ascension.parts import Gate, figure_text
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import Button, Line
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.trial import bet_text, prospect_text


class WagerDialog(BetDialog):
    considered = Signal()
    """The field holds another legal bet."""

    def __init__(self, run: Run, terms: BetTerms, meant: Callable[[], bool]) -> None:
        super().__init__(bet_text(run), terms, meant)
        self._run, bet = run, enough(run)
        self.prospect = Line(role="quiet")
        self.prospect.setAlignment(self.fault.alignment())
        label = _("Enough: {chips}").format(chips=figure_text(bet)) if bet else _("Enough")
        button = Button(label, lambda: self._offer(bet or 0), "flat", key=Action.ENOUGH)
        gate = Gate(button)
        gate.set_fault(None if bet else _("no plain win can meet the tribute yet"))
        self.words.add((self.prospect, 2), button)
        self.words.setStretch(0, 3)
        self.words.setStretch(1, 2)
        on_key(self, Action.ENOUGH, gate.press)
        self.field.textChanged.connect(self._consider)
        self._consider()

    def _consider(self) -> None:
        self.prospect.setVisible(not self.fault.text())
        if self.amount:
            self.prospect.setText(prospect_text(self._run, self.amount))
            self.field.setAccessibleDescription(self.prospect.text())
            self.considered.emit()
