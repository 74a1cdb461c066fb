"""A trial: the table, with the run's standing on one side and the tally on the other."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.campaign import trials
from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.trials import TRIALS, rounds_left, rules, terms
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import ChampionNotice, Slots
from chaos_blackjack.views.ascension.dialogs import TwistDialog
from chaos_blackjack.views.ascension.gauges import FavourGauge, TributeGauge
from chaos_blackjack.views.ascension.parts import Gate, Hint
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.ascension.tally import Banner, Tally
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import STRETCH, Art, Button, Frame, Label, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art
from chaos_blackjack.words.narration import counted
from chaos_blackjack.words.runs import power_text

_FEW_ROUNDS = 3
_ROOM_FOR_ALL = 1270
"""In a narrower window the coach or the log takes the tally's place."""


class TrialScreen(TableScreen):
    power_wanted = Signal()

    remembers_log = False  # in a narrow window it would hide the tally

    def __init__(
        self, title: str, run: Run, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        self.ledger: Frame | None = None
        self._run = run
        super().__init__(title, rules(run), model, settings, art)
        self.back.set_label("‹ Lobby")
        self.back.setAccessibleName("Lobby")
        self.star = Star(run, 56)
        self.rounds, self.mercy = Label(role="name"), Label(role="quiet")
        self.tribute, self.favour = TributeGauge(), FavourGauge(run.god)
        self.slots = Slots(run, self, upright=True)
        self.champion = ChampionNotice(run, 56)
        trial = Label(f"Trial {run.trial} of {TRIALS}", "subheading")
        words = column(STRETCH, trial, self.rounds, self.mercy, STRETCH, gap=0)
        heading = row(Frame(row(self.star), width=56), (words, 1))
        standing = column(
            heading,
            self.tribute,
            self.favour,
            self.slots,
            STRETCH,
            self.champion,
            gap=4,
            margin=(8, 6),
        )
        self.stage.insertWidget(0, Frame(standing, "wing", width=232))

        power = POWERS[run.god]
        self.tally, self.hint, self.banner = (
            Tally(rules(run)),
            Hint(),
            Banner(self.view, rules(run)),
        )
        self.power_state = Label(role="quiet", wrap=True)
        name = Label(power.name, "subheading").tint(theme.GOD_COLOURS[run.god])
        about = column(
            row(Art(bend_art(power.id), 38), (column(name, self.power_state, gap=0), 1)),
            Label(power_text(trials.standing(run)), "note", wrap=True),
            gap=4,
            margin=7,
        )
        ledger = column((self.tally, 1), self.hint, Frame(about, "panel"), gap=6, margin=8)
        self.ledger = Frame(ledger, "side", width=256)
        self.stage.insertWidget(2, self.ledger)

        self.power = Button(
            power.name, self.power_wanted.emit, "power", key=Action.POWER, large=True
        )
        self.controls.replace_score(self.power)
        self.power_gate = Gate(self.power)
        self.gates = {move: Gate(button) for move, button in self.controls.buttons.items()}
        on_key(self, Action.POWER, self.power_wanted.emit)
        self._fold()

    @property
    def folded(self) -> bool:
        """Whether the tally, and any hint, has given way to another panel."""
        return any(self._shown.values()) and self.width() < theme.px(_ROOM_FOR_ALL)

    def bet_question(self, seat: int) -> str:
        run = self._run
        now, (least, most) = terms(run), bet_limits(run)
        when = f"Round {run.played + 1}" if rounds_left(run) > 1 else "Last round"
        return (
            f"{when}: bet {chips_text(least)} to {chips_text(most)}. "
            f"You need {chips_text(now.tribute - run.purse)} more."
        )

    def show_run(self, run: Run) -> None:
        self._run = run
        left = rounds_left(run)
        self.rounds.setText(f"{counted(left, 'round')} left")
        self.rounds.tint(theme.LOSS if left <= _FEW_ROUNDS else theme.BONE)
        spare = run.reprieves and run.stage is not Stage.FORGIVEN
        self.mercy.setText("You may fail once" if spare else "No second chance")
        self.star.show_run(run)
        self.slots.show_run(run)

    def show_panel(self, panel: QWidget, shown: bool) -> None:
        super().show_panel(panel, shown)
        self._fold()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fold()

    def _press(self, move: Move) -> None:
        if isinstance(self.dialog, TwistDialog) and self.controls.buttons[move].isEnabled():
            self.dialog.reject()  # playing on leaves the card as it is
        super()._press(move)

    def _fold(self) -> None:
        if self.ledger:
            self.ledger.setVisible(not self.folded)
