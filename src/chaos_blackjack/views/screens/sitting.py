"""One of the three tables, where bets come from the purse and each person has a score."""

from collections.abc import Callable, Sequence

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import SeatModel, TableModel
from chaos_blackjack.records.people import Player, Score
from chaos_blackjack.records.sitting import Verdict
from chaos_blackjack.views.dialogs.verdict import RuinDialog
from chaos_blackjack.views.overlays import open_sheet, toast
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.words import narration


class SittingScreen(TableScreen):
    def __init__(
        self,
        rules: Rules,
        model: TableModel,
        settings: SettingsModel,
        art: CardArt,
        *,
        practice: bool,
    ) -> None:
        title = _("{name} table · practice, not saved") if practice else _("{name} table")
        title = title.format(name=narration.table_name(rules.table))
        super().__init__(title, rules, model, settings, art)

    def show_outcome(self, played: Sequence[SeatModel]) -> None:
        self.offer(self.outcome_text(played), (), _("Next round"))

    def outcome_text(self, played: Sequence[SeatModel]) -> str:
        seats = [(seat.player.label, seat.picture) for seat in played]
        return narration.outcome_text(seats, self._model.picture, self._model.rules)

    def tell_purses_are_full(self, players: Sequence[Player]) -> None:
        toast(self, narration.ceiling_text([player.label for player in players]))

    def tell_cards_are_out(self) -> None:
        toast(self, _("The cards are out: play this round to its end first."))

    def ask_to_start_again(
        self, verdict: Verdict, again: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        dialog = RuinDialog(verdict)
        dialog.accepted.connect(again)
        dialog.rejected.connect(leave)
        self.ask(dialog)

    def ask_to_reset(self, player: Player, score: Score, then: Callable[[], object]) -> None:
        from chaos_blackjack.views.dialogs.profiles import confirm_reset

        open_sheet(self, confirm_reset(player.label, self._model.rules.table, score, then))
