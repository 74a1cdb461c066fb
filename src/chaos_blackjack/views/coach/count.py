"""The count in the casino table's top bar."""

from chaos_blackjack.language import _
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.coach import count_text


class CountLabel(Label):
    def __init__(self, screen: Screen) -> None:
        super().__init__(role="count")
        screen.tools.insertWidget(0, self)

    def show_count(self, running: int, true: int | None) -> None:
        """A system that goes by the running count has no `true`."""
        if true is None:
            self.setText(_("Count {running}").format(running=count_text(running)))
        else:
            text = _("Count {running} · true {true}")
            self.setText(text.format(running=count_text(running), true=count_text(true)))
        self.show()

    def show_no_count(self) -> None:
        self.hide()
