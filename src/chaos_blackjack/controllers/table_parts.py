"""What the controller of any table is given, besides its own game, model and screen."""

from typing import NamedTuple

from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.voices import Voices
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.sound import Sound


class TableParts(NamedTuple):
    settings: SettingsModel
    sound: Sound
    voices: Voices
    saver: Saver
