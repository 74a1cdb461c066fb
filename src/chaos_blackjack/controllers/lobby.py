"""The lobby: keeps the tables' cards and the party true to the save."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.bots.followers import FOLLOWERS, HABITS
from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.screens.lobby import LobbyScreen


class LobbyController(QObject):
    refreshed = Signal()

    def __init__(
        self,
        screen: LobbyScreen,
        *,
        roster: Roster,
        runs_of: Callable[[int], Runs],
        settings: SettingsModel,
        advisor: Advisor,
        saver: Saver,
    ) -> None:
        super().__init__(screen)
        self._screen, self._roster, self._runs_of = screen, roster, runs_of
        self._settings, self._advisor, self._saver = settings, advisor, saver
        settings.changed.connect(self.refresh)
        screen.bots.clicked.connect(lambda: self._change(roster.toggle_bots))
        screen.host.when_chosen(lambda host: self._change(partial(roster.choose_host, host)))
        screen.seat_chosen.connect(self._offer_seat)
        self.refresh()

    def refresh(self) -> None:
        screen, roster = self._screen, self._roster
        host, party = roster.host(), roster.party()
        screen.show_party(party, roster.profiles.all(), host)
        for table in PURSE_TABLES:
            rules = self._settings.value.rules(table)
            score = roster.profiles.score(host.id, table)
            screen.cards[table].show_table(rules, score, roster.players_for(rules), party)
            self._ask_for_return(rules)
        runs = self._runs_of(host.id)
        saved = runs.saved()
        screen.ascension.show_progress(host, runs.progress(), saved.run if saved else None)
        self.refreshed.emit()

    def _ask_for_return(self, rules: Rules) -> None:
        card = self._screen.cards[rules.table]

        def show(value: float | None) -> None:
            if rules == self._settings.value.rules(rules.table):
                card.show_return(value)

        card.await_return()
        self._advisor.table_return(rules, card, show, lambda reason: show(None))

    def _offer_seat(self, place: int) -> None:
        self._screen.offer_seat(
            place,
            self._roster.profiles.all(),
            FOLLOWERS,
            HABITS,
            seat=lambda player: self._change(partial(self._roster.seat, place, player)),
            add_profile=partial(self._add_profile, place),
        )

    def _add_profile(self, place: int, name: str, patron: God) -> bool:
        return self._change(partial(self._roster.join, name, patron, place))

    def _change(self, change: Callable[[], object]) -> bool:
        saved = self._saver.saved(change)
        self.refresh()
        return saved
