"""The Hi-Lo count in the casino table's top bar."""

from chaos_blackjack.language import _
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.coach import count_text


class CountLabel(Label):
    def __init__(self, screen: Screen) -> None:
        super().__init__(role="count")
        screen.tools.insertWidget(0, self)

    def show_count(self, running: int, true: float) -> None:
        text = _("Count {running} · true {true}")
        self.setText(text.format(running=count_text(running), true=count_text(true, 1)))
        self.show()

    def show_no_count(self) -> None:
        self.hide()
