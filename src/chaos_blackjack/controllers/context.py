"""The long-lived parts that controllers share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.judge import Judge
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.shoe import fresh_seed
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.voices import Voices
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.dialogs.base import Notice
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
    seed: int | None = None
    stacked: tuple[Card, ...] | None = None
    """The cards of a practice game, which stores nothing."""
    voices: Voices = field(default_factory=Voices)
    advisor: Advisor = field(init=False)
    judge: Judge = field(init=False)

    def __post_init__(self) -> None:
        self.advisor = Advisor(self.window)
        self.judge = Judge(self.advisor, lambda: self.database)
        self.window.closing.connect(self.judge.close)
        self.window.closing.connect(self.advisor.close)

    @property
    def practice(self) -> bool:
        return self.stacked is not None

    @property
    def roster(self) -> Roster:
        return Roster(self.database)

    def next_seed(self) -> int:
        return fresh_seed() if self.seed is None else self.seed

    def saved(self, change: Callable[[], object]) -> bool:
        """Make a change that writes to the save. If it cannot, tell the player why."""
        try:
            change()
        except SaveError as error:
            text = (
                f"That could not be saved, so it has not happened: {error}.\n\n"
                f"Nothing is lost. Put it right and try again. The save is in {self.folders.data}"
            )
            self.window.open_dialog(Notice("Not saved", text))
            return False
        return True
