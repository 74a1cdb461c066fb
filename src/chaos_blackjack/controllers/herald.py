"""Telling of feats, once the move that earned them has been shown."""

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.records.honours import Honour
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.sound import Sound


class Herald(QObject):
    def __init__(self, honours: list[Honour], screen: Screen, *, sound: Sound) -> None:
        """`honours` is the game's own list, so what one screen leaves untold the next will tell."""
        super().__init__(screen)
        self._honours, self._screen, self._sound = honours, screen, sound
        self.tell_soon()

    def tell_soon(self) -> None:
        """After whatever else the move has to say, and on whichever screen it leads to."""
        if self._honours:
            QTimer.singleShot(0, self, self.tell)

    def tell(self) -> None:
        if self._honours and self._screen.isVisible():
            self._screen.tell_feats(tuple(self._honours))
            self._sound.play("feat")
            self._honours.clear()
