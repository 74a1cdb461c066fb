"""The named games, of which the player chooses the one to study."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _, pgettext
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.views.dialogs.base import Confirmation, Notice
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.study.game_dialog import GameDialog
from chaos_blackjack.views.widgets import Button, Choice, Frame, Label, column, row, sentence
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words import rulebook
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
    shown = Signal(object)
    """Gives the game being studied, whenever that may have changed."""
    add_wanted = Signal()
    copy_wanted = Signal()
    edit_wanted = Signal()
    delete_wanted = Signal()
    restore_wanted = Signal()

    def __init__(self) -> None:
        self.list = QTreeWidget()
        self.terms = Label(role="note", wrap=True)
        self.terms.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.add = Button(_("New…"), lambda: self.add_wanted.emit())
        self.copy = Button(_("Copy…"), lambda: self.copy_wanted.emit())
        self.edit = Button(_("Edit…"), lambda: self.edit_wanted.emit())
        self.delete = Button(_("Delete…"), self._ask_to_delete)
        self.restore = Button(_("Restore…"), self._ask_to_restore)
        self.restore.setAccessibleName(_("Restore the starting games"))
        parts = column(
            Label(_("Your game"), "heading"),
            (self.list, 1),
            Frame(column(self.terms), height=90, grows=True),
            row(self.add, self.copy, self.edit, gap=6),
            row((self.delete, 1), (self.restore, 1), gap=6),
            gap=6,
            margin=12,
        )
        super().__init__(parts, "panel", width=380)
        self._games: Sequence[NamedGame] = ()
        self._items: list[QTreeWidgetItem] = []
        self.returns: dict[Rules, float] = {}
        self.list.setAccessibleName(_("The game to study"))
        follow_selection(self.list)
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setHeaderLabels([_("Game"), pgettext("of best play", "Return")])
        self.list.headerItem().setTextAlignment(_RETURN, _RIGHT)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_RETURN, QHeaderView.ResizeMode.ResizeToContents)
        self.list.currentItemChanged.connect(lambda: self.chosen.emit(self.game))
        self.list.itemDoubleClicked.connect(self.edit_wanted)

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
        self.terms.setText(rulebook.terms(chosen.rules))
        self.list.setAccessibleDescription(f"{chosen.label}\n{self.terms.text()}")
        self.delete.setEnabled(len(games) > 1)
        self.shown.emit(chosen)

    def ask_for_game(
        self, old: NamedGame | None, rules: Rules, save: Callable[[NamedGame], bool]
    ) -> GameDialog:
        dialog = GameDialog(old.title if old else "", rules, save)
        open_sheet(self, dialog)
        return dialog

    def tell_refused(self, error: InvalidInputError) -> None:
        open_sheet(self, Notice(_("Nothing was changed"), sentence(str(error))))

    def show_return(self, rules: Rules, value: float) -> None:
        self.returns[rules] = value
        self._show_returns()

    def tell_fault(self, reason: str) -> None:
        self.terms.setText(no_answer_text(reason))

    def _ask_to_delete(self) -> None:
        text = _("{game} leaves the list. Rounds played at it stay in the Chronicle.")
        text = text.format(game=self.game.label)
        deed = self.delete_wanted.emit
        open_sheet(self, Confirmation(_("Delete this game?"), text, _("Delete"), deed))

    def _ask_to_restore(self) -> None:
        title, deed = _("Restore the starting games?"), self.restore_wanted.emit
        text = _(
            "Each comes back with its first rules, in place of any game of the same name. "
            "Your other games stay."
        )
        open_sheet(self, Confirmation(title, text, _("Restore"), deed))

    def _show_returns(self) -> None:
        for game, item in zip(self._games, self._items, strict=True):
            value = self.returns.get(game.rules)
            item.setText(_RETURN, "…" if value is None else signed_percent(value))
            item.setTextAlignment(_RETURN, _RIGHT)
