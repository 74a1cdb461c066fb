"""The table, with its controls docked below and its panels at the side."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Asked
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms, Prompt
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.dialogs.prompt import PromptDialog
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.controls import Controls
from chaos_blackjack.views.table.view import TableView
from chaos_blackjack.views.widgets import Button, Frame, Latch, announce, column, row, show_checked
from chaos_blackjack.words import narration
from chaos_blackjack.words.actions import MOVE_ACTIONS, Action

if TYPE_CHECKING:
    from chaos_blackjack.views.table.log import LogPanel


class WatchingScreen(Screen):
    """A table to watch: the scene, the log, side panels and an empty dock."""

    skip_wanted = Signal()

    remembers_log = True
    """Whether the log follows the setting, rather than starting shut."""

    def __init__(
        self, title: str, back: str, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        super().__init__(title, back=back, backdrop="")
        self._model, self._settings = model, settings
        self._log_shown = False
        self.view = self.first = TableView(model, settings, art)
        self._panels = column(gap=12, margin=10)
        self._side = Frame(self._panels, "side", width=290)
        self._shown: dict[QWidget, bool] = {}
        self._side.hide()
        self.dock = column(gap=0)
        self.across = row((self.view, 1), self._side, gap=0)
        self.body.add((self.across, 1), Frame(self.dock, "dock", height=100))
        self._log_tool = Latch(_("Log"), self._toggle_log, Action.LOG)
        self.tools.add(self._log_tool)
        on_key(self, Action.LOG, self._toggle_log)
        self.view.clicked.connect(self.skip_wanted)
        settings.changed.connect(self._follow_settings)
        self.closed.connect(art.release)
        self._follow_settings()

    @cached_property
    def log(self) -> "LogPanel":
        """Made when first wanted, since a text editor is slow to load."""
        from chaos_blackjack.views.table.log import LogPanel

        panel = LogPanel(self._model, self.view.table.motion)
        panel.hide()
        self._panels.addWidget(panel, 1)
        return panel

    def add_panel(self, panel: QWidget, share: int = 0) -> None:
        """Above those added earlier, and hidden until `show_panel`."""
        self._panels.insertWidget(0, panel, share)
        self.show_panel(panel, False)

    def show_panel(self, panel: QWidget, shown: bool) -> None:
        self._shown[panel] = shown
        if not shown and panel.isAncestorOf(QApplication.focusWidget() or self):
            self.take_focus()
        panel.setVisible(shown)
        self._side.setVisible(any(self._shown.values()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_wanted.emit()

    def _toggle_log(self) -> None:
        if self.remembers_log:
            self._settings.change(show_log=not self._settings.value.show_log)
        else:
            self._show_log(not self._log_shown)

    def _follow_settings(self) -> None:
        if self.remembers_log:
            self._show_log(self._settings.value.show_log)

    def _show_log(self, shown: bool) -> None:
        show_checked(self._log_tool, shown)
        if shown != self._log_shown:
            self._log_shown = shown
            self.show_panel(self.log, shown)


class TableScreen(WatchingScreen):
    """A table to play at. Keys and buttons report alike, and the controller decides."""

    moved = Signal(object)
    proceeded = Signal()

    claims_focus = True

    game_name = ""
    """If the table is a named game's."""

    def __init__(
        self, title: str, rules: Rules, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        self.dialog: Dialog | None = None
        super().__init__(title, _("Leave table"), model, settings, art)
        self.rules = rules
        self.controls = Controls(rules)
        self.dock.add(self.controls)
        self.addAction(self.controls.reset)
        self.controls.moved.connect(self.moved)
        self.controls.proceeded.connect(self.proceeded)
        for move, key in MOVE_ACTIONS.items():
            on_key(self, key, partial(self._press, move))
        on_key(self, Action.PROCEED, self._proceed)
        on_key(self, Action.HURRY, self.skip_wanted.emit)
        on_key(self, Action.BACK, self._back)

    def offer(
        self, status: str, moves: Collection[Move], proceed: str = "", insure: str = ""
    ) -> None:
        """As `Controls.offer`, without letting the focus drift onto some other button."""
        if self.controls.isAncestorOf(QApplication.focusWidget() or self):
            self.take_focus()
        self.controls.offer(status, moves, proceed, insure)
        if self.controls.isVisible():
            if not (proceed and status in self.view.last_result):
                announce(self, status)
            if proceed:
                announce(self, f"{proceed}\n{self.controls.proceed.accessibleDescription()}")

    def offer_nothing(self) -> None:
        self.offer("", ())

    def ask_for_move(self, asked: Asked) -> None:
        picture, rules = self._model.picture, self._model.rules
        name = self._model.seats[asked.seat].player.label
        hand = picture.seats[asked.seat].hands[asked.hand]
        if Move.INSURE not in asked.moves:
            self.offer(self.turn_text(name, asked), asked.moves)
        elif hand.blackjack and rules.even_money:
            self.offer(narration.even_money_text(name, hand), asked.moves, insure=_("Even money"))
        else:
            insure = narration.move_name(Move.INSURE, rules)
            self.offer(narration.insurance_text(name, hand), asked.moves, insure=insure)

    def turn_text(self, name: str, asked: Asked) -> str:
        return narration.turn_text(name, asked, self._model.picture, self._model.rules)

    def bet_question(self, seat: int) -> str:
        shown = self._model.seats[seat]
        return _("{name}, your bet. Purse: {chips}").format(
            name=shown.player.label, chips=chips_text(shown.picture.purse)
        )

    def bet_dialog(self, seat: int, terms: BetTerms, meant: Callable[[], bool]) -> BetDialog:
        return BetDialog(self.bet_question(seat), terms, meant)

    def ask_for_bet(
        self,
        asked: Asked,
        terms: BetTerms,
        meant: Callable[[], bool],
        then: Callable[[int], object],
    ) -> None:
        dialog = self.bet_dialog(asked.seat, terms, meant)
        dialog.accepted.connect(lambda: then(dialog.amount))
        self.ask(dialog)
        # What remains behind the dialog, so that cancelling it strands nobody.
        name = self._model.seats[asked.seat].player.label
        self.offer(_("{name} has not bet yet.").format(name=name), asked.moves, _("Bet…"))

    def ask_if_sure(self, prompt: Prompt, then: Callable[[bool], object]) -> None:
        """`then` is told whether the player would rather not be asked again."""
        dialog = PromptDialog(prompt.question, prompt.warning, prompt.switch is not None)
        dialog.accepted.connect(lambda: then(dialog.silence.isChecked()))
        self.ask(dialog)

    def ask(self, dialog: Dialog) -> None:
        """Show a dialog in place of the controls, where it cannot cover a card."""
        self.dialog = dialog
        dialog.setParent(self, Qt.WindowType.Widget)
        dialog.closing.connect(self._restore_controls)
        if isinstance(dialog.first, Button):
            dialog.first.takes_space = False  # it hurries the table, and must not answer too
        self.dock.add(dialog)
        dialog.show()
        self.take_focus()
        self.controls.hide()

    def take_focus(self) -> None:
        # Never a move's button: Space, meant to skip, would then play the hand.
        if self.dialog:
            self.dialog.take_focus()
        else:
            self.view.setFocus()

    def _proceed(self) -> None:
        if self.dialog:
            self.dialog.press_default()
        else:
            self.proceeded.emit()

    def _back(self) -> None:
        if self.dialog:
            self.dialog.reject()
        elif self.controls.proceed.isVisible():
            self.back_wanted.emit()
        else:
            self._press(Move.DECLINE)

    def _press(self, move: Move) -> None:
        if not self.dialog:
            self.moved.emit(move)

    def _restore_controls(self) -> None:
        if self.dialog:
            self.dock.removeWidget(self.dialog)
        self.dialog = None
        self.controls.show()
        self.take_focus()
