"""The first page: the patron's verdict, the figures, the purse, and luck beside skill."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.gods import God
from chaos_blackjack.records.chronicle import LOST, WON, Span
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.fortune import FortuneBars
from chaos_blackjack.views.chronicle.parts import Figure, panel
from chaos_blackjack.views.chronicle.plot import Plot, short_text
from chaos_blackjack.views.chronicle.series import purse_points
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, column, row
from chaos_blackjack.words.narration import counted

_FIGURES = (
    ("Hands won", "Hands lost", "Hands drawn", "Blackjacks", "Tricks", "Busts"),
    ("Best streak", "Worst streak", "Last streak", "Biggest win", "Ruins", "Net"),
)


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._emblem = Art("emblems/star", 84)
        self._heading = Line(role="subheading")
        self._facts = Line(role="quiet")
        self.verdict = Label(role="voice", wrap=True)
        self.figures = {name: Figure(name) for names in _FIGURES for name in names}
        self.purse = Plot("The purse, round by round", short_text)
        self.fortune = FortuneBars()
        self._purse_note = Line(role="quiet")
        self.fortune_note = Line(role="quiet")
        words = column(STRETCH, self._heading, self._facts, self.verdict, STRETCH, gap=3)
        verdict = Frame(row(self._emblem, (words, 1), gap=14, margin=(14, 6)), "panel")
        lines = (row(*((self.figures[name], 1) for name in names), gap=4) for names in _FIGURES)
        figures = Frame(column(*lines, gap=6, margin=(10, 8)), "panel")
        top = row((figures, 13), (verdict, 8), gap=10)
        charts = row(
            (panel("The purse", self.purse, self._purse_note), 13),
            (panel("Luck and skill", self.fortune, self.fortune_note), 8),
            gap=10,
        )
        self.setLayout(column(top, (charts, 1), gap=10))

    def display(self, whole: Span, points: Sequence[Span], god: God, verdict: str) -> None:
        colour = theme.GOD_COLOURS[god]
        change = f"{chips_text(abs(whole.net))} {'up' if whole.net > 0 else 'down'}"
        facts = f"{change if whole.net else 'Level'} after {counted(whole.rounds, 'round')}."
        self._emblem.show_picture(f"emblems/{god}")
        self._heading.setText(f"{god.label}’s verdict")
        self._facts.setText(facts)
        self.verdict.tint(colour).setText(f"“{verdict}”")
        for name, text in _figures(whole).items():
            self.figures[name].display(text, whole.net if name == "Net" else 0)
        self._purse_note.setText("Chips after each round" + " · × marks ruin" * bool(whole.ruins))
        summary = f"From {chips_text(whole.opening)} chips to {chips_text(whole.purse)}."
        self.purse.show_points(purse_points(points), colour, summary)


def _figures(whole: Span) -> dict[str, str]:
    counts = (whole.wins, whole.losses, whole.draws, whole.blackjacks, whole.tricks, whole.busts)
    streak = whole.streak
    texts = (
        *(f"{count:,}" for count in counts),
        f"{whole.longest_streak(WON):,} won",
        f"{whole.longest_streak(LOST):,} lost",
        f"{abs(streak):,} {'won' if streak > 0 else 'lost'}" if streak else "None",
        signed_text(whole.biggest_win) if whole.biggest_win else "None",
        f"{whole.ruins:,}",
        signed_text(whole.net),
    )
    return dict(zip((name for names in _FIGURES for name in names), texts, strict=True))
