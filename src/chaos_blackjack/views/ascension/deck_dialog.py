"""The deck, to be looked at from anywhere in a run."""

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.deck import DeckPicture, deck_text
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    Label,
)
from chaos_blackjack.words.actions import Action


class DeckDialog(Sheet):
    def __init__(self, run: Run) -> None:
        super().__init__(_("The deck"), 1060, 620)
        self.picture = DeckPicture(run.deck)
        words = " · ".join(
            (deck_text(run.deck, run.god), _("You and the dealer both draw from it."))
        )
        self.setAccessibleDescription(words)
        self.fill(Label(words, wrap=True), (self.picture, 1))
        self.add_button(_("Close"), self.accept, "primary")
        on_key(self, Action.DECK, self.accept)
