"""Filling the Chronicle's three pages from the save."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import delete

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.game.deal_line import deal_line
from chaos_blackjack.game.voices import standing_verdict
from chaos_blackjack.records.chronicle import Filter, Fortune, RoundLine, Span
from chaos_blackjack.records.people import Profile
from chaos_blackjack.storage import history
from chaos_blackjack.storage.chronicle import Selection, has_played
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.chronicle.overview import Overview
from chaos_blackjack.views.chronicle.parts import Explanation
from chaos_blackjack.views.chronicle.rounds import Rounds
from chaos_blackjack.views.chronicle.skill import Skill
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words.narration import counted, table_name

View = TypeVar("View", bound=QWidget)

_PURSE_POINTS = 240
_ACCURACY_POINTS = (12, 40)
_ROUNDS_FOR_AN_ACCURACY = 15


class Reader:
    """One selection, shared by the pages for as long as the filter stays the same."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._selection: Selection | None = None

    def select(self, chosen: Filter) -> Selection:
        if self._selection is None or self._selection.filter != chosen:
            self._selection = Selection(self.context.database, chosen)
        return self._selection

    def forget(self) -> None:
        self._selection = None


class Page(QStackedWidget, Generic[View]):
    """Its view of the chosen rounds or, if there are none, the reason."""

    def __init__(self, reader: Reader, view: View) -> None:
        super().__init__()
        self.context, self.view, self._reader = reader.context, view, reader
        self.selection: Selection | None = None
        self._explanation = Explanation()
        self._listener = QObject(self)
        self.addWidget(view)
        self.addWidget(self._explanation)

    def show_for(self, chosen: Filter) -> None:
        try:
            selection = self._reader.select(chosen)
            if selection is self.selection:
                return
            again = self.selection is not None and self.selection.filter == chosen
            self.selection = selection
            profile = self.context.roster.profiles.get(chosen.profile)
            if selection:
                self.fill(selection, profile, again)
                self.setCurrentWidget(self.view)
            else:
                self._explain(*self._why_empty(profile))
        except StorageError as error:
            self._explain("The Chronicle cannot be read", sentence(str(error)))

    def fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        """With `again`, these are the rounds already showing, with more of them judged."""
        raise NotImplementedError

    def new_listener(self) -> QObject:
        """For the advisor, whose answers to the last one are no longer wanted."""
        delete(self._listener)
        self._listener = QObject(self)
        return self._listener

    def _explain(self, heading: str, text: str) -> None:
        self._explanation.display(heading, text)
        self.setCurrentWidget(self._explanation)

    def _why_empty(self, profile: Profile) -> tuple[str, str]:
        if has_played(self.context.database, profile.id):
            return "No such rounds", (
                f"{profile.label} has played no round that fits the table and dates chosen above. "
                "Choose All tables and All time to see every round."
            )
        text = (
            f"{profile.label} has not finished a round yet. Each one played at the Chaos, Pontoon "
            "or Casino table is written here: the purse over time, what luck gave and mistakes "
            "cost, and a replay with the coach's verdict."
        )
        return "Nothing is written yet", text + self.context.practice * (
            " This is a practice game, so it shows only its own rounds, and keeps none."
        )


class OverviewPage(Page[Overview]):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader, Overview())
        self._returns: dict[int, float] = {}

    def fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        whole, god = selection.whole, profile.patron
        verdict = standing_verdict(god, whole)
        self.view.display(whole, selection.points(_PURSE_POINTS), god, verdict)
        self.view.fortune_note.setText(f"{chips_text(whole.bets.total())} chips bet")
        wanted, listener = selection.rule_sets(), self.new_listener()

        def learn(key: int, value: float) -> None:
            self._returns[key] = value
            self._reckon(whole, set(wanted))

        self._reckon(whole, set(wanted))
        for key in wanted.keys() - self._returns.keys():
            self.context.advisor.table_return(
                wanted[key], listener, partial(learn, key), self._fail
            )

    def _reckon(self, whole: Span, wanted: set[int]) -> None:
        if wanted <= self._returns.keys():
            self.view.fortune.show_fortune(Fortune.of(whole, self._returns))
        else:
            self.view.fortune.show_words("Working out the odds…")

    def _fail(self, reason: str) -> None:
        self.view.fortune.show_words(f"The odds cannot be worked out: {reason}.")


class SkillPage(Page[Skill]):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader, Skill())
        self._rules: dict[Table, Rules] = {}
        self.view.tables.when_chosen(self._show_mistakes)

    def fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        least, most = _ACCURACY_POINTS
        points = min(max(len(selection) // _ROUNDS_FOR_AN_ACCURACY, least), most)
        self.view.show_accuracy(selection.whole, selection.points(points), profile.patron)
        self._rules = {}
        for rules in selection.rule_sets().values():
            self._rules.setdefault(rules.table, rules)
        tables = self.view.tables
        names = {table: f"{table_name(table)} chart" for table in self._rules}
        tables.offer(names, tables.value() if again and tables.count() else None)
        self._show_mistakes(tables.value(), again)

    def _show_mistakes(self, table: Table, again: bool = False) -> None:
        assert self.selection
        view, rules, blunders = self.view, self._rules[table], self.selection.blunders(table)
        view.show_blunders(rules, blunders)
        if not again:
            view.show_no_chart("Working out the chart…")
        self.context.advisor.chart(
            rules,
            self.new_listener(),
            lambda chart: view.show_chart(chart, blunders),
            lambda reason: view.show_no_chart(f"The chart cannot be worked out: {reason}."),
        )


class RoundsPage(Page[Rounds]):
    replay_wanted = Signal(object, int)
    """Gives the RoundLine and its number in the list."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader, Rounds())
        self.view.replay_wanted.connect(self._replay)
        self.view.copy_wanted.connect(self._copy)

    @property
    def rows(self) -> tuple[int, int]:
        """The top row and the chosen one."""
        rounds = self.view.list
        return rounds.verticalScrollBar().value(), max(0, rounds.currentIndex().row())

    def fill(self, selection: Selection, profile: Profile, again: bool) -> None:
        def fetch(place: int) -> RoundLine | None:
            try:
                return selection.line(place)
            except StorageError:
                return None

        rows, whole = self.rows if again else (0, 0), selection.whole
        most = max(whole.highest, whole.opening)
        self.view.model.show_rounds(len(selection), fetch)
        self.view.list.make_room(len(selection), f"+{chips_text(most - most % CHIP)}.55")
        self.view.note.setText(f"{counted(len(selection), 'round')}, newest first")
        self._scroll(*rows)

    def return_to(self, top: int, chosen: int) -> None:
        self._scroll(top, chosen)
        self.view.list.setFocus()

    def _scroll(self, top: int, chosen: int) -> None:
        rounds = self.view.list
        rounds.selectRow(chosen)
        rounds.updateGeometries()
        rounds.verticalScrollBar().setValue(top)

    def _chosen(self) -> RoundLine | None:
        line = self.view.model.row(self.rows[1]).line
        if line is None:
            self.context.window.toast("This round's record is damaged, and cannot be read.")
        return line

    def _replay(self) -> None:
        if line := self._chosen():
            self.replay_wanted.emit(line, self.view.model.rowCount() - self.rows[1])

    def _copy(self) -> None:
        if line := self._chosen():
            copy_command(self.context, line)


def copy_command(context: Context, line: RoundLine) -> None:
    rules, _, events = history.load(context.database, line.span.first)
    command = deal_line(rules, events)
    QGuiApplication.clipboard().setText(command)
    context.window.toast(f"Copied: {command}")
