"""The drills: cards to answer for, the coach's word beside them, and the table's own keys."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSpinBox

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, pgettext
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.odds.counting import tag
from chaos_blackjack.records.drills import Drill, DrillScore, Marking
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.coach.panel import Remark
from chaos_blackjack.views.coach.spread import CardRow, Spread
from chaos_blackjack.views.keys import on_key, type_number
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Button,
    Choice,
    Frame,
    Label,
    Line,
    Tabs,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words import coach, drills
from chaos_blackjack.words.actions import DRILLS, MOVE_ACTIONS, Action
from chaos_blackjack.words.narration import held_text, table_name

_LARGEST_COUNT = 199


class _CountField(QSpinBox):
    def __init__(self) -> None:
        super().__init__(minimum=-_LARGEST_COUNT, maximum=_LARGEST_COUNT)
        self.setAlignment(CENTRE)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAccessibleName(_("Running count"))
        self.setProperty("large", True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        type_number(event, super().keyPressEvent, signs="+-")


class DrillsScreen(Screen):
    drill_chosen = Signal(object)
    table_chosen = Signal()
    moved = Signal(object)
    proceeded = Signal()
    chart_wanted = Signal()

    claims_focus = True

    def __init__(self, patron: God, art: CardArt) -> None:
        super().__init__(_("Drills"), back=_("Study"), backdrop="")
        self.tabs = Tabs(self, drills.drill_names(), self._on_tab)
        self.tabs.buttonClicked.connect(self.take_focus)
        tables = {
            table: _("{table} rules").format(table=table_name(table)) for table in PURSE_TABLES
        }
        self.table = Choice(_("Rules to drill"), tables, Table.CASINO)
        self.table.activated.connect(self.table_chosen)
        self.table.setProperty("small", True)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.spread = self.first = Spread(patron, art)
        self.verdict = Label(role="subheading")
        self.note = Remark("note")
        self.figures = Figures()
        self.score = Line(role="quiet")
        said = scrolling(_("Coach's advice"), column(self.note, self.figures, STRETCH, gap=8))
        said.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        side = Frame(column(self.verdict, (said, 1), gap=4, margin=10), "side", width=290)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        choices = row(self.tabs.row, self.table, (self.score, 1), gap=12, margin=(10, 0))
        self.body.add(
            Frame(choices, "bar", height=40),
            (row((self.spread, 1), side, gap=0), 1),
            self._dock(),
        )
        for key, drill in zip(DRILLS, Drill, strict=True):
            on_key(self, key, partial(self.choose, drill))
        on_key(self, Action.PROCEED, self.proceeded.emit)
        self.add_tool(_("Chart"), self.chart_wanted.emit, Action.CHART)
        on_key(self, Action.CHART, self.chart_wanted.emit)
        self.closed.connect(art.release)

    @property
    def chosen_table(self) -> Table:
        return Table(self.table.value())

    @property
    def typed_count(self) -> int:
        return self.count.value()

    def choose(self, drill: Drill) -> None:
        self.tabs.choose(drill)

    def show_score(self, score: DrillScore) -> None:
        self.score.setText(drills.score_text(score))

    def ask_hand(self, drill: Drill, seen: Sight) -> None:
        self._ask_move(seen, drills.hand_note(drill))

    def ask_mistake(self, seen: Sight, advice: Advice, played: Move) -> None:
        self._ask_move(seen, drills.mistake_note(seen, advice, played))

    def ask_count(self, cards: Sequence[Card], before: int, fresh: bool) -> None:
        self._say(_("Hi-Lo"), drills.count_note())
        self._offer(drills.count_question(before, fresh), {}, _("Check"), before)
        self._lay_out(*_count_rows(cards, tagged=False))

    def tell_nothing_to_mend(self) -> None:
        note = _(
            "When you make a move at a table and another was better, "
            "the hand comes back here, dearest first, until it is answered right."
        )
        self._say(_("Nothing to mend"), note)
        self._offer(_("No mistakes are waiting."), {})
        self._lay_out(CardRow((None, None, None)))

    def tell_working(self) -> None:
        self._offer(_("Working it out…"), {})

    def tell_not_marked(self, reason: str) -> None:
        self._say(_("Not marked"), coach.no_answer_text(reason))
        self._offer(_("The coach could not mark that one."), {}, _("Next"))

    def mark_move(self, seen: Sight, advice: Advice, move: Move, marking: Marking) -> None:
        self.figures.show_advice(seen, advice, move)
        self.figures.show()
        answer = drills.move_answer(seen, advice, move, marking)
        self._mark(marking.right, answer, drills.marking_note(marking))
        announce(self, self.figures.reason.text())

    def mark_count(self, cards: Sequence[Card], running: int, unseen: int, answer: int) -> None:
        self.spread.show_rows(*_count_rows(cards, tagged=True))
        note = drills.true_count_note(running, unseen)
        self._mark(answer == running, drills.count_answer(running, answer), note)

    def open_chart(self, rules: Rules, seen: Sight | None) -> ChartDialog:
        dialog = ChartDialog(rules, seen)
        open_sheet(self, dialog)
        return dialog

    def _on_tab(self, drill: Drill) -> None:
        self.table.setVisible(drill in (Drill.HARD, Drill.SOFT))
        self.drill_chosen.emit(drill)

    def _ask_move(self, seen: Sight, note: str) -> None:
        self._say(_("Your move"), note)
        moves = {move: coach.move_text(move, seen) for move in seen.moves}
        self._offer(drills.move_question(seen), moves)
        held = _("You have {hand}").format(hand=held_text(seen.hand, seen.rules))
        self._lay_out(CardRow((seen.up, None), _("Dealer")), CardRow(seen.hand.cards, held))

    def _lay_out(self, *rows: CardRow) -> None:
        """The cards of a new question."""
        self.figures.hide()
        self.spread.show_rows(*rows)
        announce(self, self.spread.accessibleDescription())

    def _mark(self, right: bool, answer: str, note: str) -> None:
        if right:
            self._say(pgettext("correct", "Right"), note, theme.WIN)
            self._offer(" ".join([_("Right."), answer]), {}, _("Next"))
        else:
            self._say(_("Not quite"), note, theme.LOSS)
            self._offer(answer, {}, _("Next"))

    def _say(self, heading: str, note: str, colour: str = theme.GOLD) -> None:
        self.verdict.tint(colour).setText(heading)
        self.note.say(note)

    def _offer(
        self, status: str, moves: Mapping[Move, str], proceed: str = "", count: int | None = None
    ) -> None:
        """Show buttons for these moves, or with `count` a number to change, or only `proceed`."""
        choosing = self.table.hasFocus()
        if not choosing:
            self.spread.setFocus()
        self.status.setText(status)
        announce(self, status)
        for move, button in self.buttons.items():
            button.set_label(moves.get(move, ""))
            button.setVisible(move in moves)
        self.proceed.set_label(proceed)
        self.proceed.setVisible(bool(proceed))
        self._counter.setVisible(count is not None)
        if count is not None:
            self.count.setValue(count)
        if not choosing:
            self.take_focus()

    def take_focus(self) -> None:
        if self._counter.isHidden():
            self.spread.setFocus()
        else:
            self.count.setFocus()
            self.count.selectAll()

    def _dock(self) -> Frame:
        self.status = Line(role="status", centred=True)
        self.buttons = {}
        for move, key in MOVE_ACTIONS.items():
            if move is not Move.SIT_OUT:
                press = partial(self.moved.emit, move)
                self.buttons[move] = Button("", press, "move", key=key, large=True)
                on_key(self, key, press)
        self.count = _CountField()
        less = Button("−1", self.count.stepDown, key=Action.COUNT_DOWN, large=True)
        more = Button("+1", self.count.stepUp, key=Action.COUNT_UP, large=True)
        less.takes_double_clicks = more.takes_double_clicks = True
        self._counter = Frame(row(less, self.count, more, gap=6))
        self.proceed = Button("", self.proceeded.emit, "primary", key=Action.PROCEED, large=True)
        buttons = row(STRETCH, *self.buttons.values(), self._counter, self.proceed, STRETCH, gap=6)
        parts = column(STRETCH, self.status, buttons, STRETCH, gap=3, margin=(12, 2))
        return Frame(parts, "dock", height=100)


def _count_rows(cards: Sequence[Card], tagged: bool) -> list[CardRow]:
    half = (len(cards) + 1) // 2
    return [
        CardRow(part, tags=[coach.count_text(tag(card)) for card in part] if tagged else ())
        for part in ([cards[:half], cards[half:]] if len(cards) > 4 else [cards])
    ]
