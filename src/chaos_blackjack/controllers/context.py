"""The session's parts, for controllers that are not yet given their own. Add no use of it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.judge import Judge
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.voices import Voices
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.window import MainWindow


@dataclass
class Context:
    window: MainWindow
    folders: Folders
    database: Database
    settings: SettingsModel
    sound: Sound
    card_art: CardArt
    voices: Voices
    advisor: Advisor
    judge: Judge
    saver: Saver
    roster: Roster
    practice: bool
    next_seed: Callable[[], int]
    attach_coach: Callable[[RoundController], None] = field(init=False)

    def saved(self, change: Callable[[], object]) -> bool:
        return self.saver.saved(change)
