"""The Study screen's named games: choosing and editing them, and showing what each returns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import CASINO, Rules
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.study.games import GamesPanel


class GamesController(QObject):
    def __init__(
        self, panel: GamesPanel, *, games: NamedGames, advisor: Advisor, saver: Saver
    ) -> None:
        super().__init__(panel)
        self._panel, self._games, self._advisor, self._saver = panel, games, advisor, saver
        panel.chosen.connect(lambda game: self._change(partial(games.choose, game)))
        panel.add_wanted.connect(lambda: self._edit(None, CASINO))
        panel.copy_wanted.connect(lambda: self._edit(None, games.chosen().rules))
        panel.edit_wanted.connect(lambda: self._edit(games.chosen(), games.chosen().rules))
        panel.delete_wanted.connect(partial(self._confirmed, lambda: games.delete(games.chosen())))
        panel.restore_wanted.connect(partial(self._confirmed, games.restore))
        self._refresh()

    def _edit(self, old: NamedGame | None, rules: Rules) -> None:
        def save(game: NamedGame) -> bool:
            store = partial(self._games.replace, old) if old else self._games.add
            return self._change(partial(store, game))

        def ask_for_return(rules: Rules) -> None:
            show = partial(dialog.show_return, rules)
            self._advisor.table_return(rules, dialog, show, dialog.tell_fault)

        dialog = self._panel.ask_for_game(old, rules, save)
        dialog.rules_changed.connect(ask_for_return)
        ask_for_return(rules)

    def _confirmed(self, change: Callable[[], object]) -> None:
        try:
            self._change(change)
        except InvalidInputError as error:
            self._panel.tell_refused(error)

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
