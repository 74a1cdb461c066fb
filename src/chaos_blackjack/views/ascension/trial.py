"""A trial: the table, with the run's ledger on one side and the tally on the other."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.campaign import trials
from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.events import Asked
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.payout import forecast, preview
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.dialogs import TrialEndDialog
from chaos_blackjack.views.ascension.ledger import Ledger
from chaos_blackjack.views.ascension.parts import Gate, HintLabel
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.ascension.twist import TwistDialog
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.controls import table_moves
from chaos_blackjack.views.widgets import STRETCH, Art, Button, Frame, Label, column, row, sentence
from chaos_blackjack.words import narration
from chaos_blackjack.words import trial as words
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.runs import power_text, trial_title

_FEW_ROUNDS = 3
_ROOM_FOR_ALL = 1270
"""In a narrower window the coach or the log takes the tally's place."""


class TrialScreen(TableScreen):
    power_wanted = Signal()

    remembers_log = False  # in a narrow window it would hide the tally

    def __init__(
        self, title: str, model: RunModel, table: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        self._tally_side: Frame | None = None
        self._run_model, run = model, model.run
        super().__init__(title, trials.rules(run), table, settings, art)
        self.back.set_label(_("‹ {place}").format(place=_("Lobby")))
        self.back.setAccessibleName(_("Lobby"))

        self.star = Star(run, 48)
        self.rounds, self.mercy = Label(role="name"), Label(role="quiet")
        trial = Label(trial_title(run.trial), "subheading")
        figures = column(STRETCH, trial, self.rounds, self.mercy, STRETCH, gap=0)
        progress = row(Frame(row(self.star), width=48), (figures, 1), gap=6)
        self.ledger = Ledger(table, self, progress)
        self.ledger.champion.show_upcoming(run)
        self.view.table.acclaimed.connect(self.ledger.banner.hide)
        self.slots = self.ledger.slots
        self.across.insertWidget(0, self.ledger)

        self.hint, self.power_state = HintLabel(), Label(role="quiet", wrap=True)
        name = Label(bend_name(run.power.id), "subheading").tint(theme.GOD_COLOURS[run.god])
        heading = row(Art(bend_art(run.power.id), 38), (column(name, self.power_state, gap=0), 1))
        text = Label(power_text(trials.standing(run)), "note", wrap=True)
        self._about_power = Frame(column(heading, text, gap=4, margin=7), "panel")
        side = column((self.ledger.tally, 1), self.hint, self._about_power, gap=6, margin=8)
        self._tally_side = Frame(side, "side", width=256)
        self.across.insertWidget(2, self._tally_side)

        self.power = Button("", self._press_power, "power", key=Action.POWER, large=True)
        self.controls.replace_score(self.power)
        self._power_gate = Gate(self.power)
        self._gates = {move: Gate(button) for move, button in self.controls.buttons.items()}
        on_key(self, Action.POWER, self._press_power)
        self.ledger.tally.changed.connect(self._fold)
        model.changed.connect(self._follow_run)
        self._follow_run()

    @property
    def folded(self) -> bool:
        """Whether the tally, and any hint, has given way to another panel."""
        return any(self._shown.values()) and self.width() < theme.px(_ROOM_FOR_ALL)

    def herald(self) -> None:
        run = self._run_model.run
        if champion := trials.champion(run):
            icon = bend_art(champion.id)
            text = _("{champion} deals").format(champion=bend_name(champion.id))
        else:
            icon, text = f"emblems/{run.god}", _("Trial {trial} begins").format(trial=run.trial)
        self.ledger.banner.proclaim(icon, text, self.view.table.motion.pace)

    def offer_nothing(self) -> None:
        super().offer_nothing()
        for gate in (self._power_gate, *self._gates.values()):
            gate.wait()

    def bet_question(self, seat: int) -> str:
        return words.bet_text(self._run_model.run)

    def ask_for_bet(
        self,
        asked: Asked,
        terms: BetTerms,
        meant: Callable[[], bool],
        then: Callable[[int], object],
    ) -> None:
        super().ask_for_bet(asked, terms, meant, then)
        assert isinstance(self.dialog, BetDialog)
        self.dialog.field.textChanged.connect(self._forecast)
        self._forecast()

    def ask_for_move(self, asked: Asked) -> None:
        seen = self._run_model.sight
        assert seen and seen.trial
        stakes = preview(seen.trial.standing, seen.rules, seen.hand, seen.purse)
        self.ledger.show_preview(stakes)
        bust = seen.hand.status is Status.BUST
        stand = _("Accept") if bust else narration.move_name(Move.STAND, seen.rules)
        self.controls.buttons[Move.STAND].set_label(stand)
        self.offer(words.turn_text(self._model.picture, seen, stakes), asked.moves)
        for move in table_moves(seen.rules):
            self._gates[move].set_fault(self._run_model.fault(move))

    def ask_for_twist(self, twists: Sequence[Twist], then: Callable[[Twist], object]) -> None:
        assert self._run_model.sight
        self.ask(TwistDialog(self._run_model.sight, twists, then))

    def explain_power(self) -> None:
        self._power_gate.explain()

    def show_outcome(self) -> None:
        outcome = words.outcome_text(self._model.picture, self._model.rules)
        self.offer(outcome, (), words.onward_text(self._run_model.run))

    def tell_trial_ended(self, cause: Cause, then: Callable[[], object]) -> None:
        run = self._run_model.run
        dialog = TrialEndDialog(run, cause)
        dialog.accepted.connect(then)
        self.ask(dialog)
        if run.tribute_met and (pace := self.view.table.motion.pace):
            self.ledger.banner.proclaim(f"emblems/{run.god}", _("The tribute is met!"), pace)
            self.view.table.celebrate(run.god, 0, 0)

    def show_panel(self, panel: QWidget, shown: bool) -> None:
        super().show_panel(panel, shown)
        self._fold()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fold()

    def _follow_run(self) -> None:
        run = self._run_model.run
        left = trials.rounds_left(run)
        text = ngettext("{rounds} round left", "{rounds} rounds left", left)
        self.rounds.setText(text.format(rounds=left))
        self.rounds.tint(theme.LOSS if left <= _FEW_ROUNDS else theme.BONE)
        spare = run.reprieves and run.stage is not Stage.FORGIVEN
        self.mercy.setText(_("You may fail once") if spare else _("No second chance"))
        self.star.show_run(run)
        if champion := trials.champion(run):
            self.view.show_champion(f"portraits/{champion.id}", bend_name(champion.id))
        self.hint.say(self._run_model.hint)
        self._show_power()

    def _show_power(self) -> None:
        run, seen = self._run_model.run, self._run_model.sight
        cost = trials.terms(run).power_cost
        if seen and seen.trial and seen.trial.standing.may_twist:
            label, fault = _("Change it…"), None
        else:
            label, fault = f"{bend_name(run.power.id)} · {cost}", self._run_model.fault(UsePower())
        self.power.set_label(label)
        self._power_gate.set_fault(fault)
        price = _("Costs {cost} favour").format(cost=cost)
        self.power_state.setText(sentence(fault) if fault and seen else price)

    def _forecast(self) -> None:
        if isinstance(self.dialog, BetDialog) and (bet := self.dialog.amount):
            run = self._run_model.run
            stakes = forecast(trials.standing(run), trials.rules(run), bet, run.purse)
            self.ledger.show_forecast(stakes)

    def _press(self, move: Move) -> None:
        if isinstance(self.dialog, TwistDialog) and self.controls.buttons[move].isEnabled():
            self.dialog.reject()  # playing on leaves the card as it is
        if not self.dialog:
            self._gates[move].explain()
        super()._press(move)

    def _press_power(self) -> None:
        if not self.dialog:
            self.power_wanted.emit()

    def _fold(self) -> None:
        if self._tally_side:
            self._tally_side.setVisible(not self.folded)
            seats = self._model.picture.seats
            hands = seats[0].hands if seats else ()
            # The tallies of a split need its room, and by then the power can do nothing.
            self._about_power.setHidden(len(hands) > 1 and hands[0].settled is not None)
