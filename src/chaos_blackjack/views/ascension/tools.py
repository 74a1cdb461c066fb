"""What the bar offers all through a run: its boons, its deck, and a way out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.language import _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.boons import Slots
from chaos_blackjack.views.ascension.deck_dialog import DeckDialog
from chaos_blackjack.views.ascension.dialogs import BoonsDialog
from chaos_blackjack.views.dialogs.base import Confirmation
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.words.actions import Action


class RunTools(QObject):
    used = Signal()
    """Comes first, so that a table can catch up with the run."""
    abandon_wanted = Signal()

    def __init__(self, model: RunModel, screen: Screen) -> None:
        super().__init__(screen)
        self._model, self._screen = model, screen
        screen.add_tool(_("Boons"), self._open_boons, Action.BOONS)
        screen.add_tool(_("Deck"), self._open_deck, Action.DECK)
        screen.add_tool(_("Abandon…"), self._abandon)
        on_key(screen, Action.BOONS, self._open_boons)
        on_key(screen, Action.DECK, self._open_deck)
        for slots in screen.findChildren(Slots):
            slots.opened.connect(self._open_boons)

    def ask_to_abandon(self, then: Callable[[], object]) -> None:
        run = self._model.run
        if run.endless:
            end = _("It ends here, at trial {trial}, and your win stands.")
        else:
            end = _("It ends here, at trial {trial} of {trials}, and your patron forsakes you.")
        keep = _("To keep it for later, go to the lobby instead.")
        text = " ".join((end.format(trial=run.trial, trials=TRIALS), keep))
        open_sheet(self._screen, Confirmation(_("Abandon this run?"), text, _("Abandon"), then))

    def _open_boons(self) -> None:
        self.used.emit()
        open_sheet(self._screen, BoonsDialog(self._model.run))

    def _open_deck(self) -> None:
        self.used.emit()
        open_sheet(self._screen, DeckDialog(self._model.run))

    def _abandon(self) -> None:
        self.used.emit()
        self.abandon_wanted.emit()
