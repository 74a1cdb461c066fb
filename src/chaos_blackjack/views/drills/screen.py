"""The list of drills, the game that they are for, and the desk at which one is done."""

from collections.abc import Sequence
from functools import partial
from string import digits

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.drills import VARIANTS, Drill, DrillRecord, DrillVariant
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.views.drills.desk import Desk
from chaos_blackjack.views.drills.dock import AnswerDock
from chaos_blackjack.views.keys import means, on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import STRETCH, Choice, Frame, Label, Line, Tabs, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.drills import progress
from chaos_blackjack.words.drills.numbers import SIGNS

_KEYS = {
    Drill.CHART: Action.DRILL_CHART,
    Drill.HARD: Action.DRILL_HARD,
    Drill.SOFT: Action.DRILL_SOFT,
    Drill.PAIRS: Action.DRILL_PAIRS,
    Drill.MISTAKES: Action.DRILL_MISTAKES,
    Drill.COUNT: Action.DRILL_COUNT,
    Drill.COUNTDOWN: Action.DRILL_COUNTDOWN,
    Drill.DECKS_LEFT: Action.DRILL_DECKS_LEFT,
    Drill.TRUE_COUNT: Action.DRILL_TRUE_COUNT,
    Drill.INDICES: Action.DRILL_INDICES,
}


class _LessonChoice(Choice):
    """An answer can be typed straight after choosing, without tabbing back to its field."""

    def __init__(self, name: str, dock: AnswerDock) -> None:
        super().__init__(name, {})
        self._dock = dock
        self.setProperty("small", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = means(event, Action.NUMBER) or event.text() in set(digits + SIGNS)
        if typed and self._dock.wants_number:
            self._dock.field.setFocus()
            self._dock.field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class DrillsScreen(Screen):
    lesson_changed = Signal()
    """The drill, its variant or the game."""
    chart_wanted = Signal()

    claims_focus = True

    def __init__(
        self,
        patron: God,
        art: CardArt,
        games: Sequence[NamedGame],
        game: NamedGame,
        *,
        drill: Drill,
        back: str,
    ) -> None:
        """A drill that needs a casino table falls back on the first of the `games`."""
        super().__init__(_("Drills"), back=back, backdrop="")
        self._games, self._first_game = games, game
        self.drill = drill
        self.desk = Desk(patron, art)
        self.games = _LessonChoice(_("Rules to drill"), self.desk.dock).narrowed(16)
        self.games.offer({game: game.label}, game)
        self.variants = _LessonChoice(_("Kind of question"), self.desk.dock)
        self.variants.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for choice in (self.games, self.variants):
            choice.activated.connect(self.lesson_changed)
        self.score = Line(role="quiet")
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        choices = row(self.games, self.variants, (self.score, 1), gap=12, margin=(10, 0))
        work = column(Frame(choices, "bar", height=40), (self.desk, 1), gap=0)
        self.body.add((row(self._list(), (work, 1), gap=0), 1))
        self.tabs.choose(drill)
        self.add_tool(_("Chart"), self.chart_wanted.emit, Action.CHART)
        on_key(self, Action.CHART, self.chart_wanted.emit)
        self.closed.connect(art.release)

    @property
    def game(self) -> NamedGame:
        game: NamedGame = self._first_game if self.drill is Drill.LEAK else self.games.value()
        return game

    @property
    def variant(self) -> DrillVariant | None:
        return self.variants.value() if self.variants.count() else None

    def show_record(self, record: DrillRecord) -> None:
        self.score.setText(progress.record_text(record))

    def take_focus(self) -> None:
        self.desk.take_focus()

    def _list(self) -> Frame:
        names = progress.drill_names()
        if self.drill is not Drill.LEAK:
            del names[Drill.LEAK]
        self.tabs = Tabs(self, names, self._on_tab)
        self.tabs.buttonClicked.connect(self.take_focus)
        headings = {next(iter(names)): _("Playing"), Drill.COUNT: _("Counting")}
        entries = column(gap=1, margin=6)
        for drill, tab in self.tabs.tabs.items():
            if drill in headings:
                entries.add(column(Label(headings[drill], "subheading"), margin=(10, 5)))
            self.tabs.row.removeWidget(tab)
            entries.add(tab)
            tab.setProperty("listed", True)
            if key := _KEYS.get(drill):
                tab.key = key
                tab.rekey()
                on_key(self, key, partial(self._jump_to, drill))
        return Frame(entries.add(STRETCH), "wing")

    def _jump_to(self, drill: Drill) -> None:
        self.tabs.choose(drill)
        self.take_focus()

    def _on_tab(self, drill: Drill) -> None:
        self.drill = drill
        suited = {
            game: game.label
            for game in self._games
            if game.rules.table is Table.CASINO or not drill.needs_casino
        }
        self.games.offer(suited, self.game)
        self.games.setVisible(drill not in (Drill.MISTAKES, Drill.COUNTDOWN))
        self.games.setEnabled(drill is not Drill.LEAK)
        variants = {each: progress.variant_name(each) for each in VARIANTS.get(drill, ())}
        self.variants.offer(variants, None)
        self.variants.setVisible(bool(variants))
        self.lesson_changed.emit()
