"""The first page: the patron's verdict, the figures, the purse, and luck beside skill."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_, _, localised, ngettext
from chaos_blackjack.records.chronicle import LOST, WON, Span
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.fortune import FortuneBars
from chaos_blackjack.views.chronicle.parts import Figure, panel, titled
from chaos_blackjack.views.chronicle.plot import Plot, short_text
from chaos_blackjack.views.chronicle.series import purse_points
from chaos_blackjack.views.widgets import STRETCH, Art, Label, Line, Readout, column, row

_FIGURES = (
    (
        N_("Hands won"),
        N_("Hands lost"),
        N_("Hands drawn"),
        N_("Blackjacks"),
        N_("Tricks"),
        N_("Busts"),
    ),
    (
        N_("Best streak"),
        N_("Worst streak"),
        N_("Last streak"),
        N_("Biggest win"),
        N_("Ruins"),
        N_("Net"),
    ),
)


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._emblem = Art("emblems/star", 84)
        self._heading = Line(role="subheading")
        self._facts = Line(role="quiet")
        self.verdict = Label(role="voice", wrap=True)
        self.figures = {name: Figure(_(name)) for names in _FIGURES for name in names}
        self.purse = Plot(_("The purse, round by round"), short_text)
        self.fortune = FortuneBars()
        self._purse_title = Label(role="subheading")
        self._purse_note = Line(role="quiet")
        self._fortune_note = Line(role="quiet")
        words = column(STRETCH, self._heading, self._facts, self.verdict, STRETCH, gap=3)
        verdict = Readout(_("The verdict"), row(self._emblem, (words, 1), gap=14, margin=(14, 6)))
        lines = (row(*((self.figures[name], 1) for name in names), gap=4) for names in _FIGURES)
        figures = Readout(_("The figures"), column(*lines, gap=6, margin=(10, 8)))
        luck = _("Luck and skill")
        top = row((figures, 13), (verdict, 8), gap=10)
        charts = row(
            (panel(self._purse_title, self.purse, self._purse_note), 13),
            (Readout(luck, titled(luck, self.fortune, self._fortune_note)), 8),
            gap=10,
        )
        self.setLayout(column(top, (charts, 1), gap=10))

    def name_chips(self, table: Table | None) -> None:
        self._purse_title.setText(_("The bankroll") if table is Table.TRAINING else _("The purse"))

    def display(self, whole: Span, points: Sequence[Span], god: God, verdict: str) -> None:
        colour = theme.GOD_COLOURS[god]
        self._emblem.show_picture(f"emblems/{god}")
        self._heading.setText(_("{god}’s verdict").format(god=god.label))
        self._facts.setText(_standing(whole))
        self.verdict.tint(colour).setText(_("“{words}”").format(words=verdict))
        for name, text in _figures(whole).items():
            self.figures[name].display(text, whole.net if name == "Net" else 0)
        notes = [_("Chips after each round")]
        if whole.ruins:
            notes.append(_("× marks ruin"))
        self._purse_note.setText(" · ".join(notes))
        bet = chips_text(whole.bets.total())
        self._fortune_note.setText(_("{chips} chips bet").format(chips=bet))
        summary = _("From {first} chips to {last}.").format(
            first=chips_text(whole.opening), last=chips_text(whole.purse)
        )
        self.purse.show_points(purse_points(points), colour, summary)


def _standing(whole: Span) -> str:
    count = whole.rounds
    if whole.net > 0:
        text = ngettext(
            "{chips} up after {count:,} round.", "{chips} up after {count:,} rounds.", count
        )
    elif whole.net < 0:
        text = ngettext(
            "{chips} down after {count:,} round.", "{chips} down after {count:,} rounds.", count
        )
    else:
        text = ngettext("Level after {count:,} round.", "Level after {count:,} rounds.", count)
    return text.format(chips=chips_text(abs(whole.net)), count=count)


def _figures(whole: Span) -> dict[str, str]:
    counts = (whole.wins, whole.losses, whole.draws, whole.blackjacks, whole.tricks, whole.busts)
    won, lost, none = _("{count:,} won"), _("{count:,} lost"), _("None")
    streak = won if whole.streak > 0 else lost
    texts = (
        *(localised(f"{count:,}") for count in counts),
        won.format(count=whole.longest_streak(WON)),
        lost.format(count=whole.longest_streak(LOST)),
        streak.format(count=abs(whole.streak)) if whole.streak else none,
        signed_text(whole.biggest_win) if whole.biggest_win else none,
        localised(f"{whole.ruins:,}"),
        signed_text(whole.net),
    )
    return dict(zip((name for names in _FIGURES for name in names), texts, strict=True))
