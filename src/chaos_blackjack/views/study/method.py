"""Your method: the standard, the counting system, the bet ramp and the indices."""

from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import N_, _
from chaos_blackjack.odds.advice import CHART_UPS
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.study.index_list import IndexList
from chaos_blackjack.views.widgets import (
    STRETCH,
    Choice,
    Label,
    Readout,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.charts import value_label
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.indices import STANDARD_NAMES, SYSTEM_NAMES, count_name

_STANDARD_NOTES = {
    Standard.CHART: N_("The chart's move is right at any count. Your indices are not graded."),
    Standard.INDICES: N_(
        "The chart's move is right, unless an index that you have ticked changes it."
    ),
    Standard.PERFECT: N_("Only the best move for the exact cards left is right."),
}


class MethodScreen(Screen):
    standard_chosen = Signal(object)
    system_chosen = Signal(object)
    ramp_typed = Signal(object)

    def __init__(self, game: NamedGame) -> None:
        super().__init__(_("Your method"), back=_("Study"))
        self.rules, self._decks = game.rules, game.rules.decks
        standards = {standard: _(name) for standard, name in STANDARD_NAMES.items()}
        self.standard = self.first = Choice(_("Graded against"), standards)
        self.standard.when_chosen(self.standard_chosen.emit)
        self.system = Choice(_("Counting system"), {s: _(name) for s, name in SYSTEM_NAMES.items()})
        self.system.when_chosen(self.system_chosen.emit)
        self.ramp = QLineEdit()
        self.ramp.setAccessibleName(_("Bet ramp"))
        self.ramp.editingFinished.connect(self._on_ramp_typed)
        self.indices = IndexList(game.label)
        self._standard_note, self._tags, self._ramp_note = (
            Label(role="note", wrap=True) for _note in range(3)
        )
        self.fault = Label(role="error", wrap=True)
        parts = column(gap=4, margin=12)
        for field, note in (
            (self.standard, self._standard_note),
            (self.system, self._tags),
            (self.ramp, column(self._ramp_note, self.fault, gap=0)),
        ):
            parts.add(Label(field.accessibleName(), "subheading"), field, note, STRETCH)
        parts.addStretch(6)
        panel = Readout(_("Your method"), parts, width=320)
        self.body.add(row(panel, (self.indices, 1), gap=12, margin=(20, 14)))

    def show_method(self, method: Method) -> None:
        self.standard.setCurrentIndex(list(STANDARD_NAMES).index(method.standard))
        self._standard_note.setText(_(_STANDARD_NOTES[method.standard]))
        self.system.setCurrentIndex(list(SYSTEM_NAMES).index(method.system))
        self._tags.setText(_tags_text(method.system, self._decks))
        self.ramp.setText(str(method.ramp))
        text = _(
            "3:40 bets 40 chips from a {count} of +3 upwards. Lower counts take the first bet."
        )
        self._ramp_note.setText(text.format(count=count_name(method.system)))
        self._tell_fault("")

    def _on_ramp_typed(self) -> None:
        try:
            ramp = Ramp.parse(self.ramp.text())
        except InvalidInputError as error:
            self._tell_fault(sentence(str(error)))
            announce(self, self.fault.text())
        else:
            self.ramp_typed.emit(ramp)

    def _tell_fault(self, text: str) -> None:
        self.fault.setText(text)
        self.fault.setVisible(bool(text))
        self._ramp_note.setVisible(not text)


def _tags_text(system: System, decks: int) -> str:
    def tag(value: int) -> int:
        return system.tags[value - 1]

    labels = [
        _("{tag} for {cards}").format(
            tag=count_text(each), cards=", ".join(map(value_label, cards))
        )
        for each, cards in groupby(sorted(CHART_UPS, key=tag, reverse=True), tag)
        if each
    ]
    start = _("Starts at {count}").format(count=count_text(system.start(decks)))
    return "\n".join([*labels, start])
