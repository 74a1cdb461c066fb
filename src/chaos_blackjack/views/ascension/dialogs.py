"""The dialogs of a run: those over the window, and the one under the table that ends a trial."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import standing, upcoming_champion
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import described, note_on
from chaos_blackjack.views.ascension.deck import DeckPicture, deck_text
from chaos_blackjack.views.ascension.selection import Selector, numbered
from chaos_blackjack.views.dialogs.base import Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Label,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.trial import end_text, end_title, onward_text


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


class BoonsDialog(Sheet):
    """Everything that bends the game, each with its exact sentence."""

    def __init__(self, run: Run) -> None:
        super().__init__(_("Your power and boons"), 820)
        now, (trial, (champion, _enraged)) = standing(run), upcoming_champion(run)
        bends = [
            (run.power, _("Your power, for {cost} favour").format(cost=now.terms.power_cost)),
            *((boon, note_on(boon, now)) for boon in run.boons),
            (champion, _("The champion of trial {trial}").format(trial=trial)),
        ]
        spoken = (f"{bend_name(bend.id)}: {bend_text(bend)}" for bend, note in bends)
        self.setAccessibleDescription(" ".join(spoken))
        self.fill(*(described(bend, note) for bend, note in bends))
        self.add_button(_("Close"), self.accept, "primary")
        on_key(self, Action.BOONS, self.accept)


class _HeldBoon(Tile):
    def __init__(self, boon: Bend, note: str, action: Callable[[], object], key: Action | None):
        self._give_up = Label(_("Give up"), "count")
        face = row((described(boon, note, side=40), 1), self._give_up, margin=(8, 3))
        super().__init__(_("Give up {boon}").format(boon=bend_name(boon.id)), face, action, key)
        self.setAccessibleDescription(bend_text(boon))

    def show_cap(self, text: str) -> None:
        self._give_up.setText(" · ".join((_("Give up"), text)))


class ReplaceDialog(Sheet):
    def __init__(self, run: Run, new: Bend, give_up: Callable[[str], object]) -> None:
        super().__init__(_("Every slot is full"), 860)
        self._give_up = give_up
        self.setAccessibleDescription(
            _("Choose a boon to give up for {boon}.").format(boon=bend_name(new.id))
        )
        tiles = [
            _HeldBoon(boon, note_on(boon, standing(run)), partial(self._choose, boon.id), key)
            for boon, key in numbered(run.boons)
        ]
        newcomer = described(new, _("It takes the place of the one that you give up."))
        self.fill(newcomer, column(*tiles, gap=4))
        Selector(self, tiles)
        self.add_button(_("Cancel"), self.reject, "primary")

    def _choose(self, boon: str) -> None:
        self.accept()
        self._give_up(boon)


class TrialEndDialog(Dialog):
    def __init__(self, run: Run, cause: Cause) -> None:
        super().__init__(end_title(run))
        text = end_text(run, cause)
        self.setAccessibleDescription(text)
        onward = onward_text(run)
        self.first = Button(onward, self.accept, "primary", key=Action.PROCEED, large=True)
        title = Label(end_title(run), "heading").tint(theme.WIN if run.tribute_met else theme.LOSS)
        words = column(STRETCH, title, Label(text, wrap=True), STRETCH, gap=1)
        emblem = Art(f"emblems/{run.god}", 76)
        self.setLayout(row(emblem, (words, 1), self.first, gap=16, margin=(24, 2)))
