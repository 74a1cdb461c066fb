"""The count in a replay's top bar."""

from collections.abc import Sequence

from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.shoe_count import shoe_count_text


class ReplayCountLabel(Label):
    def __init__(self, screen: Screen) -> None:
        super().__init__(role="count")
        screen.tools.insertWidget(0, self)

    def show_count(self, unseen: Sequence[int], system: System, decks: int) -> None:
        self.setText(shoe_count_text(unseen, system, decks))

    def tell_unknown(self) -> None:
        self.setText(_("Count unknown"))
