"""The count in the top bar of a casino table or a replay."""

from PySide6.QtCore import Qt

from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.shoe_count import running_count_text


class CountLabel(Label):
    def __init__(self, screen: Screen) -> None:
        super().__init__(role="count")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        screen.tools.insertWidget(0, self)

    def show_count(self, running: int, unseen: int, system: System) -> None:
        self._say(running_count_text(running, unseen, system))
        self.show()

    def show_no_count(self) -> None:
        self.hide()

    def tell_unknown(self) -> None:
        self._say(_("Count unknown"))

    def _say(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)
