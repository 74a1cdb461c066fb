"""The deck, to be looked at from anywhere in a run."""

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.deck import ChosenCard, DeckPicture, deck_text
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.actions import Action


class DeckDialog(Sheet):
    def __init__(self, run: Run) -> None:
        super().__init__(_("The deck"), 1060, 620)
        self._run = run
        self.first = self.picture = DeckPicture(run.deck, choosing=True)
        self._chosen = ChosenCard()
        words = deck_text(run.deck, run.god)
        self.setAccessibleDescription(words)
        self.fill(Label(words, wrap=True), (self.picture, 1), self._chosen)
        self.add_button(_("Close"), self.accept, "primary")
        on_key(self, Action.DECK, self.accept)
        self.picture.chosen_changed.connect(self._follow_chosen)
        self.picture.chosen_changed.connect(self._chosen.speak)
        self._follow_chosen()

    def _follow_chosen(self) -> None:
        assert self.picture.chosen
        self._chosen.show_card(self._run, self.picture.chosen)
