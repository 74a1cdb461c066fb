"""Keeping the count through a replay."""

from operator import sub

from PySide6.QtCore import QObject

from chaos_blackjack.engine.visibility import rank_counts
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.odds.counting import System, running_count_left
from chaos_blackjack.odds.situation import full_shoe
from chaos_blackjack.records.chronicle import RoundLine
from chaos_blackjack.records.stakes import read_stakes
from chaos_blackjack.views.coach.count import CountLabel


class ReplayCount(QObject):
    def __init__(
        self, model: TableModel, label: CountLabel, *, line: RoundLine, system: System
    ) -> None:
        super().__init__(label)
        self._model, self._label, self._rules, self._system = model, label, line.rules, system
        self._at_bet = read_stakes(line.span.stakes)[0].shoe
        model.happened.connect(self._show)
        model.jumped.connect(self._show)
        self._show()

    def _show(self) -> None:
        picture = self._model.picture
        # A shoe that runs out takes its discards back.
        shoe = self._at_bet if picture.shoe.discarded else full_shoe(self._rules)
        if not shoe:
            self._label.tell_unknown()
            return
        hands = [picture.dealer, *(hand for seat in picture.seats for hand in seat.hands)]
        shown = rank_counts(card for hand in hands for card in hand.cards)
        unseen = list(map(sub, shoe, shown))
        running = running_count_left(unseen, self._system, self._rules.decks)
        self._label.show_count(running, sum(unseen), self._system)
