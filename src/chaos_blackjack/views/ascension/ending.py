"""The end of a run, and its summary, which the Chronicle shows too."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from chaos_blackjack.campaign.progress import Finished
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.fate import Fate
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import STRETCH, Art, Box, Button, Frame, Label, Line, column, row
from chaos_blackjack.words import runs
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, count_text


def summed_up(finished: Finished, verdict: str) -> Box:
    run, summary = finished.run, runs.summary(finished.run)
    words = Label(f"“{verdict}” —\u00a0{run.god.label}", "verdict", wrap=True)
    facts = QGridLayout()
    facts.setColumnStretch(1, 1)
    facts.setVerticalSpacing(theme.px(5))
    *figures, (_, seed) = summary.facts
    for place, (name, value) in enumerate(figures):
        facts.addWidget(Label(name, "quiet"), place, 0)
        facts.addWidget(Line(value, "name"), place, 1)
    boons = column(gap=3)
    for held in summary.boons:
        line = Line(" · ".join(filter(None, (bend_name(held.id), count_text(held)))))
        line.setToolTip(bend_text(held))
        boons.add(row(Art(bend_art(held.id), 28), (line, 1)))
    boons.add(STRETCH if summary.boons else Label("No boons", "quiet"))
    typed = Label(seed, "name", wrap=True)
    typed.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    parts = column(
        words.tint(theme.GOD_COLOURS[run.god]),
        Label(f"Trial {run.trial} · {runs.cause_text(run, finished.cause)}", wrap=True),
        row((facts, 1), (boons, 1), gap=16),
        row(Label("Seed", "quiet"), (typed, 1)),
        gap=12,
    )
    if news := runs.unlocked_lines(finished.unlocked):
        parts.add(Label("\n".join(f"★ {line}" for line in news), "hint", wrap=True))
    return parts


class EndingScreen(Screen):
    again_wanted = Signal()
    change_wanted = Signal()

    rules = ASCENSION

    def __init__(self, title: str, finished: Finished, verdict: str) -> None:
        run = finished.run
        super().__init__(title, backdrop=f"tables/{run.god}" if run.won else "scenes/hall")
        fate = runs.summary(run).title
        self.setAccessibleDescription(f"{fate}. {runs.cause_text(run, finished.cause)} {verdict}")
        # Not Enter: one left over from the last round would sweep the ending away.
        again = Button("Go again", self.again_wanted.emit, "primary", key=Action.AGAIN, large=True)
        on_key(self, Action.AGAIN, again.click)
        change = Button("Change patron, tier or seed", self.change_wanted.emit, large=True)
        heading = Label(fate, "title", centred=True).tint(theme.GOLD if run.won else theme.LOSS)
        words = column(
            heading, summed_up(finished, verdict), row(STRETCH, change, again), gap=10, margin=20
        )
        panel = column(STRETCH, Frame(words, "panel", width=600), STRETCH, gap=0)
        self.body.add(row((Fate(run, 200, grows=True), 1), panel, gap=12, margin=(20, 6)))
