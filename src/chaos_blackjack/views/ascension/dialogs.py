"""The dialogs of a run: the list of all that bends it, and those that end a trial."""

from collections.abc import Callable

from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import described
from chaos_blackjack.views.dialogs.base import Confirmation, Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.widgets import STRETCH, Art, Button, Frame, Label, Line, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.holdings import holdings
from chaos_blackjack.words.trial import (
    conceding_text,
    end_text,
    end_title,
    onward_text,
    reach_text,
    spoils_earnings,
)


class BoonsDialog(Sheet):
    """Everything that bends the game, each with its exact sentence."""

    def __init__(self, run: Run) -> None:
        super().__init__(_("Your boons, and all else in force"), 860)
        spoken = []
        for heading, bends in holdings(run).items():
            self.fill(Label(heading, "count").tint(theme.ASH))
            self.fill(*(described(bend, note) for bend, note in bends))
            spoken += [f"{bend_name(bend.id)} · {note}: {bend_text(bend)}" for bend, note in bends]
        self.setAccessibleDescription(" ".join(spoken))
        self.add_button(_("Close"), self.accept, "primary")
        on_key(self, Action.BOONS, self.accept)


class OutOfReachDialog(Dialog):
    """Enter plays on, as after any round."""

    def __init__(
        self, run: Run, outcome: str, play_on: Callable[[], object], concede: Callable[[], object]
    ) -> None:
        super().__init__(_("The tribute is all but out of reach"))
        text = reach_text(run)
        self.setAccessibleDescription(text)
        self.accepted.connect(play_on)
        self.first = Button(
            onward_text(run), self.accept, "primary", key=Action.PROCEED, large=True
        )
        self._run, self._concede = run, concede
        give_up = Button(_("Concede…"), self._ask, key=Action.CONCEDE, large=True)
        on_key(self, Action.CONCEDE, self._ask)
        title = Line(self.windowTitle(), "subheading").tint(theme.LOSS)
        words = column(STRETCH, Line(outcome), title, Line(text, "note", lines=2), STRETCH, gap=0)
        self.setLayout(row((words, 1), give_up, self.first, margin=(14, 2)))

    def _ask(self) -> None:
        text = conceding_text(self._run)
        open_sheet(self, Confirmation(_("Concede this trial?"), text, _("Concede"), self._leave))

    def _leave(self) -> None:
        self.reject()
        self._concede()


class TrialEndDialog(Dialog):
    def __init__(self, run: Run, cause: Cause) -> None:
        super().__init__(end_title(run, cause))
        text = end_text(run, cause)
        earnings = spoils_earnings(run) if run.stage is Stage.PASSED else []
        spoken = (f"{why}: {figure}." for figure, why in earnings)
        self.setAccessibleDescription(" ".join((text, *spoken)))
        onward = onward_text(run)
        self.first = Button(onward, self.accept, "primary", key=Action.PROCEED, large=True)
        title = Line(self.windowTitle(), "heading")
        title.tint(theme.WIN if run.tribute_met else theme.LOSS)
        words = column(STRETCH, title, Label(text, wrap=True), STRETCH, gap=1)
        parts = row((words, 10), gap=6, margin=(14, 4))
        for figure, why in earnings:
            cell = column(
                STRETCH,
                Line(figure, "heading", centred=True),
                Line(why, "quiet", centred=True, lines=2),
                STRETCH,
                gap=0,
                margin=(4, 3),
            )
            parts.add((Frame(cell, "panel"), 7 if " " in figure else 4))
        if not earnings:
            parts.insertWidget(0, Art(f"emblems/{run.god}", 76))
        self.setLayout(parts.add(self.first))
