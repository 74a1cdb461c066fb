"""Asking for a spread and a risk, and showing the best ramp for them."""

from PySide6.QtCore import Signal

from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import _, localised
from chaos_blackjack.records.forecast import Forecast
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.planner import RISKS, SPREADS, Footing, PlannerChoices
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import STRETCH, Choice, Label, Switch, announce, row
from chaos_blackjack.words import planner as words


class SuggestionDialog(Sheet):
    changed = Signal()
    taken = Signal(object)

    def __init__(self, game: NamedGame, choices: PlannerChoices) -> None:
        super().__init__(_("Suggest a ramp"), 600, 400)
        self.ramp: Ramp | None = None
        spreads = {most: _("1 to {most}").format(most=most) for most in SPREADS}
        self.spread = Choice(_("Widest spread of bets"), spreads | {1: _("Flat")}, choices.spread)
        risks = {risk: localised(f"{100 * risk:g}%") for risk in RISKS}
        self.risk = Choice(_("Highest risk of ruin"), risks, choices.risk)
        self.may_watch = Switch(_("Watch poor counts without betting"))
        self.may_watch.setChecked(choices.may_watch)
        for signal in (self.spread.activated, self.risk.activated, self.may_watch.toggled):
            signal.connect(self.changed)
        self.first = self.spread
        self._bets = Label(role="take", wrap=True, centred=True)
        self.answer, self._footing = Label(wrap=True), Label(role="quiet", wrap=True)
        self.fault = Label(role="error", wrap=True)
        aim = _("The bets that win most at {game}, from a bankroll of {chips}.")
        self.fill(
            Label(aim.format(game=game.label, chips=chips_text(choices.bankroll)), wrap=True),
            *(row((Label(it.accessibleName()), 1), (it, 1)) for it in (self.spread, self.risk)),
            self.may_watch,
            self._bets,
            self.answer,
            self.fault,
            self._footing,
            STRETCH,
        )
        self.add_button(_("Cancel"), self.reject)
        self.use = self.add_button(_("Use this ramp"), self.accept, "primary")
        self.accepted.connect(lambda: self.taken.emit(self.ramp))

    def chosen(self, choices: PlannerChoices) -> PlannerChoices:
        return choices._replace(
            spread=self.spread.value(), risk=self.risk.value(), may_watch=self.may_watch.isChecked()
        )

    def tell_working(self) -> None:
        self._show(None, answer=_("Working it out…"))

    def show_ramp(self, ramp: Ramp, found: Forecast) -> None:
        self._show(ramp, answer=words.suggested_text(found))
        announce(self, f"{ramp}. {self.answer.text()}")

    def tell_no_ramp(self, enough: int | None) -> None:
        self._show(None, fault=words.no_ramp_text(enough, self.may_watch.isChecked()))

    def tell_fault(self, reason: str) -> None:
        self._show(None, fault=words.no_figures_text(reason))

    def show_footing(self, footing: Footing, rounds: int) -> None:
        self._footing.setText(words.footing_text(footing, rounds))

    def _show(self, ramp: Ramp | None, answer: str = "", fault: str = "") -> None:
        self.ramp = ramp
        self.use.setEnabled(bool(ramp))
        self._footing.clear()
        bets = str(ramp or "").replace(" ", "   ")
        for label, text in ((self._bets, bets), (self.answer, answer), (self.fault, fault)):
            label.setText(text)
            label.setVisible(bool(text))
        announce(self, fault)
