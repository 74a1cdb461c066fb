"""The Study screen's named games: choosing one, and showing what each returns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.study.games import GamesPanel


class GamesController(QObject):
    def __init__(
        self, panel: GamesPanel, *, games: NamedGames, advisor: Advisor, saver: Saver
    ) -> None:
        super().__init__(panel)
        self._panel, self._games, self._advisor, self._saver = panel, games, advisor, saver
        panel.chosen.connect(lambda game: self._change(partial(games.choose, game)))
        self._refresh()

    def _change(self, change: Callable[[], object]) -> bool:
        saved = self._saver.saved(change)
        self._refresh()
        return saved

    def _refresh(self) -> None:
        panel, games = self._panel, self._games.all()
        panel.show_games(games, self._games.chosen())
        for rules in {game.rules for game in games} - panel.returns.keys():
            show = partial(panel.show_return, rules)
            self._advisor.table_return(rules, panel, show, panel.tell_fault)
