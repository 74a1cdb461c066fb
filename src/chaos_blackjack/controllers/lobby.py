"""The lobby: keeps the tables' cards and the party true to the save."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from chaos_blackjack.bots.followers import FOLLOWERS, HABITS
from chaos_blackjack.campaign.trials import ASCENSION, TIERS, TRIALS
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.profiles import ProfilesController
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.gods import God
from chaos_blackjack.odds.advice import signed_percent
from chaos_blackjack.records.people import Player, Profile
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views import art
from chaos_blackjack.views.dialogs.casino_options import CasinoOptionsDialog
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.views.widgets import Label, literal
from chaos_blackjack.words import rulebook


class LobbyController(QObject):
    def __init__(self, context: Context) -> None:
        self.screen = screen = LobbyScreen()
        super().__init__(screen)
        self._context, self._roster = context, context.roster
        self._profiles = ProfilesController(context, self)
        self._profiles.changed.connect(self.refresh)
        context.settings.changed.connect(self.refresh)
        screen.profiles.clicked.connect(self._profiles.manage)
        screen.options.clicked.connect(self._open_options)
        screen.bots.clicked.connect(lambda: self._change(self._roster.toggle_bots))
        screen.host.when_chosen(lambda host: self._change(partial(self._roster.choose_host, host)))
        screen.seat_chosen.connect(self._offer_seat)
        self.refresh()

    def refresh(self) -> None:
        host = self._roster.host()
        self.screen.show_party(self._roster.party(), self._roster.profiles.all(), host)
        for table in PURSE_TABLES:
            card, rules = self.screen.cards[table], self._context.settings.value.rules(table)
            card.summary.setText(rulebook.summary(rules))
            card.score.setText(str(self._roster.profiles.score(host.id, table)))
            card.seats.setText(self._seating(rules))
            self._show_return(card.best_play, table)
        self._show_ascension(host)

    def _show_ascension(self, host: Profile) -> None:
        card, runs = self.screen.cards[Table.ASCENSION], Runs(self._context.database, host.id)
        climb, progress = runs.climb(), runs.progress()
        risen = sum(bool(progress.best_tier(god)) for god in God)
        card.summary.setText(rulebook.summary(ASCENSION))
        card.score.setText(f"Won with {risen} of {len(God)} patrons")
        card.seats.setText(f"{host.label}, alone")
        if climb is None:
            deed, state = "Begin", f"Tier {progress.top_tier} of {len(TIERS)} is open"
        elif climb.run.over:
            deed, state = "See the verdict", "Your run has ended"
        else:
            deed, state = "Continue", f"{climb.run.god.label}, trial {climb.run.trial} of {TRIALS}"
        card.best_play.setText(state)
        card.sit.set_label(deed)
        card.sit.setAccessibleName(f"Ascension: {deed.lower()}")

    def _show_return(self, label: Label, table: Table) -> None:
        rules = self._context.settings.value.rules(table)

        def show(text: str) -> None:
            if rules == self._context.settings.value.rules(table):
                label.setText(text)

        label.setText("Best play returns …")
        self._context.advisor.table_return(
            rules,
            label,
            lambda value: show(f"Best play returns {signed_percent(value)}"),
            lambda reason: show("The coach cannot run"),
        )

    def _seating(self, rules: Rules) -> str:
        players = self._roster.players_for(rules)
        party = sum(player is not None for player in self._roster.party())
        if len(players) == 1:
            return f"{players[0].label}, alone"
        return (
            f"The party of {party}"
            if len(players) == party
            else f"Room for {len(players)} of your {party}"
        )

    def _change(self, change: Callable[[], object]) -> None:
        self._context.saved(change)
        self.refresh()

    def _open_options(self) -> None:
        settings = self._context.settings
        dialog = CasinoOptionsDialog(settings)
        follow = partial(self._show_return, dialog.best_play, Table.CASINO)
        link = settings.changed.connect(follow)
        dialog.destroyed.connect(lambda: QObject.disconnect(link))
        follow()
        self._context.window.open_dialog(dialog)

    def _offer_seat(self, place: int) -> None:
        tile = self.screen.seats[place]
        menu = QMenu(self.screen)
        menu.aboutToHide.connect(menu.deleteLater)

        def offer(where: QMenu, text: str, player: Player | None) -> None:
            action = where.addAction(literal(text))
            if player:
                action.setIcon(art.icon(f"emblems/{player.patron}"))
            action.triggered.connect(
                lambda: self._change(partial(self._roster.seat, place, player))
            )

        for profile in self._roster.profiles.all():
            offer(menu, profile.label, Player.of(profile))
        menu.addAction("New profile…").triggered.connect(lambda: self._profiles.add(place))
        menu.addSeparator()
        for god, followers in FOLLOWERS.items():
            bots = menu.addMenu(art.icon(f"emblems/{god}"), f"A bot of {god.label}: {HABITS[god]}")
            for bot in followers:
                offer(bots, bot.name, bot)
        menu.addSeparator()
        offer(menu, "Empty seat", None)
        corner = tile.mapToGlobal(tile.rect().topLeft())
        menu.popup(corner - QPoint(0, menu.sizeHint().height()))
