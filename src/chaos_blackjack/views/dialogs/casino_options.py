"""The casino table's options. Each change takes effect at once."""

from chaos_blackjack.engine.rules import CASINO_OPTIONS
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.dialogs.settings import SettingsSheet
from chaos_blackjack.views.widgets import Label


class CasinoOptionsDialog(SettingsSheet):
    def __init__(self, model: SettingsModel) -> None:
        super().__init__(_("Casino options"), 480, model)
        for option in sorted(CASINO_OPTIONS, key=lambda option: option.is_switch):
            if option.is_switch:
                self.fill(self.switch(option.name, _(option.label)))
            else:
                entries = {key: each.entry or str(key) for key, each in option.choices.items()}
                self.fill(self.choice(option.name, _(option.label), entries))
        self.best_play = Label(role="quiet", wrap=True)
        self.fill(self.best_play)
        self.finish()
