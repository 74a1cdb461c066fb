"""The dialogs of a run: those over the window, and the one under the table that ends a trial."""

from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import standing, upcoming_champion
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import described, note_on
from chaos_blackjack.views.dialogs.base import Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Label,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.trial import end_text, end_title, onward_text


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
