"""The training table, blind."""

from collections.abc import Callable, Sequence

from chaos_blackjack.engine.events import Asked
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import SeatModel, TableModel
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.exam import Miscount, Reckoning
from chaos_blackjack.records.training import Training
from chaos_blackjack.views.dialogs.base import Confirmation
from chaos_blackjack.views.exam.check import CheckDialog
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.study.training import TrainingScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.tray import Tray
from chaos_blackjack.words import blind
from chaos_blackjack.words.exam import check_text


class ExamScreen(TrainingScreen):
    remembers_log = False

    def __init__(
        self,
        plan: Training,
        system: System,
        model: TableModel,
        settings: SettingsModel,
        art: CardArt,
    ) -> None:
        super().__init__(plan, model, settings, art, practice=False)
        self._system = system
        self.title.setText(_("{game} · exam").format(game=plan.game.label))
        self.setAccessibleName(self.title.text())

    @property
    def asking_for_the_count(self) -> bool:
        return isinstance(self.dialog, CheckDialog)

    def turn_text(self, name: str, asked: Asked) -> str:
        return blind.turn_text(name, asked, self._model.picture)

    def outcome_text(self, played: Sequence[SeatModel]) -> str:
        model = self._model
        return blind.outcome_text(model.seats[-1].picture, model.picture, model.rules)

    def show_outcome_before_a_stop(self) -> None:
        self.offer(self.outcome_text(()), (), _("Continue"))

    def ask_for_the_count(
        self, then: Callable[[Reckoning], object], cancelled: Callable[[], object] | None = None
    ) -> None:
        if self.dialog:
            self.dialog.reject()
        tray = Tray(self._model.picture.shoe.discarded, self._model.rules.decks)
        dialog = CheckDialog(self._system, tray)
        dialog.accepted.connect(lambda: then(dialog.said))
        if cancelled:
            dialog.rejected.connect(cancelled)
        self.ask(dialog)
        self.offer(_("The count has not been given yet."), (), _("Answer…"))

    def tell_the_count(self, right: Reckoning, wrong: Sequence[Miscount], finished: bool) -> None:
        proceed = _("See the report") if finished else _("Next round")
        self.offer(check_text(right, wrong, self._system), (), proceed)

    def ask_to_end(self, then: Callable[[], object]) -> None:
        text = _("The report will cover the rounds that you have played.")
        open_sheet(self, Confirmation(_("End the exam here?"), text, _("End the exam"), then))
