"""A trial: the table, with the run's ledger on one side and the tally on the other."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.campaign import trials
from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.engine.commands import Move, Offer, Twist, UsePower
from chaos_blackjack.engine.events import Asked, Foreseen
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.payout import forecast, preview
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.carried import Carried
from chaos_blackjack.views.ascension.dialogs import OutOfReachDialog, TrialEndDialog
from chaos_blackjack.views.ascension.ledger import Ledger
from chaos_blackjack.views.ascension.parts import Gate, HintLabel
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.ascension.twist import TwistDialog
from chaos_blackjack.views.ascension.wager import WagerDialog
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.controls import table_moves
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words import narration
from chaos_blackjack.words import trial as words
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.holdings import lasting_gifts
from chaos_blackjack.words.runs import brief_power_text, power_text, trial_title

_FEW_ROUNDS = 3
_ROOM_FOR_ALL = 1270
"""In a narrower window the coach or the log takes the tally's side, and the tally moves over."""
_TALL = 680
"""In a lower window a champion's rules take the place of the power's."""
_FOR_PACTS = 45
"""The further height that their row needs, with the sixth slot that one of them brings."""


class TrialScreen(TableScreen):
    power_wanted = Signal()
    offered = Signal(object)

    remembers_log = False  # in a narrow window it would hide the hints and the boons

    def __init__(
        self, title: str, model: RunModel, table: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        self._tally_side: Frame | None = None
        self._run_model, run = model, model.run
        super().__init__(title, trials.rules(run), table, settings, art)
        self.back.set_label(_("‹ {place}").format(place=_("Lobby")))
        self.back.setAccessibleName(_("Lobby"))

        self.star = Star(run, 48)
        self.rounds, self.mercy = Line(role="name"), Line(role="quiet")
        short = _("Trial {trial}").format(trial=run.trial)
        trial = Line(short if run.endless else trial_title(run.trial), "subheading")
        figures = column(STRETCH, trial, self.rounds, self.mercy, STRETCH, gap=0)
        progress = row(Frame(row(self.star), width=48), (figures, 1), gap=6)
        self.ledger = Ledger(table, self, progress)
        if not trials.threatened(run):
            self._announce_champion()
        self.slots = self.ledger.slots
        self.across.insertWidget(0, self.ledger)

        self.hint, self.power_state = HintLabel(), Label(role="quiet", wrap=True)
        name = Label(bend_name(run.power.id), "subheading").tint(theme.GOD_COLOURS[run.god])
        heading = row(Art(bend_art(run.power.id), 38), (column(name, self.power_state, gap=0), 1))
        text = Label(brief_power_text(trials.standing(run)), "note", wrap=True)
        self._about_power = Frame(column(heading, text, gap=4, margin=7), "panel")
        self._right = column(self.hint, self._about_power, gap=6, margin=8)
        self._tally_side = Frame(self._right, "side", width=256)
        self.across.insertWidget(2, self._tally_side)

        self.power = Button("", self._press_power, "power", key=Action.POWER, large=True)
        self.controls.replace_score(self.power)
        in_full = power_text(trials.standing(run))
        self.power.setAccessibleDescription(f"{in_full} {self.power.accessibleDescription()}")
        self.offerings = Carried(run.offerings, self.view, self)
        self.offerings.offered.connect(self._offer_up)
        self.offerings.selected.connect(self._leave_twist)
        self._power_gate = Gate(self.power)
        self._gates = {move: Gate(button) for move, button in self.controls.buttons.items()}
        on_key(self, Action.POWER, self._press_power)
        self.ledger.tally.changed.connect(self._arrange)
        model.changed.connect(self._follow_run)
        self._follow_run()

    @property
    def folded(self) -> bool:
        """Whether the tally's side, with any hint, has given way to another panel."""
        return any(self._shown.values()) and self.width() < theme.px(_ROOM_FOR_ALL)

    def herald(self) -> None:
        run = self._run_model.run
        if champion := trials.champion(run):
            icon = bend_art(champion.id)
            text = _("{champion} deals").format(champion=bend_name(champion.id))
        else:
            icon, text = f"emblems/{run.god}", _("Trial {trial} begins").format(trial=run.trial)
        self.ledger.banner.proclaim(icon, text, self.view.table.motion.pace)
        rule = self.ledger.threat.rule.text() if trials.threatened(run) else ""
        announce(self, f"{text}\n{rule}".strip())

    def offer_nothing(self) -> None:
        super().offer_nothing()
        self.offerings.wait()
        for gate in (self._power_gate, *self._gates.values()):
            gate.wait()

    def bet_dialog(self, seat: int, terms: BetTerms, meant: Callable[[], bool]) -> WagerDialog:
        dialog = WagerDialog(self._run_model.run, terms, meant)
        if card := self._model.picture.foreseen:
            told = self._model.describe(Foreseen(card), self._model.picture)
            dialog.setAccessibleDescription(f"{told} {dialog.accessibleDescription()}".strip())
        dialog.considered.connect(lambda: self._forecast(dialog.amount))
        self._forecast(dialog.amount)
        return dialog

    def ask_for_move(self, asked: Asked) -> None:
        seen = self._run_model.sight
        assert seen and seen.trial
        stakes = preview(seen.trial.standing, seen.rules, seen.hand, seen.purse)
        self.ledger.show_preview(stakes)
        bust = seen.hand.status is Status.BUST
        stand = _("Accept") if bust else narration.move_name(Move.STAND, seen.rules)
        self.controls.buttons[Move.STAND].set_label(stand)
        self.offer(words.turn_text(self._model.picture, seen, stakes, asked.moves), asked.moves)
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

    def offer_to_concede(
        self, play_on: Callable[[], object], concede: Callable[[], object]
    ) -> None:
        outcome = words.outcome_text(self._model.picture, self._model.rules)
        self.ask(OutOfReachDialog(self._run_model.run, outcome, play_on, concede))

    def tell_trial_ended(self, cause: Cause, then: Callable[[], object]) -> None:
        run = self._run_model.run
        dialog = TrialEndDialog(run, cause)
        dialog.accepted.connect(then)
        self.ask(dialog)
        pace = self.view.table.motion.pace
        if cause is Cause.CORRUPTED:
            text = _("Corruption takes you")
            self.ledger.banner.proclaim("emblems/star", text, 2 * pace, theme.TAINT)
        elif run.tribute_met and pace:
            self.ledger.banner.proclaim(f"emblems/{run.god}", _("The tribute is met!"), pace)
            self.view.table.celebrate(run.god, 0, 0)

    def show_panel(self, panel: QWidget, shown: bool) -> None:
        super().show_panel(panel, shown)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _announce_champion(self) -> None:
        trial, (champion, _enraged) = trials.upcoming_champion(self._run_model.run)
        name = _("Trial {trial}: {name}").format(trial=trial, name=bend_name(champion.id))
        self.ledger.threat.show_rule(champion, name)
        self.ledger.threat.setProperty("role", "panel")

    def _follow_run(self) -> None:
        run = self._run_model.run
        left = trials.rounds_left(run)
        text = ngettext("{rounds} round left", "{rounds} rounds left", left)
        self.rounds.setText(text.format(rounds=left))
        self.rounds.tint(theme.LOSS if left <= _FEW_ROUNDS else theme.BONE)
        self.mercy.setText(words.mercy_text(run))
        self.star.show_run(run)
        self.offerings.follow(run.offerings, self._run_model.fault)
        self._arrange()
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
        self.power.setToolTip(self.power.toolTip() or power_text(trials.standing(run)))
        price = _("Costs {cost} favour").format(cost=cost)
        self.power_state.setText(sentence(fault) if fault and seen else price)

    def _forecast(self, bet: int) -> None:
        run = self._run_model.run
        stakes = forecast(trials.standing(run), trials.rules(run), bet, run.purse)
        self.ledger.show_forecast(stakes, words.forecast_note(run))

    def _leave_twist(self) -> None:
        if isinstance(self.dialog, TwistDialog):
            self.dialog.reject()

    def _offer_up(self, offer: Offer) -> None:
        if self.dialog:
            self.dialog.reject()  # what it asked is asked again
        self.offered.emit(offer)

    def _press(self, move: Move) -> None:
        if isinstance(self.dialog, TwistDialog) and self.dialog.selector.remind():
            return  # or a twist that was chosen but not confirmed would be thrown away
        if self.controls.buttons[move].isEnabled():
            self._leave_twist()  # playing on leaves the card as it is
        if not self.dialog:
            self._gates[move].explain()
        super()._press(move)

    def _press_power(self) -> None:
        if not self.dialog:
            self.power_wanted.emit()

    def _arrange(self) -> None:
        """The tally and the rule in force are always in view. The rest has what room is left."""
        if not self._tally_side:
            return
        ledger, run, folded = self.ledger, self._run_model.run, self.folded
        pacts = _FOR_PACTS if lasting_gifts(trials.standing(run)) else 0
        tall, threatened = self.height() >= theme.px(_TALL + pacts), trials.threatened(run)
        if folded:
            _move(ledger.tally, ledger.parts, ledger.parts.indexOf(ledger.gifts) + 1, 100)
        else:
            _move(ledger.tally, self._right, 0, 1)
        _move(ledger.threat, ledger.parts if tall or folded else self._right, -1)
        self._tally_side.setVisible(not folded)
        ledger.pair_gauges(folded and not tall)
        ledger.slots.setVisible(not folded)
        ledger.spoils.setVisible(tall or not folded)
        ledger.threat.setVisible(threatened or (tall and not folded))
        if threatened:
            ledger.threat.foretell("" if folded else words.fury_text(run))
        seats = self._model.picture.seats
        hands = seats[0].hands if seats else ()
        # The tallies of a split need its room, and by then the power can do nothing.
        paid = len(hands) > 1 and hands[0].settled is not None
        self._about_power.setHidden(paid or (threatened and not tall))


def _move(widget: QWidget, home: Box, place: int, share: int = 0) -> None:
    if home.indexOf(widget) < 0:
        home.insertWidget(place, widget, share)
