"""What the player chooses in the planner: a game and a ramp or two, and what they share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.plan import Play
from chaos_blackjack.records.planner import PlannerChoices
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.views.planner.charts import SIDE_COLOURS
from chaos_blackjack.views.widgets import (
    STRETCH,
    Box,
    Button,
    Choice,
    Frame,
    Label,
    Line,
    column,
    row,
)
from chaos_blackjack.words.indices import SYSTEM_NAMES, count_name


class _Bets(Frame):
    """One game's ramp, and what can be done with it."""

    def __init__(self, name: str) -> None:
        self.ramp = QLineEdit()
        self.ramp.setAccessibleName(name)
        self.suggest, self.exam = Button(_("Suggest a ramp…")), Button(_("To exam"))
        self.exam.setAccessibleName(_("Take this plan to the exam"))
        self.exam.setToolTip(self.exam.accessibleName())
        typed = row(Label(_("Ramp"), "quiet"), (self.ramp, 1))
        super().__init__(column(typed, row((self.suggest, 1), self.exam, gap=6), gap=5))


class PlannerForm(Frame):
    game_chosen = Signal(object)
    tables_changed = Signal()
    """Another game, rival or system, which has a ramp of its own."""
    edited = Signal()
    finished = Signal()
    """The player has left a field that they typed in."""
    suggestion_wanted = Signal(int)
    exam_wanted = Signal(int)

    def __init__(self, games: Sequence[NamedGame]) -> None:
        self._labels = {game: game.label for game in games}
        self.game = Choice(_("Game"), {}).narrowed(12).when_chosen(self._on_game)
        self.rival = Choice(_("Compare with"), {}).narrowed(12)
        self.sides = (_Bets(_("Bet ramp")), _Bets(_("The other game's bet ramp")))
        self.system, self.play = Choice(_("Counting system"), {}), Choice(_("Play by"), {})
        self.others = Choice(_("Others at the table"), {})
        self.bankroll, self.pace = QLineEdit(), QLineEdit()
        self.bankroll.setAccessibleName(_("Bankroll, in chips"))
        self.pace.setAccessibleName(_("Rounds an hour"))
        self._hint = Label(role="quiet", wrap=True)
        first, second = (
            column(Label(choice.accessibleName(), "subheading").tint(colour), choice, bets, gap=5)
            for choice, bets, colour in zip(
                (self.game, self.rival), self.sides, SIDE_COLOURS, strict=True
            )
        )
        shared = column(
            Label(_("Your play"), "subheading"),
            _named(self.system, self.play),
            _named(self.bankroll, self.pace),
            row((Line(self.others.accessibleName(), "quiet"), 1), (self.others, 1)),
            gap=5,
        )
        parts = column(first, self._hint, STRETCH, shared, STRETCH, second, gap=5, margin=10)
        parts.addStretch(5)
        super().__init__(parts, "panel", width=324)
        for choice in (self.rival, self.system):
            choice.activated.connect(self._on_tables)
        for choice in (self.play, self.others):
            choice.activated.connect(self.edited)
        for field in (self.bankroll, self.pace, *(bets.ramp for bets in self.sides)):
            field.textChanged.connect(self.edited)  # a screen reader's change is no `textEdited`
            field.editingFinished.connect(self.finished)
        for side, bets in enumerate(self.sides):
            bets.suggest.clicked.connect(partial(self.suggestion_wanted.emit, side))
            bets.exam.clicked.connect(partial(self.exam_wanted.emit, side))

    @property
    def games(self) -> list[NamedGame]:
        return [game for game in (self.game.value(), self.rival.value()) if game]

    def chosen(self, choices: PlannerChoices) -> PlannerChoices:
        """With what the lists show. The texts are the controller's to read."""
        rival = self.rival.value()
        return choices._replace(
            system=self.system.value(),
            play=self.play.value(),
            others=self.others.value(),
            rival=rival.name if rival else "",
        )

    def show_choices(self, choices: PlannerChoices, game: NamedGame) -> None:
        rival = next((each for each in self._labels if each.name == choices.rival), None)
        self.game.offer(self._labels, game)
        self.rival.offer({None: _("No other game")} | self._labels, rival)
        self.system.offer({each: _(name) for each, name in SYSTEM_NAMES.items()}, choices.system)
        self.play.offer({Play.BASIC: _("The chart"), Play.INDICES: _("Indices")}, choices.play)
        _show(self.bankroll, chips_text(choices.bankroll))
        _show(self.pace, str(choices.rounds_an_hour))
        self._follow_tables(choices.others)

    def show_ramps(self, ramps: Sequence[Ramp]) -> None:
        for bets, ramp in zip(self.sides, ramps, strict=False):
            _show(bets.ramp, str(ramp))
            bets.ramp.setCursorPosition(0)

    def type_ramp(self, side: int, ramp: Ramp) -> None:
        """As if it were typed over the last, which Undo brings back."""
        field = self.sides[side].ramp
        field.selectAll()
        field.insert(str(ramp))
        field.setCursorPosition(0)
        self.finished.emit()

    def allow_exam(self, allowed: bool) -> None:
        for bets in self.sides:
            bets.exam.setEnabled(allowed)

    def _on_game(self, game: NamedGame) -> None:
        self.game_chosen.emit(game)
        self._on_tables()

    def _on_tables(self) -> None:
        self._follow_tables(self.others.value())
        self.tables_changed.emit()

    def _follow_tables(self, others: int) -> None:
        company = {0: _("Nobody")} | {
            count: ngettext("{count} player", "{count} players", count).format(count=count)
            for count in range(1, min(game.rules.seats for game in self.games))
        }
        self.others.offer(company, min(others, max(company)))
        text = _("3:40 bets 40 chips from a {count} of +3 upwards. A bet of 0 watches the round.")
        self._hint.setText(text.format(count=count_name(self.system.value())))
        self._hint.setVisible(not self.rival.value())
        self.sides[1].setVisible(bool(self.rival.value()))


def _show(field: QLineEdit, text: str) -> None:
    with QSignalBlocker(field):
        field.setText(text)


def _named(*fields: QWidget) -> Box:
    return row(*((column(Line(it.accessibleName(), "quiet"), it, gap=1), 1) for it in fields))
