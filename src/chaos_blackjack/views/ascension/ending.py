"""The end of a run, or its win, after which it may go on."""

from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.campaign.progress import Finished, Progress
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.fate import Fate
from chaos_blackjack.views.ascension.reckoning import facts, reckoned, verdict
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Button, Frame, Line, column, row, scrolling
from chaos_blackjack.words import runs
from chaos_blackjack.words.actions import Action


class EndingScreen(Screen):
    run_wanted = Signal(object, int, object)
    """As a StartScreen's."""
    change_wanted = Signal()
    endless_wanted = Signal()

    rules = ASCENSION

    def __init__(self, title: str, finished: Finished, progress: Progress) -> None:
        run = finished.run
        super().__init__(title, backdrop=f"tables/{run.god}" if run.won else "scenes/hall")
        fate, said, _facts = runs.summary(run)
        self.setAccessibleDescription(f"{fate} · {runs.cause_text(run, finished.cause)} {said}")
        may_go_on = run.stage is Stage.DAEMON
        # None is Enter: one left over from the last round would sweep the ending away.
        go_again = partial(self.run_wanted.emit, run.god, run.tier, "")
        again = Button(_("Go again"), go_again, "" if may_go_on else "primary", key=Action.AGAIN)
        on_key(self, Action.AGAIN, again.click)
        change = Button(_("Change patron, tier or seed"), self.change_wanted.emit)
        aside = Line(runs.outlook_text(run, progress), "note", lines=2)
        footer = row((aside, 1), change, again, margin=(12, 7))
        if may_go_on:
            go_on = Button(_("Go on"), self.endless_wanted.emit, "primary", key=Action.GO_ON)
            on_key(self, Action.GO_ON, go_on.click)
            footer.add(go_on)
        heading = Line(fate, "fate", centred=True).tint(theme.GOLD if run.won else theme.LOSS)
        side = column(
            (Fate(run, 60, grows=True), 1),
            heading,
            verdict(finished),
            facts(run),
            gap=6,
            margin=12,
        )
        page = scrolling(_("The reckoning"), reckoned(finished))
        panels = row(Frame(side, "panel", width=320), (Frame(column(page, margin=10), "panel"), 1))
        self.body.add(column((panels, 1), Frame(footer, "panel"), margin=10))
