"""When a trial's champion speaks."""

from PySide6.QtCore import QObject

from chaos_blackjack.campaign.champions import champion_id
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.trials import champion
from chaos_blackjack.engine import events as ev
from chaos_blackjack.game.voices import Voices
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views.table.view import TableView

_ROUNDS_OF_SILENCE = 3


class ChampionVoice(QObject):
    """It greets, rages and has the last word, and remarks on a round only now and then."""

    def __init__(self, run: RunModel, table: TableModel, view: TableView, voices: Voices) -> None:
        super().__init__(view)
        self._run, self._table, self._view, self._voices = run, table, view, voices
        self._spoke_in = -1
        """How many rounds had been played by then."""
        run.changed.connect(self._remark)
        table.happened.connect(self._on_event)

    def _on_event(self, event: ev.Event) -> None:
        if isinstance(event, ev.Enraged):
            self._say("enraged", self._run.run.played + 1)

    def _remark(self) -> None:
        run, net = self._run.run, self._table.picture.seats[0].net
        quiet = run.played - self._spoke_in
        if run.stage is Stage.BETTING and not run.played and quiet:
            self._say("greeting", 0)
        elif run.tribute_met:
            self._say("beaten", run.played)
        elif run.stage in (Stage.FORGIVEN, Stage.SPAWN):
            self._say("victorious", run.played)
        elif run.stage is Stage.RESULT and net and quiet >= _ROUNDS_OF_SILENCE:
            self._say("stung" if net > 0 else "gloating", run.played)

    def _say(self, occasion: str, played: int) -> None:
        self._spoke_in = played
        if dealer := champion(self._run.run):
            self._view.say(self._voices.champion_line(champion_id(dealer.id), occasion))
