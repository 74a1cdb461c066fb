"""The end of a run, and its summary, which the Chronicle shows too."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from chaos_blackjack.campaign.progress import Finished
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.fate import Fate
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import STRETCH, Art, Box, Button, Frame, Label, Line, column, row
from chaos_blackjack.words import runs
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, count_text


def summed_up(finished: Finished) -> Box:
    run, summary = finished.run, runs.summary(finished.run)
    words = Label(
        _("“{verdict}” —\u00a0{god}").format(verdict=summary.verdict, god=run.god.label),
        "verdict",
        wrap=True,
    )
    facts = QGridLayout()
    facts.setColumnStretch(1, 1)
    facts.setVerticalSpacing(theme.px(5))
    for place, (name, value) in enumerate(summary.facts):
        facts.addWidget(Label(name, "quiet"), place, 0)
        facts.addWidget(Line(value, "name"), place, 1)
    boons = column(gap=3)
    for held in run.boons:
        line = Line(" · ".join(filter(None, (bend_name(held.id), count_text(held)))))
        line.setToolTip(bend_text(held))
        boons.add(row(Art(bend_art(held.id), 28), (line, 1)))
    boons.add(STRETCH if run.boons else Label(_("No boons"), "quiet"))
    typed = Label(run.seed, "name", wrap=True)
    typed.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    parts = column(
        words.tint(theme.GOD_COLOURS[run.god]),
        Label(f"{runs.trial_title(run.trial)} · {runs.cause_text(run, finished.cause)}", wrap=True),
        row((facts, 1), (boons, 1), gap=16),
        row(Label(_("Seed"), "quiet"), (typed, 1)),
        gap=8,
    )
    if news := runs.unlocked_lines(finished.unlocked):
        parts.add(Label("\n".join(f"★ {line}" for line in news), "hint", wrap=True))
    return parts


class EndingScreen(Screen):
    run_wanted = Signal(object, int, object)
    """As a StartScreen's."""
    change_wanted = Signal()

    rules = ASCENSION

    def __init__(self, title: str, finished: Finished) -> None:
        run = finished.run
        super().__init__(title, backdrop=f"tables/{run.god}" if run.won else "scenes/hall")
        fate, verdict, _facts = runs.summary(run)
        go_again = partial(self.run_wanted.emit, run.god, run.tier, "")
        self.setAccessibleDescription(f"{fate} · {runs.cause_text(run, finished.cause)} {verdict}")
        # Not Enter: one left over from the last round would sweep the ending away.
        again = Button(_("Go again"), go_again, "primary", key=Action.AGAIN, large=True)
        on_key(self, Action.AGAIN, again.click)
        change = Button(_("Change patron, tier or seed"), self.change_wanted.emit, large=True)
        heading = Label(fate, "title", centred=True).tint(theme.GOLD if run.won else theme.LOSS)
        words = column(heading, summed_up(finished), row(STRETCH, change, again), margin=(20, 12))
        panel = column(STRETCH, Frame(words, "panel", width=600), STRETCH, gap=0)
        self.body.add(row((Fate(run, 200, grows=True), 1), panel, gap=12, margin=(20, 6)))
