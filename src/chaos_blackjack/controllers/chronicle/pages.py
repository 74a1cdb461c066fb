"""Filling the Chronicle's three pages of rounds from the save."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Signal
from shiboken6 import delete

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.game.archive import Archive
from chaos_blackjack.game.voices import standing_verdict
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.records.chronicle import Filter, Fortune, Leak, RoundLine, Sieve, Span
from chaos_blackjack.records.people import Profile
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.chronicle.overview import Overview
from chaos_blackjack.views.chronicle.page import Page, View
from chaos_blackjack.views.chronicle.rounds import Rounds
from chaos_blackjack.views.chronicle.skill import COSTLIEST, Skill

_PURSE_POINTS = 240
_ACCURACY_POINTS = (12, 40)
_ROUNDS_FOR_AN_ACCURACY = 15


class SelectionController(QObject, Generic[View]):
    """Shows the chosen rounds on a page or, if there are none, the reason."""

    def __init__(self, archive: Archive, page: Page[View]) -> None:
        super().__init__(page)
        self._archive, self._page, self._view = archive, page, page.view
        self._selection: Selection | None = None
        self._listener = QObject(self)

    def show_for(self, chosen: Filter) -> None:
        try:
            selection = self._archive.select(chosen)
            if selection is self._selection:
                return
            again = self._selection is not None and self._selection.filter == chosen
            self._selection = selection
            profile = self._archive.profile(chosen.profile)
            if selection:
                self._fill(selection, profile, again)
                self._page.show_view()
            elif chosen.is_one_whole_run:
                self._page.tell_run_has_no_rounds()
            elif tables := self._archive.tables_played(profile.id):
                self._page.tell_none_fits(profile, tables)
            else:
                self._page.tell_none_played(profile)
        except StorageError as error:
            self._page.tell_unreadable(error)

    def _fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        """With `again`, these are the rounds already showing, with more of them judged."""
        raise NotImplementedError

    def _new_listener(self) -> QObject:
        """For the advisor, whose answers to the last one are no longer wanted."""
        delete(self._listener)
        self._listener = QObject(self)
        return self._listener


class OverviewController(SelectionController[Overview]):
    def __init__(self, archive: Archive, page: Page[Overview], *, advisor: Advisor) -> None:
        super().__init__(archive, page)
        self._advisor = advisor
        self._returns: dict[Undealt, float] = {}

    def _fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        whole, god = selection.whole, profile.patron
        verdict = standing_verdict(god, whole)
        self._view.name_chips(selection.filter.table)
        self._view.display(whole, selection.points(_PURSE_POINTS), god, verdict)
        listener = self._new_listener()
        if selection.filter.table is Table.ASCENSION:
            self._view.fortune.tell_no_odds(whole.cost)
            return
        weights = selection.shoes_to_solve()

        def learn(shoe: Undealt, value: float) -> None:
            self._returns[shoe] = value
            self._reckon(whole, weights)

        self._reckon(whole, weights)
        failed = self._view.fortune.tell_fault
        for shoe in weights.keys() - self._returns.keys():
            self._advisor.shoe_return(shoe, listener, partial(learn, shoe), failed)

    def _reckon(self, whole: Span, weights: dict[Undealt, float]) -> None:
        if weights.keys() <= self._returns.keys():
            expected = sum(weight * self._returns[shoe] for shoe, weight in weights.items())
            self._view.fortune.show_fortune(Fortune.of(whole, expected))
        else:
            self._view.fortune.tell_working()


class SkillController(SelectionController[Skill]):
    def __init__(self, archive: Archive, page: Page[Skill], *, advisor: Advisor) -> None:
        super().__init__(archive, page)
        self._advisor = advisor
        self._rules: dict[Table, Rules] = {}
        self._table: Table | None = None
        page.view.table_chosen.connect(self._show_mistakes)

    def _fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        least, most = _ACCURACY_POINTS
        points = min(max(len(selection) // _ROUNDS_FOR_AN_ACCURACY, least), most)
        self._view.show_accuracy(selection.whole, selection.points(points), profile.patron)
        if selection.filter.table is Table.ASCENSION:
            self._new_listener()
            worst = self._archive.costliest(selection.filter, COSTLIEST)
            slips = [(each.sight, each.move, each.cost) for each in worst]
            self._view.show_slips(selection.whole, slips)
            return
        self._rules = {}
        for rules in selection.rule_sets().values():
            self._rules.setdefault(rules.table, rules)
        table = self._table if again and self._table else next(iter(self._rules))
        self._view.offer_tables(list(self._rules), table)
        self._show_mistakes(table, again)

    def _show_mistakes(self, table: Table, again: bool = False) -> None:
        assert self._selection
        self._table = table
        view, rules, blunders = self._view, self._rules[table], self._selection.blunders(table)
        view.show_blunders(rules, blunders)
        if not again:
            view.tell_working()
        listener = self._new_listener()
        self._advisor.chart(rules, listener, partial(view.show_chart, blunders), view.tell_fault)


class RoundsController(SelectionController[Rounds]):
    replay_wanted = Signal(object, int)
    """Gives the RoundLine and its number in the list."""

    def __init__(self, archive: Archive, page: Page[Rounds], sieve: Sieve) -> None:
        super().__init__(archive, page)
        page.view.replay_wanted.connect(self.replay_wanted)
        page.view.copy_wanted.connect(self._copy)
        page.view.sieve_chosen.connect(self.sift)
        self.sieve = sieve

    def sift(self, sieve: Sieve) -> None:
        self.sieve, shown, self._selection = sieve, self._selection, None
        if shown:
            self.show_for(shown.filter)

    def _fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        leak = self.sieve if isinstance(self.sieve, Leak) else None
        ids = selection.mistaken(leak) if self.sieve else None

        def fetch(listed: int) -> tuple[int, RoundLine | None]:
            place = listed
            try:
                place = selection.place_of(ids[listed]) if ids else listed
                return place + 1, selection.line(place)
            except StorageError:
                return place + 1, None

        count = len(selection if ids is None else ids)
        self._view.show_sieve(self.sieve, count, selection.whole, selection.filter.table)
        self._view.show_rounds(count, fetch, keep_place=again)

    def _copy(self, line: RoundLine) -> None:
        self._view.copy_command(self._archive.command(line))
