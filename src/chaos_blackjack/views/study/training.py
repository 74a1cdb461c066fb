"""The table of a named game, where bets come from a bankroll and no score is kept."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import SeatModel, TableModel
from chaos_blackjack.records.sitting import Verdict
from chaos_blackjack.records.training import Training, smallest_bet
from chaos_blackjack.views.dialogs.verdict import RuinDialog
from chaos_blackjack.views.keys import means
from chaos_blackjack.views.screens.sitting import SittingScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import Button, Label
from chaos_blackjack.words.actions import Action


class TrainingScreen(SittingScreen):
    new_bet_wanted = Signal()

    def __init__(
        self,
        plan: Training,
        model: TableModel,
        settings: SettingsModel,
        art: CardArt,
        *,
        practice: bool,
    ) -> None:
        super().__init__(plan.game.rules, model, settings, art, practice=practice)
        self._plan, self.game_name = plan, plan.game.label
        title = _("{game} · practice, not saved") if practice else _("{game} · training")
        self.title.setText(title.format(game=plan.game.label))
        self.setAccessibleName(self.title.text())
        self.standing = Label(wrap=True)
        self.standing.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.controls.replace_score(self.standing)
        self.new_bet = Button(
            _("Another bet…"), self.new_bet_wanted.emit, key=Action.NUMBER, large=True
        )
        self.new_bet.hide()
        self.controls.button_row.insertWidget(0, self.new_bet)

    def show_standing(self, rounds: int, net: int) -> None:
        text = ngettext("{net} in {rounds:,} round", "{net} in {rounds:,} rounds", rounds)
        self.standing.setText(text.format(net=signed_text(net), rounds=rounds) if rounds else "")

    def offer(
        self, status: str, moves: Collection[Move], proceed: str = "", insure: str = ""
    ) -> None:
        super().offer(status, moves, proceed, insure)
        self.new_bet.hide()

    def show_outcome(self, played: Sequence[SeatModel], again: int = 0) -> None:
        """`again` is the bet that going on would place."""
        proceed = _("Bet {chips} again") if again else _("Next round")
        self.offer(self.outcome_text(played), (), proceed.format(chips=chips_text(again)))
        self.new_bet.setVisible(bool(again))

    def bet_question(self, seat: int) -> str:
        shown = self._model.seats[seat]
        return _("{name}, your bet. Bankroll: {chips}").format(
            name=shown.player.label, chips=chips_text(shown.picture.purse)
        )

    def ask_to_start_again(
        self, verdict: Verdict, again: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        facts = _("The bankroll cannot cover a bet of {chips}.")
        dialog = RuinDialog(
            verdict,
            facts.format(chips=chips_text(smallest_bet(self._plan.game.rules))),
            _("Buy in for {chips}").format(chips=chips_text(self._plan.bankroll)),
        )
        dialog.accepted.connect(again)
        dialog.rejected.connect(leave)
        self.ask(dialog)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit asks for another bet, and is the first of it."""
        if self.new_bet.isVisible() and means(event, Action.NUMBER):
            self.new_bet_wanted.emit()
            if self.dialog:
                self.dialog.first.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
