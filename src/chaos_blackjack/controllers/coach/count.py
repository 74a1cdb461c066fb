"""Keeping the player's count at the casino table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.events import Event, Opened, Refilled
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.odds.counting import running_count
from chaos_blackjack.views.coach.count import CountLabel

if TYPE_CHECKING:
    from chaos_blackjack.models.method import MethodModel


class CountKeeper(QObject):
    """It follows the models, so a card counts only once playback has shown its face."""

    def __init__(
        self,
        game: TableGame,
        model: TableModel,
        label: CountLabel,
        *,
        settings: SettingsModel,
        method: "MethodModel",
    ) -> None:
        super().__init__(label)
        self._game, self._model, self._label, self._settings = game, model, label, settings
        self._method = method
        self._in_tray: tuple[Card, ...] = ()
        model.happened.connect(self._on_event)
        model.jumped.connect(self._count_tray)
        settings.changed.connect(self._show)
        method.changed.connect(self._show)
        self._count_tray()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Opened | Refilled):
            self._count_tray()
        else:
            self._show()

    def _count_tray(self) -> None:
        self._in_tray = tuple(self._game.discards)
        self._show()

    def _show(self) -> None:
        if not self._settings.value.show_count:
            self._label.show_no_count()
            return
        picture = self._model.picture
        hands = [picture.dealer, *(hand for seat in picture.seats for hand in seat.hands)]
        shown = [card for hand in hands for card in hand.cards]
        system = self._method.value.system
        running = running_count([*self._in_tray, *shown], system, self._game.rules.decks)
        unseen = picture.shoe.size - picture.shoe.discarded - len(shown)
        self._label.show_count(running, unseen, system)
