"""The named games, of which the player chooses the one to study."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules
from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.views.widgets import Choice, Frame, Label, column
from chaos_blackjack.words.coach import no_answer_text, signed_percent

_NAME, _RETURN = range(2)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class GameChoice(Choice):
    """A drop-down list whose `value` is a NamedGame, for a tool that may change game itself."""

    def __init__(self, games: Sequence[NamedGame], chosen: NamedGame) -> None:
        super().__init__(_("Game"), {game: game.label for game in games}, chosen)
        self.narrowed(16)


class GamesPanel(Frame):
    chosen = Signal(object)

    def __init__(self) -> None:
        self.list = QTreeWidget(rootIsDecorated=False, allColumnsShowFocus=True)
        self.terms = Label(role="note", wrap=True)
        self.terms.setAlignment(Qt.AlignmentFlag.AlignTop)
        parts = column(
            Label(_("Your game"), "heading"),
            (self.list, 1),
            Frame(column(self.terms), height=76, grows=True),
            margin=12,
        )
        super().__init__(parts, "panel", width=330)
        self._games: Sequence[NamedGame] = ()
        self._items: list[QTreeWidgetItem] = []
        self.returns: dict[Rules, float] = {}
        self.list.setAccessibleName(_("The game to study"))
        self.list.setHeaderLabels([_("Game"), _("Best play returns")])
        self.list.headerItem().setTextAlignment(_RETURN, _RIGHT)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_RETURN, QHeaderView.ResizeMode.ResizeToContents)
        self.list.currentItemChanged.connect(lambda: self.chosen.emit(self.game))

    @property
    def game(self) -> NamedGame:
        return self._games[self.list.currentIndex().row()]

    def show_games(self, games: Sequence[NamedGame], chosen: NamedGame) -> None:
        self.list.blockSignals(True)
        if games != self._games:
            self._games = games
            self.list.clear()
            self._items = [QTreeWidgetItem(self.list, [game.label]) for game in games]
            self._show_returns()
        self.list.setCurrentItem(self._items[games.index(chosen)])
        self.list.blockSignals(False)
        terms = (option.choice_in(chosen.rules).term for option in CASINO_OPTIONS)
        self.terms.setText(" · ".join(terms))

    def show_return(self, rules: Rules, value: float) -> None:
        self.returns[rules] = value
        self._show_returns()

    def tell_fault(self, reason: str) -> None:
        self.terms.setText(no_answer_text(reason))

    def _show_returns(self) -> None:
        for game, item in zip(self._games, self._items, strict=True):
            value = self.returns.get(game.rules)
            item.setText(_RETURN, "…" if value is None else signed_percent(value))
            item.setTextAlignment(_RETURN, _RIGHT)
