"""The Hi-Lo count in the casino table's top bar."""

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.engine.events import Event, Opened, Refilled
from chaos_blackjack.odds.counting import running_count, true_count
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.coach import count_text


class CountKeeper(QObject):
    """It follows the models, so a card counts only once playback has shown its face."""

    def __init__(self, table: TableController) -> None:
        super().__init__(table)
        self._game, self._model, self._settings = table.game, table.model, table.context.settings
        self._in_tray = 0
        self.label = Label(role="count")
        table.screen.tools.insertWidget(0, self.label)
        self._model.happened.connect(self._on_event)
        self._model.jumped.connect(self._count_tray)
        self._settings.changed.connect(self._show)
        self._count_tray()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Opened | Refilled):
            self._count_tray()
        else:
            self._show()

    def _count_tray(self) -> None:
        self._in_tray = running_count(self._game.discards)
        self._show()

    def _show(self) -> None:
        self.label.setVisible(self._settings.value.show_count)
        if self.label.isHidden():
            return
        picture = self._model.picture
        hands = [picture.dealer, *(hand for seat in picture.seats for hand in seat.hands)]
        shown = [card for hand in hands for card in hand.cards]
        running = self._in_tray + running_count(shown)
        true = true_count(running, picture.shoe.size - picture.shoe.discarded - len(shown))
        self.label.setText(f"Count {count_text(running)} · true {count_text(true, 1)}")
